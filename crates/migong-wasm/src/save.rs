//! The files that the command writes.

use migong::Generator;
use migong_formats::{Conversion, OutputFormat};
use migong_problem::{Language, PictureKind, Voice, Wording};
use serde_json::json;

use crate::posed::Posed;
use crate::question::{Recipe, Subject};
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
            (Subject::Puzzle, _) | (Subject::Maze, "svg") => {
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
        let is_untold = self.ends.starts().is_empty() && self.ends.goals().is_empty();
        let ends = if is_untold { problem.ends_to_mark()? } else { self.ends.clone() };
        let conversion = problem.conversion(&ends, format)?;
        let notes = conversion.notes().iter().map(saying).collect();
        let mut file = Vec::new();
        conversion.write(&mut file)?;
        Ok(Reply::new(notes).with(file))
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
