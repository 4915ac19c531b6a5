//! A size, and then the position of each wall.

use migong::Grid;
use migong_words::catalogue::text as say;

use crate::text::lex::{Page, Size, Split, whole_numbers};
use crate::text::proposal::Proposal;
use crate::text::table::{Table, malformed};
use crate::text::weights::fit::LIST_OF_WALLS;
use crate::{Error, ErrorKind, Format};

/// The list is read only if the options name its format, since its cells might as well be floor.
pub(super) fn propose<'a>(page: &Page<'a>) -> Option<Proposal<'a>> {
    let (source, options) = (page.source, page.source.vocabulary.options);
    let is_named = options.format == Some(Format::Walls);
    // Any brackets may stand round a position, and a line may hold several.
    let parts = page.lines().iter().flat_map(|line| line.split_inclusive([')', ']', '}']));
    let parts = parts.map(|part| part.trim_matches(|it: char| " \t,;()[]{}".contains(it)));
    let is_caption = |part| whole_numbers(part).is_none() && source.vocabulary.is_prose(part);
    let mut parts = parts.filter(|part| !part.is_empty() && !is_caption(part));
    let first = parts.next()?;
    let sides = whole_numbers(first).filter(|sides| sides.len() <= 2 && !sides.contains(&0))?;
    let wall = |part| (whole_numbers(part).filter(|it| it.len() == 2), part);
    let walls = parts.map(wall).map(|it| (is_named || it.0.is_some()).then_some(it));
    let walls: Vec<_> = walls.collect::<Option<_>>()?;

    let cell = |numbers: &Option<Vec<usize>>| options.notation.cell_at(numbers.as_ref()?);
    let stray = |[rows, cols]: [usize; 2]| {
        walls.iter().find(|it| cell(&it.0).is_none_or(|at| at.row >= rows || at.col >= cols))
    };
    // Like any size, it may stand in either order.
    let [m, n] = Size::new(&sides, first).sides;
    let orders = if options.notation.is_xy() { [[n, m], [m, n]] } else { [[m, n], [n, m]] };
    let is_swapped = stray(orders[0]).is_some() && stray(orders[1]).is_none();
    let [rows, cols] = orders[usize::from(is_swapped)];
    let largest = walls.iter().flat_map(|it| it.0.iter().flatten()).max().copied().unwrap_or(0);
    let claim = source.span(first, walls.last().map_or(first, |it| it.1));
    let is_likely = walls.len() > 1 && (2..=m.max(n)).contains(&largest) && !options.weights;
    let fault = match (Grid::check_size(rows, cols), stray([rows, cols])) {
        _ if !is_named && !is_likely => return None,
        _ if !is_named => (Error::new(ErrorKind::Ambiguous, say::list_of_positions()), first),
        (Err(limit), _) => (limit.into(), first),
        (_, Some(it)) => (malformed(say::wall_is_outside(m, n), say::form_of_wall_list()), it.1),
        (Ok(()), None) => {
            let edits = walls.iter().filter_map(|it| Some((cell(&it.0)?, "#"))).collect();
            let blank = Table::new(vec![&first[first.len()..]; rows], Split::Packed, true);
            let table = Table { cols, edits, ..blank };
            return Some(Proposal { claim, ..Proposal::new(source, table, LIST_OF_WALLS.0) });
        }
    };
    Some(Proposal::refused(source, claim, fault, LIST_OF_WALLS.0))
}
