//! Finds an underscore drawing and its lattice.
//!
//! ```text
//!  _ _ _     _____     .__.__.__.
//! |_  | |   |_  | |    |__.  |  |
//! |_ _ _|   |_____|    |__.__.__|
//! ```

use migong_words::catalogue::drawings as say;

use super::diagram::{Diagram, Span};
use super::glyph::Glyph;
use super::lattice::{FEW_COLUMNS, Lattice, Style, evenly, pitch};
use super::line::Line;
use crate::Error;

/// The widest cells that are considered when the bars disagree.
const WIDEST_CELL: usize = 16;

/// Crops `diagram` to its one drawing.
pub(super) fn find(diagram: Diagram) -> Result<Option<(Diagram, Lattice)>, Error> {
    let lines = &diagram.lines;
    let [Some((top, bottom)), second] = [0, 1].map(|nth| drawings(lines).nth(nth)) else {
        return Ok(None);
    };
    if !is_maze(&lines[top..=bottom]) {
        return Ok(None);
    }
    let diagram = diagram.crop((top, bottom), second)?;
    let Some(xs) = columns(&diagram.lines) else { return Ok(None) };
    let ys = floors(&diagram.lines, xs[1] - xs[0]);
    let last = &diagram.lines[bottom - top];
    let has_floor = |pair: &&[usize]| (pair[0] + 1..pair[1]).any(|x| last.glyph(x) != Glyph::Blank);
    if xs.len() > FEW_COLUMNS && 2 * xs.windows(2).filter(has_floor).count() < xs.len() {
        let error = diagram.fault(last, xs[0], say::no_bottom_wall());
        return Err(error.with_fix(say::copy_whole_drawing()));
    }
    Ok(Some((diagram, Lattice { style: Style::Underscores, ys, xs })))
}

pub(super) fn drawings(lines: &[Line]) -> impl Iterator<Item = Span> {
    let next = |first: usize| {
        let top = (first..lines.len()).find(|&y| is_roof(&lines[y]) && is_row(&lines[y + 1..]))?;
        Some((top, last_line(lines, top)))
    };
    std::iter::successors(next(0), move |&(_, bottom)| next(bottom + 1))
}

fn is_roof(line: &Line) -> bool {
    line.tally.dashes > 0 && line.tally.bars == 0 && line.is_mostly_ink()
}

/// Whether `lines` begin with a row that has bars.
fn is_row(lines: &[Line]) -> bool {
    let [line, rest @ ..] = lines else { return false };
    let mut marked = line.glyphs().filter(|&glyph| glyph != Glyph::Blank);
    let is_walled_in = marked.next() == Some(Glyph::Bar) && marked.next_back() == Some(Glyph::Bar);
    let leads_on = || rest.first().is_some_and(Line::is_mostly_ink);
    is_walled_in || line.tally.bars > 0 && (line.is_mostly_ink() || leads_on())
}

fn last_line(lines: &[Line], top: usize) -> usize {
    let is_double_spaced = lines[top + 1].blank_above.is_some();
    // A row that is open at both sides may have no bars.
    let is_open_row = |line: &Line| is_roof(line) && line.blank_above.is_some() == is_double_spaced;
    let goes_on = |&y: &usize| is_row(&lines[y..]) || is_open_row(&lines[y]);
    (top + 1..lines.len()).take_while(goes_on).last().unwrap_or(top)
}

/// Big letters made of `_`, `|`, `/` and `\` are a title, and a frame holds another kind of grid.
fn is_maze(lines: &[Line]) -> bool {
    let written_on = lines.iter().filter(|line| line.tally.others > 0);
    let codes = written_on.flat_map(|line| line.codes(line.extent()));
    let slopes = codes.filter(|code| b"/\\()".contains(code)).count();
    let inner = &lines[1..lines.len() - 1];
    let is_frame = inner.iter().all(|line| line.tally.dashes + line.tally.bars <= 2)
        && inner.iter().map(Line::others_inside).sum::<usize>() > 2;
    slopes < lines.len().max(3) && !is_frame
}

fn columns(lines: &[Line]) -> Option<Vec<usize>> {
    let mut bars = vec![0; lines.iter().map(Line::len).max()?];
    for line in lines {
        for (count, glyph) in bars.iter_mut().zip(line.glyphs()) {
            *count += usize::from(glyph == Glyph::Bar);
        }
    }
    let (left, right) = side_walls(lines, &bars)?;
    let has_bar = |&x: &usize| x == left || x == right || bars[x] > 0;
    let xs: Vec<usize> = (left..=right).filter(has_bar).collect();
    let steps =
        |whole: usize| (2..=whole.min(WIDEST_CELL)).filter(move |&step| whole.is_multiple_of(step));

    let step = match pitch(&xs) {
        // A damaged line has bars out of step. Take the step that most agree on, so that it is named.
        1 => {
            let in_step =
                |&step: &usize| (left..right).step_by(step).map(|x| bars[x]).sum::<usize>();
            steps(right - left).max_by_key(in_step)?
        }
        step if xs.len() <= FEW_COLUMNS => {
            let fits = |&step: &usize| has_whole_floors(lines, &evenly(&xs, step));
            [step].into_iter().chain(steps(step).rev()).find(fits).unwrap_or(step)
        }
        step => step,
    };
    Some(evenly(&xs, step))
}

/// The columns of the left and right walls, given the number of bars in each column.
fn side_walls(lines: &[Line], bars: &[usize]) -> Option<(usize, usize)> {
    let rows = lines.len() - 1;
    let mut tall = (0..bars.len()).filter(|&x| 2 * bars[x] >= rows);
    let mut left = tall.next()?;
    let mut right = tall.next_back().unwrap_or(left);
    // In so short a maze, openings may have taken a whole side away.
    if rows <= 2 {
        let roof = lines[0].extent();
        if roof.start < left {
            left =
                roof.start.saturating_sub(usize::from(lines[0].glyph(roof.start) == Glyph::Dash));
        }
        if roof.end > right + 1 {
            right = roof.end - usize::from(lines[0].glyph(roof.end - 1) == Glyph::Post);
        }
    }
    (right >= left + 2).then_some((left, right))
}

fn has_whole_floors(lines: &[Line], xs: &[usize]) -> bool {
    lines.iter().all(|line| {
        xs.windows(2).all(|pair| {
            let has = |glyph| (pair[0] + 1..pair[1]).any(|x| line.glyph(x) == glyph);
            !(has(Glyph::Dash) && (has(Glyph::Blank) || has(Glyph::Post)))
        })
    })
}

/// The lines that hold level walls: all of them, unless wide cells are also several lines tall.
fn floors(lines: &[Line], width: usize) -> Vec<usize> {
    let last = lines.len() - 1;
    let has_floor = |&y: &usize| y == 0 || y == last || lines[y].tally.dashes > 0;
    let ys: Vec<usize> = (0..=last).filter(has_floor).collect();
    let step = pitch(&ys);
    // A short maze may just happen to have no floors on every second line. Then its bars differ.
    let bars = |y: usize| lines[y].glyphs().enumerate().filter(|&(_, glyph)| glyph == Glyph::Bar);
    let is_chance = ys.len() <= 3 && (1..last).any(|y| y % step != 0 && bars(y).ne(bars(y + 1)));
    evenly(&ys, if step < width && width > 2 && !is_chance { step } else { 1 })
}
