//! What a cell's text usually stands for.

use crate::ends::End;

/// A cell's text, with its spellings made one: `x` is `X`, and `1.0` and `true` are `1`, and
/// `-NaN` is `nan`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Symbol<'a> {
    Char(char),
    /// The bits of a number that is not one digit.
    Number(u64),
    Word(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    Mark(End),
}

impl Role {
    pub(super) const START: Self = Self::Mark(End::Start);
    pub(super) const GOAL: Self = Self::Mark(End::Goal);

    pub(super) fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_))
    }
}

impl<'a> Symbol<'a> {
    /// It has no number, so that it is never a cost.
    pub(super) const NAN: Self = Self::Word("nan");

    pub(super) fn of(cell: &'a str) -> Self {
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

    pub(super) fn of_char(symbol: char) -> Self {
        Self::Char(symbol.to_ascii_uppercase())
    }

    fn of_number(number: f64) -> Self {
        match char::from_digit(number as u32, 10) {
            _ if number.is_nan() => Self::NAN,
            Some(digit) if f64::from(number as u32) == number => Self::Char(digit),
            _ => Self::Number(number.to_bits()),
        }
    }

    pub(super) fn number(self) -> Option<f64> {
        match self {
            Self::Char(symbol) => symbol.to_digit(10).map(f64::from),
            Self::Number(bits) => Some(f64::from_bits(bits)),
            Self::Word(word) => parse_number(word).filter(|number| !number.is_nan()),
        }
    }

    /// Whether an option's `argument` names this. Where cells are `separated`, `10` is one number.
    pub(super) fn is_in(self, argument: &str, separated: bool) -> bool {
        match (Symbol::of(argument), self) {
            (Symbol::Word(word), Self::Word(cell)) => word.eq_ignore_ascii_case(cell),
            (whole @ (Symbol::Char(_) | Symbol::Number(_) | Symbol::NAN), _) if separated => {
                whole == self
            }
            _ => argument.chars().any(|part| Self::of_char(part) == self),
        }
    }

    pub(super) fn default_role(self) -> Option<Role> {
        let Self::Char(symbol) = self else { return None };
        Some(match symbol {
            '1' | '#' | '%' | '*' | 'X' | '@' | '+' | '█' | '▓' | '■' | '⬛' => Role::Wall,
            '0' | '.' | 'O' | '-' | '_' | '·' | '□' | '⬜' | ' ' => Role::Floor,
            'S' | 'A' | 'P' | '2' | '起' | '入' => Role::START,
            'E' | 'G' | 'F' | 'B' | '3' | '终' | '出' => Role::GOAL,
            _ => return None,
        })
    }
}

fn parse_number(text: &str) -> Option<f64> {
    // C and Java write `0.5f` and `5000000000L`.
    let float = text.strip_suffix('f').filter(|digits| digits.contains(['.', 'e', 'E']));
    let text = float.unwrap_or_else(|| text.trim_end_matches('L'));
    if text.contains(',') { text.replace(',', ".").parse() } else { text.parse() }.ok()
}

/// The end that a whole `word` names.
pub(super) fn end_named(word: &str) -> Option<End> {
    const STARTS: [&str; 8] =
        ["start", "begin", "in", "entry", "enter", "entrance", "起点", "入口"];
    const GOALS: [&str; 7] = ["end", "goal", "finish", "out", "exit", "终点", "出口"];
    let is_among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    End::BOTH.into_iter().find(|end| is_among(end.pick(&STARTS, &GOALS)))
}

/// Whether `cell` is what programs write where a value is missing.
pub(super) fn is_missing_value(cell: &str) -> bool {
    const SPELLINGS: [&str; 8] = ["nan", "-nan", "na", "n/a", "#n/a", "null", "none", "undefined"];
    let is_sheet_error = cell.len() > 4 && cell.starts_with('#') && cell.ends_with(['!', '?']);
    is_sheet_error || SPELLINGS.iter().any(|word| word.eq_ignore_ascii_case(cell))
}
