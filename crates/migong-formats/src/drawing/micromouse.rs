//! The `.maz` and `.num` files of micromouse simulators, which list each cell's four walls.

use std::collections::HashMap;

use migong::{Direction, Grid, Pos};
use migong_words::Message;
use migong_words::catalogue::drawings as say;

use crate::{Error, ErrorKind, Format, Maze};

/// The order of a cell's walls in both formats.
const COMPASS: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// Classic and half-size contest mazes.
const MAZ_SIDES: [usize; 2] = [16, 32];

/// Fewer lines than this could be a 0/1 grid of six columns, unless they make a whole, closed maze.
const SURE_CELLS: usize = 9;

/// Each cell's walls, one bit for each of [`COMPASS`]. `x` runs east and `y` north.
struct Cells<F> {
    width: usize,
    height: usize,
    walls: F,
}

/// A cell that has a wall which its neighbour lacks.
struct Contradiction {
    x: usize,
    y: usize,
    side: usize,
}

impl Contradiction {
    fn error(&self) -> Error {
        let side = [say::north, say::east, say::south, say::west][self.side]();
        Error::new(ErrorKind::Malformed, say::one_sided_wall(self.x, self.y, side))
            .with_fix(say::give_wall_to_both())
    }
}

impl<F: Fn(usize, usize) -> u8> Cells<F> {
    fn has_wall(&self, cell: Pos, side: usize) -> bool {
        (self.walls)(cell.col, self.height - 1 - cell.row) >> side & 1 == 1
    }

    fn maze(
        &self,
        format: Format,
        description: Message,
    ) -> Result<Result<Maze, Contradiction>, Error> {
        let mut grid = Grid::with_thin_walls(self.height, self.width)?;
        for cell in grid.cells() {
            for (side, way) in COMPASS.into_iter().enumerate() {
                let has_wall = self.has_wall(cell, side);
                let neighbour = cell.step(way).filter(|&next| grid.contains(next));
                if has_wall && neighbour.is_some_and(|next| !self.has_wall(next, side ^ 2)) {
                    return Ok(Err(Contradiction {
                        x: cell.col,
                        y: self.height - 1 - cell.row,
                        side,
                    }));
                }
                grid.set_wall_beside(cell, way, has_wall);
            }
        }
        Ok(Ok(Maze { micromouse: true, ..Maze::new(grid, format, description) }))
    }
}

/// Reads `bytes` as a binary `.maz` file, or gives `None` if they are something else.
pub(crate) fn read_maz(bytes: &[u8]) -> Result<Option<Maze>, Error> {
    let is_blank = |byte: &u8| byte.is_ascii_whitespace() || *byte == 0;
    let is_too_long = bytes.len() >= 2 * MAZ_SIDES[1].pow(2);
    if is_too_long || bytes.iter().any(|&byte| byte >= 16) || bytes.iter().all(is_blank) {
        return Ok(None);
    }
    let Some(side) = MAZ_SIDES.into_iter().find(|side| side * side == bytes.len()) else {
        let error = Error::new(ErrorKind::Malformed, say::maz_length(bytes.len()));
        return Err(error.with_fix(say::copy_whole_list()));
    };
    let cells = Cells { width: side, height: side, walls: |x, y| bytes[side * x + y] };
    let maze = cells.maze(Format::MicromouseBinary, say::maz_file())?;
    maze.map(Some).map_err(|contradiction| contradiction.error())
}

/// Reads `text` as a `.num` file, or gives `None` if it is something else.
///
/// With `expected`, the user has said that it is one, so a small file's faults are reported too.
pub(crate) fn read_num(text: &str, expected: bool) -> Result<Option<Maze>, Error> {
    let Some(listing) = Listing::new(text) else { return Ok(None) };
    let (width, height) = listing.size();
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
    /// The first line that begins with a digit but is no new cell, and why.
    fault: Option<(&'a str, Message)>,
}

impl<'a> Listing<'a> {
    fn new(text: &'a str) -> Option<Self> {
        const MOST_OTHER_LINES: usize = 32;
        let mut listing = Self { cells: HashMap::new(), fault: None };
        let mut other_lines = 0;
        for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
            let fault = match parse_cell(line) {
                Some((place, walls)) if listing.cells.insert(place, (walls, line)).is_none() => {
                    continue;
                }
                Some(_) => Some(say::cell_listed_twice()),
                None if listing.cells.is_empty()
                    || !line.starts_with(|c: char| c.is_ascii_digit()) =>
                {
                    None
                }
                None => Some(say::bad_num_line()),
            };
            listing.fault = listing.fault.or(fault.map(|why| (line, why)));
            other_lines += 1;
            if other_lines > MOST_OTHER_LINES + listing.cells.len() {
                return None;
            }
        }
        (!listing.cells.is_empty()).then_some(listing)
    }

    fn size(&self) -> (usize, usize) {
        self.cells
            .keys()
            .fold((0, 0), |(width, height), &(x, y)| (width.max(x + 1), height.max(y + 1)))
    }

    fn maze(&self, text: &str) -> Result<Maze, Error> {
        if let Some((line, why)) = &self.fault {
            return Err(Error::new(ErrorKind::Malformed, why.clone()).at(text, line));
        }
        let (width, height) = self.size();
        let mut places = (0..width).flat_map(|x| (0..height).map(move |y| (x, y)));
        if let Some((x, y)) = places.find(|place| !self.cells.contains_key(place)) {
            let error =
                Error::new(ErrorKind::Malformed, say::num_cell_missing(width, height, x, y));
            return Err(error.with_fix(say::copy_whole_list()));
        }
        let cells = Cells { width, height, walls: |x, y| self.cells[&(x, y)].0 };
        let maze = cells.maze(Format::MicromouseNumbers, say::num_file())?;
        maze.map_err(|fault| {
            let line = self.cells[&(fault.x, fault.y)].1;
            fault.error().at(text, fields(line).nth(2 + fault.side).unwrap_or(line))
        })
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
