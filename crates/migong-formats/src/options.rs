//! What the user may say about a file.

use itertools::chain;
use migong_words::catalogue::{common, saving, text as say};

use crate::{Error, Format, Notation, PictureOptions, Setting};

/// How to read a maze. The defaults suit most files.
///
/// An option that can't apply to the file's format is an error when the file is read.
///
/// ```
/// use migong::Pos;
/// use migong_formats::{ReadOptions, read};
///
/// let options = ReadOptions::new().wall("T").cost("~", 5.0);
/// let maze = read(".~T\n..T\n".as_bytes(), &options)?;
/// assert_eq!(maze.grid().cost(Pos::new(0, 1)), 5);
/// # Ok::<(), migong_formats::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct ReadOptions {
    pub(crate) format: Option<Format>,
    pub(crate) encoding: Option<String>,
    pub(crate) walls: Vec<String>,
    pub(crate) floors: Vec<String>,
    pub(crate) weights: bool,
    pub(crate) costs: Vec<(String, f64)>,
    pub(crate) starts: Vec<String>,
    pub(crate) goals: Vec<String>,
    pub(crate) specials: Vec<String>,
    pub(crate) levels: bool,
    pub(crate) each: bool,
    pub(crate) layers: Vec<String>,
    pub(crate) notation: Notation,
    pub(crate) is_prompted: bool,
    pub(crate) picture: PictureOptions,
}

impl ReadOptions {
    /// The defaults: the content picks the format, and symbols have their usual meanings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the file as `format`, whatever it looks like.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Names the text's encoding, such as `gbk`. The default is UTF-8. A byte-order mark wins.
    pub fn encoding(mut self, label: impl Into<String>) -> Self {
        self.encoding = Some(label.into());
        self
    }

    /// Adds wall symbols, or in a grid of separated numbers one number such as `-1`.
    ///
    /// These replace the default walls, and all other symbols but the marks become floor.
    pub fn wall(mut self, symbols: impl Into<String>) -> Self {
        self.walls.push(symbols.into());
        self
    }

    /// Adds floor symbols, or in a grid of separated numbers one number.
    pub fn floor(mut self, symbols: impl Into<String>) -> Self {
        self.floors.push(symbols.into());
        self
    }

    /// Takes each number as the cost of entering its cell, and 0 as a wall.
    pub fn weights(mut self, weights: bool) -> Self {
        self.weights = weights;
        self
    }

    /// Sets the cost of entering the cells that hold `symbol`. A cost of 0 makes them walls.
    pub fn cost(mut self, symbol: impl Into<String>, cost: f64) -> Self {
        self.costs.push((symbol.into(), cost));
        self
    }

    /// Makes every cell with one of these [symbols](expand_symbols) a start, in place of the usual
    /// marks.
    pub fn start(mut self, symbols: impl Into<String>) -> Self {
        self.starts.push(symbols.into());
        self
    }

    /// Makes every cell with one of these [symbols](expand_symbols) a goal, in place of the usual
    /// marks.
    pub fn goal(mut self, symbols: impl Into<String>) -> Self {
        self.goals.push(symbols.into());
        self
    }

    /// Reads these [symbols](expand_symbols) as floor, and lists their cells in
    /// [`Maze::special_cells`](crate::Maze::special_cells), for a rule such as keys or portals.
    ///
    /// They lose their usual meanings, but another option may still name them.
    pub fn special(mut self, symbols: impl Into<String>) -> Self {
        self.specials.push(symbols.into());
        self
    }

    /// Takes the file's grids as the [levels](crate::Maze::levels) of one maze.
    pub fn levels(self, levels: bool) -> Self {
        Self { levels, ..self }
    }

    /// Lets a text hold many mazes, which [`Maze::into_each`](crate::Maze::into_each) then gives.
    pub fn each(self, each: bool) -> Self {
        Self { each, ..self }
    }

    /// Adds a layer of a Tiled map, each of whose tiles is a wall.
    pub fn layer(mut self, name: impl Into<String>) -> Self {
        self.layers.push(name.into());
        self
    }

    /// Sets how a [list of walls](Format::Walls) writes its positions.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Says that the text was typed by someone who was told what the symbols mean.
    #[doc(hidden)]
    pub fn prompted(self) -> Self {
        Self { is_prompted: true, ..self }
    }

    /// Sets how pictures and ROS maps are read.
    pub fn picture(self, picture: PictureOptions) -> Self {
        Self { picture, ..self }
    }

    /// These options, with a `setting` that a reader offers as a remedy.
    pub(crate) fn with(self, setting: &Setting) -> Self {
        let value = setting.value().unwrap_or_default();
        match setting.name() {
            "wall" => self.wall(value),
            "floor" => self.floor(value),
            "start" => self.start(value),
            "goal" => self.goal(value),
            "weights" => self.weights(true),
            "each" => self.each(true),
            "levels" => self.levels(true),
            "input-format" => Self { format: value.parse().ok(), ..self },
            "one-based" => Self { notation: self.notation.one_based(true), ..self },
            "keys" => self.special(value).special(value.to_ascii_uppercase()),
            "one-way" => self.special("<>^v"),
            _ => self.special(value),
        }
    }

    /// The symbols of `wall`, `floor` and `cost`, each with its cost, which is 0 for a wall.
    pub(crate) fn named_symbols(&self) -> Result<Vec<(&str, f64)>, Error> {
        let namings = self.namings();
        for (number, naming) in namings.iter().enumerate() {
            let Naming { option, symbols, cost } = *naming;
            if symbols.is_empty() {
                return Err(say::option_needs_symbol(Setting::new(option)).into());
            }
            if let Some(cost) = cost.filter(|cost| !(0.0..f64::INFINITY).contains(cost)) {
                return Err(say::bad_symbol_cost(symbols, cost).into());
            }
            if let Some(earlier) = namings[..number].iter().find(|it| naming.contradicts(it)) {
                let [one, other] = [earlier.option, option].map(Setting::new);
                let cause = say::symbol_has_two_meanings(symbols, one, other);
                return Err(Error::from(cause).with_fix(say::keep_one_meaning()));
            }
        }
        let terrain = namings.iter().filter(|naming| !naming.is_end());
        Ok(terrain.map(|naming| (naming.symbols, naming.cost.unwrap_or(1.0))).collect())
    }

    fn namings(&self) -> Vec<Naming<'_>> {
        let lists = [
            ("wall", &self.walls, Some(0.0)),
            ("floor", &self.floors, None),
            ("start", &self.starts, None),
            ("goal", &self.goals, None),
        ];
        let listed = lists.into_iter().flat_map(|(option, list, cost)| {
            list.iter().map(move |symbols| Naming { option, symbols, cost })
        });
        let priced = self.costs.iter();
        let priced =
            priced.map(|(symbols, cost)| Naming { option: "cost", symbols, cost: Some(*cost) });
        listed.chain(priced).collect()
    }

    /// Whether a file may hold several grids.
    pub(crate) fn has_several(&self) -> bool {
        self.each || self.levels
    }

    /// How many numbers a position has.
    pub(crate) fn axes(&self) -> usize {
        2 + usize::from(self.levels)
    }

    /// The names of the options that are given, and that say what symbols mean.
    pub(crate) fn symbol_options(&self) -> impl Iterator<Item = &'static str> {
        let named = self.namings().into_iter().map(|naming| naming.option);
        let special = self.specials.first().map(|_| "special");
        chain!(self.weights.then_some("weights"), named, self.levels.then_some("levels"), special)
    }

    /// Refuses an option that can't apply to `format`.
    pub(crate) fn check_for(&self, format: Format) -> Result<(), Error> {
        use Format::*;
        let applies = |option: &str| match option {
            "wall" | "floor" | "cost" => matches!(format, Text | Npy | Esri | MovingAi | Tiled),
            "weights" => matches!(format, Text | Npy | Esri | Picture | Ros),
            "start" | "goal" => matches!(format, Text | Npy),
            // A saved maze's rules may still be changed, with the symbols and levels that they name.
            "levels" | "special" => matches!(format, Text | Npy | Migong),
            "encoding" => !matches!(format, Npy | MicromouseBinary | Picture),
            "layer" => format == Tiled,
            _of_pictures => matches!(format, Picture | Ros),
        };
        let (picture, layer) = (self.picture.first_flag(), self.layers.first().map(|_| "layer"));
        let encoding = self.encoding.as_ref().map(|_| "encoding");
        let mut given = chain!(picture, self.symbol_options(), encoding, layer);
        let misfit = match given.find(|option| !applies(option)) {
            None => return Ok(()),
            Some("special") => say::rule_with_symbols(),
            Some(name) => common::verbatim(Setting::new(name.trim_start_matches('-'))),
        };
        let fix = match format {
            Drawing if picture.is_none() => say::leave_out_or_read_cells(),
            Migong => saving::document_is_read_already(),
            _ => say::leave_option_out(),
        };
        Err(Error::from(say::option_misfits_format(misfit, format.phrase())).with_fix(fix))
    }
}

/// One use of an option that names symbols.
#[derive(Clone, Copy)]
struct Naming<'a> {
    option: &'static str,
    symbols: &'a str,
    /// 0 for a wall, and `None` for an open cell that may have any cost.
    cost: Option<f64>,
}

impl Naming<'_> {
    fn is_end(&self) -> bool {
        matches!(self.option, "start" | "goal")
    }

    fn contradicts(&self, other: &Self) -> bool {
        let is_same = match self.is_end() || other.is_end() {
            true => self.symbols == other.symbols,
            false => self.symbols.eq_ignore_ascii_case(other.symbols),
        };
        is_same
            && match (self.cost, other.cost) {
                (Some(cost), Some(other)) => cost != other,
                (None, None) => self.is_end() && other.is_end() && self.option != other.option,
                (cost, other) => cost.or(other) == Some(0.0),
            }
    }
}

/// The characters that `symbols` names, in order. They keep their case, and a dash between two
/// small letters, capitals or digits makes a range.
///
/// ```
/// assert_eq!(migong_formats::expand_symbols("a-c@1-2-"), ['a', 'b', 'c', '@', '1', '2', '-']);
/// ```
pub fn expand_symbols(symbols: &str) -> Vec<char> {
    let is_range = |first, last| {
        let mut classes = ['a'..='z', 'A'..='Z', '0'..='9'].into_iter();
        first <= last && classes.any(|class| class.contains(&first) && class.contains(&last))
    };
    let (written, mut expanded) = (Vec::from_iter(symbols.chars()), Vec::new());
    let mut rest = &written[..];
    loop {
        rest = match rest {
            [first, '-', last, rest @ ..] if is_range(*first, *last) => {
                expanded.extend(*first..=*last);
                rest
            }
            [symbol, rest @ ..] => {
                expanded.push(*symbol);
                rest
            }
            [] => return expanded,
        }
    }
}
