//! A maze inside a comment, or inside a string of several lines.

use crate::text::lex::{Page, Token, tokens};
use crate::text::proposal::{Proposal, Proposals};
use crate::text::weights::fit;

/// Whatever `on_page` proposes for each of them, as if it were a text of its own.
pub(super) fn propose<'a>(
    page: &Page<'a>,
    on_page: fn(&Page<'a>) -> Proposals<'a>,
) -> Proposals<'a> {
    let source = page.source;
    // Each with the leader of its lines.
    let mut bodies = Vec::<(Token, &str, &str)>::new();
    for (token, text) in tokens(page).take_while(|_| page.body.len() == source.text.len()) {
        let leader = ["///", "//", "# ", "% "].into_iter().find(|it| text.starts_with(it));
        match (token, leader, bodies.last_mut()) {
            (Token::LongString, ..) => bodies.push((token, text, "")),
            (Token::Comment, Some(leader), Some((_, body, last)))
                if *last == leader && source.between(body, text).trim().is_empty() =>
            {
                *body = source.span(body, text)
            }
            (Token::Comment, Some(leader), _) => bodies.push((token, text, leader)),
            (Token::Comment, ..) if text.starts_with("/*") => {
                let body = text[2..].trim_end_matches("*/");
                let has_star = |line: &str| line.contains(" *") && line.trim().starts_with('*');
                let is_starred = body.trim_end().lines().skip(1).all(has_star);
                bodies.push((token, body, if is_starred { "*" } else { "" }));
            }
            _ => {}
        }
    }
    bodies.retain(|(_, body, _)| body.contains(['\n', '\r']) || body.contains("],"));
    let within = |(token, body, leader)| {
        let is_aside = token == Token::Comment;
        let fit = if is_aside { fit::IN_COMMENT.0 } else { fit::LOOSE.0 };
        let proposals = on_page(&Page::new(source, body, leader)).into_iter();
        proposals.map(move |it| Proposal { fit: it.fit + fit, is_aside, ..it })
    };
    bodies.into_iter().flat_map(within).collect()
}
