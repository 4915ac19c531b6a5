//! The search of a few steps around a cell, which is what most of a game's turns ask for.
//!
//! Every path of up to `n` steps between two cells lies in one square of side `n + 1`. That is copied
//! into 16-bit lanes, and each round tries every step in it at once, with no queue and no branch.
//! After `n` rounds the labels are right for those paths. Any longer path costs at least `n + 1` of
//! the cheapest steps, so a label no greater than that is the answer. Otherwise the tiles take over.

use std::hint::black_box;

use super::lane::{Lane, lanewise};
use super::steps::{Steps, square_lengths};
use super::walk::{choose_way, turn_round};
use crate::field_query::Flow;
use crate::grid::CostTable;
use crate::simd::with_best_instructions;
use crate::{Cost, Diagonals, Direction, FieldQuery, Grid, Path, Pos, Rules};

/// The label of a cell that is not reached, and the price of a wall. Sums saturate to it.
const SHUT: u16 = u16::MAX;

/// A square of `SIDE - 1` cells a side in `LEN` lanes, row by row. Walls fill the spare lane of each
/// row, and two rows above and below.
struct Square<const SIDE: usize, const LEN: usize> {
    corner: Pos,
    /// What it costs to enter each cell, by a straight and by a diagonal step.
    prices: [[u16; LEN]; 2],
    /// [`SHUT`] for a wall, and otherwise 0.
    walls: [u16; LEN],
    /// Those of the even rounds and of the odd ones.
    labels: [[u16; LEN]; 2],
    rounds: usize,
}

type Small = Square<16, { 16 * 19 }>;
type Large = Square<32, { 32 * 35 }>;

/// A shortest path between two open cells, if they are near enough for this search to be sure.
pub(crate) fn near_path(grid: &Grid, rules: Rules, ends: [Pos; 2]) -> Option<Path> {
    let [down, across] = ends[0].gaps(ends[1]);
    let gap = if rules.allows_diagonals() { down.max(across) } else { down + across };
    // Walls and dear cells make a path longer than its gap, and a large square is more to waste.
    let steps = (2 * gap <= Large::MOST_STEPS).then(|| steps_in_lanes(grid, rules))??;
    let mut least = 0;
    if gap + 2 <= Small::MOST_STEPS {
        match Small::path(&steps, ends) {
            Ok(path) => return Some(path),
            Err(label) => least = if label == SHUT { 0 } else { label },
        }
    }
    // On level ground, jumping is quicker than the large square.
    let may_do = grid.has_costs() && least <= steps.least_step(Large::MOST_STEPS as f64 + 1.0);
    may_do.then(|| Large::path(&steps, ends).ok())?
}

/// All that `query` reaches, the cheapest first and then in reading order, if that is a few steps.
pub(crate) fn near_cells(grid: &Grid, query: &FieldQuery) -> Option<Vec<(Pos, Cost)>> {
    let (steps, &[source]) = (steps_in_lanes(grid, query.rules)?, query.ends) else {
        return None;
    };
    let limit = steps.limit(query.max_cost);
    let most_steps = usize::from((limit - 1) / steps.least_step(1.0));
    match 2 * most_steps {
        _ if limit == u16::FAR || query.flow == Flow::ToSources && grid.has_costs() => None,
        across if across <= Small::MOST_STEPS => {
            Some(Small::cells(&steps, source, most_steps, limit))
        }
        across if across <= Large::MOST_STEPS => {
            Some(Large::cells(&steps, source, most_steps, limit))
        }
        _ => None,
    }
}

fn steps_in_lanes(grid: &Grid, rules: Rules) -> Option<Steps<'_, u16>> {
    let steps = Steps::new(grid, rules, Flow::FromSources);
    let has_small_costs = matches!(steps.costs, None | Some(CostTable::Bytes(_)));
    (has_small_costs && !rules.has_real_costs(grid) && !grid.has_thin_walls()).then_some(steps)
}

impl<const SIDE: usize, const LEN: usize> Square<SIDE, LEN> {
    const MOST_STEPS: usize = SIDE - 2;

    /// The shortest path, or else the least label that was found for its goal.
    fn path(steps: &Steps<u16>, [start, goal]: [Pos; 2]) -> Result<Path, u16> {
        let (mut square, cheapest) = (Self::EMPTY, u32::from(steps.least_step(1.0)));
        let is_sure = |square: &Self| {
            let label = square.label(goal);
            label < u16::FAR && u32::from(label) <= cheapest * (square.rounds as u32 + 1)
        };
        square.search(steps, [start, goal], |it| it.rounds == Self::MOST_STEPS || is_sure(it));
        if !is_sure(&square) {
            return Err(square.label(goal));
        }
        let (mut cell, mut moves) = (goal, Vec::with_capacity(square.rounds));
        while cell != start {
            let (here, height, allowed) = (square.lane(cell), square.label(cell), steps.ways(cell));
            let leads_down = |way: Direction| {
                let price = square.prices[usize::from(way.is_diagonal())][here];
                let through = square.label(cell.wrapping_step(way)).saturating_add(price);
                allowed.contains(way) && through <= height
            };
            let way = choose_way(steps.rules, moves.last().copied(), leads_down);
            moves.push(way.expect("each label came from a neighbour's"));
            cell = cell.wrapping_step(moves[moves.len() - 1]);
        }
        turn_round(&mut moves);
        Ok(Path::new(start, goal, moves, steps.cost_of(square.label(goal))))
    }

    fn cells(steps: &Steps<u16>, source: Pos, most_steps: usize, limit: u16) -> Vec<(Pos, Cost)> {
        let mut square = Self::EMPTY;
        square.search(steps, [source; 2], |square| square.rounds == most_steps);
        let (mut keys, mut count) = ([0; LEN], 0);
        for (lane, &label) in square.labels[most_steps % 2].iter().enumerate() {
            keys[count] = u32::from(label) << 16 | lane as u32;
            count += usize::from(label < limit);
        }
        keys[..count].sort_unstable();
        let mut cells = Vec::with_capacity(count);
        for alike in keys[..count].chunk_by(|one, other| one >> 16 == other >> 16) {
            let (cost, Pos { row, col }) = (steps.cost_of((alike[0] >> 16) as u16), square.corner);
            let lanes = alike.iter().map(|&key| usize::from(key as u16));
            cells.extend(lanes.map(|at| (Pos::new(row + at / SIDE - 2, col + at % SIDE), cost)));
        }
        cells
    }

    const EMPTY: Self = Self {
        corner: Pos::new(0, 0),
        prices: [[SHUT; LEN]; 2],
        walls: [SHUT; LEN],
        labels: [[SHUT; LEN]; 2],
        rounds: 0,
    };

    /// Spreads from the first of `ends`, in the square around both, until it `is_done`.
    #[inline(always)]
    fn search(&mut self, steps: &Steps<u16>, ends: [Pos; 2], is_done: impl Fn(&Self) -> bool) {
        let first =
            |one: usize, other: usize| (one + other + 1).saturating_sub(Self::MOST_STEPS) / 2;
        self.corner = Pos::new(first(ends[0].row, ends[1].row), first(ends[0].col, ends[1].col));
        let lanes = ends.map(|end| self.lane(end));
        let rows = lanes.map(|lane| lane / SIDE);
        self.labels[0][lanes[0]] = 0;
        with_best_instructions(
            #[inline(always)]
            || {
                self.load(steps);
                while !is_done(self) {
                    match steps.rules.diagonals() {
                        Diagonals::None => self.try_steps(rows, |_, _| SHUT),
                        Diagonals::Clear => self.try_steps(rows, |one, other| one | other),
                        Diagonals::Corner => self.try_steps(rows, |one, other| one & other),
                        Diagonals::Any => self.try_steps(rows, |_, _| 0),
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn load(&mut self, steps: &Steps<u16>) {
        let (grid, lengths) = (steps.grid, square_lengths::<u16>(steps.rules));
        // It is hidden from the compiler, or the spare lane would be filled apart from the vector.
        let usable = black_box(!(u32::MAX << (SIDE - 1)));
        for row in self.corner.row..grid.rows().min(self.corner.row + SIDE - 1) {
            let open = grid.bits().window(row, self.corner.col as isize) as u32;
            let (open, mut costs) = (open & usable, [1; SIDE]);
            if let Some(CostTable::Bytes(all)) = steps.costs {
                let rest = &all[row * grid.cols() + self.corner.col..];
                match rest.first_chunk() {
                    Some(run) => costs = *run,
                    None => costs[..rest.len()].copy_from_slice(rest),
                }
            }
            let first = self.lane(Pos::new(row, self.corner.col));
            let [straight, diagonal] = &mut self.prices;
            let (straight, diagonal) =
                (&mut straight[first..][..SIDE], &mut diagonal[first..][..SIDE]);
            let walls = &mut self.walls[first..][..SIDE];
            for col in 0..SIDE {
                walls[col] = if open & 1 << col == 0 { SHUT } else { 0 };
                straight[col] = (u16::from(costs[col]) * lengths[0]) | walls[col];
                diagonal[col] = (u16::from(costs[col]) * lengths[1]) | walls[col];
            }
        }
    }

    /// One round, in the rows that it can reach and from which the last can still reach the goal.
    /// `barred` gives [`SHUT`] if the walls on the two sides of a diagonal step forbid it.
    #[inline(always)]
    fn try_steps(&mut self, [start, goal]: [usize; 2], barred: impl Fn(u16, u16) -> u16) {
        let [even, odd] = &mut self.labels;
        let (old, new) = if self.rounds.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        self.rounds += 1;
        let (done, left) = (self.rounds, Self::MOST_STEPS - self.rounds);
        let top = start.saturating_sub(done).max(goal.saturating_sub(left)).max(2);
        // If the compiler sees that these overlap, it shares their loads and makes no vectors.
        let [before, after]: [&[u16; LEN]; 2] = [black_box(old), black_box(old)];
        for row in top..(start + done).min(goal + left).min(SIDE) + 1 {
            let first = row * SIDE;
            let at = |lanes: &[u16; LEN], first: usize| -> [u16; SIDE] {
                *lanes[first..].first_chunk().expect("rows of walls lie around the square")
            };
            let (mut by_side, mut by_corner) = (at(before, first - 1), [SHUT; SIDE]);
            lower(&mut by_side, at(after, first + 1));
            for next in [first - SIDE, first + SIDE] {
                lower(&mut by_side, at(old, next));
                for (lanes, side, corner) in
                    [(before, first - 1, next - 1), (after, first + 1, next + 1)]
                {
                    let barred = lanewise(at(&self.walls, next), at(&self.walls, side), &barred);
                    lower(&mut by_corner, lanewise(at(lanes, corner), barred, u16::max));
                }
            }
            let mut best = at(old, first);
            lower(&mut best, lanewise(by_side, at(&self.prices[0], first), u16::saturating_add));
            lower(&mut best, lanewise(by_corner, at(&self.prices[1], first), u16::saturating_add));
            new[first..][..SIDE].copy_from_slice(&best);
        }
    }

    /// `cell` may lie one step outside the square.
    #[inline(always)]
    fn lane(&self, cell: Pos) -> usize {
        let row = cell.row.wrapping_add(2) - self.corner.row;
        (row * SIDE).wrapping_add(cell.col.wrapping_sub(self.corner.col))
    }

    #[inline(always)]
    fn label(&self, cell: Pos) -> u16 {
        self.labels[0][self.lane(cell)].min(self.labels[1][self.lane(cell)])
    }
}

#[inline(always)]
fn lower<const N: usize>(labels: &mut [u16; N], others: [u16; N]) {
    *labels = lanewise(*labels, others, u16::min);
}
