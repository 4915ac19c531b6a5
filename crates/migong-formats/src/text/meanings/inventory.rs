//! The different symbols of a table, and what each means before anything is guessed.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::ends::End;
use crate::text::SourceText;
use crate::text::census::Entry;
use crate::text::fill::Cell;
use crate::text::symbol::{Role, Symbol, end_named, is_missing_value};
use crate::text::vocabulary::Vocabulary;
use crate::{Error, Maze};

/// A grid whose cells are not yet understood: a text's table, or an array's numbers.
pub(crate) struct Symbols<'a> {
    pub(crate) size: [usize; 2],
    pub(crate) is_separated: bool,
    /// Each spelling of a cell, in order of first appearance.
    pub(crate) entries: &'a [Entry<'a>],
    /// Every cell, in reading order.
    pub(crate) cells: &'a dyn Fn() -> Box<dyn Iterator<Item = &'a str> + 'a>,
    /// Builds the maze from the meaning of each entry.
    pub(crate) fill: &'a dyn Fn(&[Cell]) -> Result<Maze, Error>,
    /// The text that the cells are slices of, if there is one.
    pub(crate) source: Option<SourceText<'a>>,
}

/// A symbol in all its spellings.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub(super) symbol: Symbol<'a>,
    /// Its first appearance.
    pub(super) text: &'a str,
    pub(super) count: usize,
    /// What an option makes it.
    pub(super) named: Option<Cell>,
    /// What it usually means in this company.
    pub(super) usual: Option<Role>,
    /// Whether it is one of the two commonest, as a wall and a floor are.
    pub(super) is_common: bool,
    /// Whether it only rings the grid, which has a wall and a floor besides.
    pub(super) is_frame: bool,
}

impl Item<'_> {
    pub(super) fn is_number(&self) -> bool {
        self.symbol.number().is_some()
    }

    pub(super) fn is_negative(&self) -> bool {
        self.symbol.number().is_some_and(|number| number < 0.0)
    }

    /// Whether it has no meaning as ground, and is most of the outer cells and no others.
    fn rings(&self, symbols: &Symbols) -> bool {
        let [rows, cols] = symbols.size;
        let is_inner =
            |at| (1..rows - 1).contains(&(at / cols)) && (1..cols - 1).contains(&(at % cols));
        self.named.is_none()
            && self.symbol.default_role().is_none_or(Role::is_mark)
            && 2 * self.count > 3 * (rows + cols - 2)
            && (symbols.cells)().enumerate().all(|(at, cell)| cell != self.text || !is_inner(at))
    }

    /// Undecodable bytes, controls, missing values and cells that have run together are never given a meaning.
    pub(super) fn is_damage(&self) -> bool {
        let has_run_together = matches!(self.symbol, Symbol::Word(_)) && self.is_number();
        has_run_together
            || is_missing_value(self.text)
            || self.text.contains(|symbol: char| {
                symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER
            })
    }
}

/// The role of each item of an inventory.
pub(super) type Legend = Vec<Role>;

pub(super) struct Inventory<'a> {
    /// In reading order.
    pub(super) items: Vec<Item<'a>>,
    pub(super) vocabulary: &'a Vocabulary<'a>,
    pub(super) symbols: &'a Symbols<'a>,
    /// The place in `items` of each entry of the census.
    of_entry: Vec<usize>,
}

impl<'a> Inventory<'a> {
    pub(super) fn new(symbols: &'a Symbols<'a>, vocabulary: &'a Vocabulary) -> Self {
        let mut inventory = Self { items: Vec::new(), vocabulary, symbols, of_entry: Vec::new() };
        let mut places = HashMap::new();
        for &Entry { text, count } in symbols.entries {
            let symbol = Symbol::of(text);
            let keeps_case = symbol.number().is_none()
                && vocabulary.named_exactly(text, symbols.is_separated).count() > 0;
            let place = *places
                .entry((symbol, keeps_case.then_some(text)))
                .or_insert(inventory.items.len());
            if place == inventory.items.len() {
                let (named, usual, is_common, is_frame) =
                    (inventory.named(text), None, false, false);
                let item = Item { symbol, text, count: 0, named, usual, is_common, is_frame };
                inventory.items.push(item);
            }
            inventory.items[place].count += count;
            inventory.of_entry.push(place);
        }
        if let [first, others @ ..] = &mut inventory.items[..] {
            let has_ground = others.iter().filter(|item| item.count > 1).count() > 1;
            first.is_frame = has_ground && first.rings(symbols);
        }
        inventory.settle_usual_roles();
        inventory
    }

    /// What each entry of the census becomes under `legend`.
    pub(super) fn cells(&self, legend: &Legend) -> Vec<Cell> {
        let plain = |role| Cell { role, cost: f64::from(role != Role::Wall), special: None };
        self.of_entry
            .iter()
            .map(|&place| self.items[place].named.unwrap_or(plain(legend[place])))
            .collect()
    }

    /// Whether `item` is no floor even when the walls are named: it is damage, or a negative cost.
    pub(super) fn must_be_named(&self, item: &Item) -> bool {
        item.is_damage() || self.vocabulary.options.weights && item.is_negative()
    }

    /// The items that no option names, with their places.
    pub(super) fn unnamed(&self) -> impl Iterator<Item = (usize, &Item<'a>)> + Clone {
        self.items.iter().enumerate().filter(|(_, item)| item.named.is_none())
    }

    pub(super) fn with_role(
        &self,
        legend: &[Role],
        role: Role,
    ) -> impl Iterator<Item = &Item<'a>> + Clone {
        self.items.iter().zip(legend).filter(move |pair| *pair.1 == role).map(|pair| pair.0)
    }

    fn named(&self, text: &str) -> Option<Cell> {
        let (symbol, vocabulary) = (Symbol::of(text), self.vocabulary);
        let weight = symbol.number().filter(|&cost| vocabulary.options.weights && cost >= 0.0);
        let weight = weight.map(|cost| if cost == f64::INFINITY { 0.0 } else { cost });
        let cost = vocabulary.named_cost(symbol, self.symbols.is_separated);
        let exact = || vocabulary.named_exactly(text, self.symbols.is_separated);
        let special = text.chars().next().filter(|_| exact().any(|end| end.is_none()));
        let open = |role| Cell {
            role,
            cost: cost.or(weight).filter(|&cost| cost > 0.0).unwrap_or(1.0),
            special,
        };
        match (exact().flatten().next(), cost.or(weight.filter(|_| special.is_none()))) {
            (Some(end), _) => Some(open(Role::Mark(end))),
            (None, Some(0.0)) => Some(Cell { role: Role::Wall, cost: 0.0, special: None }),
            (None, Some(_)) => Some(open(Role::Floor)),
            (None, None) => special.map(|_| Cell { cost: 1.0, ..open(Role::Floor) }),
        }
    }

    /// Applies the rules that depend on a symbol's company.
    fn settle_usual_roles(&mut self) {
        /// Fewer of a mark are a slip, or several goals.
        const FEWEST_AS_TERRAIN: usize = 4;
        let has = |symbol| self.items.iter().any(|item| item.symbol == Symbol::Char(symbol));
        let is_pacman = has('%') && has('P') && (has(' ') || has('-'));
        let walls =
            self.items.iter().filter(|item| item.symbol.default_role() == Some(Role::Wall)).count();
        let is_terrain = |item: &Item| match item.symbol {
            _ if item.named.is_some() => true,
            Symbol::Char('1') => item.count > 1 || walls == 1,
            symbol => !matches!(symbol, Symbol::Char('2' | '3')),
        };
        let among_digits = self.items.len() <= 2
            || self.items.iter().any(|item| item.is_number() && is_terrain(item));
        for item in &mut self.items {
            let usual = match item.symbol {
                Symbol::Char('.') if is_pacman => Some(Role::GOAL),
                Symbol::Char('2' | '3') if !among_digits => None,
                Symbol::Word(word) => end_named(word).map(Role::Mark),
                symbol => symbol.default_role(),
            };
            let is_replaced =
                |end: End| usual == Some(Role::Mark(end)) && !self.vocabulary.marks(end).is_empty();
            item.usual =
                if End::BOTH.into_iter().any(is_replaced) { Some(Role::Floor) } else { usual };
        }
        let mut terrain =
            Vec::from_iter(self.items.iter_mut().filter(|item| match (item.named, item.usual) {
                _ if item.is_frame => false,
                (Some(cell), _) => !cell.role.is_mark() && cell.special.is_none(),
                (None, Some(Role::Mark(_))) => item.count >= FEWEST_AS_TERRAIN,
                (None, _) => item.count > 1 || item.symbol == Symbol::Char(' '),
            }));
        terrain.sort_by_key(|item| Reverse(item.count));
        terrain.into_iter().take(2).for_each(|item| item.is_common = true);
    }
}
