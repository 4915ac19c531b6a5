//! Pictures with one pixel a cell.

use image::DynamicImage;
use migong::{Grid, Pos};
use migong_words::catalogue::picture_files as words;

use super::colour_marks::Hue;
use super::plane::{Colour, Picture};
use super::thresholds::cell::MARK_CHROMA;
use super::tones::{self, Tones};
use super::{PictureOptions, WallShade};
use crate::pixels::most_marks;
use crate::{Error, ErrorKind, Format, Maze};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Wall,
    Floor,
    Start,
    Goal,
}

/// Whether green and red may be ends. In a file of one bit a pixel, they are the walls or the floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marks {
    Allowed,
    None,
}

/// What each colour means.
pub(super) struct Legend {
    threshold: u8,
    shade: WallShade,
    has_marks: bool,
}

impl Legend {
    /// The legend of a picture with so many pixels of each colour.
    pub(super) fn new(
        counts: impl Iterator<Item = (Colour, u64)>,
        marks: Marks,
        options: &PictureOptions,
    ) -> Self {
        let has_marks = marks == Marks::Allowed && options.threshold.is_none();
        let unmarked = counts.filter(|&(colour, _)| !(has_marks && is_mark(colour)));
        let measured = || Tones::of_counted(unmarked).map(|tones| tones.threshold());
        Self {
            threshold: options.threshold.or_else(measured).unwrap_or(128),
            shade: options.wall_shade.unwrap_or(WallShade::Dark),
            has_marks,
        }
    }

    #[inline]
    pub(super) fn cell(&self, colour: Colour) -> Cell {
        if self.has_marks && is_mark(colour) {
            return if Hue::of(colour) == Hue::Green { Cell::Start } else { Cell::Goal };
        }
        let is_wall = (tones::grey(colour) < self.threshold) == (self.shade == WallShade::Dark);
        if is_wall { Cell::Wall } else { Cell::Floor }
    }

    pub(super) fn maze(&self, grid: Grid) -> Maze {
        let read_as = match self.shade {
            WallShade::Dark => words::read_as_dark_pixels(),
            WallShade::Light => words::read_as_light_pixels(),
        };
        Maze::new(grid, Format::Picture, read_as)
    }
}

/// Whether this is the green of a start or the red of a goal.
#[inline]
pub(super) fn is_mark(colour: Colour) -> bool {
    tones::chroma(colour) >= MARK_CHROMA && Hue::of(colour) != Hue::Other
}

pub(super) fn read(
    picture: &Picture,
    marks: Marks,
    options: &PictureOptions,
) -> Result<Maze, Error> {
    let legend = Legend::new(counted(&picture.values), marks, options);
    let mut maze = legend.maze(Grid::solid(picture.rows, picture.cols)?);
    let mut cells = Vec::new();
    for (row, colours) in picture.values.chunks(picture.cols).enumerate() {
        cells.clear();
        cells.extend(colours.iter().map(|&colour| legend.cell(colour)));
        let word = |cells: &[Cell]| {
            cells.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(cell != Cell::Wall))
        };
        maze.grid.set_row_bits(row, cells.chunks(64).map(word));
        for (col, &cell) in cells.iter().enumerate() {
            note_mark(&mut maze, Pos::new(row, col), cell)?;
        }
    }
    Ok(maze)
}

/// The colours with their counts. Most such pictures are grey, and greys are quickly tallied.
fn counted(colours: &[Colour]) -> impl Iterator<Item = (Colour, u64)> {
    let is_grey = |[red, green, blue]: Colour| red == green && green == blue;
    let mut greys = [0; 256];
    colours.iter().for_each(|&colour| greys[usize::from(colour[0])] += u64::from(is_grey(colour)));
    let others = (colours.len() as u64 - greys.iter().sum::<u64>()) as usize;
    let others = colours.iter().filter(move |&&colour| !is_grey(colour)).take(others);
    (0..=255).map(|grey| [grey; 3]).zip(greys).chain(others.map(|&colour| (colour, 1)))
}

#[inline]
pub(super) fn note_mark(maze: &mut Maze, pixel: Pos, cell: Cell) -> Result<(), Error> {
    let marks = match cell {
        Cell::Start => &mut maze.starts,
        Cell::Goal => &mut maze.goals,
        Cell::Wall | Cell::Floor => return Ok(()),
    };
    marks.push(pixel);
    if marks.len() <= most_marks(&maze.grid) {
        return Ok(());
    }
    let cause = if cell == Cell::Start { words::too_much_green() } else { words::too_much_red() };
    Err(Error::new(ErrorKind::Ambiguous, cause).with_fix(words::count_colours_as_shades()))
}

/// A picture whose grey levels are costs.
pub(super) fn read_costs(picture: DynamicImage) -> Result<Maze, Error> {
    let mut grid = Grid::solid(picture.height() as usize, picture.width() as usize)?;
    let colour = picture.color();
    if colour.bytes_per_pixel() == colour.channel_count() {
        set_costs(&mut grid, picture.into_rgba8().as_chunks().0, u8::MAX)?;
    } else {
        set_costs(&mut grid, picture.into_rgba16().as_chunks().0, u16::MAX)?;
    }
    Ok(Maze::new(grid, Format::Picture, words::read_as_grey_costs()))
}

fn set_costs<T>(grid: &mut Grid, pixels: &[[T; 4]], opaque: T) -> Result<(), Error>
where
    T: Copy + PartialEq + Into<u32>,
{
    for (row, pixels) in pixels.chunks(grid.cols()).enumerate() {
        if let Some(col) =
            pixels.iter().position(|&it @ [grey, ..]| it != [grey, grey, grey, opaque])
        {
            return Err(Error::new(ErrorKind::Ambiguous, words::cost_pixel_not_grey(row, col))
                .with_fix(words::save_picture_as_grey()));
        }
        grid.set_row_costs(row, &Vec::from_iter(pixels.iter().map(|&[grey, ..]| grey)));
    }
    Ok(())
}
