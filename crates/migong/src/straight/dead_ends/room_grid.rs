//! Sees a maze as rooms joined by passages.
//!
//! Most generated mazes have a wall, a post, wherever the row and the column are both even.
//! Then only a quarter of the cells are rooms where a path can turn, and the rest are passages:
//!
//! ```text
//! # # # # #
//! # R p R #      R  room
//! # p # # #      p  passage
//! # R p R #
//! # # # # #
//! ```
//!
//! Any other grid is seen with every cell as a room.

use crate::Pos;
use crate::bits::Bits;

const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// Where a grid's rooms are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::straight) struct RoomGrid {
    /// The top left room.
    first: Pos,
    /// The steps from one room to the next: 1 or 2.
    pub(super) pitch: usize,
}

impl RoomGrid {
    pub(super) const EVERY_CELL: Self = Self { first: Pos::new(0, 0), pitch: 1 };

    /// The widest spacing of rooms that fits. A grid without posts is told apart at its first open cells.
    pub(in crate::straight) fn of(bits: &Bits) -> Self {
        let has_posts = |first: &Pos| {
            let posts = !(EVEN_BITS << first.col);
            let is_clear = |row| bits.row(row).iter().fold(0, |all, word| all | word) & posts == 0;
            (1 - first.row..bits.rows()).step_by(2).all(is_clear)
        };
        [Pos::new(1, 1), Pos::new(0, 0), Pos::new(1, 0), Pos::new(0, 1)]
            .into_iter()
            .filter(|first| first.row < bits.rows() && first.col < bits.cols())
            .find(has_posts)
            .map_or(Self::EVERY_CELL, |first| Self { first, pitch: 2 })
    }

    pub(in crate::straight) fn has_posts(self) -> bool {
        self.pitch == 2
    }

    /// Whether the maze has posts and so few loops that nearly all of it is dead ends.
    pub(in crate::straight) fn is_nearly_a_tree(self, bits: &Bits) -> bool {
        const ROOMS_PER_LOOP: usize = 50;
        const SAMPLED_ROWS: usize = 256;
        if !self.has_posts() {
            return false;
        }
        // A tree has as many passages as rooms, and each further passage makes a loop.
        let (mut rooms, mut cells) = (0, 0);
        let gap = 2 * (bits.rows() / (2 * SAMPLED_ROWS)).max(1);
        for row in (self.first.row..bits.rows()).step_by(gap) {
            for (here, below) in bits.row(row).iter().zip(bits.row(row + 1)) {
                rooms += (here & EVEN_BITS << self.first.col).count_ones() as usize;
                cells += (here.count_ones() + below.count_ones()) as usize;
            }
        }
        cells <= 2 * rooms + rooms / ROOMS_PER_LOOP
    }

    /// The number of rows and columns of rooms.
    pub(super) fn size(self, bits: &Bits) -> (usize, usize) {
        let count = |cells: usize, first: usize| (cells - first).div_ceil(self.pitch);
        (count(bits.rows(), self.first.row), count(bits.cols(), self.first.col))
    }

    pub(super) fn is_room(self, cell: Pos) -> bool {
        cell.row % self.pitch == self.first.row && cell.col % self.pitch == self.first.col
    }

    /// The row and column, counted in rooms, of a cell that is a room.
    pub(super) fn room_at(self, cell: Pos) -> Pos {
        Pos::new(cell.row / self.pitch, cell.col / self.pitch)
    }

    /// For a row of rooms, 64 to a word: which have a passage down, and which have a passage right.
    #[inline(always)]
    pub(super) fn find_passages(
        self,
        bits: &Bits,
        row: usize,
        down: &mut [u64],
        right: &mut [u64],
    ) {
        let row = row * self.pitch + self.first.row;
        let (here, passage, beyond) =
            (bits.row(row), bits.row(row + 1), bits.row(row + self.pitch));
        let word = |row: &[u64], at: usize| row.get(at).copied().unwrap_or(0);
        let passages_of_cells = |at: usize| {
            let (cells, after) = (word(here, at), word(here, at + 1));
            let ahead = |steps: usize| cells >> steps | after << (64 - steps);
            (cells & word(passage, at) & word(beyond, at), cells & ahead(1) & ahead(self.pitch))
        };
        for (at, (down, right)) in down.iter_mut().zip(right).enumerate() {
            (*down, *right) = if self.pitch == 1 {
                passages_of_cells(at)
            } else {
                let (low, high) = (passages_of_cells(2 * at), passages_of_cells(2 * at + 1));
                let rooms = |cells: u64| even_bits(cells >> self.first.col);
                (rooms(low.0) | rooms(high.0) << 32, rooms(low.1) | rooms(high.1) << 32)
            };
        }
    }
}

/// Packs bits 0, 2, 4… into the low half.
#[inline]
fn even_bits(word: u64) -> u64 {
    let word = word & EVEN_BITS;
    let word = (word | word >> 1) & 0x3333_3333_3333_3333;
    let word = (word | word >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    let word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
    let word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
    (word | word >> 16) & 0xffff_ffff
}
