//! For each heading, the cells at which a jump must stop, as bits. A jump is then a count of zeros.
//!
//! The bits are worked out for a chunk of 64 x 64 cells when a jump first enters it, and kept until
//! the grid changes. So a short query on a vast grid reads little of it, and many queries share the
//! work.

use std::array;

use super::heading::{Heading, Terrain};
use crate::octile::plane::transpose;
use crate::simd::with_best_instructions;
use crate::{Diagonals, Grid, Pos};

const SIDE: usize = 64;

/// By a heading's number, the cells that stop it. A word is a row, but for up and down a column.
/// Standing still is stopped only by a wall.
type Chunk = [[u64; SIDE]; 9];

const WALLS: usize = Heading::NONE.number();

/// How many chunks beyond its first a straight jump may cross: for near ends, and for far ones.
const REACH: (usize, usize) = (2, 8);

/// A chunk that has been worked out: its number in reading order, and its place in memory.
#[derive(Clone, Copy)]
pub(super) struct Site {
    number: usize,
    place: usize,
}

#[derive(Debug, Default)]
pub(super) struct Stops {
    /// The grid's revision and the rule that the chunks are for.
    made_for: Option<(u64, Diagonals)>,
    chunks_across: usize,
    /// For each chunk of the grid, and of a ring around it: its place in `chunks` plus one, or 0.
    places: Vec<u32>,
    chunks: Vec<Chunk>,
    chunk_numbers: Vec<u32>,
    /// The goals, each with its chunk's place and a bit for each heading that stops only for it.
    goals: Vec<(Pos, usize, u16)>,
    reach: isize,
}

impl Stops {
    /// Gets ready for a search in which every jump also stops at `goals`, `steps` or more away.
    pub(super) fn reset(&mut self, grid: &Grid, terrain: Terrain, goals: &[Pos], steps: usize) {
        self.reach = (2 * steps / SIDE).clamp(REACH.0, REACH.1) as isize;
        for (goal, place, headings) in self.goals.drain(..) {
            flip(&mut self.chunks[place], goal, headings);
        }
        let wanted = Some((grid.revision(), terrain.diagonals));
        if self.made_for != wanted {
            self.made_for = wanted;
            self.chunk_numbers.drain(..).for_each(|number| self.places[number as usize] = 0);
            self.chunks.clear();
            self.chunks_across = grid.cols() / SIDE + 2;
            let needed = self.chunks_across * (grid.rows() / SIDE + 2);
            if self.places.len() < needed {
                self.places = vec![0; needed];
            }
        }
        for &goal in goals {
            let place = self.site(terrain, goal).place;
            let chunk = &mut self.chunks[place];
            let passes = |heading: &Heading| {
                let (word, bit) = word_and_bit(goal, *heading);
                *heading != Heading::NONE && chunk[heading.number()][word] >> bit & 1 == 0
            };
            let headings = (0..9).map(Heading::numbered).filter(passes).map(Heading::bit).sum();
            flip(chunk, goal, headings);
            self.goals.push((goal, place, headings));
        }
    }

    /// Where a straight jump from `from`, which lies in `site`, ends. `None` at a wall.
    #[inline(always)]
    pub(super) fn jump(
        &mut self,
        terrain: Terrain,
        mut site: Site,
        from: Pos,
        heading: Heading,
    ) -> Option<Pos> {
        let (forwards, upright) = (heading.0 + heading.1 > 0, heading.1 == 0);
        let (word, bit) = word_and_bit(from, heading);
        let ahead = if forwards { !1 << bit } else { !(u64::MAX << bit) };
        let mut chunks = 0;
        let mut stops = self.chunks[site.place][heading.number()][word] & ahead;
        while stops == 0 {
            site = self.beside(terrain, site, heading);
            chunks += 1;
            // The far edge of the last chunk stops it too.
            let edge = u64::from(chunks == self.reach) << if forwards { 63 } else { 0 };
            stops = self.chunks[site.place][heading.number()][word] | edge;
        }
        let stop = if forwards { stops.trailing_zeros() } else { stops.ilog2() } as usize;
        let (row, col) = if upright { (stop, word) } else { (word, stop) };
        (self.chunks[site.place][WALLS][row] >> col & 1 == 0).then(|| {
            let moved = |at: usize, by: i8| {
                (at / SIDE).wrapping_add_signed(chunks * isize::from(by)) * SIDE
            };
            Pos::new(moved(from.row, heading.0) + row, moved(from.col, heading.1) + col)
        })
    }

    /// Whether a diagonal step into `cell`, which lies in `site`, is illegal or ends a jump.
    #[inline(always)]
    pub(super) fn stops_diagonal(&self, site: Site, cell: Pos, heading: Heading) -> bool {
        self.chunks[site.place][heading.number()][cell.row % SIDE] >> (cell.col % SIDE) & 1 == 1
    }

    /// `cell` may lie one step outside the grid, which above and to the left wraps around.
    #[inline(always)]
    pub(super) fn site(&mut self, terrain: Terrain, cell: Pos) -> Site {
        let [band, strip] = [cell.row, cell.col].map(|at| at.wrapping_add(SIDE) / SIDE);
        self.numbered(terrain, band * self.chunks_across + strip)
    }

    #[inline(always)]
    fn beside(&mut self, terrain: Terrain, site: Site, heading: Heading) -> Site {
        let offset = isize::from(heading.0) * self.chunks_across as isize + isize::from(heading.1);
        self.numbered(terrain, site.number.wrapping_add_signed(offset))
    }

    #[inline(always)]
    fn numbered(&mut self, terrain: Terrain, number: usize) -> Site {
        match self.places[number] {
            0 => Site { number, place: self.add_chunk(terrain, number) },
            place => Site { number, place: place as usize - 1 },
        }
    }

    #[cold]
    fn add_chunk(&mut self, terrain: Terrain, number: usize) -> usize {
        let [row, col] = [number / self.chunks_across, number % self.chunks_across]
            .map(|at| (at * SIDE).wrapping_sub(SIDE));
        let place = self.chunks.len();
        self.chunks.push([[0; SIDE]; 9]);
        self.chunk_numbers.push(number as u32);
        self.places[number] = place as u32 + 1;
        let chunk = &mut self.chunks[place];
        with_best_instructions(
            #[inline(always)]
            || find_stops(terrain, Pos::new(row, col), chunk),
        );
        place
    }
}

/// Changes whether `cell` stops each of `headings`.
fn flip(chunk: &mut Chunk, cell: Pos, headings: u16) {
    for (number, stops) in chunk.iter_mut().enumerate() {
        let (word, bit) = word_and_bit(cell, Heading::numbered(number));
        stops[word] ^= u64::from(headings >> number & 1) << bit;
    }
}

#[inline(always)]
fn word_and_bit(cell: Pos, heading: Heading) -> (usize, usize) {
    let (row, col) = (cell.row % SIDE, cell.col % SIDE);
    if heading.1 == 0 && heading.0 != 0 { (col, row) } else { (row, col) }
}

/// Fills in the chunk whose top left cell is `corner`.
#[inline(always)]
fn find_stops(terrain: Terrain, corner: Pos, chunk: &mut Chunk) {
    // The chunk's open cells with a row above and below: a column to the left, in place, and right.
    let mut shifted = [[0; SIDE + 2]; 3];
    #[expect(clippy::needless_range_loop, reason = "it indexes the inner arrays")]
    for row in 0..SIDE + 2 {
        let words = terrain.bits.row(corner.row.wrapping_add(row).wrapping_sub(1));
        let word = |col: usize| words.get(col / 64).copied().unwrap_or(0);
        let [left, middle, right] =
            array::from_fn(|n| word(corner.col.wrapping_add(64 * n).wrapping_sub(64)));
        shifted[0][row] = middle << 1 | left >> 63;
        shifted[1][row] = middle;
        shifted[2][row] = middle >> 1 | right << 63;
    }
    let open = |rows: i8, cols: i8| &shifted[(cols + 1) as usize][(rows + 1) as usize..][..SIDE];
    for (number, stops) in chunk.iter_mut().enumerate() {
        let heading @ Heading(down, across) = Heading::numbered(number);
        stops.iter_mut().zip(open(0, 0)).for_each(|(stops, here)| *stops = !here);
        if heading.is_diagonal() {
            // Whatever the rule, a diagonal step goes on only between two open cells.
            let sides = open(-down, 0).iter().zip(open(0, -across));
            stops.iter_mut().zip(sides).for_each(|(stops, (one, other))| *stops |= !(one & other));
        } else if heading != Heading::NONE {
            // A path may turn where a wall at its side ends. One that cuts corners turns a step sooner.
            let lead = i8::from(terrain.cuts_corners());
            for (rows, cols) in [(across, down), (-across, -down)] {
                let beside = |ahead: i8| open(rows + ahead * down, cols + ahead * across);
                let pairs = beside(lead - 1).iter().zip(beside(lead));
                stops
                    .iter_mut()
                    .zip(pairs)
                    .for_each(|(stops, (before, after))| *stops |= !before & after);
            }
            if across == 0 {
                transpose(stops);
            }
        }
    }
}
