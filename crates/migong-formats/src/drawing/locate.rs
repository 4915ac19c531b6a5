//! Finds a post or box drawing among the titles, comments and captions of a file.

use std::mem;

use migong::Direction;
use migong_words::catalogue::drawings as say;

use super::diagram::{Diagram, Span};
use super::glyph::Glyph;
use super::line::{Line, Tally};
use crate::Error;

/// Crops `diagram` to its one drawing, from the top wall to the bottom wall.
pub(super) fn find(diagram: Diagram) -> Result<Option<Diagram>, Error> {
    let drawings = drawings(&diagram.lines);
    let Some(&first) = drawings.first() else { return Ok(None) };
    let mut diagram = diagram.crop(first, drawings.get(1).copied())?;
    check_whole(&diagram)?;
    restore_open_rows(&mut diagram.lines);
    Ok(Some(diagram))
}

pub(super) fn drawings(lines: &[Line]) -> Vec<Span> {
    let post_lines: Vec<usize> = (0..lines.len()).filter(|&y| is_post_line(&lines[y])).collect();
    let blocks = post_lines.chunk_by(|&upper, &lower| !are_apart(lines, upper, lower));
    let blocks = blocks.filter(|block| is_maze(lines, block));
    blocks.map(|block| (block[0], block[block.len() - 1])).collect()
}

pub(super) fn is_post_line(line: &Line) -> bool {
    let has_level_wall = line.tally.dashes + line.tally.joints > 0;
    let posts = line.tally.corners();
    has_level_wall && line.is_mostly_ink() || posts >= 2 && posts > line.others_inside()
}

/// Whether the box-drawing characters of one line run on into the next.
fn are_linked(upper: &Line, lower: &Line) -> bool {
    let mut shared = 0..upper.len().min(lower.len());
    shared.any(|x| upper.has_arm(x, Direction::Down) && lower.has_arm(x, Direction::Up))
}

/// Whether two lines of posts, with none between them, belong to different things.
fn are_apart(lines: &[Line], upper: usize, lower: usize) -> bool {
    let (above, below) = (&lines[upper], &lines[lower]);
    if lines[upper + 1..lower].iter().any(|line| line.tally.bars > 0) || are_linked(above, below) {
        return false;
    }
    let is_underline = |line: &Line| line.tally.ink() == line.tally.dashes;
    let has_uprights = |y: Option<usize>| {
        let line = y.and_then(|y| lines.get(y));
        line.is_some_and(|line| line.tally.bars + line.tally.joints > 0)
    };
    let ends_one = is_outer_wall(above) && has_uprights(upper.checked_sub(1));
    let starts_another = is_outer_wall(below) && has_uprights(Some(lower + 1));
    let has_gap = lower > upper + 1 || below.blank_above.is_some();
    is_underline(above)
        || is_underline(below)
        || ends_one && starts_another && (has_gap || above.extent() != below.extent())
        || has_gap && above.extent() != below.extent()
}

/// Whether a line of posts is mostly wall, with two openings at most.
fn is_outer_wall(line: &Line) -> bool {
    let starts_run = |&x: &usize| line.glyph(x).is_ink() && !line.glyph(x.wrapping_sub(1)).is_ink();
    line.extent().filter(starts_run).nth(3).is_none() && 2 * line.tally.ink() >= line.extent().len()
}

/// Tells a maze from a framed title or grid, and from a grid of blocks that uses the same symbols.
fn is_maze(lines: &[Line], post_lines: &[usize]) -> bool {
    let &[top, .., bottom] = post_lines else { return false };
    let block = &lines[top..=bottom];
    let total =
        |count: fn(Tally) -> usize| block.iter().map(|line| count(line.tally)).sum::<usize>();
    let is_frame = post_lines.len() == 2
        && total(Tally::corners) <= 4
        && total(|tally| tally.bars) <= 2 * (block.len() - 2)
        && total(|tally| tally.others) > 1;
    let touching = post_lines
        .windows(2)
        .filter(|pair| pair[1] == pair[0] + 1 && lines[pair[1]].blank_above.is_none());
    let alternates = 2 * touching.count() < post_lines.len() - 1;
    let is_corridor = post_lines.len() == 2
        && block[1..block.len() - 1].iter().all(|line| line.tally.ink() == 0)
        && (block.len() > 2 || block[1].blank_above.is_some())
        && total(|tally| tally.others) <= 8
        && [top, bottom].iter().all(|&y| is_corridor_wall(&lines[y]));
    let has_bars = total(|tally| tally.bars) > 0;
    !is_frame && (total(|tally| tally.joints) > 0 || alternates && (has_bars || is_corridor))
}

/// Whether a line is posts with whole walls between them, such as `+--+--+`.
fn is_corridor_wall(line: &Line) -> bool {
    let glyphs = Vec::from_iter(line.glyphs_in(line.extent()));
    let runs = glyphs.split(|&glyph| glyph == Glyph::Post);
    let walls: Vec<usize> = runs.map(<[Glyph]>::len).collect();
    matches!(&walls[..], [0, first, rest @ .., 0] if *first > 1 && rest.iter().all(|n| n == first))
}

/// Refuses a drawing whose walls go on past its first or last line of posts.
fn check_whole(diagram: &Diagram) -> Result<(), Error> {
    let left = diagram.lines.iter().map(|line| line.extent().start).min().unwrap_or(0);
    let sides = [(&diagram.above, say::no_top_wall()), (&diagram.below, say::no_bottom_wall())];
    for (line, cause) in sides {
        let Some(line) = line else { continue };
        let Tally { bars, others, .. } = line.tally;
        if line.glyph(left) == Glyph::Bar && bars >= others || bars >= 2 && others == 0 {
            return Err(diagram.fault(line, left, cause).with_fix(say::copy_whole_drawing()));
        }
    }
    Ok(())
}

/// A blank line between two lines of posts is a row of cells with no upright walls.
fn restore_open_rows(lines: &mut Vec<Line>) {
    for line in mem::take(lines) {
        if let (Some(blank), Some(above)) = (line.blank_above, lines.last())
            && is_post_line(above)
            && is_post_line(&line)
            && !are_linked(above, &line)
        {
            lines.push(line.blank(blank));
        }
        lines.push(line);
    }
}
