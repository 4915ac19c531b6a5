//! All the shortest routes through a puzzle: their number, and each in turn.

use std::iter;

use super::{Puzzle, Route, State, tour};
use crate::meter::Stopped;
use crate::space::{Bookmark, Descent, TightMoves};
use crate::{Error, PathCount, ShortestPaths};

/// What [`ShortestPaths`] is to a plain maze. [`Puzzle::shortest_routes`] makes it.
#[derive(Clone, Debug)]
pub struct ShortestRoutes<'a> {
    puzzle: &'a Puzzle<'a>,
    engine: Engine<'a>,
}

#[derive(Clone, Debug)]
enum Engine<'a> {
    Cells(Box<ShortestPaths<'a>>),
    States(TightMoves<State>),
}

impl Puzzle<'_> {
    /// Every cheapest sequence of moves from a start to its first finished state.
    ///
    /// Two moves between the same cells make two routes, as on a ring of two cells:
    ///
    /// ```
    /// # use migong::{Grid, Mechanics, Pos, Puzzle, Rules};
    /// let (grid, ring) = (Grid::new(1, 2)?, Mechanics::new().with_wrap(true));
    /// let puzzle = Puzzle::new(&grid, &ring, Rules::new(), &[Pos::new(0, 0)], &[Pos::new(0, 1)])?;
    /// let routes = puzzle.shortest_routes()?;
    /// assert_eq!(routes.count()?.to_u64(), Some(2));
    /// assert_eq!(Vec::from_iter(routes.iter().filter_map(|route| route.letters())), ["R", "L"]);
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - As [`Puzzle::solve`].
    /// - [`Error::Incompatible`], if a move costs 0, or too little to change a real total.
    pub fn shortest_routes(&self) -> Result<ShortestRoutes<'_>, Error> {
        let aimed = self.attainable()?;
        if self.goals.is_empty() {
            return Err(Error::NoEnds);
        }
        let engine = if self.is_plain {
            let paths = ShortestPaths::of_query(self.grid(), &aimed.query())?;
            Engine::Cells(paths.into())
        } else if let Some(best) = aimed.best_route(self.watch())? {
            let lean = aimed.variant(self.without_idle_keys(), &aimed.goals);
            let (starts, least) = (lean.start_states(), (best.cost(), self.has_real_costs()));
            let moves = tour::with_best_estimate(&lean, self.watch(), |estimate| {
                TightMoves::search(&lean, estimate, starts, least, Self::MAX_STATES, self.watch())
            })?;
            Engine::States(moves)
        } else {
            Engine::States(TightMoves::NONE)
        };
        Ok(ShortestRoutes { puzzle: self, engine })
    }

    /// The route that takes, each time, the move at this place among those that are allowed.
    fn choose(&self, start: State, choices: &[u32]) -> Option<Route> {
        let (mut state, mut places) = (start, Vec::new());
        for &choice in choices {
            let tried = self.ways.iter().map(|&way| self.go(state, way, |_| ()));
            let mut allowed = (0..).zip(tried).filter_map(|(place, it)| Some((place, it.ok()?.0)));
            let (place, next) = allowed.nth(choice as usize)?;
            places.push(place);
            state = next;
        }
        self.replay(&(start.cell(), places))
    }
}

impl ShortestRoutes<'_> {
    /// Their exact number.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`], if the puzzle's [query](Puzzle::from_query) says so.
    pub fn count(&self) -> Result<PathCount, Error> {
        let meter = &mut { self.puzzle.query.meter };
        let count = match &self.engine {
            Engine::Cells(paths) => Descent::count(&**paths, meter),
            Engine::States(moves) => moves.count(meter),
        };
        count.map(PathCount).map_err(Stopped::into_error)
    }

    /// The routes, by their starts in the order given, then by their moves like words in a
    /// dictionary. Where every move costs 1, the first is the queue's.
    pub fn iter(&self) -> impl Iterator<Item = Route> {
        let routes: Box<dyn Iterator<Item = Route> + Send + Sync> = match &self.engine {
            Engine::Cells(paths) => Box::new(paths.iter().map(Route::from)),
            Engine::States(moves) => {
                let mut bookmark = Bookmark::new();
                Box::new(iter::from_fn(move || {
                    let (top, choices) = bookmark.next(moves)?;
                    self.puzzle.choose(moves.starts[top], choices)
                }))
            }
        };
        routes
    }
}
