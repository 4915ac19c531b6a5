//! The settings that choose the search, and ask for more than one path.

use std::num::NonZeroUsize;

use migong::Algorithm;
use migong_words::catalogue::{problem as words, puzzles};

use super::Arity::{One, Switch};
use super::values::{at_least_one, named, one_of, put};
use super::{Definition, Settings};
use crate::Result;
use crate::trace::Stride;

#[derive(Clone, Debug, Default)]
pub struct Search {
    pub algorithm: Option<Algorithm>,
    pub versus: Option<Algorithm>,
    pub fewest_turns: bool,
    pub count: bool,
    pub explain: bool,
    pub paths: Option<NonZeroUsize>,
    pub all_paths: bool,
    pub stride: Stride,
}

pub(super) const DEFINITIONS: &[Definition] = &[
    Definition("algorithm", One, |it, name| {
        put(&mut it.search.algorithm, named::<Algorithm>(name)?)
    }),
    Definition("versus", One, |it, name| put(&mut it.search.versus, named::<Algorithm>(name)?)),
    Definition("fewest-turns", Switch, |it, _| put(&mut it.search.fewest_turns, true)),
    Definition("count", Switch, |it, _| put(&mut it.search.count, true)),
    Definition("explain", Switch, |it, _| put(&mut it.search.explain, true)),
    Definition("paths", One, |it, text| put(&mut it.search.paths, at_least_one(text)?)),
    Definition("all-paths", Switch, |it, _| put(&mut it.search.all_paths, true)),
    Definition("by", One, |it, name| {
        put(
            &mut it.search.stride,
            one_of(name, &[("cell", Stride::Cell), ("layer", Stride::Layer)])?,
        )
    }),
];

impl Settings {
    pub(super) fn check_search(&self) -> Result<()> {
        let Search { fewest_turns, paths, all_paths, stride, .. } = self.search;
        let refusal = match self.search.algorithm.unwrap_or_default() {
            Algorithm::Auto => return Ok(()),
            _ if fewest_turns => words::fewest_turns_with_algorithm(),
            Algorithm::Backtrack if all_paths => return Ok(()),
            _ if all_paths => puzzles::all_paths_with_algorithm(),
            Algorithm::Bfs => return Ok(()),
            _ if paths.is_some() => words::paths_with_algorithm(),
            Algorithm::Dfs if stride == Stride::Layer => words::layers_of_a_stack(),
            Algorithm::Backtrack if stride == Stride::Layer => puzzles::layers_of_backtracking(),
            _ => return Ok(()),
        };
        Err(refusal.into())
    }
}
