//! The settings that say how a path may move.

use migong::{DiagonalCost, Diagonals, Order, Rules};
use migong_formats::Maze;
use migong_words::Setting;
use migong_words::catalogue::problem as words;

use super::Arity::{One, Switch};
use super::Definition;
use super::values::{distance, named, put};
use crate::Result;

#[derive(Clone, Debug, Default)]
pub struct Moves {
    order: Order,
    diagonals: Option<Diagonals>,
    diagonal_cost: Option<DiagonalCost>,
    pub clearance: Option<f64>,
    pub radius: Option<f64>,
    pub inflate: Option<f64>,
    pub smooth: bool,
}

pub(super) const DEFINITIONS: &[Definition] = &[
    Definition("order", One, |it, text| put(&mut it.moves.order, named::<Order>(text)?)),
    Definition("diagonals", One, |it, name| {
        put(&mut it.moves.diagonals, named::<Diagonals>(name)?)
    }),
    Definition("diagonal-cost", One, |it, name| {
        put(&mut it.moves.diagonal_cost, named::<DiagonalCost>(name)?)
    }),
    Definition("clearance", One, |it, text| put(&mut it.moves.clearance, distance(text)?)),
    Definition("radius", One, |it, text| put(&mut it.moves.radius, distance(text)?)),
    Definition("inflate", One, |it, text| put(&mut it.moves.inflate, distance(text)?)),
    Definition("smooth", Switch, |it, _| put(&mut it.moves.smooth, true)),
];

impl Moves {
    /// The rules on `maze`, whose file may imply diagonals.
    pub fn rules(&self, maze: &Maze) -> Result<Rules> {
        let diagonals = self.diagonals.unwrap_or(maze.default_diagonals());
        if diagonals != Diagonals::None && maze.grid().has_thin_walls() {
            return Err(words::not_with_thin_walls(Setting::new("diagonals")).into());
        }
        if diagonals == Diagonals::None && self.diagonal_cost.is_some() {
            return Err(words::diagonal_cost_without_diagonals().into());
        }
        let rules = Rules::new().with_order(self.order).with_diagonals(diagonals);
        Ok(rules.with_diagonal_cost(self.diagonal_cost.unwrap_or(DiagonalCost::Sqrt2)))
    }
}
