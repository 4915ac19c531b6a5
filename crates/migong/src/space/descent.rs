//! All the shortest ways through anything: their number, and each in turn.
//!
//! A move is *tight* if a shortest way takes it. The shortest ways are then just the walks along
//! tight moves, so it does not matter here which search found those.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::register::{NONE, Register};
use crate::meter::{Meter, Stopped};

/// The states that shortest ways pass through, and the tight moves between them.
pub(crate) trait Descent {
    type State: Copy;
    type Move;
    type Height: Ord;

    /// The starts that have a shortest way, in order.
    fn tops(&self) -> &[Self::State];

    /// The tight moves out of `state`, in the order in which they are tried. A goal has none.
    fn tight_moves(&self, state: Self::State) -> impl Iterator<Item = (Self::Move, Self::State)>;

    /// Something that every tight move lowers.
    fn height(&self, state: Self::State) -> Self::Height;

    /// A number that no other state has.
    fn number(&self, state: Self::State) -> u32;

    /// The number of shortest ways. It takes one addition for each tight move, and keeps only the
    /// counts of a moving front.
    fn count(&self, meter: &mut Meter) -> Result<BigUint, Stopped> {
        let mut layers: BTreeMap<Self::Height, Vec<(Self::State, BigUint)>> = BTreeMap::new();
        for &top in self.tops() {
            layers.entry(self.height(top)).or_default().push((top, 1u8.into()));
        }
        let (mut places_in_layers, mut total) = (Register::default(), BigUint::ZERO);
        while let Some((_, layer)) = layers.pop_last() {
            meter.spend(layer.len())?;
            for (state, ways) in layer {
                let mut is_goal = true;
                for (_, next) in self.tight_moves(state) {
                    let layer = layers.entry(self.height(next)).or_default();
                    let place = places_in_layers.slot(&(), Some(self.number(next)));
                    if *place == NONE {
                        *place = layer.len() as u32;
                        layer.push((next, BigUint::ZERO));
                    }
                    layer[*place as usize].1 += &ways;
                    is_goal = false;
                }
                if is_goal {
                    total += ways;
                }
            }
        }
        Ok(total)
    }
}

/// A place in the list of shortest ways, which runs by top and then like words in a dictionary.
#[derive(Clone, Debug)]
pub(crate) struct Bookmark<State, Move> {
    tops_begun: usize,
    /// The way that was listed last.
    moves: Vec<Move>,
    /// Where it has moves yet to try: the moves before, the state, and how many have been tried.
    forks: Vec<(usize, State, usize)>,
}

impl<State: Copy, Move> Bookmark<State, Move> {
    pub(crate) fn new() -> Self {
        Self { tops_begun: 0, moves: Vec::new(), forks: Vec::new() }
    }

    /// The next way's place among the tops, and its moves. It leaves the last way as late as it can.
    pub(crate) fn next(
        &mut self,
        descent: &impl Descent<State = State, Move = Move>,
    ) -> Option<(usize, &[Move])> {
        if self.forks.is_empty() {
            self.forks.push((0, *descent.tops().get(self.tops_begun)?, 0));
            self.tops_begun += 1;
        }
        let (shared, mut state, mut tried) = self.forks.pop()?;
        self.moves.truncate(shared);
        loop {
            let mut untried = descent.tight_moves(state).skip(tried);
            let Some((way, next)) = untried.next() else { break };
            self.forks.extend(untried.next().map(|_| (self.moves.len(), state, tried + 1)));
            self.moves.push(way);
            (state, tried) = (next, 0);
        }
        Some((self.tops_begun - 1, &self.moves))
    }
}
