//! The maps, and seeded queries on them.

use std::fs;
use std::path::Path;

use migong::{DistanceField, Error, Generator, Grid, MazeKind, Pos, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Result;

pub struct Map {
    pub name: String,
    pub grid: Grid,
    pub queries: Vec<(Pos, Pos)>,
}

pub fn generated(side: usize, queries: usize) -> Result<Vec<Map>> {
    let maze = |kind| Generator::new(kind, side, side).seed(1);
    let kinds = [
        ("backtracker maze", maze(MazeKind::Backtracker)),
        ("Kruskal maze", maze(MazeKind::Kruskal)),
        ("Kruskal maze with loops", maze(MazeKind::Kruskal).loops(0.2)),
        ("20% obstacles", maze(MazeKind::Obstacles).density(0.2)),
    ];
    let kinds = kinds.into_iter().map(|(name, maze)| (name, maze.grid()));
    let others = [
        ("corridors 2 wide", corridors(side, 2)),
        ("corridors 4 wide", corridors(side, 4)),
        ("corridors 8 wide", corridors(side, 8)),
        ("slanting blocks", slanting_blocks(side)),
    ];
    kinds.chain(others).map(|(name, grid)| Map::new(name, grid?, queries)).collect()
}

/// A winding maze whose walls are one cell thick.
fn corridors(side: usize, width: usize) -> std::result::Result<Grid, Error> {
    let (pitch, rooms) = (width + 1, side / (width + 1));
    let thin =
        Generator::new(MazeKind::Backtracker, 2 * rooms + 1, 2 * rooms + 1).seed(1).grid()?;
    let source = |at: usize| 2 * (at / pitch) + usize::from(!at.is_multiple_of(pitch));
    Grid::from_fn(side, side, |at| !thin.is_open(Pos::new(source(at.row), source(at.col))))
}

/// A town whose streets run askew to the grid, so that every wall is a staircase of corners.
fn slanting_blocks(side: usize) -> std::result::Result<Grid, Error> {
    const PLOT: usize = 100;
    let plots = Generator::new(MazeKind::Obstacles, side / 16 + 2, side / 16 + 2)
        .seed(1)
        .density(0.6)
        .grid()?;
    Grid::from_fn(side, side, |Pos { row, col }| {
        let (along, across) = (3 * row + col, 3 * col + side - row);
        along % PLOT > 25
            && across % PLOT > 25
            && !plots.is_open(Pos::new(along / PLOT, across / PLOT))
    })
}

pub fn in_folder(folder: &Path, queries: usize) -> Result<Vec<Map>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "map"));
    files.sort();
    if files.is_empty() {
        return Err(format!("{} holds no .map files", folder.display()).into());
    }
    let read_named =
        |file: &Path| read(file, queries).map_err(|error| format!("{}: {error}", file.display()));
    files.iter().map(|file| Ok(read_named(file)?)).collect()
}

/// Reads a map as Moving AI publishes it. The full reader is in a crate that depends on this one.
fn read(file: &Path, queries: usize) -> Result<Map> {
    let text = fs::read_to_string(file)?;
    let rows: Vec<&str> =
        text.trim_end().lines().skip_while(|line| line.trim() != "map").skip(1).collect();
    let grid =
        Grid::from_rows(&rows, |symbol: &u8| !b".GSB".contains(&symbol.to_ascii_uppercase()))?;
    Map::new(&file.file_stem().unwrap_or_default().to_string_lossy(), grid, queries)
}

impl Map {
    /// All ends lie in one region: the largest of those around a few random cells.
    fn new(name: &str, grid: Grid, queries: usize) -> Result<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut pick = |cells: &[Pos]| cells[random.next_u32() as usize % cells.len()];
        let open: Vec<Pos> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
        if open.is_empty() {
            return Err("the map has no open cell".into());
        }
        let mut largest = Vec::new();
        for _ in 0..5 {
            let field = DistanceField::from_starts(&grid, Rules::new(), &[pick(&open)])?;
            let region: Vec<Pos> =
                grid.cells().filter(|&cell| field.distance(cell).is_some()).collect();
            if region.len() > largest.len() {
                largest = region;
            }
        }
        let queries = (0..queries).map(|_| (pick(&largest), pick(&largest))).collect();
        Ok(Self { name: name.to_owned(), grid, queries })
    }
}
