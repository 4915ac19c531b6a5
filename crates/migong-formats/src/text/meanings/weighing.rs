//! Weighs each legend by what its symbols usually mean, and by the shape that it gives the maze.

use super::inventory::{Inventory, Item};
use super::{legends, shape};
use crate::ends::{End, openings};
use crate::text::lex::{Role, Symbol};
use crate::text::weights::legend::*;
use crate::{EndsRequest, Maze};

/// Gives the whole maze once the items have their roles.
type Build<'a> = &'a dyn Fn(&[Item]) -> Option<Maze>;

pub(super) struct Legend<'a> {
    pub(super) items: Vec<Item<'a>>,
    pub(super) score: f32,
    /// The first item whose role only an option could give it. Such a legend may still be offered.
    pub(super) unexplained: Option<Item<'a>>,
    names_walls: bool,
}

/// At least one legend, the best first.
pub(super) fn weighed<'a>(inventory: &Inventory<'a>, build: Build) -> Vec<Legend<'a>> {
    const MOST_SHAPES: usize = 16;
    let proposed = legends::propose(inventory).into_iter();
    let mut legends = Vec::from_iter(proposed.map(|items| Legend::by_symbols(inventory, items)));
    legends.sort_by(|one, other| other.score.total_cmp(&one.score));
    legends.truncate(MOST_SHAPES);
    if legends.len() > 1 {
        legends.iter_mut().for_each(|legend| legend.add_shape(inventory, build));
        legends.sort_by(|one, other| other.score.total_cmp(&one.score));
    }
    legends
}

impl<'a> Legend<'a> {
    /// The items that have this `role`, though no option names them.
    pub(super) fn with(&self, role: Role) -> impl Iterator<Item = &Item<'a>> + Clone {
        self.items.iter().filter(move |item| item.role == role && item.named.is_none())
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.items.iter().any(|item| item.role == role)
    }

    /// The items whose role neither an option nor custom gives them.
    pub(super) fn guesses(&self) -> impl Iterator<Item = &Item<'a>> {
        let is_told = |it: &Item| it.named.is_some() || self.names_walls && it.role == Role::Floor;
        self.items.iter().filter(move |item| !item.is_as_usual() && !is_told(item))
    }

    pub(super) fn guesses_walls(&self) -> bool {
        self.guesses().any(|item| !item.role.is_mark())
    }

    fn by_symbols(Inventory { vocabulary, symbols, .. }: &Inventory, items: Vec<Item<'a>>) -> Self {
        let (options, names_walls) = (vocabulary.options, vocabulary.names_walls());
        let mut legend = Self { items: items.clone(), score: 0.0, unexplained: None, names_walls };
        let with = |role| items.iter().filter(move |item| item.role == role && !item.is_frame);
        let chief = |role| with(role).max_by_key(|item| (item.count, item.is_as_usual()));
        let chiefs = [Role::Wall, Role::Floor].map(chief);
        let [walls, floor] = [Role::Wall, Role::Floor].map(|it| with(it).map(|it| it.count).sum());
        let may_guess = usize::min(walls, floor) > 0 && !options.weights;
        let has_zero = items.iter().any(|item| item.symbol == Symbol::Char('0'));
        for item in items.iter().filter(|item| item.named.is_none()) {
            let (&Item { role, count, is_common, .. }, is_usual) = (item, item.is_as_usual());
            let is_chief = chiefs.iter().flatten().any(|chief| chief.symbol == item.symbol);
            let has_usual = || legend.with(role).any(|it| it.is_as_usual() && it.count > 1);
            let is_rare = count < floor && (count < walls || walls == 0);
            // With the walls named, many a 2 is just one more kind of ground.
            let is_ground = item.usual_end().is_none() || count > 3 && item.is_number();
            let is_guessed = may_guess && is_chief && is_common;
            let is_replaced = item.usual != item.symbol.default_role();
            let is_explained = match role {
                Role::Mark(end) => count == 1 || end == End::Goal && is_rare,
                _ if item.is_damage => false,
                _ if names_walls => is_ground || is_common,
                _ if !is_usual => item.is_frame || is_guessed && !has_usual(),
                Role::Wall => is_chief || legend.with(role).count() == 1,
                Role::Floor => is_chief || walls > 0 || count == 1 || is_replaced,
            };
            let is_crowd = is_common && !is_rare;
            legend.score += familiarity(item, has_zero) * f32::from(is_chief)
                + COMMON_MARK.when(role.is_mark() && is_crowd)
                + USUAL_MARK.when(role.is_mark() && is_usual && !is_crowd)
                + OTHER_END.when(role != Role::Floor && !is_usual && item.usual_end().is_some())
                + STATED.when(role == Role::Wall && symbols.stated_wall == Some(item.text));
            legend.doubt((!is_explained).then_some(*item));
        }
        let is_cost = |it: &Item| it.named.is_none() && it.symbol.number() > Some(0.0);
        legend.score += BOTH_MARKED.when(legend.has(Role::START) && legend.has(Role::GOAL))
            + MAY_BE_COSTS.when(chiefs.iter().all(|chief| chief.is_some_and(is_cost)))
            + PROMPTED.when(options.is_prompted && !legend.guesses_walls());
        legend
    }

    fn add_shape(&mut self, inventory: &Inventory, build: Build) {
        let corner = shape::corner_of(inventory, &self.items);
        let marks = End::BOTH.map(|end| self.has(Role::Mark(end)));
        self.score += shape::evidence(&corner, inventory.symbols.size, marks != [false; 2]);
        let guess = self.guesses().find(|item| item.role.is_mark()).copied();
        // If the letter of one end has become ground and only the other is marked, a corner won't do.
        let is_lost = |end| !self.names_walls && marks == End::BOTH.map(|other| other != end);
        let lost = self.guesses().find(|item| item.usual_end().is_some_and(is_lost)).copied();
        // Nobody draws a maze of one step, but two slips may well be neighbours.
        let ends = corner.starts.first().zip(corner.goals.first()).filter(|_| !self.names_walls);
        let touch = ends.is_some_and(|(start, goal)| start.manhattan_distance(*goal) == 1);
        let exits = || build(&self.items).and_then(|maze| exits(&maze));
        let is_lone = guess.is_some() && marks != [true; 2];
        let is_paired = is_lone && self.unexplained.is_none() && exits() == Some((1, true));
        self.score += PAIRS_WITH_OPENING.when(is_paired) + LONE_END.when(is_lone && !is_paired);
        self.doubt(match guess {
            Some(_) => guess.filter(|_| touch || is_lone && !is_paired),
            None => lost.filter(|_| exits().is_none_or(|exits| exits.0 == 0)),
        });
    }

    fn doubt(&mut self, item: Option<Item<'a>>) {
        self.score += UNEXPLAINED.when(item.is_some());
        self.unexplained = self.unexplained.or(item);
    }
}

/// How usual it is for `item` to be the chief symbol of its role. Beside 0, any number is a wall.
fn familiarity(item: &Item, has_zero: bool) -> f32 {
    let is_wall = |it: f64| item.role == Role::Wall && (it < 0.0 || it > 0.0 && has_zero);
    match item.symbol {
        symbol if symbol.number().is_some_and(is_wall) => USUAL.0,
        _ if !item.is_as_usual() => 0.0,
        Symbol::Char('#' | '█' | '▓' | '■' | '⬛' | ' ') => PLAINLY_USUAL.0,
        Symbol::Char('*' | '+' | 'O' | '-') => OFTEN.0,
        _ => USUAL.0,
    }
}

/// How many openings of `maze` hold no mark, and whether its ends are in reading order.
fn exits(maze: &Maze) -> Option<(usize, bool)> {
    let (ends, mut gaps) = (maze.ends(&EndsRequest::new()).ok()?, openings(&maze.grid)?);
    gaps.retain(|gap| !maze.starts.iter().chain(&maze.goals).any(|mark| gap.contains(mark)));
    Some((gaps.len(), ends.starts()[0] < ends.goals()[0]))
}
