//! The settings that say how far a path may go, and where it ends if it can't reach a goal.

use migong::Algorithm;
use migong_words::Setting;
use migong_words::catalogue::{problem, reach as words};

use super::Arity::{One, Switch};
use super::values::{distance, put};
use super::{Definition, Settings};
use crate::Result;

#[derive(Clone, Debug, Default)]
pub struct Reach {
    pub closest: bool,
    /// In the user's units.
    pub max_cost: Option<f64>,
}

pub(super) const DEFINITIONS: &[Definition] = &[
    Definition("closest", Switch, |it, _| put(&mut it.reach.closest, true)),
    Definition("max-cost", One, |it, text| {
        put(&mut it.reach.max_cost, distance(text).map_err(|_| words::expected_cost_limit())?)
    }),
];

impl Settings {
    pub(super) fn check_reach(&self) -> Result<()> {
        // An explanation tells of walls, which are not why these leave a goal unreached.
        let clash = self.first_of(&["closest", "max-cost"]).zip(self.first_of(&["explain"]));
        if let Some((one, other)) = clash {
            return Err(problem::conflicting_settings(one, other).into());
        }
        let stack = match self.search.algorithm.filter(|_| self.has("max-cost")) {
            Some(Algorithm::Dfs) => "dfs",
            Some(Algorithm::Backtrack) => "backtrack",
            _ => return Ok(()),
        };
        Err(words::limit_on_a_stack(Setting::to("algorithm", stack)).into())
    }
}
