//! What the user's options say of a text's symbols. They count before any guess.

use super::symbol::{Cell, Role, Symbol};
use crate::byte_set::ByteSet;
use crate::ends::End;
use crate::{Error, ReadOptions, expand_symbols};

/// The symbols that the options name, and the characters that are left to separate cells.
pub(crate) struct Vocabulary<'a> {
    pub(crate) options: &'a ReadOptions,
    /// Each argument that names walls, floor or a cost, and that cost. Later ones win.
    priced: Vec<(&'a str, f64)>,
    exact: Vec<Exact<'a>>,
    pub(crate) separators: ByteSet,
}

/// An argument whose symbols keep their case.
struct Exact<'a> {
    typed: &'a str,
    /// With its ranges spelt out.
    symbols: Vec<char>,
    /// The end that they mark, or `None` if they are special.
    end: Option<End>,
}

impl Exact<'_> {
    fn names(&self, symbol: Symbol, separated: bool) -> bool {
        let whole = Symbol::of(self.typed);
        let is_number = matches!(whole, Symbol::Number(_) | Symbol::Char('0'..='9') | Symbol::NAN);
        let is_same = |&part: &char| Symbol::of_char(part) == symbol;
        if is_number && separated { whole == symbol } else { self.symbols.iter().any(is_same) }
    }
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn new(options: &'a ReadOptions) -> Result<Self, Error> {
        let mut priced = Vec::new();
        for (list, cost) in options.named_symbols()? {
            priced.extend(parts(list).map(|part| (part, cost)));
        }
        let (start, goal, mut exact) = (Some(End::Start), Some(End::Goal), Vec::new());
        let lists = [(&options.starts, start), (&options.goals, goal), (&options.specials, None)];
        for (lists, end) in lists {
            let of = |typed| Exact { typed, symbols: expand_symbols(typed), end };
            exact.extend(lists.iter().flat_map(|list| parts(list)).map(of));
        }
        let named = priced.iter().map(|it| it.0).chain(exact.iter().map(|it| it.typed));
        let named = String::from_iter(named);
        let is_free = |byte| b",;|&".contains(&byte) && !named.contains(char::from(byte));
        let separators = ByteSet::from_fn(|byte| byte.is_ascii_whitespace() || is_free(byte));
        Ok(Self { options, priced, exact, separators })
    }

    pub(crate) fn names_walls(&self) -> bool {
        !self.options.walls.is_empty()
    }

    /// The arguments that name the symbols of `end`.
    pub(crate) fn marks(&self, end: End) -> &'a [String] {
        end.pick(&self.options.starts, &self.options.goals)
    }

    /// The cost that an option gives `symbol`, in a grid whose cells may be `separated`.
    fn named_cost(&self, symbol: Symbol, separated: bool) -> Option<f64> {
        let mut latest_first = self.priced.iter().rev();
        latest_first.find(|(argument, _)| symbol.is_in(argument, separated)).map(|&(_, cost)| cost)
    }

    /// What the options make of the cell `text`. The symbols of ends and rules keep their case.
    pub(crate) fn cell(&self, text: &str, separated: bool) -> Option<Cell> {
        let (symbol, only) = (Symbol::of(text), text.parse::<char>());
        let is_spelt_by =
            |it: &Exact| it.typed == text || it.symbols.iter().any(|&it| only == Ok(it));
        let exact = self.exact.iter().filter(|named| match symbol.number() {
            None if symbol != Symbol::NAN => is_spelt_by(named),
            _ => named.names(symbol, separated),
        });
        let special = text.chars().next().filter(|_| exact.clone().any(|it| it.end.is_none()));
        let weight = symbol.number().filter(|&it| self.options.weights && it >= 0.0);
        let cost = self.named_cost(symbol, separated).or(weight.filter(|_| special.is_none()));
        let is_wall = cost.is_some_and(|cost| cost == 0.0 || cost == f64::INFINITY);
        let role = match exact.filter_map(|named| named.end).next() {
            Some(end) => Role::Mark(end),
            None if is_wall => return Some(Cell { role: Role::Wall, cost: 0.0, special: None }),
            None => (cost.is_some() || special.is_some()).then_some(Role::Floor)?,
        };
        Some(Cell { role, cost: cost.filter(|_| !is_wall).unwrap_or(1.0), special })
    }

    /// Whether any option names `symbol` in either case, if `10` is one number.
    fn names(&self, symbol: Symbol) -> bool {
        self.named_cost(symbol, true).is_some()
            || self.exact.iter().any(|it| it.names(symbol, true))
    }

    /// The numbers that the options name, in a grid of separated numbers.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = f64> {
        let priced = self.priced.iter().map(|named| named.0);
        let typed = priced.chain(self.exact.iter().map(|named| named.typed)).map(Symbol::of);
        let symbols = typed.chain(('0'..='9').map(Symbol::Char));
        let named = symbols.filter(|&symbol| self.names(symbol));
        named.filter_map(|symbol| symbol.number().or((symbol == Symbol::NAN).then_some(f64::NAN)))
    }

    /// The arguments that name floor.
    pub(crate) fn floors(&self) -> impl Iterator<Item = &'a str> {
        self.priced.iter().filter(|&&(_, cost)| cost > 0.0).map(|&(argument, _)| argument)
    }

    /// What `symbol` would be taken for, before the rest of the grid is known.
    pub(crate) fn role(&self, symbol: Symbol) -> Option<Role> {
        let weight = || symbol.number().filter(|_| self.options.weights);
        match self.named_cost(symbol, false).or(self.named_cost(symbol, true)).or_else(weight) {
            Some(cost) => Some(if cost == 0.0 { Role::Wall } else { Role::Floor }),
            None if self.names(symbol) => Some(Role::START),
            None => match symbol.default_role()? {
                Role::Wall if self.names_walls() => Some(Role::Floor),
                role => Some(role),
            },
        }
    }

    pub(crate) fn role_of(&self, cell: &str) -> Option<Role> {
        self.role(Symbol::of(cell))
    }

    pub(crate) fn role_of_char(&self, cell: char) -> Option<Role> {
        self.role(Symbol::of_char(cell))
    }

    /// Whether `cell` is written, and is no floor.
    pub(crate) fn is_solid(&self, cell: &str) -> bool {
        self.role_of(cell) != Some(Role::Floor)
    }

    pub(crate) fn is_separator(&self, symbol: char) -> bool {
        symbol.is_ascii() && self.separators.contains(symbol as u8)
    }

    pub(crate) fn trim<'t>(&self, row: &'t str) -> &'t str {
        row.trim_matches(|symbol| self.is_separator(symbol))
    }

    pub(crate) fn trim_end<'t>(&self, row: &'t str) -> &'t str {
        row.trim_end_matches(|symbol| self.is_separator(symbol))
    }
}

/// `1,2` lists two symbols, while `,` names the comma.
fn parts(list: &str) -> impl Iterator<Item = &str> {
    let is_list = !list.split(',').any(str::is_empty);
    list.split(move |symbol| is_list && symbol == ',')
}
