//! What a route did that a plain path cannot: its jumps, keys, broken walls and visits.

use std::collections::BTreeSet;
use std::io;

use migong::{Hop, Mark, Move, Pos, Route, Visits, Wall};
use migong_words::Message;
use migong_words::catalogue::{common, puzzles as words};

use super::Report;
use super::words::first_named;
use crate::JsonLine;

/// A list in a sentence stops after this many.
const MOST_NAMED: usize = 30;

impl Report<'_> {
    /// The fields of the rules that are set. They tell of the route as it is walked, from the start.
    pub(super) fn write_rule_fields(&self, route: &Route, line: &mut JsonLine) -> io::Result<()> {
        let settings = &self.problem.settings;
        let jumping = ["levels", "portals", "teleports", "wrap", "wrap-sides", "moves"];
        if settings.first_of(&jumping).is_some() {
            line.list("jumps", jumps(route), |line, (step, kind, from, to)| {
                line.raw(format!(r#"{{"step":{step}"#).as_bytes())?;
                line.text("kind", kind)?;
                line.cell("from", from)?;
                line.cell("to", to)?;
                line.raw(b"}")
            })?;
        }
        if settings.has("keys") {
            line.text("keys", &String::from_iter(self.keys_in_order(route)))?;
        }
        if settings.has("break") {
            line.walls("broken", &self.broken_walls(route))?;
        }
        if settings.has("visit-all") {
            line.cells("visits", self.visits(route))?;
        }
        Ok(())
    }

    /// The same in words, a sentence each. Jumps show in the path itself.
    pub(super) fn rules_in_words(&self, route: &Route) -> Vec<Message> {
        // A path may be far too long to spell out as hops.
        if route.path().is_some() {
            return Vec::new();
        }
        let list = |items: Vec<_>| (!items.is_empty()).then(|| first_named(items, MOST_NAMED));
        let keys = self.keys_in_order(route).into_iter().map(common::verbatim);
        let walls = self.broken_walls(route).into_iter().map(|wall| self.wall_in_words(wall));
        let visits =
            self.visits(route).into_iter().map(|goal| common::verbatim(self.problem.cell(goal)));
        let sentences = [
            list(keys.collect()).map(words::keys_in_order),
            list(walls.collect()).map(words::walls_in_order),
            list(visits.collect()).map(words::goals_in_order),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn keys_in_order(&self, route: &Route) -> Vec<char> {
        let mechanics = self.problem.mechanics();
        let keys = route.cells().filter(|&cell| matches!(mechanics.mark(cell), Some(Mark::Key(_))));
        let mut seen = BTreeSet::new();
        keys.filter_map(|cell| mechanics.symbol(cell)).filter(|&key| seen.insert(key)).collect()
    }

    fn broken_walls(&self, route: &Route) -> Vec<Wall> {
        let wall = |hop: &Hop| match self.problem.grid().is_open(hop.entered) {
            true => Wall::Between(hop.from, hop.entered),
            false => Wall::Cell(hop.entered),
        };
        route.hops().iter().filter(|hop| hop.breaks_wall).map(wall).collect()
    }

    /// The goals in the order of their first visits, where all are to be visited.
    fn visits(&self, route: &Route) -> Vec<Pos> {
        if self.problem.mechanics().visits() == Visits::Any {
            return Vec::new();
        }
        let at_start = self.findings.ends.goals.contains(&route.start()).then_some(route.start());
        let mut visits = Vec::from_iter(at_start);
        for hop in route.hops() {
            visits.extend((hop.state.visited() > visits.len()).then_some(hop.to));
        }
        visits
    }
}

/// Each jump's step, from 1, its kind and its ends. One step may make two, the second a teleport.
fn jumps(route: &Route) -> impl Iterator<Item = (usize, &'static str, Pos, Pos)> {
    (1..).zip(route.hops()).flat_map(|(step, hop)| {
        let kind = match hop.kind {
            Move::Wrap(_) => Some("wrap"),
            Move::NextLevel | Move::PreviousLevel => Some("level"),
            Move::Portal => Some("portal"),
            Move::Knight => Some("knight"),
            _ => None,
        };
        let carried = (hop.to != hop.entered).then_some((step, "teleport", hop.entered, hop.to));
        kind.map(|kind| (step, kind, hop.from, hop.entered)).into_iter().chain(carried)
    })
}
