//! Words and arrows beside the openings of a maze, as in `START-->` and `<--END`.

use std::ops::Range;

use migong::{Direction, Pos};
use migong_words::catalogue::text as say;
use unicode_width::UnicodeWidthStr;

use super::kinds::Kind;
use super::page::Page;
use crate::Maze;
use crate::ends::{End, openings};
use crate::text::SourceText;
use crate::text::found::{Found, Sign};
use crate::text::symbol::{Role, Symbol, end_named};
use crate::text::vocabulary::Vocabulary;

const RIGHTWARD: [char; 5] = ['>', '→', '⇒', '⇨', '➡'];
const LEFTWARD: [char; 5] = ['<', '←', '⇐', '⇦', '⬅'];

/// Takes the labels off the ends of `lines`, and keeps the rows in line with each other.
pub(super) fn cut_from_margins<'a>(
    lines: &mut [&'a str],
    vocabulary: &Vocabulary,
) -> Vec<(usize, Sign<'a>)> {
    let (mut signs, mut margins) = (Vec::new(), Vec::new());
    let has_arrow_cells =
        vocabulary.names(Symbol::Char('>'), false) || vocabulary.names(Symbol::Char('<'), false);
    for (index, line) in lines.iter_mut().enumerate().filter(|_| !has_arrow_cells) {
        let left = leading(line);
        let rest = &line[left.map_or(0, |(text, _)| text.len())..];
        let right = trailing(rest);
        let row = &rest[..rest.len() - right.map_or(0, |(text, _)| text.len())];
        if (left.is_some() || right.is_some())
            && is_row(row, left.zip(right).is_some_and(|(left, _)| left.0.ends_with(RIGHTWARD)))
        {
            for (label, side) in [(left, Direction::Left), (right, Direction::Right)] {
                signs.extend(
                    label.map(|(text, end)| (index, Sign { text, end, side, target: row })),
                );
            }
            margins.extend(left.map(|(text, _)| (index, text.width())));
            *line = row;
        }
    }
    // The other rows were indented to make room.
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let cut = |index: usize| {
        margins.binary_search_by_key(&index, |margin| margin.0).map_or(0, |at| margins[at].1)
    };
    let near = margins.iter().flat_map(|&(index, _)| [index.wrapping_sub(1), index, index + 1]);
    let near = near.filter(|&index| lines.get(index).is_some_and(|line| !line.trim().is_empty()));
    let widest = margins.iter().map(|margin| margin.1).max();
    if let Some(room) = near.map(|index| cut(index) + indent(lines[index])).chain(widest).min() {
        for (index, line) in lines.iter_mut().enumerate() {
            *line = &line[indent(line).min(room.saturating_sub(cut(index)))..];
        }
    }
    signs
}

/// The start of `line`, if it is such as `START-->`, `->` or `exit `.
fn leading(line: &str) -> Option<(&str, End)> {
    let word_on = line.trim_start();
    let after = word_on.trim_start_matches(char::is_alphabetic);
    let word = &word_on[..word_on.len() - after.len()];
    let arrow_on = after.trim_start_matches([' ', ':']);
    let shaft = |text: &str| text.bytes().take(8).take_while(|byte| b"-=".contains(byte)).count();
    let (length, way) = match (
        arrow_on[shaft(arrow_on)..].strip_prefix(RIGHTWARD),
        arrow_on.strip_prefix(LEFTWARD),
    ) {
        (Some(rest), _) => (arrow_on.len() - rest.len(), Some(End::Start)),
        (_, Some(rest)) => (arrow_on.len() - rest.len() + shaft(rest), Some(End::Goal)),
        _ => (0, None),
    };
    let end = meaning(word, &arrow_on[..length], way)
        .filter(|_| way.is_some() || after.starts_with([' ', ':']))?;
    let rest = if way.is_some() { &arrow_on[length..] } else { after.trim_start_matches(':') };
    Some((&line[..line.len() - rest.len()], end))
}

/// The end of `line`, if it is such as `<--END`, ` ->` or ` exit`.
fn trailing(line: &str) -> Option<(&str, End)> {
    let to_word = line.trim_end();
    let before = to_word.trim_end_matches(char::is_alphabetic);
    let to_arrow = before.trim_end();
    let shaft =
        |text: &str| text.bytes().rev().take(8).take_while(|byte| b"-=".contains(byte)).count();
    let (length, way) = match (
        to_arrow[..to_arrow.len() - shaft(to_arrow)].strip_suffix(LEFTWARD),
        to_arrow.strip_suffix(RIGHTWARD),
    ) {
        (Some(rest), _) => (rest.len(), Some(End::Start)),
        (_, Some(rest)) => (rest.len() - shaft(rest), Some(End::Goal)),
        _ => (to_arrow.len(), None),
    };
    let end = meaning(&to_word[before.len()..], &to_arrow[length..], way);
    Some((&line[length..], end.filter(|_| way.is_some() || before.ends_with(' '))?))
}

/// A word says which end it is. An arrow alone says so by its `way`, unless it is a bare `>`.
fn meaning(word: &str, arrow: &str, way: Option<End>) -> Option<End> {
    match Symbol::of(word).default_role() {
        _ if word.is_empty() => way.filter(|_| arrow.len() > 1),
        Some(Role::Mark(end)) => Some(end).filter(|_| arrow.len() > 1),
        _ => end_named(word),
    }
}

/// Whether `text` could be a row of an unmarked maze, and is not the rest of a sentence.
fn is_row(text: &str, is_between_signs: bool) -> bool {
    let mut symbols = Vec::from_iter(text.chars().filter(|symbol| !symbol.is_whitespace()));
    let count = symbols.len();
    symbols.sort_unstable();
    symbols.dedup();
    let is_wall = matches!(symbols[..], [only] if "#█".contains(only));
    symbols.len() <= 3
        && (count > symbols.len() || is_wall || is_between_signs)
        && !symbols.contains(&'=')
}

/// The words or arrows in the two lines above `block` and the two below it.
pub(super) fn above_and_below<'a>(page: &Page<'a>, block: &Range<usize>) -> Vec<Sign<'a>> {
    let sides = [
        (Direction::Up, block.start, [block.start.wrapping_sub(1), block.start.wrapping_sub(2)]),
        (Direction::Down, block.end - 1, [block.end, block.end + 1]),
    ];
    let mut signs = Vec::new();
    for (side, edge, places) in sides {
        let lines =
            places.into_iter().take_while(|&index| page.kinds.get(index) == Some(&Kind::Prose));
        let (mut words, mut arrows) = (Vec::new(), Vec::new());
        for line in lines.map(|index| page.lines[index]) {
            let arrow = |text: &str| match text {
                "v" | "V" | "↓" => {
                    Some(if side == Direction::Up { End::Start } else { End::Goal })
                }
                "^" | "↑" => Some(if side == Direction::Up { End::Goal } else { End::Start }),
                _ => None,
            };
            let texts = line.split_whitespace().filter(|&text| text != "|");
            if texts.clone().all(|text| end_named(text).or(arrow(text)).is_some()) {
                let sign = |text: &'a str, end| {
                    let column = line[..page.source.offset(text) - page.source.offset(line)]
                        .width()
                        + text.width() / 2;
                    let row = page.lines[edge];
                    Sign {
                        text,
                        end,
                        side,
                        target: &row[row.char_indices().nth(column).map_or(row.len(), |at| at.0)..],
                    }
                };
                words.extend(texts.clone().filter_map(|text| Some(sign(text, end_named(text)?))));
                arrows.extend(texts.filter_map(|text| Some(sign(text, arrow(text)?))));
            }
        }
        signs.extend(if words.is_empty() { arrows } else { words });
    }
    signs
}

/// Marks the opening that each sign stands beside, unless the grid marks that end itself.
pub(in crate::text) fn mark_openings(source: SourceText, found: &Found, maze: &mut Maze) {
    let is_marked = [!maze.starts.is_empty(), !maze.goals.is_empty()];
    let signs = Vec::from_iter(found.signs.iter().filter(|sign| !is_marked[sign.end as usize]));
    let (table, last) = (&found.table, Pos::new(found.table.rows - 1, found.table.cols - 1));
    let walled = signs.first().and_then(|_| openings(&maze.grid));
    for sign in signs {
        let target = source.offset(sign.target);
        let row = table.pieces.partition_point(|piece| source.offset(piece) + piece.len() < target);
        // With no outer wall any edge cell serves, but a `start` after a row is a remark on the row.
        let edge = match (sign.side, sign.end) {
            (Direction::Left, _) => Some(Pos::new(row, 0)),
            (Direction::Right, End::Goal) => Some(Pos::new(row, last.col)),
            _ => None,
        };
        let edge =
            Vec::from_iter(edge.filter(|&cell| maze.grid.is_open(cell)).map(|cell| vec![cell]));
        let gaps = walled.as_ref().unwrap_or(&edge);
        let cells_before = |piece: &str| {
            table.split.cells(piece).take_while(|cell| source.offset(cell) < target).count()
        };
        let distance = |cell: &Pos| match sign.side {
            Direction::Left => (*cell == Pos::new(row, 0)).then_some(0),
            Direction::Right => (*cell == Pos::new(row, last.col)).then_some(0),
            side => {
                let edge = if side == Direction::Up { 0 } else { last.row };
                (cell.row == edge)
                    .then(|| cell.col.abs_diff(cells_before(table.pieces.get(edge).unwrap_or(&""))))
            }
        };
        let beside =
            gaps.iter().filter_map(|gap| Some((gap.iter().filter_map(distance).min()?, gap))).min();
        let line = source.line_of(sign.text);
        maze.notes.push(match beside {
            Some(_) => say::label_taken_as_end(line, sign.end.name(), sign.end.position_option()),
            None => say::label_beside_no_opening(line),
        });
        sign.end
            .pick(&mut maze.starts, &mut maze.goals)
            .extend(beside.into_iter().flat_map(|(_, gap)| gap));
    }
}
