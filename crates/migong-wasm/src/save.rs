//! The files that the command writes.

use migong::{Generator, Pos};
use migong_formats::{Conversion, OutputFormat};
use migong_problem::{ChosenEnds, Language, PictureKind, Problem, Voice, Wording};
use serde_json::json;

use crate::posed::Posed;
use crate::question::{Recipe, Shape, Subject};
use crate::reply::{Reply, Result, saying};
use crate::source::check_size;

impl Posed {
    pub fn save(self, what: Subject, format: &str, language: &str) -> Result<Reply> {
        let (language, mut file) = (Language::from_tag(language).unwrap_or_default(), Vec::new());
        let needs_ends = matches!(what, Subject::Solution | Subject::Search);
        let posed = if needs_ends { self.with_both_ends()? } else { self };
        let (problem, ends, out) = (&posed.problem, posed.ends.clone(), &mut file);
        let kind = if format == "png" { PictureKind::Png } else { PictureKind::Svg };
        match (what, format) {
            (Subject::Maze, "svg") => {
                problem.report(&problem.unanswered(ends)).write_picture(kind, out)?;
            }
            (Subject::Maze, _) => return posed.convert(format),
            (Subject::Solution, "json") => {
                problem.report(&problem.solve(ends)?).open_json(out)?.close()?
            }
            (Subject::Solution, "text") => {
                let findings = problem.solve(ends)?;
                if problem.maze().picture().is_none() {
                    problem.report(&findings).write_drawing(out)?;
                }
                let wording = Wording { voice: Voice::new(language), ..Wording::default() };
                problem.report(&findings).write_words(wording, out)?;
            }
            (Subject::Solution, _) => {
                problem.report(&problem.solve(ends)?).write_picture(kind, out)?
            }
            (Subject::Distances, "csv") => posed.distance_map()?.write_csv(out)?,
            (Subject::Distances, "json") => posed.distance_map()?.write_json(out)?,
            (Subject::Distances, _) => posed.distance_map()?.write_picture(kind, out)?,
            (Subject::Search, "gif") => problem.replay(&ends, &posed.title)?.write_gif(out)?,
            (Subject::Search, _) => problem.replay(&ends, &posed.title)?.write_html(out)?,
        }
        Ok(Reply::new(json!([])).with(file))
    }

    fn convert(&self, format: &str) -> Result<Reply> {
        let problem = &self.problem;
        let format = OutputFormat::named(format, problem.maze()).unwrap_or(OutputFormat::Migong);
        let conversion = problem.conversion(&self.ends_to_keep()?, format)?;
        let notes = conversion.notes().iter().map(saying).collect();
        let mut file = Vec::new();
        conversion.write(&mut file)?;
        Ok(Reply::new(notes).with(file))
    }

    /// The maze in another shape as a `.migong` file, which the app then opens like any other.
    pub fn reshape(&self, Shape { top, left, rows, cols, clears }: Shape) -> Result<Reply> {
        let (maze, ends) = (self.problem.maze(), self.ends_to_keep()?);
        check_size(maze.levels().saturating_mul(rows), cols)?;
        let maze = if clears { &maze.cleared()? } else { &**maze };
        let maze = maze.window(Pos::new(top, left), [rows, cols], [ends.starts(), ends.goals()])?;
        let ends = ChosenEnds::given(maze.marked_starts().to_vec(), maze.marked_goals().to_vec());
        let mut file = Vec::new();
        Problem::new(maze, self.problem.settings().clone())?.document(&ends).write(&mut file)?;
        Ok(Reply::new(json!({})).with(file))
    }

    fn ends_to_keep(&self) -> Result<ChosenEnds> {
        let (starts, goals) = (self.ends.starts(), self.ends.goals());
        Ok(match self.doubt {
            _ if starts.is_empty() && goals.is_empty() => self.problem.ends_to_mark()?,
            // With both ends, the copy would answer where the picture was in doubt.
            Some(_) if self.problem.is_puzzle_picture() && !starts.is_empty() => {
                ChosenEnds::given(starts.to_vec(), Vec::new())
            }
            _ => self.ends.clone(),
        })
    }
}

/// A new maze as text, which the app then opens like any other.
pub fn generate(
    &Recipe { ref kind, rows, cols, seed, loops, thin_walls }: &Recipe,
) -> Result<Reply> {
    check_size(rows, cols)?;
    let generator = Generator::new(kind.parse()?, rows, cols).seed(seed);
    let generator = generator.loops(loops).thin_walls(thin_walls);
    let format = if thin_walls { OutputFormat::Drawing } else { OutputFormat::Characters };
    let mut text = Vec::new();
    Conversion::of_generated(generator.rows()?, format)?.write(&mut text)?;
    Ok(Reply::new(json!({})).with(text))
}
