//! The `.maz` and `.num` files of micromouse simulators, which list each cell's four walls.

use std::collections::HashMap;

use migong::{Direction, Grid, Pos};
use migong_words::Message;
use migong_words::catalogue::drawings as say;

use crate::{Error, Format, Maze};

/// The order of a cell's walls in both formats.
const COMPASS: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// Classic and half-size contest mazes.
const MAZ_SIDES: [usize; 2] = [16, 32];

/// Fewer lines than this could be a 0/1 grid of six columns, unless they make a whole, closed maze.
const SURE_CELLS: usize = 9;

/// The grid in which cell (x, y) has these `walls`, one bit for each of [`COMPASS`]. `x` runs east
/// and `y` north. A wall that its neighbour lacks is an error, which is `placed` at its cell and side.
fn grid_of(
    (width, height): (usize, usize),
    walls: impl Fn((usize, usize)) -> u8,
    placed: impl Fn(Error, (usize, usize), usize) -> Error,
) -> Result<Grid, Error> {
    let place = |cell: Pos| (cell.col, height - 1 - cell.row);
    let has_wall = |cell, side: usize| walls(place(cell)) >> side & 1 == 1;
    let mut grid = Grid::with_thin_walls(height, width)?;
    for cell in grid.cells() {
        for (side, way) in COMPASS.into_iter().enumerate() {
            let is_wall = has_wall(cell, side);
            let neighbour = cell.step(way).filter(|&next| grid.contains(next));
            if is_wall && neighbour.is_some_and(|next| !has_wall(next, side ^ 2)) {
                let (x, y) = place(cell);
                let name = [say::north, say::east, say::south, say::west][side]();
                let error = Error::malformed(say::one_sided_wall(x, y, name));
                return Err(placed(error.with_fix(say::give_wall_to_both()), (x, y), side));
            }
            grid.set_wall_beside(cell, way, is_wall);
        }
    }
    Ok(grid)
}

/// Reads `bytes` as a binary `.maz` file, or gives `None` if they are something else.
pub(crate) fn read_maz(bytes: &[u8]) -> Result<Option<Maze>, Error> {
    let is_blank = |byte: &u8| byte.is_ascii_whitespace() || *byte == 0;
    let is_too_long = bytes.len() >= 2 * MAZ_SIDES[1].pow(2);
    if is_too_long || bytes.iter().any(|&byte| byte >= 16) || bytes.iter().all(is_blank) {
        return Ok(None);
    }
    let Some(side) = MAZ_SIDES.into_iter().find(|side| side * side == bytes.len()) else {
        return Err(Error::malformed(say::maz_length(bytes.len())).with_fix(say::copy_whole_list()));
    };
    let grid = grid_of((side, side), |(x, y)| bytes[side * x + y], |error, _, _| error)?;
    Ok(Some(Maze {
        micromouse: true,
        ..Maze::new(grid, Format::MicromouseBinary, say::maz_file())
    }))
}

/// Reads `text` as a `.num` file, or gives `None` if it is something else.
///
/// With `expected`, the user has said that it is one, so a small file's faults are reported too.
pub(crate) fn read_num(text: &str, expected: bool) -> Result<Option<Maze>, Error> {
    let Some(listing) = Listing::new(text) else { return Ok(None) };
    let (width, height) = listing.size;
    let is_dense = 4 * listing.cells.len() >= width.saturating_mul(height).saturating_mul(3);
    if expected || listing.cells.len() >= SURE_CELLS && is_dense {
        return listing.maze(text).map(Some);
    }
    let is_closed = |maze: &Maze| {
        let blocks = maze.grid.to_blocks();
        let on_rim =
            |cell: &Pos| cell.row.is_multiple_of(2 * height) || cell.col.is_multiple_of(2 * width);
        listing.cells.len() >= 4 && blocks.cells().filter(on_rim).all(|cell| !blocks.is_open(cell))
    };
    Ok(listing.maze(text).ok().filter(is_closed))
}

/// The lines of a `.num` file.
struct Listing<'a> {
    /// The walls and the line of each (x, y).
    cells: HashMap<(usize, usize), (u8, &'a str)>,
    /// The width and the height that they span.
    size: (usize, usize),
    /// The first line that begins with a digit but is no new cell, and why.
    fault: Option<(&'a str, Message)>,
}

impl<'a> Listing<'a> {
    fn new(text: &'a str) -> Option<Self> {
        const MOST_OTHER_LINES: usize = 32;
        let (mut cells, mut size, mut fault, mut other_lines) = (HashMap::new(), (0, 0), None, 0);
        for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
            let why = match parse_cell(line) {
                Some(((x, y), walls)) if cells.insert((x, y), (walls, line)).is_none() => {
                    size = (size.0.max(x + 1), size.1.max(y + 1));
                    continue;
                }
                Some(_) => Some(say::cell_listed_twice()),
                None if cells.is_empty() => None,
                None => line.starts_with(|it: char| it.is_ascii_digit()).then(say::bad_num_line),
            };
            fault = fault.or(why.map(|why| (line, why)));
            other_lines += 1;
            if other_lines > MOST_OTHER_LINES + cells.len() {
                return None;
            }
        }
        (!cells.is_empty()).then_some(Self { cells, size, fault })
    }

    fn maze(&self, text: &str) -> Result<Maze, Error> {
        if let Some((line, why)) = &self.fault {
            return Err(Error::malformed(why.clone()).at(text, line));
        }
        let (width, height) = self.size;
        let mut places = (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
        if let Some((x, y)) = places.find(|place| !self.cells.contains_key(place)) {
            let error = Error::malformed(say::num_cell_missing(width, height, x, y));
            return Err(error.with_fix(say::copy_whole_list()));
        }
        let placed = |error: Error, place, side: usize| {
            let line = self.cells[&place].1;
            error.at(text, fields(line).nth(2 + side).unwrap_or(line))
        };
        let grid = grid_of((width, height), |place| self.cells[&place].0, placed)?;
        Ok(Maze { micromouse: true, ..Maze::new(grid, Format::MicromouseNumbers, say::num_file()) })
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// A line's (x, y) and walls.
fn parse_cell(line: &str) -> Option<((usize, usize), u8)> {
    let mut fields = fields(line);
    // Leading zeros would make these packed rows of a grid.
    let mut number = || {
        let field = fields.next().filter(|field| field.len() == 1 || !field.starts_with('0'))?;
        field.parse::<usize>().ok().filter(|&number| number < Grid::MAX_SIDE)
    };
    let place = (number()?, number()?);
    let wall = |walls, side| Some(walls | (number().filter(|&wall| wall <= 1)? as u8) << side);
    let walls = (0..COMPASS.len()).try_fold(0, wall)?;
    let is_comment = |field: &str| field.starts_with(['#', '/']);
    fields.next().is_none_or(is_comment).then_some((place, walls))
}
