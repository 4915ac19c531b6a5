//! Words and arrows beside the openings of a maze, as in `START-->` and `<--END`.

use std::borrow::Cow;

use migong::Direction::{self, Down, Left, Right, Up};
use migong::Pos;
use migong_words::catalogue::text as say;
use unicode_width::UnicodeWidthStr;

use super::lex::{Role, Source, Symbol, count_numbers, lines_of};
use super::table::Table;
use crate::Maze;
use crate::ends::{End, openings};

const RIGHTWARD: &str = ">→⇒⇨➡";
const LEFTWARD: &str = "<←⇐⇦⬅";

/// A label outside the grid.
#[derive(Clone, Copy)]
pub(super) struct Sign {
    end: End,
    side: Direction,
    /// Where it stands in the text, and where it points.
    offsets: [usize; 2],
}

/// The text with spaces for the labels at the ends of its lines, so that the rows stay in line.
pub(super) fn without_signs(text: &str) -> (Cow<'_, str>, Vec<Sign>) {
    let (mut plain, mut signs, mut copied) = (String::new(), Vec::new(), 0);
    let is_cell = |it: char| matches!(it, '0'..='9' | '#' | '.' | ',');
    for line in lines_of(text).filter(|it| !it.starts_with(is_cell) || !it.ends_with(is_cell)) {
        let left = label(line, Left);
        let right = label(&line[left.map_or(0, |it| it.0.len())..], Right);
        let [first, last] = [left, right].map(|label| label.map_or(0, |it| it.0.len()));
        let row = &line[first..line.len() - last];
        let is_position = first > 0 && (1..=3).contains(&count_numbers(row));
        let is_between = last > 0 && line[..first].ends_with(|it| RIGHTWARD.contains(it));
        if first + last == 0 || is_position || !is_row(row, is_between) {
            continue;
        }
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        plain.extend([&text[copied..start], &" ".repeat(line[..first].width())]);
        let sign = |end, side| Sign { end, side, offsets: [plain.len(); 2] };
        signs.extend(left.map(|it| sign(it.1, Left)));
        signs.extend(right.map(|it| sign(it.1, Right)));
        plain.push_str(row);
        copied = start + line.len();
    }
    (if signs.is_empty() { text.into() } else { (plain + &text[copied..]).into() }, signs)
}

/// The label on one `side` of `line`. A word says which end it is, or else the way of its arrow.
fn label(line: &str, side: Direction) -> Option<(&str, End)> {
    let part = |from, to| if side == Left { from..to } else { line.len() - to..line.len() - from };
    let mut length = 0;
    let mut take = |most: usize, is_part: fn(&char) -> bool| {
        let (from, mut rest) = (length, line[part(length, line.len())].chars());
        let next = || if side == Left { rest.next() } else { rest.next_back() };
        let symbols = std::iter::from_fn(next);
        length += symbols.take(most).take_while(is_part).map(char::len_utf8).sum::<usize>();
        (&line[part(from, length)], length)
    };
    take(usize::MAX, |it| it.is_whitespace());
    let (word, word_end) = take(12, |it| it.is_alphabetic());
    let gap = take(8, |it| " :".contains(*it)).0;
    let shaft = take(8, |it| "-=".contains(*it)).0;
    let (head, head_end) = take(1, |it| RIGHTWARD.contains(*it) || LEFTWARD.contains(*it));
    let is_inward = RIGHTWARD.contains(head) == (side == Left);
    let length = match head {
        "" if gap.is_empty() => return None,
        "" => word_end + usize::from(gap.starts_with(':')),
        _ if is_inward => head_end,
        _ => take(8, |it| "-=".contains(*it)).1,
    };
    let is_arrow = !head.is_empty() && length + shaft.len() > word_end + gap.len() + 1;
    let end = match Symbol::of(word).default_role()? {
        Role::Mark(end) if is_arrow || word.chars().count() > 1 => end,
        _ if word.is_empty() && is_arrow => End::BOTH[usize::from(!is_inward)],
        _ => return None,
    };
    Some((&line[part(0, length)], end))
}

/// Whether `text` could be a row of an unmarked maze, and is not the rest of a sentence.
fn is_row(text: &str, is_between_signs: bool) -> bool {
    let symbols = || text.chars().filter(|symbol| !symbol.is_whitespace());
    let kinds = std::collections::BTreeSet::from_iter(symbols()).len();
    let repeats = symbols().count() > kinds || matches!(text.trim(), "#" | "█");
    kinds <= 3 && (repeats || is_between_signs) && !text.contains(['=', '<', '>', '^'])
}

/// The words, or else the arrows, in the two lines beyond the row `edge`, on its upper or lower `side`.
fn signs_over(source: Source, edge: &str, side: Direction) -> Vec<Sign> {
    let start = source.before(edge).rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let (above, row) = source.text.split_at(start);
    let lines = match side {
        Up => Vec::from_iter(lines_of(above).rev().take(2)),
        _ => Vec::from_iter(lines_of(row).skip(1).take(2)),
    };
    let arrow = |text: &str| {
        let way = ["vV↓", "^↑"].iter().position(|heads| heads.contains(text))?;
        Some(End::BOTH[way ^ usize::from(side != Up)])
    };
    let signs_in = |line: &str| {
        let signs = line.split_whitespace().filter(|&word| word != "|").map(|word| {
            let column = source.between(&line[..0], word).width() + word.width() / 2;
            let target = start + row.char_indices().nth(column).map_or(0, |(at, _)| at);
            let (named, offsets) = (End::named(word), [source.offset(word), target]);
            Some((named.is_some(), Sign { end: named.or(arrow(word))?, side, offsets }))
        });
        signs.collect::<Option<Vec<_>>>().filter(|signs| !signs.is_empty())
    };
    let signs = Vec::from_iter(lines.into_iter().map_while(signs_in).flatten());
    let has_words = signs.iter().any(|sign| sign.0);
    signs.into_iter().filter(|sign| sign.0 == has_words).map(|sign| sign.1).collect()
}

/// Marks the opening that each of the `signs` stands beside, unless the grid marks that end itself.
pub(super) fn mark_openings(source: Source, table: &Table, signs: &[Sign], maze: &mut Maze) {
    let last = Pos::new(table.rows.len() - 1, table.cols - 1);
    let row_at = |at| table.rows.partition_point(|row| source.offset(row) + row.len() < at);
    let first = source.before(table.rows[0]).trim_end_matches([' ', '\t']).len();
    let own = &signs[signs.partition_point(|sign| sign.offsets[0] < first)..];
    let mut signs = own[..own.partition_point(|it| row_at(it.offsets[0]) <= last.row)].to_vec();
    signs.extend(signs_over(source, table.rows[0], Up));
    signs.extend(signs_over(source, table.rows[last.row], Down));
    signs.retain(|sign| sign.end.pick(&maze.starts, &maze.goals).is_empty());
    let walled = signs.first().and_then(|_| openings(&maze.grid));
    for Sign { end, side, offsets: [place, target] } in signs {
        let col = |row| table.row(row).take_while(|cell| source.offset(cell) < target).count();
        let (nearest, is_level) = match side {
            Left => (Pos::new(row_at(target), 0), false),
            Right => (Pos::new(row_at(target), last.col), false),
            Up => (Pos::new(0, col(0)), true),
            _ => (Pos::new(last.row, col(last.row)), true),
        };
        // With no outer wall any edge cell serves, but a `start` after a row is a remark on the row.
        let serves = !is_level && (side == Left || end == End::Goal) && maze.grid.is_open(nearest);
        let edge = Vec::from_iter(serves.then(|| vec![nearest]));
        let near = |at: &&Pos| **at == nearest || is_level && at.row == nearest.row;
        let apart = |at: &Pos| at.col.abs_diff(nearest.col);
        let gaps = walled.as_ref().unwrap_or(&edge).iter();
        let gap = gaps.filter_map(|it| Some((it.iter().filter(near).map(apart).min()?, it))).min();
        let line = source.line_of(&source.text[place..]);
        maze.notes.push(match gap {
            Some(_) => say::label_taken_as_end(line, end.name(), end.position_option()),
            None => say::label_beside_no_opening(line),
        });
        end.pick(&mut maze.starts, &mut maze.goals).extend(gap.iter().flat_map(|it| it.1));
    }
}
