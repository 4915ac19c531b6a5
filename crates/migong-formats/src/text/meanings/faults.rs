//! Says why the table of symbols does not explain a grid.

use migong_words::catalogue::text as say;

use super::conventions::Draft;
use super::inventory::{Inventory, Item};
use crate::ends::End;
use crate::text::symbol::{Role, Symbol};
use crate::text::{Fault, undecodable};
use crate::{Error, ErrorKind, Message};

/// The first symbol that has no meaning under `draft`.
pub(super) fn unknown<'a>(inventory: &Inventory<'a>, draft: &Draft) -> Option<Fault<'a>> {
    let names_walls = inventory.vocabulary.names_walls();
    let is_unknown = |item: &Item| {
        if names_walls { inventory.must_be_named(item) } else { item.usual.is_none() }
    };
    let (_, item) =
        inventory.unnamed().find(|&(place, item)| draft[place].is_none() && is_unknown(item))?;
    let text = &item.text[..item.text.floor_char_boundary(40)];
    let error = match item.symbol.number() {
        _ if text.contains(char::REPLACEMENT_CHARACTER) => undecodable(),
        Some(..0.0) if inventory.vocabulary.options.weights => {
            ambiguous(say::negative_weight(text))
        }
        _ => Error::new(ErrorKind::Malformed, say::unknown_text_symbol(text)),
    };
    Some((error, item.text))
}

/// Two kinds of wall, of which one may be a mark, or two kinds of floor and no wall.
pub(super) fn doubtful_ground<'a>(inventory: &Inventory<'a>, legend: &[Role]) -> Option<Fault<'a>> {
    let rarer_first = |role| {
        let mut pair = Vec::from_iter(
            inventory
                .with_role(legend, role)
                .filter(|item| item.named.is_none() && !item.is_frame)
                .filter(|item| item.usual == item.symbol.default_role())
                .take(2),
        );
        pair.sort_by_key(|item| item.count);
        <[_; 2]>::try_from(pair).ok().map(|pair| pair.map(|item| item.text))
    };
    if let Some([rare, common]) = rarer_first(Role::Wall) {
        return Some((ambiguous(say::two_wall_symbols(common, rare)), rare));
    }
    let has_no_wall = !inventory.vocabulary.names_walls() && !legend.contains(&Role::Wall);
    let [rare, common] = rarer_first(Role::Floor).filter(|_| has_no_wall)?;
    Some((ambiguous(say::no_wall_symbol(common, rare)), rare))
}

/// Two kinds of mark for one end, a repeated start, or a goal that is as common as the ground.
pub(super) fn doubtful_marks<'a>(inventory: &Inventory<'a>, legend: &[Role]) -> Option<Fault<'a>> {
    let total = |role| inventory.with_role(legend, role).map(|item| item.count).sum::<usize>();
    End::BOTH.into_iter().find_map(|end| {
        let mut marks =
            inventory.with_role(legend, Role::Mark(end)).filter(|item| item.named.is_none());
        let mark = marks.next()?;
        if let Some(other) = marks.next() {
            return Some((
                ambiguous(say::two_mark_symbols(mark.text, other.text, end.name())),
                other.text,
            ));
        }
        let is_rarer = |role| mark.count < total(role) || role == Role::Wall && total(role) == 0;
        let may_repeat = end == End::Goal && is_rarer(Role::Wall) && is_rarer(Role::Floor);
        (mark.count > 1 && !may_repeat).then(|| {
            let second =
                (inventory.symbols.cells)().filter(|&cell| Symbol::of(cell) == mark.symbol).nth(1);
            (
                ambiguous(say::repeated_mark(mark.text, end.name(), mark.count)),
                second.unwrap_or(mark.text),
            )
        })
    })
}

fn ambiguous(message: Message) -> Error {
    Error::new(ErrorKind::Ambiguous, message)
}
