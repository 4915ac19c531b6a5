//! Finds the lines and columns in which a drawing's posts stand.

use std::ops::Range;

use itertools::Itertools;
use migong::Direction;
use migong_words::catalogue::drawings as say;

use super::diagram::Diagram;
use super::glyph::Glyph;
use super::line::Line;
use super::locate::is_post_line;
use crate::Error;

/// With no more columns of posts than this, a maze may have others that no upright wall shows.
pub(super) const FEW_COLUMNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Posts,
    Boxes,
    /// A cell's last line is also the wall below it.
    Underscores,
}

/// Cell (r, c) lies between lines `ys[r]` and `ys[r + 1]`, and columns `xs[c]` and `xs[c + 1]`.
#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub(super) style: Style,
    pub(super) ys: Vec<usize>,
    pub(super) xs: Vec<usize>,
}

impl Lattice {
    /// The lattice of a cropped post or box drawing.
    pub(super) fn find(diagram: &Diagram) -> Result<Option<Self>, Error> {
        let lines = &diagram.lines;
        let is_boxes = lines.iter().any(|line| line.tally.joints > 0);
        let style = if is_boxes { Style::Boxes } else { Style::Posts };
        let post_lines: Vec<usize> =
            (0..lines.len()).filter(|&y| is_post_line(&lines[y])).collect();
        let is_compact = is_boxes && mostly_touch(&post_lines);

        let Some(xs) = Columns::count(lines, &post_lines).with_posts(lines, style, is_compact)
        else {
            return Ok(None);
        };
        let ys = lines_with_posts(lines, &xs);
        let posts: usize = ys.iter().map(|&y| lines[y].count_at(&xs, Glyph::Post)).sum();
        // Where every post is drawn, cells may differ in size. Elsewhere a whole line may be hidden.
        let shows_every_post = 10 * posts >= 9 * xs.len() * ys.len();
        let fill = |places: Vec<usize>, least_pitch| match pitch(&places) {
            step if step >= least_pitch && !shows_every_post => evenly(&places, step),
            _ => places,
        };
        let ys = fill(ys, if is_compact { 1 } else { 2 });
        let xs = fill(xs.clone(), if is_compact && mostly_touch(&xs) { 1 } else { 2 });
        let lattice = Self { style, ys, xs };
        lattice.check_room_for_cells(diagram, is_compact)?;
        Ok(Some(lattice))
    }

    pub(super) fn rows(&self) -> usize {
        self.ys.len() - 1
    }

    pub(super) fn cols(&self) -> usize {
        self.xs.len() - 1
    }

    /// The lines inside the cells of `row`.
    pub(super) fn lines_in(&self, row: usize) -> Range<usize> {
        self.ys[row] + 1..self.ys[row + 1] + usize::from(self.style == Style::Underscores)
    }

    /// The columns of text inside the cells of `col`.
    pub(super) fn columns_in(&self, col: usize) -> Range<usize> {
        self.xs[col] + 1..self.xs[col + 1]
    }

    /// Whether `line`, which is line `y`, has anything but walls, and posts in their places.
    pub(super) fn is_written(&self, y: usize, line: &Line) -> bool {
        let in_place =
            || self.ys.binary_search(&y).map_or(0, |_| line.count_at(&self.xs, Glyph::Post));
        line.tally.others > 0 || line.tally.posts > 0 && line.tally.posts > in_place()
    }

    fn check_room_for_cells(&self, diagram: &Diagram, is_compact: bool) -> Result<(), Error> {
        if let Some([_, y]) = touching(&self.ys).next().filter(|_| !is_compact) {
            let error = diagram.fault(&diagram.lines[y], self.xs[0], say::posts_follow_posts());
            return Err(error.with_fix(say::restore_line_of_cells()));
        }
        let may_touch = is_compact && mostly_touch(&self.xs);
        if let Some(pair) = touching(&self.xs).next().filter(|_| !may_touch) {
            let inked =
                |x| (0..diagram.lines.len()).filter(move |&y| is_upright(diagram.glyph(y, x)));
            let rarer = pair.into_iter().min_by_key(|&x| inked(x).count()).unwrap_or(pair[1]);
            return Err(diagram.misfit(inked(rarer).next().unwrap_or(0), rarer));
        }
        Ok(())
    }
}

fn is_upright(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Bar | Glyph::Post | Glyph::Joint)
}

/// The evidence for posts in each column. One line alone is none, because it may be damaged.
struct Columns {
    /// The number of lines with a post or an upright wall there.
    counts: Vec<usize>,
    /// Whether any of those is surely not just a `+` or an `o` in some text.
    firm: Vec<bool>,
}

impl Columns {
    fn count(lines: &[Line], post_lines: &[usize]) -> Self {
        let width = lines.iter().map(Line::len).max().unwrap_or(0);
        // Each column's count is in the low half of its word, and its firm count in the high half.
        const FIRM: u64 = 1 << 32;
        let mut evidence = vec![0; width];
        for (y, line) in lines.iter().enumerate() {
            let holds_posts = post_lines.binary_search(&y).is_ok();
            let is_bare = line.tally.others == 0;
            let mut weights = [0; Glyph::COUNT];
            weights[Glyph::Bar as usize] = 1 + FIRM;
            weights[Glyph::Joint as usize] = 1 + FIRM;
            weights[Glyph::Post as usize] =
                u64::from(holds_posts) * (1 + u64::from(is_bare) * FIRM);
            evidence
                .iter_mut()
                .zip(line.glyphs())
                .for_each(|(sum, it)| *sum += weights[it as usize]);
            if holds_posts && !is_bare {
                for x in (0..line.len()).filter(|&x| line.glyph(x) == Glyph::Post) {
                    evidence[x] += u64::from(dashes_beside(line, x) > 0) * FIRM;
                }
            }
        }
        let (counts, firm) =
            evidence.iter().map(|&sum| ((sum % FIRM) as usize, sum >= FIRM)).unzip();
        Self { counts, firm }
    }

    /// The columns with at least this count, from the maze's left wall to its right wall.
    fn with_at_least(&self, count: usize) -> Option<Vec<usize>> {
        let all = (0..self.counts.len()).filter(|&x| self.counts[x] >= count);
        let mut firm = all.clone().filter(|&x| self.firm[x]);
        let edges = firm.next()?..=firm.next_back()?;
        Some(all.filter(|x| edges.contains(x)).collect())
    }

    fn with_posts(&self, lines: &[Line], style: Style, is_compact: bool) -> Option<Vec<usize>> {
        let has_posts = lines.iter().any(|line| line.tally.corners() > 0);
        let mut xs = self.with_at_least(if has_posts { 2 } else { 1 })?;
        if pitch(&xs) == 1 && !(is_compact && mostly_touch(&xs)) {
            // Several lines are damaged alike, or the cells differ in width. Let the majority say.
            let most = self.counts.iter().max()?;
            xs = self.with_at_least(most.div_ceil(3).max(2))?;
        }
        if xs.len() <= FEW_COLUMNS {
            let inside = xs[0]..xs[xs.len() - 1];
            let ends = inside.filter(|&x| lines.iter().any(|line| ends_wall(line, x, style)));
            let finer = ends.merge(xs.iter().copied()).dedup().collect_vec();
            if pitch(&finer) > 1 {
                return Some(finer);
            }
        }
        Some(xs)
    }
}

fn dashes_beside(line: &Line, x: usize) -> usize {
    [x.wrapping_sub(1), x + 1].into_iter().filter(|&x| line.glyph(x) == Glyph::Dash).count()
}

/// Whether a level wall stops at column `x`.
fn ends_wall(line: &Line, x: usize, style: Style) -> bool {
    match line.glyph(x) {
        Glyph::Post | Glyph::Joint => dashes_beside(line, x) < 2,
        Glyph::Dash if style == Style::Boxes => {
            line.has_arm(x.wrapping_sub(1), Direction::Right)
                != line.has_arm(x + 1, Direction::Left)
        }
        _ => false,
    }
}

/// The first line, the last, and those that have a post or a level wall inside the maze.
fn lines_with_posts(lines: &[Line], xs: &[usize]) -> Vec<usize> {
    let has_posts = |line: &Line| {
        let inside = line.glyphs_in(xs[0]..xs[xs.len() - 1] + 1);
        let dashes = inside.filter(|&glyph| glyph == Glyph::Dash).take(line.tally.dashes.min(2));
        let in_line = xs.iter().take_while(|&&x| x < line.len());
        let posts = in_line.filter(|&&x| line.glyph(x).is_post()).take(line.tally.corners().min(2));
        let pieces = dashes.count() + posts.count();
        pieces >= 2 || pieces == 1 && is_post_line(line)
    };
    (0..lines.len()).filter(|&y| y == 0 || y == lines.len() - 1 || has_posts(&lines[y])).collect()
}

/// The pairs of these sorted places that are side by side.
fn touching(places: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    places.windows(2).map(|pair| [pair[0], pair[1]]).filter(|&[one, next]| one + 1 == next)
}

/// Whether so many places are side by side that it can't be damage.
fn mostly_touch(places: &[usize]) -> bool {
    3 * touching(places).count() >= places.len()
}

/// The longest step that lands on all of these sorted places.
pub(super) fn pitch(places: &[usize]) -> usize {
    places.windows(2).map(|pair| pair[1] - pair[0]).fold(0, |mut a, mut b| {
        while b > 0 {
            (a, b) = (b, a % b);
        }
        a
    })
}

pub(super) fn evenly(places: &[usize], step: usize) -> Vec<usize> {
    (places[0]..=places[places.len() - 1]).step_by(step).collect()
}
