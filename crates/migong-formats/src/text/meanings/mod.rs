//! Decides what each symbol means. All [`legends`] are weighed, and one is taken only with a clear lead.

mod inventory;
mod legends;
mod notes;
mod remedies;
mod shape;
mod weighing;

pub(crate) use inventory::Symbols;
pub(crate) use shape::may_be_inside_out;

use migong_words::catalogue::text as say;

use super::fixes::Refusal;
use super::lex::Role::{Floor, Mark, Wall};
use super::lex::{Cell, Fault, Symbol, Vocabulary};
use super::weights::legend::{GREAT_LEAD, LEAD, LEAST};
use crate::ends::End;
use crate::{Error, ErrorKind, Maze, Setting};
use inventory::{Inventory, Item};
use weighing::Legend;

/// The mazes that `fill` builds from the meaning of each of the `symbols`.
pub(crate) fn interpret<'a>(
    symbols: &'a Symbols<'a>,
    vocabulary: &'a Vocabulary,
    fill: impl Fn(&[Cell]) -> Result<Vec<Maze>, Error>,
) -> Result<Vec<Maze>, Refusal> {
    let inventory = Inventory::new(symbols, vocabulary);
    // A corner is no stand-in for an end whose symbol the user has named.
    for end in End::BOTH.into_iter().filter(|&end| !vocabulary.marks(end).is_empty()) {
        if inventory.items.iter().all(|item| item.named != Some(Mark(end))) {
            let option = Setting::new(end.symbol_option());
            let cause = say::named_end_is_absent(vocabulary.marks(end).concat(), option);
            return Err(Error::from(cause).with_fix(say::mind_symbol_case()).into());
        }
    }
    let build = |items: &[Item]| fill(&inventory.cells(items));
    let legends = weighing::weighed(&inventory, &|items| Some(build(items).ok()?.swap_remove(0)));
    let (best, rival) = (&legends[0], legends[1..].iter().find(|it| it.unexplained.is_none()));
    let lead = rival.map_or(f32::INFINITY, |rival| best.score - rival.score);
    let is_likely = best.score >= LEAST || !best.guesses_walls();
    if best.unexplained.is_none() && lead >= LEAD && is_likely {
        let mut mazes = build(&best.items)?;
        // A guess at the floor or an end must not give a false "no path". Numbers mean many things.
        let is_close = |it: &Item| it.role != Wall && lead < GREAT_LEAD;
        let is_risky = |it: &Item| is_close(it) || it.role.is_mark() && it.is_number();
        if !(best.guesses().any(is_risky) && mazes[0].joins_its_ends() == Some(false)) {
            notes::describe(&inventory, best, &mut mazes);
            return Ok(mazes);
        }
    }
    let (error, place) = explain(symbols, best, rival.filter(|_| lead < LEAD));
    let error = symbols.source.into_iter().fold(error, |it, source| source.place((it, place)));
    Err(Refusal { error, trials: remedies::trials(&inventory, &legends) })
}

/// Why the `best` legend was not taken. It may have a close `rival`.
fn explain<'a>(symbols: &Symbols<'a>, best: &Legend<'a>, rival: Option<&Legend<'a>>) -> Fault<'a> {
    let wall = |legend: &Legend<'a>| legend.with(Wall).last().map(|item| item.text);
    let guesses = [best].into_iter().chain(rival).flat_map(Legend::guesses).copied();
    let item = best.unexplained.or(guesses.min_by_key(|it| it.count)).unwrap_or(best.items[0]);
    let twin = best.items.iter().find(|it| it.symbol != item.symbol && it.usual == item.usual);
    let text = &item.text[..item.text.floor_char_boundary(40)];
    let (cause, place) = match (wall(best).zip(rival.and_then(wall)), item.usual, twin) {
        (Some((one, other)), ..) if one != other && best.unexplained.is_none() => {
            (say::either_may_be_wall(one, other), one)
        }
        (_, Some(Mark(end)), _) if item.count > 1 => {
            let cells = (0..symbols.size[0]).flat_map(symbols.row).map(|cell| cell.1);
            let second = cells.filter(|&cell| Symbol::of(cell) == item.symbol).nth(1);
            (say::repeated_mark(text, end.name(), item.count), second.unwrap_or(text))
        }
        (_, Some(Mark(end)), Some(it)) => (say::two_mark_symbols(it.text, text, end.name()), text),
        (_, Some(Wall), Some(it)) => (say::two_wall_symbols(it.text, text), text),
        (_, Some(Floor), Some(it)) => (say::no_wall_symbol(it.text, text), text),
        _ if item.is_damage && item.symbol.is_negative() => (say::negative_weight(text), text),
        _ => return (Error::malformed(say::unknown_text_symbol(text)), text),
    };
    (Error::new(ErrorKind::Ambiguous, cause), place)
}
