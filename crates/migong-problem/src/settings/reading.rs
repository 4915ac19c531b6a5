//! The settings that say how a file is read.

use migong_formats::{Format, PictureOptions, ReadOptions, WallShade};
use migong_words::Message;
use migong_words::catalogue::{common, problem as words};

use super::Arity::{Many, One, Switch};
use super::values::one_of;
use super::{Definition, Settings};

#[derive(Clone, Debug, Default)]
pub struct Reading {
    options: ReadOptions,
    picture: PictureOptions,
}

pub(super) const DEFINITIONS: &[Definition] = &[
    Definition("wall", Many, |it, symbols| it.read(|options| options.wall(symbols))),
    Definition("floor", Many, |it, symbols| it.read(|options| options.floor(symbols))),
    Definition("start", Many, |it, symbols| it.read(|options| options.start(symbols))),
    Definition("goal", Many, |it, symbols| it.read(|options| options.goal(symbols))),
    Definition("each", Switch, |it, _| it.read(|options| options.each(true))),
    Definition("weights", Switch, |it, _| it.read(|options| options.weights(true))),
    Definition("cost", Many, |it, text| {
        let (symbol, cost) = symbol_cost(text).ok_or_else(words::expected_symbol_cost)?;
        it.read(|options| options.cost(symbol, cost))
    }),
    Definition("input-format", One, |it, name| {
        let formats = Vec::from_iter(Format::ALL.iter().map(|&format| (format.name(), format)));
        let format = one_of(name, &formats)?;
        it.read(|options| options.format(format))
    }),
    Definition("encoding", One, |it, label| it.read(|options| options.encoding(label))),
    Definition("pixels", Switch, |it, _| it.look(|picture| picture.pixels(true))),
    Definition("wall-shade", One, |it, name| {
        let shade = one_of(name, &[("dark", WallShade::Dark), ("light", WallShade::Light)])?;
        it.look(|picture| picture.wall_shade(shade))
    }),
    Definition("wall-style", One, |it, name| {
        let style = name.parse()?;
        it.look(|picture| picture.wall_style(style))
    }),
    Definition("threshold", One, |it, text| {
        let level = text.parse().map_err(|_| words::expected_grey_level())?;
        it.look(|picture| picture.threshold(level))
    }),
    Definition("unknown-free", Switch, |it, _| it.look(|picture| picture.unknown_free(true))),
];

impl Settings {
    /// The options with which to read the maze.
    pub fn read_options(&self) -> ReadOptions {
        let [start, goal] = self.ends.first_pixels();
        self.puzzle
            .read(self.reading.options.clone())
            .picture(self.reading.picture.ends(start, goal))
    }

    /// The first setting that is about a file, for a maze that has none.
    pub fn first_about_reading(&self) -> Option<migong_words::Setting> {
        self.first_of(&Vec::from_iter(DEFINITIONS.iter().map(|definition| definition.0)))
    }

    /// What the cells of a typed matrix mean, as a phrase.
    pub fn legend(&self) -> Message {
        let walls = self.given.iter().filter(|given| given.name() == "wall");
        let walls = Message::joined(walls.filter_map(|given| given.value()), common::or);
        match (self.has("weights"), self.has("wall")) {
            (false, false) => words::legend_of_digits(),
            (false, true) => words::legend_of_walls(walls),
            (true, false) => words::legend_of_costs(0),
            (true, true) => words::legend_of_costs(walls),
        }
    }

    fn read(&mut self, change: impl FnOnce(ReadOptions) -> ReadOptions) -> Result<(), Message> {
        self.reading.options = change(std::mem::take(&mut self.reading.options));
        Ok(())
    }

    fn look(
        &mut self,
        change: impl FnOnce(PictureOptions) -> PictureOptions,
    ) -> Result<(), Message> {
        self.reading.picture = change(self.reading.picture);
        Ok(())
    }
}

fn symbol_cost(text: &str) -> Option<(&str, f64)> {
    // The symbol may itself be `=`.
    let (symbol, cost) = text.rsplit_once('=').filter(|(symbol, _)| !symbol.is_empty())?;
    Some((symbol, cost.parse().ok()?))
}
