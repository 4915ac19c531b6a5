//! The different symbols of a table, and what each means before anything is guessed.

use std::collections::HashMap;

use crate::ends::{End, Numbered};
use crate::text::census::Entry;
use crate::text::lex::{Cell, Role, Source, Symbol, Vocabulary, is_missing_value};

/// A larger maze is judged by its top left corner of this many rows and columns.
pub(super) const JUDGED_SIDE: usize = 64;

/// The cells of a row, each with its place among the entries.
type Row<'a> = Box<dyn Iterator<Item = (Option<usize>, &'a str)> + 'a>;

/// Cells that are not yet understood: a text's tables, or an array's numbers.
pub(crate) struct Symbols<'a> {
    /// Each spelling of a cell, in order of first appearance.
    pub(crate) entries: &'a [Entry<'a>],
    pub(crate) is_separated: bool,
    /// The size, the rows and the numbered ends of the largest maze.
    pub(crate) size: [usize; 2],
    pub(crate) row: &'a dyn Fn(usize) -> Row<'a>,
    pub(crate) numbered: Option<&'a Numbered>,
    /// The symbol that the text calls the wall.
    pub(crate) stated_wall: Option<&'a str>,
    /// The text that the cells are slices of, if there is one.
    pub(crate) source: Option<Source<'a>>,
}

/// A symbol in all its spellings. All the costs of a table of weights are one.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub(super) symbol: Symbol<'a>,
    /// Its first appearance.
    pub(super) text: &'a str,
    pub(super) count: usize,
    /// What an option makes it.
    pub(super) named: Option<Role>,
    /// What it usually means in this company.
    pub(super) usual: Option<Role>,
    /// What a legend makes it.
    pub(super) role: Role,
    /// Whether it is one of the two commonest, as a wall and a floor are.
    pub(super) is_common: bool,
    /// Whether it only rings the grid, which has a wall and a floor besides.
    pub(super) is_frame: bool,
    /// Whether only an option may give it a meaning, as a missing value or a negative cost.
    pub(super) is_damage: bool,
}

impl<'a> Item<'a> {
    fn new(text: &'a str, named: Option<Role>, weights: bool) -> Self {
        let (symbol, role) = (Symbol::of(text), named.unwrap_or(Role::Floor));
        let has_run_together = matches!(symbol, Symbol::Word(_)) && symbol.number().is_some();
        let is_garbled = text.contains(|it: char| it.is_control() || it == '\u{fffd}');
        let is_no_cost = symbol.number().is_some_and(|it| it < 0.0 && weights || it.is_infinite());
        let is_damage = has_run_together || is_garbled || is_no_cost || is_missing_value(text);
        let (usual, count, is_common, is_frame) = (symbol.default_role(), 0, false, false);
        Self { symbol, text, count, named, usual, role, is_common, is_frame, is_damage }
    }

    pub(super) fn is_number(&self) -> bool {
        self.symbol.number().is_some()
    }

    pub(super) fn is_as_usual(&self) -> bool {
        self.usual == Some(self.role)
    }

    /// The end that it usually marks.
    pub(super) fn usual_end(&self) -> Option<End> {
        End::BOTH.into_iter().find(|&end| self.usual == Some(Role::Mark(end)))
    }
}

pub(super) struct Inventory<'a> {
    /// In reading order.
    pub(super) items: Vec<Item<'a>>,
    pub(super) vocabulary: &'a Vocabulary<'a>,
    pub(super) symbols: &'a Symbols<'a>,
    /// For each entry, its place in `items` and what an option makes it.
    entries: Vec<(usize, Option<Cell>)>,
    /// The place in `items` of each cell that is judged, row by row.
    pub(super) corner: Vec<Vec<Option<usize>>>,
}

impl<'a> Inventory<'a> {
    pub(super) fn new(symbols: &'a Symbols<'a>, vocabulary: &'a Vocabulary) -> Self {
        let (mut items, mut entries, mut places) = (Vec::<Item>::new(), Vec::new(), HashMap::new());
        let weights = vocabulary.options.weights;
        for &Entry { text, count } in symbols.entries {
            let (symbol, cell) = (Symbol::of(text), vocabulary.cell(text, symbols.is_separated));
            let named = cell.map(|cell| cell.role);
            let is_cost = weights && named == Some(Role::Floor) && symbol.number().is_some();
            let key = ((!is_cost).then_some(symbol), cell.map(|cell| (cell.role, cell.special)));
            let place = *places.entry(key).or_insert(items.len());
            items.extend((place == items.len()).then(|| Item::new(text, named, weights)));
            items[place].count += count;
            entries.push((place, cell));
        }
        let place = |cell: (Option<usize>, &str)| Some(entries[cell.0?].0);
        let row = |row| Vec::from_iter((symbols.row)(row).take(JUDGED_SIDE).map(place));
        let corner = (0..symbols.size[0].min(JUDGED_SIDE)).map(row).collect();
        let mut inventory = Self { items, vocabulary, symbols, entries, corner };
        inventory.find_frame();
        inventory.settle_usual_roles();
        inventory
    }

    /// What each entry of the census becomes, once the `items` have their roles.
    pub(super) fn cells(&self, items: &[Item]) -> Vec<Cell> {
        let plain = |role| Cell { role, cost: f64::from(role != Role::Wall), special: None };
        self.entries.iter().map(|&(at, named)| named.unwrap_or(plain(items[at].role))).collect()
    }

    /// The first symbol is a frame if it is no usual ground, and is most outer cells and no others.
    fn find_frame(&mut self) {
        let [rows, cols] = self.symbols.size;
        let [first, others @ ..] = &mut self.items[..] else { return };
        let is_inside = |row: &Vec<_>| row.iter().take(cols - 1).skip(1).any(|&it| it == Some(0));
        first.is_frame = first.named.is_none()
            && first.usual.is_none_or(Role::is_mark)
            && others.iter().filter(|item| item.count > 1).count() > 1
            && (3 * (rows + cols - 2) / 2 + 1..=2 * (rows + cols)).contains(&first.count)
            && !self.corner.iter().take(rows - 1).skip(1).any(is_inside);
    }

    /// Applies the rules that depend on a symbol's company.
    fn settle_usual_roles(&mut self) {
        let has = |symbol| self.items.iter().any(|item| item.symbol == Symbol::Char(symbol));
        let is_pacman = has('%') && has('P') && (has(' ') || has('-'));
        let walls = self.items.iter().filter(|item| item.usual == Some(Role::Wall)).count();
        let is_terrain = |item: &Item| match item.symbol {
            _ if item.named.is_some() => item.is_number(),
            Symbol::Char('1') => item.count > 1 || walls == 1,
            _ => item.is_number() && item.usual_end().is_none(),
        };
        let among_digits = self.items.len() <= 2 || self.items.iter().any(is_terrain);
        for item in &mut self.items {
            match item.symbol {
                Symbol::Char('.') if is_pacman => item.usual = Some(Role::GOAL),
                Symbol::Char('2' | '3') if !among_digits => item.usual = None,
                _ => {}
            }
            if item.usual_end().is_some_and(|end| !self.vocabulary.marks(end).is_empty()) {
                item.usual = Some(Role::Floor);
            }
        }
        // A mark that appears up to three times is a slip, or several goals.
        let is_ground = |item: &&mut Item| match item.named {
            Some(role) => !role.is_mark(),
            None if item.usual_end().is_some() => item.count > 3,
            None => item.count > 1 || item.symbol == Symbol::BLANK,
        };
        let mut ground = Vec::from_iter(self.items.iter_mut().filter(is_ground));
        ground.sort_by_key(|item| (item.is_frame, std::cmp::Reverse(item.count)));
        ground.into_iter().take(2).for_each(|item| item.is_common = true);
    }
}
