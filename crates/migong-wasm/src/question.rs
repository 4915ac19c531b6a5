//! What the app can ask. A cell is its place in the reading order of the maze's sheet.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct Request {
    pub question: Question,
    #[serde(flatten)]
    pub work: Work,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum Question {
    /// The packet's parts are the files of these names, or with `pixels` one picture of that size.
    Open {
        names: Vec<String>,
        pixels: Option<[u32; 2]>,
    },
    /// Those that the open file was saved with.
    Settings,
    Solve,
    Picture,
    Distances,
    Check {
        answer: Attempt,
    },
    Reshape(Shape),
    Film,
    Run {
        algorithm: String,
    },
    Save {
        what: Subject,
        format: String,
        language: String,
    },
    Generate(Recipe),
}

/// The user's own answer.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Attempt {
    Typed(String),
    Drawn(Vec<usize>),
}

/// The part of the maze to keep, which may reach beyond it, or with `clears` the whole maze bare.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Shape {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
    pub clears: bool,
}

/// What a saved file shows.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    Maze,
    Solution,
    Distances,
    Search,
}

/// All that the user has said about the open file.
#[derive(Debug, Deserialize)]
pub struct Work {
    pub settings: Vec<(String, String)>,
    pub changes: Option<Changes>,
    /// Which of the file's mazes is meant, if `each` is set.
    #[serde(default)]
    pub number: usize,
}

/// What the user has done to a sheet of this size.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Changes {
    pub rows: usize,
    pub cols: usize,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    pub strokes: Vec<Stroke>,
    /// Whether the user has put one end and is to put the other, which must not be guessed.
    #[serde(default)]
    pub awaits_an_end: bool,
}

#[derive(Debug, Deserialize)]
pub struct Stroke {
    /// In the user's units, or 0 for a wall.
    pub cost: f64,
    pub radius: u16,
    pub cells: Vec<usize>,
    /// Where walls are thin, the side of each cell, by its place among the straight directions.
    pub sides: Vec<usize>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recipe {
    pub kind: String,
    pub rows: usize,
    pub cols: usize,
    pub seed: u64,
    pub loops: f64,
    pub thin_walls: bool,
}
