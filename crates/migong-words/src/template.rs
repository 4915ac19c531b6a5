//! The catalogue's small template language.
//!
//! | In a template | Becomes |
//! |---|---|
//! | `{cells}` | the argument of that name |
//! | `{cells\|cell\|cells}` | the first form if that argument is 1, and else the second |
//! | `{--wall}`, `{--wall 0}` | that option, as the front end names it |

use crate::Setting;

/// A stretch of a template.
pub(crate) enum Piece {
    Text(&'static str),
    Argument(&'static str),
    Number { argument: &'static str, singular: &'static str, plural: &'static str },
    Option(Setting),
}

pub(crate) fn pieces(template: &'static str) -> impl Iterator<Item = Piece> {
    let parts = template.split(['{', '}']).enumerate();
    parts.map(|(index, part)| if index % 2 == 0 { Piece::Text(part) } else { placeholder(part) })
}

fn placeholder(inside: &'static str) -> Piece {
    if let Some(option) = inside.strip_prefix("--") {
        let with_value = option.split_once(' ').map(|(name, value)| Setting::to(name, value));
        return Piece::Option(with_value.unwrap_or(Setting::new(option)));
    }
    match Vec::from_iter(inside.split('|'))[..] {
        [argument, singular, plural] => Piece::Number { argument, singular, plural },
        _ => Piece::Argument(inside),
    }
}
