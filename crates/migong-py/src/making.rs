//! The ways to get a maze: from an array, from a file, or newly made.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{fs, io};

use migong::{Generator, Grid, MazeKind};
use migong_formats::{Conversion, OutputFormat, ReadOptions, read_with_files};
use migong_problem::Settings;
use migong_words::Setting;
use migong_words::catalogue::{command, python as words};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::maze::{Given, Maze};
use crate::speech::Result;
use crate::waiting::aside;

/// Levels, rows and columns.
type Shape = (usize, usize, usize);

/// The other files that a maze's file names, by those names.
type SideFiles = HashMap<String, Vec<u8>>;

#[pyfunction]
pub fn check_size(shape: Shape) -> Result<()> {
    let (levels, rows, cols) = shape;
    Ok(Grid::check_size(levels.saturating_mul(rows), cols)?)
}

/// `bits` has a whole number of bytes for each row, and a row's first cell in the lowest bit.
#[pyfunction]
pub fn from_walls(shape: Shape, bits: &[u8]) -> Result<Maze> {
    let mut grid = Grid::new(shape.0.saturating_mul(shape.1), shape.2)?;
    add_walls(&mut grid, bits);
    Maze::of_array(grid, shape.0)
}

/// A wall is 0 among whole numbers, and infinite among floats.
#[derive(FromPyObject)]
pub enum Costs<'py> {
    Doubles(PyReadonlyArray1<'py, f64>),
    Singles(PyReadonlyArray1<'py, f32>),
    Bytes(PyReadonlyArray1<'py, u8>),
    Shorts(PyReadonlyArray1<'py, u16>),
    Words(PyReadonlyArray1<'py, u32>),
}

/// The walls in `bits`, which are as in [`from_walls`], keep their costs for when they are opened.
/// The interpreter is held, so that no other thread changes the array meanwhile.
#[pyfunction]
pub fn from_costs(shape: Shape, costs: Costs, bits: &[u8]) -> Result<Maze> {
    fn all<'a, T: numpy::Element>(costs: &'a PyReadonlyArray1<T>) -> PyResult<&'a [T]> {
        Ok(costs.as_slice()?)
    }
    let (rows, cols) = (shape.0.saturating_mul(shape.1), shape.2);
    let mut grid = match &costs {
        Costs::Doubles(costs) => Grid::from_real_costs(rows, cols, all(costs)?),
        Costs::Singles(costs) => Grid::from_real_costs(rows, cols, all(costs)?),
        Costs::Bytes(costs) => Grid::from_costs(rows, cols, all(costs)?),
        Costs::Shorts(costs) => Grid::from_costs(rows, cols, all(costs)?),
        Costs::Words(costs) => Grid::from_costs(rows, cols, all(costs)?),
    }?;
    add_walls(&mut grid, bits);
    Maze::of_array(grid, shape.0)
}

fn add_walls(grid: &mut Grid, bits: &[u8]) {
    let (mut walls, mut open) = (vec![[0; 8]; grid.cols().div_ceil(64)], Vec::new());
    for (row, bytes) in (0..grid.rows()).zip(bits.chunks(grid.cols().div_ceil(8))) {
        walls.as_flattened_mut()[..bytes.len()].copy_from_slice(bytes);
        open.extend(
            grid.row_bits(row).zip(&walls).map(|(open, &it)| open & !u64::from_le_bytes(it)),
        );
        grid.set_row_bits(row, open.drain(..));
    }
}

/// The mazes in `data`, and the side files, of which any not yet known are looked for in `folder`.
#[pyfunction]
pub fn read(
    py: Python,
    data: PyBackedBytes,
    mut files: SideFiles,
    folder: Option<PathBuf>,
    settings: Given,
) -> Result<(Vec<Maze>, SideFiles)> {
    let settings = Settings::of(&settings)?;
    aside(py, move |_| {
        let maze = read_with_files(&data[..], &settings.read_options(), |name| {
            let path = folder.as_ref().map(|folder| folder.join(name)).filter(|it| it.is_file());
            if let Some(path) = path {
                files.insert(name.into(), fs::read(path)?);
            }
            files.get(name).cloned().ok_or(io::ErrorKind::NotFound.into())
        })?;
        let mazes =
            maze.into_each().into_iter().map(|maze| Maze::new(maze, Some(settings.clone())));
        Ok((mazes.collect(), files))
    })
}

/// The maze in a pickled grid's document. Like an array, it has no file to be read again.
#[pyfunction]
pub fn from_document(py: Python, data: &[u8]) -> Result<Maze> {
    let maze = py.detach(|| migong_formats::read(data, &ReadOptions::new()))?;
    Ok(Maze::new(maze, None))
}

/// The text of a new maze.
#[pyfunction]
pub fn generate(
    py: Python,
    size: (usize, usize),
    kind: &str,
    seed: u64,
    loops: Option<f64>,
    density: Option<f64>,
    thin_walls: bool,
) -> Result<Vec<u8>> {
    let kind: MazeKind = kind.parse()?;
    for (name, share) in [("loops", loops), ("density", density)] {
        if let Some(share) = share.filter(|share| !(0.0..=1.0).contains(share)) {
            return Err(words::not_a_share(Setting::to(name, share)).into());
        }
    }
    match kind == MazeKind::Obstacles {
        true if loops.is_some() => return Err(command::loops_among_obstacles().into()),
        true if thin_walls => return Err(command::thin_obstacles().into()),
        false if density.is_some() => return Err(command::density_without_obstacles().into()),
        _ => {}
    }
    aside(py, move |_| {
        let generator = Generator::new(kind, size.0, size.1).seed(seed).thin_walls(thin_walls);
        let generator = generator.loops(loops.unwrap_or(0.0));
        let generator = density.map_or(generator, |density| generator.density(density));
        let format = if thin_walls { OutputFormat::Drawing } else { OutputFormat::Characters };
        let mut text = Vec::new();
        Conversion::of_generated(generator.rows()?, format)?.write(&mut text)?;
        Ok(text)
    })
}
