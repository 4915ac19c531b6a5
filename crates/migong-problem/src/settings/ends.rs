//! The settings that choose the ends, and say how positions are written.

use migong::Pos;
use migong_formats::{EndsRequest, Maze, Notation};
use migong_words::catalogue::problem as words;

use super::Arity::{Many, One, Switch};
use super::values::{add, one_of, put};
use super::{Definition, Settings};
use crate::{Error, Result};

/// Positions stay text, because only the maze can tell what metres mean.
#[derive(Clone, Debug, Default)]
pub struct Ends {
    from: Vec<String>,
    to: Vec<String>,
    to_border: bool,
    rule: Option<Rule>,
    one_based: bool,
    xy: bool,
    metres: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rule {
    Micromouse,
    File,
}

pub(super) const DEFINITIONS: &[Definition] = &[
    Definition("from", Many, |it, text| add(&mut it.ends.from, text)),
    Definition("to", Many, |it, text| match text.eq_ignore_ascii_case("border") {
        true => put(&mut it.ends.to_border, true),
        false => add(&mut it.ends.to, text),
    }),
    Definition("ends", One, |it, name| {
        put(
            &mut it.ends.rule,
            one_of(name, &[("micromouse", Rule::Micromouse), ("file", Rule::File)])?,
        )
    }),
    Definition("one-based", Switch, |it, _| put(&mut it.ends.one_based, true)),
    Definition("xy", Switch, |it, _| put(&mut it.ends.xy, true)),
    Definition("metres", Switch, |it, _| put(&mut it.ends.metres, true)),
];

impl Settings {
    pub(super) fn check_ends(&self) -> Result<()> {
        match self.has("ends") && self.has("from") && self.has("to") {
            true => Err(words::no_ends_left_to_choose().into()),
            false => Ok(()),
        }
    }
}

impl Ends {
    /// The notation for positions in `maze`.
    pub fn notation(&self, maze: &Maze) -> Result<Notation> {
        if self.metres {
            return Ok(Notation::metres(maze.frame().ok_or_else(words::metres_need_a_map)?));
        }
        Ok(Notation::new().one_based(self.one_based).xy(self.xy))
    }

    /// The first start and the first goal as pixels, which help to choose how a picture is read.
    pub fn first_pixels(&self) -> [Option<Pos>; 2] {
        let notation = Notation::new().one_based(self.one_based).xy(self.xy);
        [&self.from, &self.to].map(|texts| notation.parse(texts.first()?).ok())
    }

    /// What is asked of the ends, with their positions written in `notation`.
    pub fn request(&self, notation: Notation) -> Result<EndsRequest> {
        let cells = |name: &'static str, texts: &[String]| -> Result<Vec<Pos>> {
            let cells: Result<_, _> = texts.iter().map(|text| notation.parse(text)).collect();
            cells.map_err(|fault| Error::from(fault).in_setting(name))
        };
        let request = EndsRequest::new().notation(notation);
        let request = request.micromouse(self.rule == Some(Rule::Micromouse));
        let request = request.numbered(self.rule == Some(Rule::File)).border(self.to_border);
        Ok(request.starts(cells("from", &self.from)?).goals(cells("to", &self.to)?))
    }
}
