//! What one cell says of itself.

use migong::Direction;
use migong_words::Message;
use serde_json::{Map, Value};

use super::names::{Axis, Names, plain};
use crate::ends::End;
use crate::notation::pair;

/// The cells of a file in its own order, and what it says beside them.
#[derive(Default)]
pub(super) struct Listing {
    pub(super) cells: Vec<Cell>,
    /// The length of the inner lists, if the cells come in lists of lists.
    pub(super) run: Option<usize>,
    pub(super) ends: Vec<(End, Place)>,
    pub(super) names: Names,
    pub(super) notes: Vec<Message>,
}

/// A position in the file's own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    /// The row and the column, unless the walls say otherwise. So y comes before x.
    pub(super) numbers: [i32; 2],
    /// The name of the first, if they have names.
    pub(super) axis: Option<Axis>,
}

/// A flag for each side. Whether a true one is a wall or a door is not yet known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Sides {
    #[default]
    None,
    /// In the order of [`Direction::STRAIGHT`]. Some files give each wall to only one of its cells.
    Named([Option<bool>; 4]),
    /// Four bits, in an order that the file does not tell.
    Bits(u8),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    pub(super) place: Option<Place>,
    pub(super) sides: Sides,
    /// Whether the field of the sides has `wall` in its name.
    pub(super) speaks_of_walls: bool,
    pub(super) is_solid: Option<bool>,
    pub(super) end: Option<End>,
}

impl Place {
    pub(super) fn bare(numbers: [i32; 2]) -> Self {
        Self { numbers, axis: None }
    }

    pub(super) fn of(value: &Value, names: &mut Names) -> Option<Self> {
        match value {
            Value::String(text) => pair(text).map(Self::bare),
            Value::Array(numbers) if numbers.len() == 2 => {
                Some(Self::bare([whole(&numbers[0])?, whole(&numbers[1])?]))
            }
            Value::Object(fields) => Self::of_axes(fields, names).or_else(|| {
                let mut fields = fields.iter();
                fields.find_map(|(name, value)| {
                    names.get(name).is_place.then(|| Self::of(value, names))?
                })
            }),
            _ => None,
        }
    }

    fn of_axes(fields: &Map<String, Value>, names: &mut Names) -> Option<Self> {
        let mut numbers = [None; 4];
        for (name, value) in fields {
            if let Some(number) = whole(value)
                && let Some(axis) = names.get(name).axis
            {
                numbers[axis as usize] = Some(number);
            }
        }
        [(Axis::Row, Axis::Col), (Axis::Y, Axis::X)].into_iter().find_map(|(first, second)| {
            let numbers = [numbers[first as usize]?, numbers[second as usize]?];
            Some(Self { numbers, axis: Some(first) })
        })
    }

    pub(super) fn shown(self) -> String {
        match (self.axis, self.numbers) {
            (Some(Axis::Y), [y, x]) => format!("x={x}, y={y}"),
            (Some(_), [row, col]) => format!("row={row}, col={col}"),
            (None, [first, second]) => format!("({first}, {second})"),
        }
    }
}

impl Cell {
    pub(super) fn of(value: &Value, names: &mut Names) -> Option<Self> {
        let Value::Object(fields) = value else {
            return Some(Self { sides: Sides::of_bits(value)?, ..Self::default() });
        };
        let (place, sides) = (Place::of(value, names), Sides::of_fields(fields, names));
        let mut cell = Self { place, sides, ..Self::default() };
        for (written, value) in fields {
            let name = names.get(written);
            if name.side.is_some() && sides != Sides::None || name.axis.is_some() || name.is_place {
                cell.speaks_of_walls |= name.says_wall;
            } else if let Some(is_set) = value.as_bool()
                && (name.is_solid || name.end.is_some())
            {
                cell.is_solid = cell.is_solid.or(name.is_solid.then_some(is_set));
                cell.end = cell.end.or(name.end.filter(|_| is_set));
            } else if cell.sides == Sides::None
                && name.is_sides
                && let Some(sides) = Sides::of(value, names)
            {
                (cell.sides, cell.speaks_of_walls) = (sides, name.says_wall);
            } else if let Some(end) = value.as_str().and_then(|kind| names.get(kind).end) {
                cell.end = Some(end);
            } else {
                names.pass_over(written);
            }
        }
        (cell.sides != Sides::None || cell.is_solid.is_some()).then_some(cell)
    }

    /// Whether it can be nothing else, as a bare number can.
    pub(super) fn is_plainly_a_cell(&self) -> bool {
        self.speaks_of_walls || !matches!(self.sides, Sides::Bits(_))
    }
}

impl Sides {
    /// Reads `{"top": true, …}`, `["N", "W"]`, `"NW"`, `[1, 0, 0, 1]` or `9`.
    fn of(value: &Value, names: &mut Names) -> Option<Self> {
        match value {
            Value::Object(fields) => {
                Some(Self::of_fields(fields, names)).filter(|&it| it != Self::None)
            }
            Value::String(letters) => Self::of_names(letters.matches(char::is_alphanumeric), names),
            Value::Array(listed) if listed.iter().all(Value::is_string) => {
                Self::of_names(listed.iter().filter_map(Value::as_str), names)
            }
            _ => Self::of_bits(value),
        }
    }

    fn of_fields(fields: &Map<String, Value>, names: &mut Names) -> Self {
        let mut flags = [None; 4];
        // Beside `c`, an `r` is the row.
        let is_row = |name: &str| name == "r" && fields.contains_key("c");
        for (name, value) in fields.iter().filter(|(name, _)| !is_row(name)) {
            if let Some(side) = names.get(name).side {
                let neighbour = || Place::of(value, names).map(|_| true);
                flags[side as usize] = flag(value).or_else(neighbour).or(flags[side as usize]);
            }
        }
        let has =
            |side: Direction| flags[side as usize].or(flags[side.opposite() as usize]).is_some();
        if has(Direction::Down) && has(Direction::Right) { Self::Named(flags) } else { Self::None }
    }

    /// The sides that are listed are true. `X` is the way that x grows, and `x` the way back.
    fn of_names<'a>(listed: impl Iterator<Item = &'a str>, names: &mut Names) -> Option<Self> {
        let mut flags = [Some(false); 4];
        for name in listed {
            let along_an_axis = ["Y", "X", "y", "x"].iter().position(|&way| way == name);
            flags[along_an_axis.or_else(|| Some(names.get(name).side? as usize))?] = Some(true);
        }
        Some(Self::Named(flags))
    }

    fn of_bits(value: &Value) -> Option<Self> {
        let bits = match value {
            Value::Array(flags) if flags.len() == 4 => {
                flags.iter().try_fold(0, |bits, it| Some(bits << 1 | u8::from(flag(it)?)))
            }
            _ => value.as_u64().filter(|&bits| bits < 16).map(|bits| bits as u8),
        };
        bits.map(Self::Bits)
    }
}

/// Where a side holds its neighbour, `null` is none.
fn flag(value: &Value) -> Option<bool> {
    match value {
        Value::Null => Some(false),
        Value::Bool(flag) => Some(*flag),
        Value::Number(_) => {
            whole(value).filter(|number| (0..=1).contains(number)).map(|it| it == 1)
        }
        Value::String(word) => match &*plain(word) {
            "1" | "true" | "yes" | "wall" | "closed" => Some(true),
            "0" | "false" | "no" | "open" | "door" | "path" | "passage" => Some(false),
            _ => None,
        },
        Value::Array(_) | Value::Object(_) => None,
    }
}

fn whole(value: &Value) -> Option<i32> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}
