//! The distance from the starts to every cell, or from every cell to the goals.

use std::io::{self, Write};

use migong::{Cost, DiagonalCost, Diagonals, Pos, Query};
use migong_render::{HeatMap, write_table};
use migong_words::Message;
use migong_words::catalogue::{problem as words, puzzles};

use crate::{ChosenEnds, Field, JsonLine, PictureKind, Problem, Result, Settings};

/// A problem's distances, and the ways to write them.
#[derive(Debug)]
pub struct DistanceMap<'a> {
    problem: &'a Problem,
    field: Field,
}

impl<'a> DistanceMap<'a> {
    /// Refuses the ends that have no meaning for distances, whatever the maze. Starts or goals may
    /// also be `given` beside the settings.
    ///
    /// # Errors
    ///
    /// If both ends are given.
    pub fn check(settings: &Settings, given: [bool; 2]) -> Result<()> {
        let refusal = match (given[0] || settings.has("from"), given[1] || settings.has("to")) {
            (true, true) => words::distances_between_two_ends(),
            (true, _) | (_, true) if settings.has("ends") => words::no_end_left_to_choose(),
            (_, false) if settings.has("visit-all") => puzzles::distances_with_visits(),
            _ if settings.has("return") => puzzles::distances_with_visits(),
            _ => return Ok(()),
        };
        Err(refusal.into())
    }

    /// Measures to the goals of `ends` if it has any, and otherwise from its starts.
    ///
    /// # Errors
    ///
    /// If one of those is not open.
    pub fn around(problem: &'a Problem, ends: ChosenEnds) -> Result<Self> {
        Ok(Self::of(problem, Field::new(problem, ends, &|| false)?))
    }

    /// The distances of `field`, which must be this problem's.
    pub fn of(problem: &'a Problem, field: Field) -> Self {
        Self { problem, field }
    }

    /// The ends that the distances are measured from or to.
    pub fn ends(&self) -> &ChosenEnds {
        &self.field.ends
    }

    /// The distance of `cell` in the grid's own units, unless it is a wall or out of reach.
    #[inline]
    pub fn distance(&self, cell: Pos) -> Option<Cost> {
        self.field.distances.distance(cell)
    }

    /// Writes a NumPy array of floats, which are infinite where there is no distance.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_npy(&self, out: &mut dyn Write) -> io::Result<()> {
        let (rows, cols) = (self.problem.grid().rows(), self.problem.grid().cols());
        let fill = |first_row, distances: &mut [f64]| self.field.copy_rows(first_row, distances);
        match self.problem.maze().levels() {
            1 => migong_formats::write_npy(&[rows, cols], fill, out),
            levels => migong_formats::write_npy(&[levels, rows / levels, cols], fill, out),
        }
    }

    /// A sentence on the farthest cell.
    pub fn farthest(&self) -> Message {
        let (problem, (cell, cost)) =
            (self.problem, self.field.distances.farthest().unwrap_or_default());
        let distance = problem.amount(cost).rounded(self.decimals());
        words::farthest_cell(problem.cell(cell), problem.with_unit(distance))
    }

    /// Writes a table for a person.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let decimals = self.decimals();
        let amount = |cell| Some(self.problem.amount(self.distance(cell)?).rounded(decimals));
        self.problem
            .write_by_levels(out, |out| write_table(self.problem.maze().grid(), amount, out))
    }

    /// Writes a heat map with a legend.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_picture(&self, kind: PictureKind, out: &mut dyn Write) -> io::Result<()> {
        let unit = match self.problem.is_in_metres() {
            true => "metres",
            false if self.problem.counts_steps() => "steps",
            false => "cost",
        };
        let maze =
            self.problem.puzzle_on(None, &Query::between(&[], &[])).map_err(io::Error::other)?;
        let heat_map =
            HeatMap::of_puzzle(&maze, &self.field.distances).unit(self.problem.cell_size, unit);
        match kind {
            PictureKind::Png => heat_map.write_png(out),
            PictureKind::Svg => heat_map.write_svg(out),
        }
    }

    /// Writes CSV, with an empty field for a cell that has no distance. A blank line parts levels.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut text = Vec::new();
        (0..self.problem.grid().rows()).try_for_each(|row| {
            text.clear();
            text.extend((row > 0 && self.opens_a_level(row)).then_some(b'\n'));
            self.push_row(row, b"", &mut text);
            text.push(b'\n');
            out.write_all(&text)
        })
    }

    /// Writes one JSON object.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut line = JsonLine::open(self.problem, "distances", out)?;
        line.grid()?;
        match self.field.ends.goals() {
            [] => line.cells("starts", self.field.ends.starts.iter().copied())?,
            goals => line.cells("goals", goals.iter().copied())?,
        }
        let (cell, cost) = self.field.distances.farthest().unwrap_or_default();
        line.cell("farthest", cell)?;
        line.value("farthest_distance", self.problem.amount(cost))?;
        line.list("distances", 0..self.problem.grid().rows(), |line, row| {
            let mut text = vec![b'['; 1 + usize::from(self.opens_a_level(row))];
            self.push_row(row, b"null", &mut text);
            text.extend(vec![b']'; 1 + usize::from(self.opens_a_level(row + 1))]);
            line.raw(&text)
        })?;
        line.close()
    }

    fn opens_a_level(&self, row: usize) -> bool {
        self.problem.notation().level_rows().is_some_and(|rows| row.is_multiple_of(rows))
    }

    /// The decimals that a person is shown: those that the costs have, and two more for multiples
    /// of √2. It is 0 for real costs, which are shown in full.
    fn decimals(&self) -> usize {
        let (problem, rules) = (self.problem, self.problem.rules());
        let places = |number: f64| {
            (0..=6).find(|&places| format!("{number:.places$}").parse() == Ok(number))
        };
        let is_real =
            rules.has_real_costs(problem.grid()) || problem.settings.moves.has_oblong_cells();
        let of_cells = (!is_real).then(|| problem.grid().decimals().into());
        let of_costs = of_cells.zip(places(problem.mechanics().turn_cost()));
        let has_roots =
            rules.diagonals() != Diagonals::None && rules.diagonal_cost() == DiagonalCost::Sqrt2;
        let more = places(problem.cell_size).unwrap_or(6) + if has_roots { 2 } else { 0 };
        of_costs.map_or(0, |(of_cells, of_turns)| of_turns.max(of_cells) + more)
    }

    /// Adds a row's distances with commas between, and `none` for a cell that has no distance.
    fn push_row(&self, row: usize, none: &[u8], text: &mut Vec<u8>) {
        for col in 0..self.problem.grid().cols() {
            if col > 0 {
                text.push(b',');
            }
            match self.distance(Pos::new(row, col)) {
                Some(cost) => self.problem.amount(cost).push_to(text),
                None => text.extend(none),
            }
        }
    }
}
