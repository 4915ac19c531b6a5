//! The choice among the types of [`Lane`].

use super::engine::Engine;
use super::labels::TILE;
use super::lane::Lane;
use super::potential::greatest_estimated_cost;
use super::steps::Steps;
use crate::field_query::Flow;
use crate::{Grid, Pos, Rules};

/// An engine, whose rank is its place here. A search that overflows one goes on to the next.
#[derive(Clone, Debug)]
pub(super) enum Lanes {
    U16(Engine<u16>),
    U32(Engine<u32>),
    U64(Engine<u64>),
    U128(Engine<u128>),
    Real(Engine<f64>),
}

/// Evaluates `$body` with the engine, whatever its lanes are.
macro_rules! with_engine {
    ($lanes:expr, $engine:ident => $body:expr) => {
        match $lanes {
            Lanes::U16($engine) => $body,
            Lanes::U32($engine) => $body,
            Lanes::U64($engine) => $body,
            Lanes::U128($engine) => $body,
            Lanes::Real($engine) => $body,
        }
    };
}
pub(super) use with_engine;

impl Default for Lanes {
    fn default() -> Self {
        Self::of_rank(0)
    }
}

impl Lanes {
    pub(super) fn of_rank(rank: usize) -> Self {
        match rank {
            0 => Self::U16(Engine::default()),
            1 => Self::U32(Engine::default()),
            2 => Self::U64(Engine::default()),
            3 => Self::U128(Engine::default()),
            _ => Self::Real(Engine::default()),
        }
    }

    pub(super) fn rank(&self) -> usize {
        match self {
            Self::U16(_) => 0,
            Self::U32(_) => 1,
            Self::U64(_) => 2,
            Self::U128(_) => 3,
            Self::Real(_) => 4,
        }
    }

    /// The narrowest lanes that are worth a try. The query plays no part, so that a run of queries
    /// keeps its memory.
    pub(super) fn first_rank(grid: &Grid, rules: Rules) -> usize {
        match rules.has_roots() {
            _ if rules.has_real_costs(grid) => 4,
            false => usize::from(!is_likely_to_fit::<u16>(grid, rules)),
            true => 1 + usize::from(!is_likely_to_fit::<u32>(grid, rules)),
        }
    }
}

/// Whether these lanes have room for whole estimates, and for a usual path across the grid.
fn is_likely_to_fit<L: Lane>(grid: &Grid, rules: Rules) -> bool {
    const SAMPLES: usize = 9;
    let share = |side: usize, at: usize| side.saturating_sub(TILE) / SAMPLES * (at % SAMPLES);
    let cells = (0..SAMPLES).map(|at| Pos::new(share(grid.rows(), at), share(grid.cols(), 4 * at)));
    let steps = Steps::<L>::new(grid, rules, Flow::FromSources);
    // A path picks its way, so it is enough that a third of the ground is cheap.
    let fits = |length: usize| {
        let dearest = L::FAR.to_f64() / steps.unit() / length as f64;
        3 * cells.clone().filter(|&cell| grid.cost_when_open(cell) < dearest).count() >= SAMPLES
    };
    let is_mostly_open = || {
        let rows = cells.clone().flat_map(|cell| grid.bits().square(cell.row, cell.col));
        3 * rows.map(u16::count_ones).sum::<u32>() as usize >= 2 * SAMPLES * 16 * 16
    };
    // Among many walls, it may wind through much of the grid.
    steps.least_cost() <= greatest_estimated_cost(&steps)
        && fits(grid.rows() + grid.cols())
        && (fits(grid.rows() * grid.cols() / 4) || is_mostly_open())
}
