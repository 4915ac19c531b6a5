//! An answer that is JSON: what `migong solve` prints, or any list of cells.

use migong_words::catalogue::answers as say;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Answer, AnswerSheet};
use crate::{Error, Frame, Notation};

/// The fields that matter here.
#[derive(Deserialize)]
struct Solved<Cell> {
    found: Option<bool>,
    #[serde(default = "Vec::new")]
    path: Vec<Cell>,
    #[serde(default = "Vec::new")]
    paths: Vec<Vec<Cell>>,
    steps: Option<f64>,
    base: Option<u8>,
    axes: Option<String>,
}

/// [`cells`] of two numbers each, as lists or as objects.
pub(super) fn pairs(text: &str) -> Option<Vec<[f64; 2]>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Pair {
        #[serde(alias = "r", alias = "x")]
        row: f64,
        #[serde(alias = "c", alias = "column", alias = "y")]
        col: f64,
    }
    let cells = cells::<Pair>(text)?.into_iter();
    // Whoever puts y first means it as the row.
    let is_y_first = text.find("\"y\"") < text.find("\"x\"");
    Some(cells.map(|Pair { row, col }| if is_y_first { [col, row] } else { [row, col] }).collect())
}

/// A list of cells, alone or as the `path` of an object. JSON may break its lines anywhere.
pub(super) fn cells<Cell: DeserializeOwned>(text: &str) -> Option<Vec<Cell>> {
    #[derive(Deserialize)]
    struct Named<Cell> {
        path: Vec<Cell>,
    }
    match text.trim_start().starts_with('{') {
        true => serde_json::from_str(text).map(|Named { path }| path).ok(),
        false => serde_json::from_str(text).ok(),
    }
}

/// Reads the one object that is a result. In a trace, the steps come before it.
pub(super) fn read(
    text: &str,
    frame: Option<Frame>,
    level_rows: Option<usize>,
) -> Result<AnswerSheet, Error> {
    match level_rows {
        None => read_with::<[f64; 2]>(text, frame, |cell, _| cell),
        Some(rows) => {
            read_with::<[f64; 3]>(text, frame, |cell, way| way.levels(rows).stacked(&cell))
        }
    }
}

/// `as_pair` gives the two numbers of a cell that is written in a notation.
fn read_with<Cell: DeserializeOwned + PartialEq>(
    text: &str,
    frame: Option<Frame>,
    as_pair: impl Fn(Cell, Notation) -> [f64; 2],
) -> Result<AnswerSheet, Error> {
    let refuse = |cause, fix| Err(Error::malformed(cause).with_fix(fix));
    let objects = serde_json::Deserializer::from_str(text).into_iter::<Solved<Cell>>();
    let mut results = objects.filter(|object| !matches!(object, Ok(Solved { found: None, .. })));
    let solved = match results.next() {
        Some(Err(error)) => {
            return Err(Error::malformed(say::json_not_a_result(error.to_string())));
        }
        Some(_) if matches!(results.next(), Some(Ok(_))) => {
            return refuse(say::json_of_several_results(), say::check_one_result());
        }
        Some(Ok(Solved { found: Some(false), .. })) => return Ok(AnswerSheet::of(Answer::NoPath)),
        Some(Ok(solved)) if !solved.path.is_empty() => solved,
        _ => return refuse(say::json_without_path(), say::give_solved_json()),
    };
    let notation = match (solved.base, solved.axes.as_deref()) {
        (_, Some("x,y")) if frame.is_some() => frame.map(Notation::metres),
        (_, Some("x,y")) => return refuse(say::json_in_metres(), say::give_yaml_or_cells()),
        (Some(base), Some(axes)) => {
            Some(Notation::new().one_based(base == 1).xy(!axes.ends_with("row,col")))
        }
        _ => None,
    };
    let repeats_path = solved.paths.first() == Some(&solved.path);
    let (mut cells, mut breaks) = (solved.path, Vec::new());
    let others = solved.paths.into_iter().skip(repeats_path.into());
    for other in others.filter(|other| !other.is_empty()) {
        breaks.push(cells.len());
        cells.extend(other);
    }
    let cells = cells.into_iter().map(|cell| as_pair(cell, notation.unwrap_or_default())).collect();
    // Paths of equal cost may differ in their steps, and only the first one's are given.
    let counts = Vec::from_iter(solved.steps.filter(|_| breaks.is_empty()));
    Ok(AnswerSheet { breaks, counts, ..AnswerSheet::of(Answer::Cells { cells, notation }) })
}
