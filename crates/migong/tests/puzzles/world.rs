//! A maze with rules as symbols in three dimensions, and a brute-force search of it. It shares no
//! code with the library.

use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Level, row and column.
pub type Spot = [i32; 3];

#[derive(Clone, Debug, Default)]
pub struct World {
    pub size: Spot,
    /// `#`, `.`, keys `a-d`, doors `A-D`, portals `pq`, teleports `tu`, and arrows.
    pub symbols: BTreeMap<Spot, char>,
    pub costs: BTreeMap<Spot, u64>,
    pub starts: Vec<Spot>,
    pub goals: Vec<Spot>,
    pub order: &'static str,
    /// How many of a diagonal step's side cells must be open, and whether it is as long as √2.
    pub diagonals: Option<(usize, bool)>,
    /// How many of the steps within a level may also change the level.
    pub slants: usize,
    pub wraps: bool,
    pub wraps_sides: bool,
    pub pays_the_mean: bool,
    pub spacing: Option<[f64; 3]>,
    pub breaks: u32,
    pub turn_cost: u64,
    pub facing: Option<char>,
    pub visits_all: bool,
    pub returns: bool,
    pub knight: bool,
    pub slide: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Walker {
    at: Spot,
    home: Spot,
    keys: BTreeSet<char>,
    seen: BTreeSet<Spot>,
    broken: u32,
    heading: Option<(i32, i32)>,
}

/// A move: where it ends, its cost, and each cell at which one of its steps ends.
type Moved = (Walker, f64, Vec<Spot>);

/// The cost and the cells of a route that wins.
type Win = (f64, Vec<Spot>);

/// In place of the rows and columns of a step, it marks a knight's or a portal's move.
const JUMP: (i32, i32) = (9, 9);

fn vector(letter: char) -> (i32, i32) {
    match letter {
        'D' | 'v' => (1, 0),
        'R' | '>' => (0, 1),
        'U' | '^' => (-1, 0),
        _ => (0, -1),
    }
}

impl World {
    pub fn twin(&self, spot: Spot) -> Spot {
        let is_twin =
            |&(&other, &symbol): &(&Spot, &char)| other != spot && symbol == self.symbols[&spot];
        *self.symbols.iter().find(is_twin).unwrap().0
    }

    fn beside(&self, [level, row, col]: Spot, (down, right): (i32, i32)) -> Spot {
        let [_, rows, cols] = self.size;
        let along = |at: i32, side: i32, wraps| if wraps { at.rem_euclid(side) } else { at };
        let col = along(col + right, cols, self.wraps || self.wraps_sides);
        [level, along(row + down, rows, self.wraps), col]
    }

    fn is_shut(&self, walker: &Walker, spot: Spot) -> bool {
        let symbol = self.symbols[&spot];
        symbol.is_ascii_uppercase() && !walker.keys.contains(&symbol.to_ascii_lowercase())
    }

    fn stop(&self, mut walker: Walker) -> Walker {
        if let key @ 'a'..='d' = self.symbols[&walker.at] {
            walker.keys.insert(key);
        }
        if self.visits_all && self.goals.contains(&walker.at) {
            walker.seen.insert(walker.at);
        }
        walker
    }

    fn enter(&self, walker: &Walker, to: Spot, aside: (i32, i32)) -> Option<Moved> {
        let (symbol, under) = (*self.symbols.get(&to)?, self.symbols[&walker.at]);
        let mut next =
            Walker { at: to, broken: walker.broken + u32::from(symbol == '#'), ..walker.clone() };
        if self.is_shut(walker, to) || next.broken > self.breaks {
            return None;
        }
        let mut cost = if symbol == '#' { 1 } else { *self.costs.get(&to).unwrap_or(&1) } as f64;
        if self.pays_the_mean {
            cost = (cost + self.costs[&walker.at] as f64) / 2.0;
        }
        let by = [to[0] - walker.at[0], aside.0, aside.1];
        let sides = [0, 1, 2]
            .map(|axis| self.spacing.unwrap_or([1.0; 3])[axis] * f64::from(by[axis].abs()));
        cost *= match self.diagonals {
            _ if aside == JUMP => 1.0,
            Some((_, true)) => sides.iter().map(|side| side * side).sum::<f64>().sqrt(),
            _ => sides.into_iter().fold(0.0, f64::max),
        };
        let way = Some(aside).filter(|&aside| aside != JUMP && by[0] == 0);
        if "<>^v".contains(under) && way != Some(vector(under)) {
            return None;
        }
        if let Some((down, right)) = way {
            if let Some((needed, _)) = self.diagonals.filter(|_| down * right != 0) {
                let sides = [(down, 0), (0, right)].map(|side| self.beside(walker.at, side));
                let is_open =
                    |side: &&Spot| self.symbols[*side] != '#' && !self.is_shut(walker, **side);
                (sides.iter().filter(is_open).count() >= needed).then_some(())?;
            }
            if self.turn_cost > 0 {
                let (was_down, was_right) =
                    next.heading.replace((down, right)).unwrap_or((down, right));
                cost += self.turn_cost as f64 * f64::from(1 - was_down * down - was_right * right);
            }
        }
        if "tu".contains(symbol) {
            next.at = self.twin(to);
        }
        Some((next.clone(), cost, vec![next.at]))
    }

    fn moves(&self, walker: &Walker) -> Vec<Moved> {
        let mut ways: Vec<_> = self.order.chars().map(vector).collect();
        if self.knight {
            let pairs = ways.iter().flat_map(|&long| ways.iter().map(move |&short| (long, short)));
            let jumps = pairs.filter(|(long, short)| long.0 * short.0 + long.1 * short.1 == 0);
            ways =
                jumps.map(|(long, short)| (2 * long.0 + short.0, 2 * long.1 + short.1)).collect();
        } else if self.diagonals.is_some() {
            ways.extend([(1, 1), (-1, 1), (-1, -1), (1, -1)]);
        }
        let step = |walker: &Walker, way| {
            self.enter(walker, self.beside(walker.at, way), if self.knight { JUMP } else { way })
        };
        let mut moves = Vec::new();
        for &way in &ways {
            let Some(mut moved) = step(walker, way) else { continue };
            while let Some((next, cost, cells)) = step(&moved.0, way).filter(|_| self.slide) {
                moved = (next, moved.1 + cost, [moved.2, cells].concat());
            }
            moves.push(moved);
        }
        for &aside in [&[(0, 0)], &ways[..self.slants]].concat().iter() {
            let [level, row, col] = self.beside(walker.at, aside);
            moves.extend(
                [1, -1]
                    .into_iter()
                    .filter_map(|by| self.enter(walker, [level + by, row, col], aside)),
            );
        }
        if "pq".contains(self.symbols[&walker.at]) {
            moves.extend(self.enter(walker, self.twin(walker.at), JUMP));
        }
        moves.into_iter().map(|(next, cost, cells)| (self.stop(next), cost, cells)).collect()
    }

    fn walkers(&self) -> impl Iterator<Item = Walker> {
        self.starts.iter().map(|&at| {
            let (heading, home) = (self.facing.map(vector), if self.returns { at } else { [0; 3] });
            let (keys, seen) = Default::default();
            self.stop(Walker { at, home, keys, seen, broken: 0, heading })
        })
    }

    fn has_won(&self, walker: &Walker) -> bool {
        if self.visits_all {
            self.goals.iter().all(|goal| walker.seen.contains(goal))
                && (!self.returns || walker.at == walker.home)
        } else {
            self.goals.contains(&walker.at)
        }
    }

    /// Passes every state through a queue until none gets cheaper. Gives the least cost of each
    /// state, and the cost and cells of the first of the cheapest ways to win.
    fn relax(&self) -> (HashMap<Walker, f64>, Option<Win>) {
        let mut queue = Vec::from_iter(self.walkers().map(|it| (it.clone(), 0.0, vec![it.at])));
        let mut best: HashMap<_, _> = queue.iter().map(|it| (it.0.clone(), 0.0)).collect();
        let (mut win, mut head) = (None::<Win>, 0);
        while let Some((walker, cost, cells)) = queue.get(head).cloned() {
            head += 1;
            if self.has_won(&walker) && win.as_ref().is_none_or(|win| cost < win.0 - 1e-9) {
                win = Some((cost, cells.clone()));
            }
            for (next, more, entered) in self.moves(&walker) {
                if best.get(&next).is_none_or(|&known| cost + more < known - 1e-9) {
                    best.insert(next.clone(), cost + more);
                    queue.push((next, cost + more, [&cells[..], &entered].concat()));
                }
            }
        }
        (best, win)
    }

    /// The least cost of each cell, and the first of the cheapest ways to win.
    pub fn search(&self) -> (BTreeMap<Spot, f64>, Option<Win>) {
        let ((best, win), mut field) = (self.relax(), BTreeMap::new());
        for (walker, cost) in best {
            field.entry(walker.at).and_modify(|known| *known = cost.min(*known)).or_insert(cost);
        }
        (field, win)
    }

    /// The cell of a state with the most visits that is nearest to where it must go next.
    pub fn nearest(&self) -> Spot {
        let rank = |walker: &Walker| {
            let gap =
                |to: &Spot| (0..3).map(|axis| (to[axis] - walker.at[axis]).abs()).sum::<i32>();
            let left = self.goals.iter().filter(|goal| !walker.seen.contains(*goal));
            (left.clone().count(), left.map(gap).min().unwrap_or(gap(&walker.home)), walker.at)
        };
        self.relax().0.keys().map(rank).min().unwrap().2
    }

    /// The cells of every cheapest sequence of moves, by trying each that wastes nothing.
    pub fn shortest_routes(&self) -> Vec<Vec<Spot>> {
        let (best, Some((least, _))) = self.relax() else { return Vec::new() };
        let mut stack = Vec::from_iter(self.walkers().map(|it| (it.clone(), 0.0, vec![it.at])));
        stack.reverse();
        let mut found = Vec::new();
        while let Some((walker, cost, cells)) = stack.pop() {
            if cost > best[&walker].min(least) + 1e-9 {
                continue;
            } else if self.has_won(&walker) {
                found.push(cells);
                continue;
            }
            for (next, more, entered) in self.moves(&walker).into_iter().rev() {
                stack.push((next, cost + more, [&cells[..], &entered].concat()));
            }
        }
        found
    }

    /// Every route that repeats no cell, by recursion.
    pub fn all_routes(&self) -> Vec<Vec<Spot>> {
        fn extend(world: &World, walker: &Walker, cells: &[Spot], found: &mut Vec<Vec<Spot>>) {
            if world.has_won(walker) {
                return found.push(cells.to_vec());
            }
            let mut tried = cells.to_vec();
            for (next, ..) in world.moves(walker) {
                if !tried.contains(&next.at) {
                    tried.push(next.at);
                    extend(world, &next, &[cells, &[next.at]].concat(), found);
                }
            }
        }
        let mut found = Vec::new();
        self.walkers().for_each(|walker| extend(self, &walker, &[walker.at], &mut found));
        found
    }
}
