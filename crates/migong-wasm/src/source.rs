//! The open file, and the mazes that were last read from it.

use std::io;
use std::sync::Arc;

use migong::Grid;
use migong_formats::{Maze, Pixels, ReadOptions, read_pixels, read_with_files};
use migong_words::catalogue::viewers as words;

use crate::reply::Result;

/// The app holds several bytes for each cell, and this is a little over a 50-megapixel photo.
const MOST_CELLS: usize = 52_000_000;
/// A picture's own reading, and the one that suits the ends given.
const MOST_READINGS: usize = 2;

#[derive(Debug, Default)]
pub struct Source {
    /// The maze's file, and then any that it may name.
    files: Vec<(String, Vec<u8>)>,
    pixels: Option<[u32; 2]>,
    /// With the last used at the end.
    readings: Vec<(ReadOptions, Vec<Arc<Maze>>)>,
}

impl Source {
    pub fn new(names: Vec<String>, contents: &[&[u8]], pixels: Option<[u32; 2]>) -> Self {
        let files = names.into_iter().zip(contents.iter().map(|bytes| bytes.to_vec())).collect();
        Self { files, pixels, readings: Vec::new() }
    }

    pub fn name(&self) -> &str {
        self.files.first().map_or("", |(name, _)| name)
    }

    /// The file's mazes, of which there is at least one.
    pub fn mazes(&mut self, options: ReadOptions) -> Result<Vec<Arc<Maze>>> {
        let mazes = match self.readings.iter().position(|(used, _)| *used == options) {
            Some(place) => self.readings.remove(place).1,
            None => {
                self.readings.drain(..self.readings.len().saturating_sub(MOST_READINGS - 1));
                self.read(&options)?.into_each().into_iter().map(Arc::new).collect()
            }
        };
        self.readings.push((options, mazes.clone()));
        Ok(mazes)
    }

    fn read(&self, options: &ReadOptions) -> Result<Maze> {
        let bytes = self.files.first().map_or(&[][..], |(_, bytes)| bytes);
        let mut missing = None;
        let maze = match self.pixels {
            Some([width, height]) => {
                read_pixels(Pixels::new(width, height, bytes.into())?, options)
            }
            None => read_with_files(bytes, options, |path| {
                // A browser tells a file's name, but not its folder.
                let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
                let file = self.files.iter().find(|(chosen, _)| chosen == name);
                missing = file.is_none().then(|| words::choose_both_files(name));
                file.map(|(_, bytes)| bytes.clone()).ok_or(io::ErrorKind::NotFound.into())
            }),
        };
        let maze = missing.map_or(Ok(maze), Err)??;
        check_size(maze.grid().rows(), maze.grid().cols())?;
        Ok(maze)
    }
}

pub fn check_size(rows: usize, cols: usize) -> Result<()> {
    Grid::check_size(rows, cols)?;
    match rows.saturating_mul(cols) > MOST_CELLS {
        true => Err(words::too_big_for_the_app(rows, cols, MOST_CELLS).into()),
        false => Ok(()),
    }
}
