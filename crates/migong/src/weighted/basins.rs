//! The source that each cell's first steps lead to.

use std::{array, hint, mem};

use super::lane::Lane;
use super::steps::{Payer, axis_of};
use super::walk::Slope;
use crate::Pos;
use crate::huge_pages::ask_for_huge_pages;
use crate::simd::with_best_instructions;

/// The basin of a cell that is not reached.
pub(crate) const NO_BASIN: u32 = u32::MAX;

/// A row's labels, and what each of its cells pays on each axis. A far cell stands at either end.
struct Row<L> {
    labels: Vec<L>,
    prices: [Vec<L>; 3],
}

impl<L: Lane> Slope<'_, L> {
    /// For each cell in reading order, the first place in `sources` of the one that it drains to.
    pub(super) fn basins(&self, sources: &[Pos]) -> Vec<u32> {
        // Each cell links to one further down its path. A link past the last cell names a basin.
        let (mut links, level) = self.first_links();
        let cells = links.len() as u32;
        for (number, &source) in
            sources.iter().enumerate().rev().filter(|it| self.front.is_source(*it.1))
        {
            links[self.index(source)] = cells + number as u32;
        }
        self.cross_plateaus(level, &mut links);
        // A pass at least halves every chain, and wholly shortens those that run against it.
        while skip_links(&mut links, 0..cells as usize)
            && skip_links(&mut links, (0..cells as usize).rev())
        {}
        links.iter_mut().for_each(|link| *link -= if *link == NO_BASIN { 0 } else { cells });
        links
    }

    fn index(&self, cell: Pos) -> usize {
        cell.row * self.steps.grid.cols() + cell.col
    }

    /// Where each cell's first step down leads, and the reached cells that have none.
    fn first_links(&self) -> (Vec<u32>, Vec<Pos>) {
        let (steps, rows, cols) = (&self.steps, self.steps.grid.rows(), self.steps.grid.cols());
        let far = || vec![L::FAR; cols + 2];
        let mut band: [_; 3] =
            array::from_fn(|_| Row { labels: far(), prices: [(); 3].map(|()| far()) });
        let mut links = Vec::with_capacity(rows * cols);
        ask_for_huge_pages(links.spare_capacity_mut());
        let (mut ceilings, mut allowed, mut level) = (far(), vec![u32::MAX; cols], Vec::new());
        // Otherwise a step is allowed between any two cells that are reached.
        let may_be_barred = steps.grid.has_thin_walls() || steps.rules.diagonals().minds_corners();
        self.load(0, &mut band[2]);
        for row in 0..rows {
            band.rotate_left(1);
            for (col, ways) in allowed.iter_mut().enumerate().take_while(|_| may_be_barred) {
                *ways = steps.ways(Pos::new(row, col)).0.into();
            }
            links.resize((row + 1) * cols, NO_BASIN);
            let links = &mut links[row * cols..];
            let is_level = |(&link, &height): (&u32, &L)| (link == NO_BASIN) & (height < L::FAR);
            let has_level = with_best_instructions(
                #[inline(always)]
                || {
                    self.load(row + 1, &mut band[2]);
                    self.link_row(row, &band, &allowed, &mut ceilings, links);
                    links.iter().zip(&band[1].labels[1..]).fold(false, |any, it| any | is_level(it))
                },
            );
            let cells =
                links.iter().zip(&band[1].labels[1..]).enumerate().take_while(|_| has_level);
            level.extend(cells.filter(|it| is_level(it.1)).map(|(col, _)| Pos::new(row, col)));
        }
        (links, level)
    }

    #[inline(always)]
    fn load(&self, row: usize, Row { labels, prices }: &mut Row<L>) {
        let cols = self.steps.grid.cols();
        if row == self.steps.grid.rows() {
            return labels.fill(L::FAR);
        }
        self.front.labels.copy_row(row, &mut labels[1..=cols]);
        for (prices, length) in prices.iter_mut().zip(self.steps.lengths) {
            self.steps.price_row(row, length, &mut prices[1..=cols]);
        }
    }

    /// Links the middle row of `band` by the first `allowed` step that is [downhill](Slope::downhill).
    #[inline(always)]
    fn link_row(
        &self,
        row: usize,
        band: &[Row<L>; 3],
        allowed: &[u32],
        ceilings: &mut [L],
        links: &mut [u32],
    ) {
        let (cols, payer) = (links.len(), self.steps.payer);
        let (heights, allowed) = (&band[1].labels[1..][..cols], &allowed[..cols]);
        for (ceiling, &height) in ceilings.iter_mut().zip(heights) {
            *ceiling = if height < L::FAR { height.above_ties() } else { L::default() };
        }
        for way in self.steps.rules.directions() {
            let ((down, across), axis) = (way.offset(), axis_of(way));
            let (next, first) = (&band[(1 + down) as usize], (1 + across) as usize);
            let (lower, theirs) =
                (&next.labels[first..][..cols], &next.prices[axis][first..][..cols]);
            let (own, ceilings) = (&band[1].prices[axis][1..][..cols], &ceilings[..cols]);
            let target = ((row as isize + down) * cols as isize + across) as u32;
            for col in 0..cols {
                let leaving =
                    if payer == Payer::Far { lower[col] } else { lower[col] + theirs[col] };
                let through = if payer == Payer::Near { leaving } else { leaving + own[col] };
                let is_tight = (through < ceilings[col]) & (lower[col] < heights[col]);
                let is_first = (links[col] == NO_BASIN) & (allowed[col] >> way as u8 & 1 == 1);
                // A choice between two links would become a masked store, which is slow.
                let unless = u32::from(is_tight & is_first).wrapping_sub(1);
                links[col] &= target.wrapping_add(col as u32) | unless;
            }
        }
    }

    /// Gives the `level` cells the links of [`Slope::first_step`], from each plateau's edge inwards.
    fn cross_plateaus(&self, mut level: Vec<Pos>, links: &mut [u32]) {
        while !level.is_empty() {
            let is_done = |cell| links[self.index(cell)] != NO_BASIN;
            let onward =
                |cell: Pos| self.level_ways(cell).keep(|way| is_done(cell.wrapping_step(way)));
            let waiting = level.drain(..).filter(|&cell| !is_done(cell));
            let found = Vec::from_iter(
                waiting.filter_map(|cell| Some((cell, self.first_of(onward(cell))?))),
            );
            for (cell, way) in found {
                let next = self.index(cell.wrapping_step(way)) as u32;
                if mem::replace(&mut links[self.index(cell)], next) == NO_BASIN {
                    let around = self.steps.ways(cell).iter().map(|way| cell.wrapping_step(way));
                    level.extend(around.filter(|&next| self.front.labels.get(next) < L::FAR));
                }
            }
        }
    }
}

/// Gives each cell the link of the cell that it links to, and says whether any still links to a cell.
fn skip_links(links: &mut [u32], order: impl Iterator<Item = usize>) -> bool {
    let mut least = NO_BASIN;
    for cell in order {
        let next = links[cell] as usize;
        links[cell] = links[hint::select_unpredictable(next < links.len(), next, cell)];
        least = least.min(links[cell]);
    }
    (least as usize) < links.len()
}
