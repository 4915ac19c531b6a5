//! Says why ends can't be used, and what might have been meant.

use itertools::{Itertools, iproduct};
use migong::{Grid, Pos};
use migong_words::catalogue::{common, ends as say};

use super::openings::Opening;
use super::{End, EndRule, EndsRequest};
use crate::{Error, ErrorKind, Message, Notation, Remedy, Setting};

const MOST_LISTED: usize = 8;

/// The four ways to write a cell as whole numbers, with the levels of `used`.
pub(super) fn notations(used: Notation) -> impl Iterator<Item = Notation> + Clone {
    let plain = if used.frame().is_some() { Notation::new() } else { used };
    iproduct!([false, true], [false, true]).map(move |(xy, is_one)| plain.one_based(is_one).xy(xy))
}

/// The options that turn the notation `used` into `other`, and whether each is added or dropped.
pub(super) fn changes(used: Notation, other: Notation) -> Vec<(Setting, bool)> {
    let options =
        [("one-based", used.base() == 1, other.base() == 1), ("xy", used.is_xy(), other.is_xy())];
    let changed = options.into_iter().filter(|(_, was, is)| was != is);
    changed.map(|(name, _, is_added)| (Setting::new(name), is_added)).collect()
}

/// Refuses a given end that is not open, before any other end is guessed from it.
pub(super) fn check_given(grid: &Grid, request: &EndsRequest, wanted: &[End]) -> Result<(), Error> {
    wanted.iter().try_for_each(|&end| {
        check_chosen(grid, request, end, end.pick(&request.starts, &request.goals), EndRule::Given)
    })
}

/// Refuses `cells` unless all are open.
pub(super) fn check_chosen(
    grid: &Grid,
    request: &EndsRequest,
    end: End,
    cells: &[Pos],
    rule: EndRule,
) -> Result<(), Error> {
    let may_be_wall = end == End::Goal && request.blocked_goals;
    let will_do = |cell| if may_be_wall { grid.contains(cell) } else { grid.is_open(cell) };
    let Some(&cell) = cells.iter().find(|&&cell| !will_do(cell)) else { return Ok(()) };
    let show = |cell| request.notation.show(cell);
    let (rows, cols) = (grid.rows(), grid.cols());
    let fault = match rule {
        _ if !grid.contains(cell) => say::end_outside(end.name(), show(cell), rows, cols),
        EndRule::Given => say::end_in_wall(end.name(), show(cell)),
        _ => say::chosen_end_in_wall(end.name(), show(cell), Message::from(rule)),
    };
    let fix = match grid.contains(cell).then(|| nearest_open(grid, cell)) {
        None => say::cells_run(show(Pos::new(0, 0)), show(Pos::new(rows - 1, cols - 1))),
        Some(None) => say::all_cells_are_walls(),
        Some(Some(open)) => say::choose_nearest_open(show(open), end.position_option()),
    };
    let written = match rule {
        EndRule::Given => [&request.starts[..], &request.goals].concat(),
        EndRule::Numbered => cells.to_vec(),
        _ => Vec::new(),
    };
    let fix = match fitting_notation(grid, request.notation, &written) {
        Some(change) => common::semicolon(fix, say::position_would_fit(change)),
        None => fix,
    };
    Err(Error::new(ErrorKind::Ends, fault).with_fix(fix))
}

/// The smallest changes of options under which every `written` end is open, such as `with --xy`.
fn fitting_notation(grid: &Grid, used: Notation, written: &[Pos]) -> Option<Message> {
    let fits = |other: &Notation| {
        let mut cells = written.iter().map(|&end| other.cell_at(&used.coordinates(end)));
        !written.is_empty() && cells.all(|cell| cell.is_some_and(|cell| grid.is_open(cell)))
    };
    let ways = notations(used).filter(fits).map(|it| changes(used, it)).min_set_by_key(Vec::len);
    let phrase = |way: Vec<(Setting, bool)>| {
        let (added, dropped): (Vec<_>, Vec<_>) = way.into_iter().partition(|change| change.1);
        // Only a way that drops nothing can be applied as it stands.
        if dropped.is_empty() {
            return say::with_option(Remedy::from_iter(added.into_iter().map(|change| change.0)));
        }
        let added = added.into_iter().map(|change| say::with_option(change.0));
        let dropped = dropped.into_iter().map(|change| say::without_option(change.0));
        Message::joined(added.chain(dropped), common::and)
    };
    let applies = !ways.is_empty() && used.frame().is_none();
    applies.then(|| Message::joined(ways.into_iter().map(phrase), common::or_else))
}

/// The open cell nearest to `cell`, and of several the first in reading order.
fn nearest_open(grid: &Grid, cell: Pos) -> Option<Pos> {
    let mut best: Option<(usize, Pos)> = None;
    for reach in 0..grid.rows() {
        if best.is_some_and(|(distance, _)| distance < reach) {
            break;
        }
        let rows = [cell.row.wrapping_sub(reach), cell.row + reach];
        for row in rows.into_iter().filter(|&row| row < grid.rows()) {
            let words = grid.row_bits(row).enumerate().filter(|&(_, word)| word != 0);
            let cells =
                words.flat_map(|(word, _)| (0..64).map(move |bit| Pos::new(row, word * 64 + bit)));
            let open = cells.filter(|&open| grid.is_open(open));
            best = open.map(|open| (open.manhattan_distance(cell), open)).chain(best).min();
        }
    }
    best.map(|(_, open)| open)
}

/// The refusal to choose the `missing` ends from `openings`.
pub(super) fn unclear_openings(openings: &[Opening], missing: &[End], notation: Notation) -> Error {
    let candidates: Vec<_> = openings.iter().map(|cells| cells[cells.len() / 2]).collect();
    let mut listed: Vec<_> =
        candidates.iter().take(MOST_LISTED).map(|&cell| notation.show(cell)).collect();
    listed.extend((candidates.len() > MOST_LISTED).then(|| "…".to_owned()));
    let ends = if let [end] = missing { end.name() } else { say::start_and_goal() };
    let options = Message::joined(missing.iter().map(|end| end.position_option()), common::and);
    let message = match openings.len() {
        1 => say::only_one_opening(ends.clone(), listed.concat()),
        count => say::many_openings(ends.clone(), count, Message::joined(listed, common::comma)),
    };
    Error::new(ErrorKind::Ends, message)
        .with_fix(say::give_ends_with(ends, options))
        .with_candidates(candidates)
}
