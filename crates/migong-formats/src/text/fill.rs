//! Builds the grid from a table, once each spelling of a cell has its meaning.

use migong::{Grid, Pos};

use super::census::CellCensus;
use super::symbol::Role;
use super::table::Table;
use crate::byte_set::{ByteSet, Packer};
use crate::{Error, Maze};

/// What the cells of one spelling become.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(super) role: Role,
    /// The cost of entering it, which is 0 for a wall.
    pub(super) cost: f64,
    /// Its symbol, if a rule wants to know where it stands.
    pub(super) special: Option<char>,
}

impl Cell {
    /// Notes in `maze` what stands at `place`, and gives the cost as a grid takes it.
    #[inline]
    pub(crate) fn put(self, place: Pos, maze: &mut Maze) -> f64 {
        if let Role::Mark(end) = self.role {
            end.pick(&mut maze.starts, &mut maze.goals).push(place);
        }
        if let Some(symbol) = self.special {
            maze.special_cells.push((place, symbol));
        }
        if self.cost == 0.0 { f64::INFINITY } else { self.cost }
    }
}

/// `cells` has the meaning of each entry of the `census`.
pub(super) fn fill(table: &Table, census: &CellCensus, cells: &[Cell]) -> Result<Maze, Error> {
    const PADDING: Cell = Cell { role: Role::Floor, cost: 1.0, special: None };
    let plain_cost = |byte| match cells[census.index_of_byte(byte)?] {
        Cell { role: Role::Wall | Role::Floor, special: None, cost: cost @ (0.0 | 1.0) } => {
            Some(cost)
        }
        _ => None,
    };
    let open = ByteSet::from_fn(|byte| plain_cost(byte) == Some(1.0));
    let mut packer = Packer::new(open, ByteSet::from_fn(|byte| plain_cost(byte).is_some()));

    let mut maze = Maze::from(Grid::solid(table.rows, table.cols)?);
    let (mut scratch, mut costs) = (Vec::new(), Vec::new());
    let mut next = Pos::new(0, 0);
    for piece in &table.pieces {
        let bytes = table.split.bytes(piece, &mut scratch);
        let whole_row = bytes.filter(|bytes| next.col == 0 && bytes.len() == table.cols);
        if let Some(words) = whole_row.and_then(|bytes| packer.pack(bytes)) {
            maze.grid.set_row_bits(next.row, words.iter().copied());
            next.row += 1;
            continue;
        }
        let written = table.split.cells(piece).filter_map(|cell| census.index(cell));
        let padding = std::iter::repeat_n(PADDING, if table.padded { table.cols } else { 0 });
        for cell in written.map(|entry| cells[entry]).chain(padding) {
            costs.push(cell.put(next, &mut maze));
            next.col += 1;
            if next.col == table.cols {
                maze.grid.set_row_real_costs(next.row, &costs)?;
                costs.clear();
                next = Pos::new(next.row + 1, 0);
                if table.padded {
                    break;
                }
            }
        }
    }
    Ok(maze)
}
