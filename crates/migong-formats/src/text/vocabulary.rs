//! What the user's options say of a text's symbols. They count before any guess.

use super::symbol::{Role, Symbol};
use crate::byte_set::ByteSet;
use crate::ends::End;
use crate::{Error, ReadOptions, expand_symbols};

/// The symbols that the options name, and the characters that are left to separate cells.
pub(crate) struct Vocabulary<'a> {
    pub(crate) options: &'a ReadOptions,
    /// Each argument that names walls, floor or a cost, and that cost. Later ones win.
    priced: Vec<(&'a str, f64)>,
    exact: Vec<Exact<'a>>,
    pub(super) separators: ByteSet,
}

/// An argument whose symbols keep their case.
struct Exact<'a> {
    typed: &'a str,
    /// With its ranges spelt out.
    symbols: String,
    /// The end that they mark, or `None` if they are special.
    end: Option<End>,
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn new(options: &'a ReadOptions) -> Result<Self, Error> {
        let named = options.named_symbols()?.into_iter();
        let priced = Vec::from_iter(
            named.flat_map(|(list, cost)| parts(list).map(move |part| (part, cost))),
        );
        let lists = [
            (&options.starts, Some(End::Start)),
            (&options.goals, Some(End::Goal)),
            (&options.specials, None),
        ];
        let mut exact = Vec::new();
        for (arguments, end) in lists {
            let expand =
                |typed| Exact { typed, symbols: String::from_iter(expand_symbols(typed)), end };
            exact.extend(arguments.iter().flat_map(|list| parts(list)).map(expand));
        }
        let arguments =
            priced.iter().map(|named| named.0).chain(exact.iter().map(|named| named.typed));
        let named = String::from_iter(arguments);
        let separators = ByteSet::from_fn(|byte| {
            byte.is_ascii_whitespace()
                || b",;|&".contains(&byte) && !named.contains(char::from(byte))
        });
        Ok(Self { options, priced, exact, separators })
    }

    pub(super) fn names_walls(&self) -> bool {
        !self.options.walls.is_empty()
    }

    /// The arguments that name the symbols of `end`.
    pub(super) fn marks(&self, end: End) -> &'a [String] {
        end.pick(&self.options.starts, &self.options.goals)
    }

    pub(super) fn allows_several(&self) -> bool {
        self.options.each || self.options.levels
    }

    /// The cost that an option gives `symbol`, in a grid whose cells may be `separated`.
    pub(super) fn named_cost(&self, symbol: Symbol, separated: bool) -> Option<f64> {
        let mut latest_first = self.priced.iter().rev();
        latest_first.find(|(argument, _)| symbol.is_in(argument, separated)).map(|&(_, cost)| cost)
    }

    /// For each option that names `cell` in its own case, the end that it marks, or `None` if it
    /// makes the cell special.
    pub(super) fn named_exactly(
        &self,
        cell: &str,
        separated: bool,
    ) -> impl Iterator<Item = Option<End>> {
        let (symbol, is_single) = (Symbol::of(cell), cell.chars().count() == 1);
        let names = move |named: &&Exact| match Symbol::of(named.typed) {
            whole @ (Symbol::Number(_) | Symbol::Char('0'..='9') | Symbol::NAN) if separated => {
                whole == symbol
            }
            _ if symbol.number().is_some() => symbol.is_in(&named.symbols, false),
            _ => named.typed == cell || is_single && named.symbols.contains(cell),
        };
        self.exact.iter().filter(names).map(|named| named.end)
    }

    /// Whether any option names `symbol`, in either case.
    pub(super) fn names(&self, symbol: Symbol, separated: bool) -> bool {
        self.named_cost(symbol, separated).is_some()
            || self.exact.iter().any(|named| match Symbol::of(named.typed) {
                whole @ Symbol::Number(_) => whole == symbol,
                whole @ (Symbol::Char('0'..='9') | Symbol::NAN) if separated => whole == symbol,
                _ => symbol.is_in(&named.symbols, false),
            })
    }

    /// The numbers that the options name, in a grid of separated numbers.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = f64> {
        let priced = self.priced.iter().map(|named| named.0);
        let typed = priced.chain(self.exact.iter().map(|named| named.typed)).map(Symbol::of);
        let symbols = typed.chain(('0'..='9').map(Symbol::Char));
        let named = symbols.filter(|&symbol| self.names(symbol, true));
        named.filter_map(|symbol| symbol.number().or((symbol == Symbol::NAN).then_some(f64::NAN)))
    }

    /// The arguments that name floor.
    pub(super) fn floors(&self) -> impl Iterator<Item = &'a str> {
        self.priced.iter().filter(|&&(_, cost)| cost > 0.0).map(|&(argument, _)| argument)
    }

    /// What `symbol` would be taken for, before the rest of the grid is known.
    pub(super) fn role(&self, symbol: Symbol) -> Option<Role> {
        let weight = || symbol.number().filter(|_| self.options.weights);
        match self.named_cost(symbol, false).or(self.named_cost(symbol, true)).or_else(weight) {
            Some(cost) => Some(if cost == 0.0 { Role::Wall } else { Role::Floor }),
            None if self.names(symbol, false) => Some(Role::START),
            None => match symbol.default_role()? {
                Role::Wall if self.names_walls() => Some(Role::Floor),
                role => Some(role),
            },
        }
    }

    pub(super) fn is_separator(&self, symbol: char) -> bool {
        symbol.is_ascii() && self.separators.contains(symbol as u8)
    }

    pub(super) fn trim_end<'t>(&self, row: &'t str) -> &'t str {
        row.trim_end_matches(|symbol| self.is_separator(symbol))
    }
}

/// `1,2` lists two symbols, while `,` names the comma.
fn parts(list: &str) -> impl Iterator<Item = &str> {
    let is_list = !list.split(',').any(str::is_empty);
    list.split(move |symbol| is_list && symbol == ',')
}
