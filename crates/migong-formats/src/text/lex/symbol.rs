//! What a cell's text usually stands for.

use crate::ends::End;

/// A cell's text, with its spellings made one: `x` is `X`, and `1.0` and `true` are `1`, and
/// `-NaN` is `nan`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol<'a> {
    Char(char),
    /// The bits of a number that is not one digit.
    Number(u64),
    Word(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Wall,
    Floor,
    Mark(End),
}

impl Role {
    pub(crate) const START: Self = Self::Mark(End::Start);
    pub(crate) const GOAL: Self = Self::Mark(End::Goal);
    pub(crate) const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::START, Self::GOAL];

    pub(crate) fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_))
    }
}

/// What the cells of one spelling become.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) role: Role,
    /// The cost of entering it, which is 0 for a wall.
    pub(crate) cost: f64,
    /// Its symbol, if a rule wants to know where it stands.
    pub(crate) special: Option<char>,
}

impl<'a> Symbol<'a> {
    pub(crate) const BLANK: Self = Self::Char(' ');
    /// It has no number, so that it is never a cost.
    pub(crate) const NAN: Self = Self::Word("nan");

    pub(crate) fn of(cell: &'a str) -> Self {
        let mut chars = cell.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Self::Char(' '),
            (Some(only), None) => Self::of_char(only),
            // `01` is more likely two cells that have lost their separator.
            (Some('0'), Some('0'..='9')) => Self::Word(cell),
            _ if cell.eq_ignore_ascii_case("true") => Self::Char('1'),
            _ if cell.eq_ignore_ascii_case("false") => Self::Char('0'),
            _ => parse_number(cell).map_or(Self::Word(cell), Self::of_number),
        }
    }

    pub(crate) fn of_char(symbol: char) -> Self {
        Self::Char(symbol.to_ascii_uppercase())
    }

    fn of_number(number: f64) -> Self {
        match char::from_digit(number as u32, 10) {
            _ if number.is_nan() => Self::NAN,
            Some(digit) if f64::from(number as u32) == number => Self::Char(digit),
            _ => Self::Number(number.to_bits()),
        }
    }

    pub(crate) fn number(self) -> Option<f64> {
        match self {
            Self::Char(symbol) => symbol.to_digit(10).map(f64::from),
            Self::Number(bits) => Some(f64::from_bits(bits)),
            Self::Word(word) => parse_number(word).filter(|number| !number.is_nan()),
        }
    }

    pub(crate) fn is_negative(self) -> bool {
        self.number().is_some_and(|number| number < 0.0)
    }

    /// Whether an option's `argument` names this. Where cells are `separated`, `10` is one number.
    pub(crate) fn is_in(self, argument: &'a str, separated: bool) -> bool {
        match (Symbol::of(argument), self) {
            (Symbol::Word(word), Self::Word(cell)) => word.eq_ignore_ascii_case(cell),
            (it @ (Self::Char(_) | Self::Number(_) | Self::NAN), _) if separated => it == self,
            _ => argument.chars().any(|part| Self::of_char(part) == self),
        }
    }

    pub(crate) fn default_role(self) -> Option<Role> {
        let symbol = match self {
            Self::Char(symbol) => symbol,
            Self::Word(word) => return End::named(word).map(Role::Mark),
            Self::Number(_) => return None,
        };
        Some(match symbol {
            '1' | '#' | '%' | '*' | 'X' | '@' | '+' | '█' | '▓' | '■' | '⬛' => Role::Wall,
            '0' | '.' | 'O' | '-' | '_' | '·' | '□' | '⬜' | ' ' => Role::Floor,
            'S' | 'A' | 'P' | '2' | '起' | '入' => Role::START,
            'E' | 'G' | 'F' | 'B' | '3' | '终' | '出' => Role::GOAL,
            _ => return None,
        })
    }
}

/// How often each of the first few different `symbols` appears, the commonest first.
pub(crate) fn tally<'a>(symbols: impl Iterator<Item = Symbol<'a>>) -> Vec<(Symbol<'a>, usize)> {
    let mut kinds = Vec::<(Symbol, usize)>::new();
    for symbol in symbols {
        match kinds.iter_mut().take(64).find(|kind| kind.0 == symbol) {
            Some(kind) => kind.1 += 1,
            None => kinds.push((symbol, 1)),
        }
    }
    kinds.sort_by_key(|kind| std::cmp::Reverse(kind.1));
    kinds
}

fn parse_number(text: &str) -> Option<f64> {
    // C and Java write `0.5f` and `5000000000L`.
    let float = text.strip_suffix('f').filter(|digits| digits.contains(['.', 'e', 'E']));
    let text = float.unwrap_or_else(|| text.trim_end_matches('L'));
    if text.contains(',') { text.replace(',', ".").parse() } else { text.parse() }.ok()
}

/// Whether `cell` is what programs write where a value is missing.
pub(crate) fn is_missing_value(cell: &str) -> bool {
    const SPELLINGS: [&str; 8] = ["nan", "-nan", "na", "n/a", "#n/a", "null", "none", "undefined"];
    let is_sheet_error = cell.len() > 4 && cell.starts_with('#') && cell.ends_with(['!', '?']);
    is_sheet_error || SPELLINGS.iter().any(|word| word.eq_ignore_ascii_case(cell))
}
