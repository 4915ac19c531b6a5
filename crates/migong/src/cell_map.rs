//! A value for each cell, paid for only where it is written.

use crate::{Grid, Pos};

const PAGE: usize = 64;

/// Cells are stored in pages, which are made on first write. So memory, and the time to reset,
/// follow what a search touched and not the size of the grid.
#[derive(Clone, Debug, Default)]
pub(crate) struct CellMap<T> {
    /// A page is 2 to this power rows high.
    height_bits: u32,
    pages_across: usize,
    /// For each page of cells, its place in `pages` plus one, or 0 if it has none.
    places: Vec<u32>,
    pages: Vec<[T; PAGE]>,
    page_numbers: Vec<u32>,
}

impl<T: Copy + Default> CellMap<T> {
    /// A map in which `cells` have `mark`, and all others the default.
    pub(crate) fn marking(grid: &Grid, cells: &[Pos], mark: T) -> Self {
        let mut map = Self::default();
        map.reset(grid);
        cells.iter().for_each(|&cell| *map.get_mut(cell) = mark);
        map
    }

    /// Gives every cell of `grid` the default value.
    pub(crate) fn reset(&mut self, grid: &Grid) {
        self.page_numbers.drain(..).for_each(|number| self.places[number as usize] = 0);
        self.pages.clear();
        // Square pages keep a search's front in the cache. A thin grid gets pages that fit it.
        let lowest = PAGE.ilog2().saturating_sub(grid.cols().ilog2());
        self.height_bits = grid.rows().ilog2().min(PAGE.isqrt().ilog2()).max(lowest);
        self.pages_across = grid.cols().div_ceil(PAGE >> self.height_bits);
        let needed = self.pages_across * grid.rows().div_ceil(1 << self.height_bits);
        if self.places.len() < needed {
            self.places = vec![0; needed];
        }
    }

    #[inline]
    pub(crate) fn get(&self, cell: Pos) -> T {
        let (page, slot) = self.locate(cell);
        match self.places[page] {
            0 => T::default(),
            place => self.pages[place as usize - 1][slot],
        }
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, cell: Pos) -> &mut T {
        let (page, slot) = self.locate(cell);
        let place = &mut self.places[page];
        if *place == 0 {
            self.pages.push([T::default(); PAGE]);
            self.page_numbers.push(page as u32);
            *place = self.pages.len() as u32;
        }
        &mut self.pages[*place as usize - 1][slot]
    }

    /// The number of the cell's page, and the cell's slot in it.
    #[inline]
    fn locate(&self, Pos { row, col }: Pos) -> (usize, usize) {
        let width_bits = PAGE.ilog2() - self.height_bits;
        let page = (row >> self.height_bits) * self.pages_across + (col >> width_bits);
        (page, (row << width_bits | col & ((1 << width_bits) - 1)) % PAGE)
    }
}
