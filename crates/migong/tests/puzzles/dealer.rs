//! Deals seeded worlds with given rules, and puts them in the library's terms.

use migong::{
    Connectivity, DiagonalCost, Diagonals, Direction, Error, Grid, Mark, Mechanics, Moves, Pos,
    Puzzle, Rules, StepCost, Visits,
};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::world::{Spot, World};

pub const RULES: [&str; 20] = [
    "levels",
    "portals",
    "teleports",
    "keys",
    "visit-all",
    "return",
    "break",
    "turn-cost",
    "one-way",
    "wrap",
    "wrap-sides",
    "costs",
    "ends",
    "mean",
    "spacing",
    "diagonals",
    "18",
    "26",
    "knight",
    "slide",
];

const SPACINGS: [[f64; 3]; 4] = [[1.0, 3.0, 4.0], [2.0, 0.5, 0.25], [30.0; 3], [0.75, 1.0, 1.0]];

/// `MIGONG_SOAK=20` tries twenty times as many.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("MIGONG_SOAK").map_or(1, |times| times.parse().unwrap())
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

pub fn deal(seed: u64, rules: &[&str], most_side: usize) -> World {
    let (mut dice, has) = (Dice::new(seed), |rule| rules.contains(&rule));
    let slants = if has("26") { 8 } else { 4 * usize::from(has("18")) };
    let levels = if has("levels") || slants > 0 { 2 + dice.below(most_side / 2) } else { 1 };
    let size =
        [levels, 1 + dice.below(most_side), 2 + dice.below(most_side)].map(|side| side as i32);
    let mut spots: Vec<Spot> = (0..size.iter().product())
        .map(|n: i32| [n / (size[1] * size[2]), n / size[2] % size[1], n % size[2]])
        .collect();
    dice.shuffle(&mut spots);
    let mut world =
        World { size, order: ["DRUL", "LURD", "RLUD"][dice.below(3)], ..World::default() };
    let walls = if has("break") { 55 } else { 25 };
    for &spot in &spots {
        world.symbols.insert(spot, if dice.below(100) < walls { '#' } else { '.' });
        world.costs.extend((has("costs") || has("mean")).then(|| (spot, 2 + dice.below(5) as u64)));
    }
    let pieces = [
        ("portals", &["pp", "qq"][..]),
        ("teleports", &["tt", "uu"]),
        ("keys", &["aA", "bB", "cC", "AB", "a", "d", "D"]),
        ("one-way", &["<", ">", "^", "v"]),
    ];
    let mut free = spots.clone();
    for (rule, groups) in pieces {
        for group in groups {
            if has(rule) && dice.below(4) > 0 && free.len() >= group.len() {
                world.symbols.extend(group.chars().map(|symbol| (free.pop().unwrap(), symbol)));
            }
        }
    }
    (world.visits_all, world.returns) = (has("visit-all") || has("return"), has("return"));
    let goals = 1 + dice.below(if world.visits_all || has("ends") { 4 } else { 1 });
    let starts = 1 + dice.below(if has("ends") { 3 } else { 1 });
    // An end may stand on a mark, or on another end.
    for (ends, count) in [(&mut world.starts, starts), (&mut world.goals, goals)] {
        dice.shuffle(&mut spots);
        for &spot in spots.iter().take(count) {
            world.symbols.entry(spot).and_modify(|it| *it = if *it == '#' { '.' } else { *it });
            ends.push(spot);
        }
    }
    world.breaks = if has("break") { 1 + dice.below(3) as u32 } else { 0 };
    if has("turn-cost") {
        world.turn_cost = [1, 3, 1000, 4_000_000_000][dice.below(4)];
        world.facing = "DRUL".chars().nth(dice.below(8));
    }
    world.diagonals = has("diagonals").then(|| (dice.below(3), dice.below(2) == 0));
    if slants > 0 {
        (world.slants, world.diagonals) = (slants, Some((0, dice.below(2) == 0)));
    }
    (world.wraps_sides, world.pays_the_mean) = (has("wrap-sides"), has("mean"));
    world.spacing = has("spacing").then(|| SPACINGS[dice.below(SPACINGS.len())]);
    World { wraps: has("wrap"), knight: has("knight"), slide: has("slide"), ..world }
}

impl World {
    pub fn pos(&self, [level, row, col]: Spot) -> Pos {
        Pos::new((level * self.size[1] + row) as usize, col as usize)
    }

    pub fn cells(&self, spots: &[Spot]) -> Vec<Pos> {
        spots.iter().map(|&spot| self.pos(spot)).collect()
    }

    pub fn puzzle(&self) -> Result<Puzzle<'static>, Error> {
        let [levels, rows, cols] = self.size.map(|side| side as usize);
        let mut grid = Grid::new(levels * rows, cols)?;
        let mut mechanics = Mechanics::new()
            .with_levels(levels)
            .with_wrap(self.wraps)
            .with_wrap_sides(self.wraps_sides)
            .with_breaks(self.breaks)
            .with_turn_cost(self.turn_cost as u32);
        for (&spot, &symbol) in &self.symbols {
            let cost = if symbol == '#' { 0 } else { *self.costs.get(&spot).unwrap_or(&1) };
            grid.set_cost(self.pos(spot), cost as u32);
            let mark = match symbol {
                '#' | '.' => continue,
                'a'..='d' => Mark::Key(symbol as u8 - b'a'),
                'A'..='D' => Mark::Door(symbol as u8 - b'A'),
                'p' | 'q' => Mark::Portal(self.pos(self.twin(spot))),
                't' | 'u' => Mark::Teleport(self.pos(self.twin(spot))),
                arrow => Mark::OneWay(Direction::STRAIGHT["v>^<".find(arrow).unwrap()]),
            };
            mechanics = mechanics.with_mark(self.pos(spot), mark);
        }
        if let Some(facing) = self.facing.and_then(Direction::from_letter) {
            mechanics = mechanics.with_facing(facing);
        }
        let visits = [Visits::Any, Visits::All, Visits::AllAndReturn];
        let moves = [Moves::Step, Moves::Knight, Moves::Slide];
        mechanics = mechanics
            .with_visits(visits[usize::from(self.visits_all) + usize::from(self.returns)])
            .with_moves(moves[if self.slide { 2 } else { usize::from(self.knight) }]);
        let [deep, down, across] = self.spacing.unwrap_or([1.0; 3]);
        mechanics = mechanics
            .with_level_spacing(deep)
            .with_connectivity(Connectivity::ALL[self.slants / 4]);
        let mut rules = Rules::new()
            .with_order(self.order.parse()?)
            .with_spacing(down, across)
            .with_step_cost(if self.pays_the_mean { StepCost::Mean } else { StepCost::Enter });
        if let Some((needed, is_long)) = self.diagonals {
            rules = rules
                .with_diagonals([Diagonals::Any, Diagonals::Corner, Diagonals::Clear][needed])
                .with_diagonal_cost(if is_long { DiagonalCost::Sqrt2 } else { DiagonalCost::One });
        }
        Puzzle::shared(grid, &mechanics, rules, &self.cells(&self.starts), &self.cells(&self.goals))
    }
}
