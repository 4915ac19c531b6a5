//! Builds the grids from their tables, once each spelling of a cell has its meaning.

use std::iter;

use migong::{Grid, Pos};

use super::census::Census;
use super::lex::{Cell, Role};
use super::table::Table;
use crate::byte_set::{ByteSet, Packer};
use crate::{Error, Maze};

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

/// The maze of each table. `cells` has the meaning of each entry of the `census`.
pub(super) fn fill(tables: &[&Table], census: &Census, cells: &[Cell]) -> Result<Vec<Maze>, Error> {
    let is_plain = |cell: &Cell| !cell.role.is_mark() && cell.special.is_none();
    let cost = |byte| Some(cells[census.index_of_byte(byte)?]).filter(is_plain).map(|it| it.cost);
    let plain = ByteSet::from_fn(|byte| matches!(cost(byte), Some(0.0 | 1.0)));
    let mut packer = Packer::new(ByteSet::from_fn(|byte| cost(byte) == Some(1.0)), plain);
    let meaning = |cell| census.index(cell).map(|entry| cells[entry]);

    let (mut mazes, mut scratch, mut costs) = (Vec::new(), Vec::new(), Vec::new());
    for table in tables {
        let mut maze = Maze::from(Grid::solid(table.rows.len(), table.cols)?);
        for (row, text) in table.rows.iter().enumerate() {
            if let Some(bytes) = table.split.bytes(text, &mut scratch)
                && let Some([words @ .., last]) = packer.pack(bytes)
            {
                let blanks = [last | !0 << (bytes.len() % 64)].into_iter().chain(iter::repeat(!0));
                maze.grid.set_row_bits(row, words.iter().copied().chain(blanks));
                continue;
            }
            let meanings = table.row(row).filter_map(meaning).enumerate();
            costs.clear();
            costs.extend(meanings.map(|(col, cell)| cell.put(Pos::new(row, col), &mut maze)));
            maze.grid.set_row_real_costs(row, &costs)?;
        }
        for (place, cell) in table.edits.iter().filter_map(|it| Some((it.0, meaning(it.1)?))) {
            maze.starts.retain(|&mark| mark != place);
            maze.goals.retain(|&mark| mark != place);
            maze.special_cells.retain(|special| special.0 != place);
            let cost = cell.put(place, &mut maze);
            maze.grid.set_real_cost(place, cost)?;
        }
        mazes.push(maze);
    }
    Ok(mazes)
}
