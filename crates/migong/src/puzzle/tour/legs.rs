//! The stops, where a tour's state can change or its way be barred, and the best ways between them.

use rustc_hash::FxHashMap;

use crate::meter::Watch;
use crate::puzzle::flood::{Aim, Task};
use crate::puzzle::{Mark, Puzzle, State, Visits};
use crate::{Cost, Direction, Error, Pos};

/// Each stop costs a flood, and may have a leg to every other.
const MOST_STOPS: usize = 256;

/// The starts, the doors and their keys, and the goals if all are to be visited, in reading order.
pub(in crate::puzzle) struct Stops(Vec<Pos>);

impl Stops {
    /// It is `None` for a puzzle that a flood suits better.
    pub(in crate::puzzle) fn of(puzzle: &Puzzle) -> Option<Self> {
        let (mechanics, locks) = (puzzle.mechanics(), puzzle.mechanics.locks());
        let visits = if mechanics.visits == Visits::Any { &[] } else { puzzle.goals() };
        // A leg that passes a door's corner would depend on the keys held.
        if locks == 0 && visits.is_empty() || locks != 0 && puzzle.rules.diagonals().minds_corners()
        {
            return None;
        }
        let marked = mechanics.marks().filter(|(_, mark)| (mark.key() | mark.lock()) & locks != 0);
        let mut cells = Vec::from_iter(marked.map(|(cell, _)| cell));
        cells.extend(puzzle.starts.iter().chain(visits));
        cells.sort_unstable();
        cells.dedup();
        let bits = (mechanics.keys() & locks).count_ones() + visits.len() as u32;
        (cells.len() <= MOST_STOPS.min(4 << bits.min(8))).then_some(Self(cells))
    }

    fn place_of(&self, cell: Pos) -> Option<usize> {
        self.0.binary_search(&cell).ok()
    }
}

/// A way that meets no stop between its ends. A dearer one is kept only if it breaks fewer walls.
pub(super) struct Leg {
    pub(super) to: u32,
    pub(super) broken: u32,
    pub(super) cost: Cost,
    /// The place in the puzzle's `ways` of each move.
    pub(super) ways: Vec<u8>,
}

/// A stop with a heading, or a goal at which the route ends.
pub(super) struct Node {
    pub(super) cell: Pos,
    pub(super) heading: Option<Direction>,
    /// Its place among the stops. All the other goals share the place after the last.
    pub(super) stop: usize,
    /// The bits of the key that it gives, of the key that it needs, and of the visit that it is.
    pub(super) key: u32,
    pub(super) lock: u32,
    pub(super) visit: u64,
    pub(super) is_goal: bool,
    /// In the order in which the queue would try their moves.
    pub(super) legs: Vec<Leg>,
}

/// A state of the puzzle that stands on a node. It holds only keys that have doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    pub(super) node: u32,
    pub(super) state: State,
}

/// The first nodes are the stops in their order, with no heading.
pub(super) struct Legs {
    pub(super) nodes: Vec<Node>,
    pub(super) stops: usize,
    numbers: FxHashMap<(Pos, Option<Direction>), u32>,
}

impl Legs {
    pub(super) fn between(puzzle: &Puzzle, stops: &Stops, watch: Watch) -> Result<Self, Error> {
        let mechanics = puzzle.mechanics.clone().without_keys().with_visits(Visits::Any);
        let open = puzzle.variant(mechanics, &[&stops.0[..], &puzzle.goals].concat());
        let mut legs =
            Self { nodes: Vec::new(), stops: stops.0.len(), numbers: Default::default() };
        let locks = puzzle.mechanics.locks();
        let add_node = |legs: &mut Self, cell, heading| {
            *legs.numbers.entry((cell, heading)).or_insert_with(|| {
                legs.nodes.push(Node {
                    cell,
                    heading,
                    stop: stops.place_of(cell).unwrap_or(legs.stops),
                    key: puzzle.mark(cell).map_or(0, Mark::key) & locks,
                    lock: puzzle.mark(cell).map_or(0, Mark::lock),
                    visit: puzzle.visit_at(cell),
                    is_goal: puzzle.place(cell).goal.is_some(),
                    legs: Vec::new(),
                });
                legs.nodes.len() as u32 - 1
            })
        };
        stops.0.iter().for_each(|&stop| _ = add_node(&mut legs, stop, None));
        puzzle
            .starts
            .iter()
            .for_each(|&start| _ = add_node(&mut legs, start, puzzle.first_heading()));

        let (board, mut from) = (open.board()?, 0);
        while let Some(&Node { cell, heading, stop, .. }) = legs.nodes.get(from) {
            let (mut found, mut fewest_breaks) = (Vec::new(), FxHashMap::default());
            let start = (State { heading, ..State::at(cell) }, Cost::ZERO);
            let starts = if stop < legs.stops { &[start][..] } else { &[] };
            let flooded =
                Task { starts, aim: Aim::EveryGoal, most_layers: 1, watch }.run(&board)?;
            for (state @ State { heading, broken, .. }, cost, place) in flooded.goals {
                // Of the goals where the route ends, only the nearest matters.
                let end = stops.place_of(state.cell()).map(|stop| (stop, heading));
                let fewest = fewest_breaks.entry(end).or_insert(u32::MAX);
                if state.cell() != cell && broken < *fewest {
                    *fewest = broken;
                    let to = add_node(&mut legs, state.cell(), heading);
                    found.push(Leg { to, broken, cost, ways: flooded.trail.way_to(place).1 });
                }
            }
            found.sort_by(|one, other| one.ways.cmp(&other.ways));
            legs.nodes[from].legs = found;
            from += 1;
        }
        Ok(legs)
    }

    pub(super) fn node_of(&self, state: &State) -> Option<u32> {
        self.numbers.get(&(state.cell(), state.heading)).copied()
    }

    /// The nodes that `starts` might lead to, in any order and with any breaks, if the keys of
    /// `banned` are never used.
    pub(super) fn within_reach(&self, starts: &[u32], banned: u32) -> Vec<&Node> {
        let mut reached = vec![false; self.nodes.len()];
        let (mut keys, mut next, mut locked_out) = (0, starts.to_vec(), Vec::new());
        while let Some(number) = next.pop() {
            let node = &self.nodes[number as usize];
            if node.lock & !keys != 0 && !starts.contains(&number) {
                locked_out.push(number);
            } else if !std::mem::replace(&mut reached[number as usize], true) {
                if node.key & !banned & !keys != 0 {
                    keys |= node.key;
                    next.append(&mut locked_out);
                }
                next.extend(node.legs.iter().map(|leg| leg.to));
            }
        }
        self.nodes.iter().zip(reached).filter_map(|(node, is)| is.then_some(node)).collect()
    }
}
