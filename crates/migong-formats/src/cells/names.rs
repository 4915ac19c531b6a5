//! What the names of fields mean, whatever their case and punctuation.

use std::collections::{BTreeSet, HashMap};

use migong::Direction::{self, Down, Left, Right, Up};

use crate::Notation;
use crate::ends::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Col,
    X,
    Y,
}

impl Axis {
    /// How cells are written if this axis comes first, and they count as in the `usual` notation.
    pub(crate) fn leading(self, usual: Notation) -> Notation {
        Notation::new().one_based(usual.base() == 1).xy(matches!(self, Self::Col | Self::X))
    }
}

const SIDES: [(&str, Direction); 4] = [
    ("n north top up u t above norte nord 上 北", Up),
    ("s south bottom down d b below bot sur sul sud 下 南", Down),
    ("e east right r este leste est 右 东", Right),
    ("w west left l oeste ouest 左 西", Left),
];

const AXES: [(&str, Axis); 4] = [
    ("row r i line 行", Axis::Row),
    ("col column c j 列", Axis::Col),
    ("x", Axis::X),
    ("y", Axis::Y),
];

/// The words that may stand before or after a name's meaning, as in `hasNorthWall` and `pos_x`.
const TRIMMINGS: &str = "has is can go move walls wall border door open position pos point coords coord cell node index";

const MOST_TRIMMINGS: usize = 2;

/// `name` in small letters, without spaces or punctuation.
pub(crate) fn plain(name: &str) -> String {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What a field's name may mean. Its value and its neighbours settle which.
#[derive(Clone, Copy)]
pub(super) struct Name {
    pub(super) side: Option<Direction>,
    pub(super) axis: Option<Axis>,
    pub(super) end: Option<End>,
    pub(super) is_place: bool,
    /// Whether it may hold all of a cell's sides.
    pub(super) is_sides: bool,
    /// Whether it may say that the whole cell is a wall.
    pub(super) is_solid: bool,
    /// Whether it may only repeat the maze's size.
    pub(super) is_size: bool,
    pub(super) says_wall: bool,
}

/// The names met so far. Every cell repeats the same few, so each is worked out once.
#[derive(Default)]
pub(super) struct Names {
    known: HashMap<String, Name>,
    /// The fields that meant nothing.
    pub(super) unused: BTreeSet<String>,
}

impl Names {
    pub(super) fn get(&mut self, written: &str) -> Name {
        match self.known.get(written) {
            Some(&name) => name,
            None => *self.known.entry(written.to_owned()).or_insert(Name::of(written)),
        }
    }

    pub(super) fn pass_over(&mut self, written: &str) {
        if !self.unused.contains(written) {
            self.unused.insert(written.to_owned());
        }
    }
}

impl Name {
    pub(super) fn of(written: &str) -> Self {
        const ALL_SIDES: &str =
            "wall border edge side door open exit passage path move direction link connect neighb";
        let name = &*plain(written);
        let has = |stems: &str| stems.split(' ').any(|stem| name.contains(stem));
        Self {
            side: look_up(&|name| in_table(&SIDES, name), name, MOST_TRIMMINGS),
            axis: axis(name),
            end: look_up(&End::named, name, MOST_TRIMMINGS),
            is_place: is_place(name),
            is_sides: has(ALL_SIDES),
            is_solid: matches!(
                name.trim_start_matches("is"),
                "wall" | "blocked" | "obstacle" | "solid"
            ),
            is_size: has("row col width height size dimension") && !has("start end goal exit"),
            says_wall: has("wall"),
        }
    }
}

fn in_table<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(names, _)| names.split(' ').any(|known| known == name)).map(|it| it.1)
}

fn look_up<T>(meaning: &dyn Fn(&str) -> Option<T>, name: &str, trimmings: usize) -> Option<T> {
    meaning(name).or_else(|| {
        let trimmed = |word| name.strip_prefix(word).or_else(|| name.strip_suffix(word));
        let fewer = trimmings.checked_sub(1)?;
        TRIMMINGS.split(' ').filter_map(trimmed).find_map(|rest| look_up(meaning, rest, fewer))
    })
}

/// The axis of a name that is already [`plain`].
pub(crate) fn axis(name: &str) -> Option<Axis> {
    look_up(&|name| in_table(&AXES, name), name, MOST_TRIMMINGS)
}

/// Whether the field holds a whole position.
pub(crate) fn is_place(name: &str) -> bool {
    let names = "cell pos position coord coords coordinate coordinates location loc point id";
    names.split(' ').any(|known| known == name)
}
