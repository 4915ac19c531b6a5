//! Recognises at once a clean maze of one pixel a cell: two colours, and an outer wall one pixel thick.

use migong::{Grid, Pos};

use super::colour_marks::Hue;
use super::parts::PictureEnds;
use super::places::Places;
use super::plane::{Bounds, Colour, Picture};
use super::signs::{Kind, Sign};
use super::thresholds::cell::{QUICK, SMALLEST_DRAWING};
use super::tones::{self, Tones};
use super::{PictureOptions, WallShade, WallStyle, literal, reading};
use crate::{Error, Format, Maze};

/// The maze that the whole analysis would find, if the picture is of this kind.
pub(super) fn read(picture: &Picture, options: &PictureOptions) -> Result<Option<Maze>, Error> {
    let whole = picture.bounds();
    if options.is_steered() || whole.area() < QUICK || whole.shortest() < SMALLEST_DRAWING {
        return Ok(None);
    }
    let wall = picture[Pos::new(0, 0)];
    let is_wall = |&at: &Pos| picture[at] == wall;
    let gaps = Vec::from_iter(ring(&whole, 0).filter(|at| !is_wall(at)).take(3));
    let (walls, floors): (Vec<Pos>, Vec<Pos>) = ring(&whole, 1).partition(is_wall);
    // Within a margin, the next ring would be all but whole.
    if gaps.len() > 2 || walls.len() <= 4 || floors.len() < walls.len() {
        return Ok(None);
    }
    let mut colours = floors.iter().map(|&at| picture[at]);
    let Some(floor) = colours.find(|&colour| !literal::is_mark(colour)) else { return Ok(None) };
    let shade =
        if tones::grey(wall) < tones::grey(floor) { WallShade::Dark } else { WallShade::Light };
    let Some(tones) = Tones::of([wall, floor].into_iter()) else { return Ok(None) };
    let is_plain = options.wall_shade.unwrap_or(shade) == shade
        && (shade == WallShade::Dark || !gaps.is_empty())
        && gaps.windows(2).all(|pair| pair[0].manhattan_distance(pair[1]) > 2);
    let cells = if is_plain { cells(picture, [wall, floor])? } else { None };
    let Some((grid, marks)) = cells.filter(|(grid, _)| has_grain_of_one(grid)) else {
        return Ok(None);
    };

    let hue = |at| Hue::of(picture[at]);
    let sign = |at| Sign { kind: Kind::Colour, hue: hue(at), at, size: 1, leads_in: None };
    let (mut signs, mut openings) = (Vec::from_iter(marks.into_iter().map(sign)), gaps);
    signs.sort_unstable();
    openings.sort_unstable();
    let places = Places {
        signs,
        openings,
        weight_of_openings: 1.0,
        middle: whole.centre(),
        centre: None,
        corridor: 1,
        inside: Grid::new(grid.rows(), grid.cols())?,
        is_enclosed: true,
    };
    if places.choose([None, None]).is_none() && places.openings.len() == 1 {
        // The goal may be a room at the centre.
        return Ok(None);
    }
    let read_as = reading::phrase(false, WallStyle::Usual, shade, tones.threshold());
    let ends = PictureEnds::new(places, Vec::new(), None, options);
    Ok(Some(Maze::new(grid, Format::Picture, read_as).with_places(ends)))
}

/// The pixels that are `inset` from the edge, going round.
fn ring(whole: &Bounds, inset: usize) -> impl Iterator<Item = Pos> {
    let (bottom, right) = (whole.rows.end - 1 - inset, whole.cols.end - 1 - inset);
    ((inset..right).map(move |col| Pos::new(inset, col)))
        .chain((inset..bottom).map(move |row| Pos::new(row, right)))
        .chain((inset + 1..=right).rev().map(move |col| Pos::new(bottom, col)))
        .chain((inset + 1..=bottom).rev().map(move |row| Pos::new(row, inset)))
}

/// The grid and its marks, unless there is another colour or more than two marks.
fn cells(picture: &Picture, [wall, floor]: [Colour; 2]) -> Result<Option<(Grid, Vec<Pos>)>, Error> {
    let mut grid = Grid::solid(picture.rows, picture.cols)?;
    let (mut marks, mut open) = (Vec::new(), vec![false; grid.cols()]);
    let is = |[a, b, c]: Colour, [x, y, z]: Colour| (a == x) & (b == y) & (c == z);
    for (row, colours) in picture.values.chunks(open.len()).enumerate() {
        let mut is_clean = true;
        for (open, &colour) in open.iter_mut().zip(colours) {
            *open = !is(colour, wall);
            is_clean &= !*open | is(colour, floor);
        }
        // An open cell costs 1, and a wall 0.
        grid.set_row_costs(row, &open);
        let others = (0..colours.len()).filter(|&col| ![wall, floor].contains(&colours[col]));
        for col in others.take(if is_clean { 0 } else { 3 }) {
            marks.push(Pos::new(row, col));
            if marks.len() > 2 || !literal::is_mark(colours[col]) {
                return Ok(None);
            }
        }
    }
    Ok(Some((grid, marks)))
}

/// Whether a quarter of the open cells have a wall to the left and to the right, or above and below.
fn has_grain_of_one(grid: &Grid) -> bool {
    let (mut open, mut narrow) = (0_u64, 0_u64);
    for row in (1..grid.rows() - 1).step_by(grid.rows() / 64 * 2 + 1) {
        let around = grid.row_bits(row - 1).zip(grid.row_bits(row + 1));
        for (own, (above, below)) in grid.row_bits(row).zip(around) {
            open += u64::from(own.count_ones());
            narrow += u64::from((own & (!(own << 1 | own >> 1) | !(above | below))).count_ones());
        }
    }
    4 * narrow >= open
}
