//! Decides what each symbol of a table means.
//!
//! Most grids are explained by the table of symbols, and are read at once. For the others, each
//! convention proposes legends, each legend is made into a maze, and the mazes are weighed.

mod conventions;
mod faults;
mod inventory;
mod notes;
mod trials;

use migong::Pos;
use migong_words::catalogue::text as say;

use super::arbiter::{Verdict, judge};
use super::fixes::Refusal;
use super::symbol::{Role, Symbol};
use super::{Fault, Vocabulary};
use crate::ends::{End, is_walled, openings, share_of_border};
use crate::{EndRule, EndsRequest, Error, ErrorKind, Maze, Setting};
use conventions::{FOR_ENDS, FOR_WALLS, known_walls, usual_marks};
pub(crate) use inventory::Symbols;
use inventory::{Inventory, Item, Legend};

/// A legend, the maze that it makes, and what speaks for it.
struct WeighedLegend {
    legend: Legend,
    maze: Maze,
    walls: WallEvidence,
    /// Whether its ends have a path between them, if they can be told.
    is_joined: Option<bool>,
    guesses_ends: bool,
    /// Whether most of the outer cells are walls.
    is_fenced: bool,
}

/// What shows a symbol to be the wall, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum WallEvidence {
    None,
    /// It forms the border, or it is `#`.
    Likely,
    /// It is a known wall or the other is a known floor, and nothing says otherwise.
    Opposite,
    Usual,
}

pub(crate) fn interpret<'a>(
    symbols: &'a Symbols<'a>,
    vocabulary: &'a Vocabulary,
) -> Result<Maze, Refusal> {
    let inventory = Inventory::new(symbols, vocabulary);
    check_named_ends(&inventory)?;
    let build = |legend: &Legend| (symbols.fill)(&inventory.cells(legend));

    let usual = usual_legend(&inventory);
    let mut legends = Vec::from_iter(usual.as_ref().ok().cloned());
    for draft in FOR_ENDS.iter().flat_map(|convention| convention(&inventory)) {
        // Where the table explains a grid, only a lone symbol can still be an end.
        let conventions = if usual.is_ok() { &FOR_WALLS[..1] } else { &FOR_WALLS };
        for legend in conventions.iter().flat_map(|convention| convention(&inventory, &draft)) {
            let mut roles = usual.iter().flatten().zip(&legend);
            let keeps_marks = roles.all(|(usual, role)| !usual.is_mark() || usual == role);
            if keeps_marks && !legends.contains(&legend) && fault_in(&inventory, &legend).is_none()
            {
                legends.push(legend);
            }
        }
    }
    if let (Ok(legend), 1) = (&usual, legends.len()) {
        return Ok(notes::described(&inventory, legend, build(legend)?));
    }

    let mut readings = Vec::new();
    for legend in legends {
        readings.extend(WeighedLegend::weigh(&inventory, build(&legend)?, legend, usual.is_ok()));
    }
    let rivals = match judge(readings, WeighedLegend::evidence, |one, other| {
        one.legend == other.legend
    }) {
        Verdict::Best(best, others) if usual.is_ok() || best.is_convincing(&inventory) => {
            let rival = others.iter().find(|other| other.rivals(&best, &inventory));
            let assumed =
                notes::on_assumptions(&inventory, &best.legend, rival.map(|rival| &rival.legend));
            let mut maze = notes::described(&inventory, &best.legend, best.maze);
            maze.notes.extend(assumed);
            return Ok(maze);
        }
        Verdict::Best(best, _) => vec![best.legend],
        Verdict::Tie(rivals) => rivals.into_iter().map(|rival| rival.legend).collect(),
        Verdict::None => Vec::new(),
    };
    match usual {
        Ok(legend) => Ok(notes::described(&inventory, &legend, build(&legend)?)),
        Err(fault) => Err(Refusal {
            error: match symbols.source {
                Some(source) => source.place(fault),
                None => fault.0,
            },
            trials: trials::all(&inventory, rivals),
        }),
    }
}

/// The legend that the table of symbols and the options give, or why they give none.
fn usual_legend<'a>(inventory: &Inventory<'a>) -> Result<Legend, Fault<'a>> {
    let draft = usual_marks(inventory);
    faults::unknown(inventory, &draft).map_or(Ok(()), Err)?;
    let legend = known_walls(inventory, &draft).concat();
    fault_in(inventory, &legend).map_or(Ok(legend), Err)
}

fn fault_in<'a>(inventory: &Inventory<'a>, legend: &Legend) -> Option<Fault<'a>> {
    faults::doubtful_ground(inventory, legend).or_else(|| faults::doubtful_marks(inventory, legend))
}

/// A corner is no stand-in for an end whose symbol the user has named.
fn check_named_ends(inventory: &Inventory) -> Result<(), Error> {
    let is_present = |end| {
        inventory
            .items
            .iter()
            .any(|item| item.named.is_some_and(|cell| cell.role == Role::Mark(end)))
    };
    let marks = |end| inventory.vocabulary.marks(end);
    let Some(end) = End::BOTH.into_iter().find(|&end| !marks(end).is_empty() && !is_present(end))
    else {
        return Ok(());
    };
    let message = say::named_end_is_absent(marks(end).concat(), Setting::new(end.symbol_option()));
    Err(Error::new(ErrorKind::BadOption, message).with_fix(say::mind_symbol_case()))
}

impl WeighedLegend {
    /// `None` if the maze belies the legend.
    fn weigh(inventory: &Inventory, maze: Maze, legend: Legend, has_usual: bool) -> Option<Self> {
        let guesses_ends = inventory
            .unnamed()
            .any(|(place, item)| legend[place].is_mark() && item.usual != Some(legend[place]));
        if guesses_ends
            && (maze.starts.is_empty() || maze.goals.is_empty())
            && !pairs_with_opening(&maze)
        {
            return None;
        }
        // Nobody draws a maze of one step, but two slips may well be neighbours.
        let ends = maze.starts.first().zip(maze.goals.first());
        if guesses_ends && ends.is_some_and(|(start, goal)| start.manhattan_distance(*goal) == 1) {
            return None;
        }
        let is_ground = |item: &&Item| item.named.is_none() && !item.is_frame;
        let ground = |role| inventory.with_role(&legend, role).filter(is_ground);
        let is_usual = |role| ground(role).all(|item| item.usual == Some(role));
        let grid = &maze.grid;
        let walls = match ground(Role::Wall).next() {
            _ if has_usual || inventory.vocabulary.names_walls() => WallEvidence::Usual,
            Some(wall) if !wall.is_number() && is_background(wall, &maze) => WallEvidence::None,
            _ if is_usual(Role::Wall) && is_usual(Role::Floor) => WallEvidence::Usual,
            Some(wall) if is_opposite(wall, inventory.with_role(&legend, Role::Floor)) => {
                WallEvidence::Opposite
            }
            _ if openings(grid).is_some()
                && is_walled(grid.rows(), grid.cols(), |cell| !grid.is_open(cell)) =>
            {
                WallEvidence::Likely
            }
            Some(wall) if wall.text == "#" => WallEvidence::Likely,
            _ => WallEvidence::None,
        };
        // Levels and rules make paths that the plain grid lacks.
        let is_plain = maze.levels == 1 && maze.special_cells.is_empty();
        let is_joined = maze.joins_its_ends().map(|is_joined| is_joined || !is_plain);
        let is_fenced = share_of_border(grid.rows(), grid.cols(), |cell| !grid.is_open(cell)) > 0.6;
        Some(Self { legend, maze, walls, is_joined, guesses_ends, is_fenced })
    }

    /// A lone symbol is better taken as an end only if a path reaches it.
    fn evidence(&self) -> (WallEvidence, bool, bool, bool) {
        let is_joined = self.is_joined == Some(true);
        (self.walls, is_joined, self.guesses_ends == is_joined, self.is_fenced)
    }

    /// Whether it has a path too, and may be right. A border of `O` or `0` is often a wall.
    fn rivals(&self, best: &Self, inventory: &Inventory) -> bool {
        let is_ring = |item: &Item| matches!(item.symbol, Symbol::Char('O' | '0'));
        let has_ring = self.is_fenced && inventory.with_role(&self.legend, Role::Wall).any(is_ring);
        self.is_joined == Some(true) && (best.walls < WallEvidence::Opposite || has_ring)
    }

    /// A guess must not end in a false "no path". Numbers are used in too many ways to be trusted.
    fn is_convincing(&self, inventory: &Inventory) -> bool {
        let has_numbers = inventory.with_role(&self.legend, Role::Wall).any(Item::is_number);
        // If the letter of one end has become ground and only the other is marked, a corner won't do.
        let is_lost = |end: End| {
            let is_demoted = |(item, role): (&Item, &Role)| {
                item.named.is_none() && item.usual == Some(Role::Mark(end)) && !role.is_mark()
            };
            end.pick(&self.maze.starts, &self.maze.goals).is_empty()
                && !end.pick(&self.maze.goals, &self.maze.starts).is_empty()
                && openings(&self.maze.grid).is_none_or(|gaps| gaps.is_empty())
                && inventory.items.iter().zip(&self.legend).any(is_demoted)
        };
        match self.is_joined {
            _ if End::BOTH.into_iter().any(is_lost) => false,
            Some(true) => true,
            Some(false) => self.walls >= WallEvidence::Opposite && !has_numbers,
            None => self.walls >= WallEvidence::Likely && !self.guesses_ends,
        }
    }
}

/// Whether the one marked end and the only opening are in reading order.
fn pairs_with_opening(maze: &Maze) -> bool {
    let is_one = |cells: &[Pos]| {
        openings(&maze.grid).is_some_and(|gaps| gaps.iter().any(|gap| gap == cells))
    };
    maze.ends(&EndsRequest::new()).is_ok_and(|ends| {
        let (opening, rule) = match maze.starts.is_empty() {
            true => (ends.starts(), ends.start_rule()),
            false => (ends.goals(), ends.goal_rule()),
        };
        rule == EndRule::Opening && is_one(opening) && ends.starts()[0] < ends.goals()[0]
    })
}

/// Whether what is known of `wall` and the `floors` fits this way round, and not the other.
fn is_opposite<'i, 'a: 'i>(
    wall: &Item,
    mut floors: impl Iterator<Item = &'i Item<'a>> + Clone,
) -> bool {
    let is_floor = |item: &Item| item.named.is_some() || item.usual == Some(Role::Floor);
    match (wall.symbol.number(), wall.usual) {
        (Some(..0.0), _) => true,
        (Some(_), _) if floors.clone().all(Item::is_number) => false,
        (_, Some(Role::Wall)) => floors.all(|floor| {
            floor.usual != Some(Role::Wall) && floor.symbol.number().is_none_or(|n| n >= 0.0)
        }),
        (_, Some(Role::Floor)) => {
            wall.text != "." && floors.any(|floor| floor.symbol == Symbol::Char(' '))
        }
        (_, _) => floors.all(is_floor),
    }
}

/// Whether `wall` fills nearly all the grid and buries a mark, so that it is more likely open ground.
fn is_background(wall: &Item, maze: &Maze) -> bool {
    let grid = &maze.grid;
    let is_buried = |mark: &Pos| {
        let near = |index: usize| index.saturating_sub(1)..=index + 1;
        let mut around =
            near(mark.row).flat_map(|row| near(mark.col).map(move |col| Pos::new(row, col)));
        around.all(|cell| cell == *mark || !grid.is_open(cell))
    };
    wall.symbol != Symbol::Char('#')
        && wall.count > grid.rows() * grid.cols() / 5 * 4
        && maze.starts.iter().chain(&maze.goals).any(is_buried)
}
