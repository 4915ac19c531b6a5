//! NumPy's `.npy` files.
//!
//! An array of walls, or of costs, is read directly. Any other means what the same numbers would in a
//! text file, so it is written out for the text reader, with its marks and its options.

mod array;
mod header;

use std::fmt::Write as _;
use std::io::{self, Read, Write};

use migong::Grid;
use migong_words::catalogue::arrays as words;

use crate::{Error, ErrorKind, Format, Maze, ReadOptions, Remedy, Setting, text};
use array::Array;
pub(crate) use header::{SIGNATURE, write_header};

pub(crate) fn read(source: &mut dyn Read, options: &ReadOptions) -> Result<Maze, Error> {
    let array = Array::read(source, options.levels)?;
    refuse_nan(&array)?;
    let names_symbols = options.clone().weights(false).levels(false).first_symbol_flag().is_some();
    let direct = match names_symbols {
        true => None,
        false if options.weights => Some(read_costs(&array)?),
        false => read_walls(&array)?,
    };
    let mut maze = direct.map_or_else(|| read_as_text(&array, options), Ok)?;
    maze.levels = array.shape[0];
    maze.notes.extend(array.has_more.then(words::npy_has_more));
    Ok(maze)
}

fn refuse_nan(array: &Array) -> Result<(), Error> {
    let check = |row, numbers: &[f64]| match numbers.iter().position(|number| number.is_nan()) {
        Some(col) => Err(Error::new(ErrorKind::Malformed, words::array_holds_nan(row, col))
            .with_fix(words::replace_nan())),
        None => Ok(()),
    };
    if array.holds_floats { array.for_each_row(check) } else { Ok(()) }
}

/// The maze, if the array holds only 0 and one other number.
fn read_walls(array: &Array) -> Result<Option<Maze>, Error> {
    let [levels, rows, cols] = array.shape;
    let mut grid = Grid::solid(levels * rows, cols)?;
    let mut wall = None;
    let two_valued = array.for_each_row(|row, numbers| {
        let word = |numbers: &[f64]| {
            numbers.iter().rev().fold(0, |word, &number| word << 1 | u64::from(number == 0.0))
        };
        grid.set_row_bits(row, numbers.chunks(64).map(word));
        wall = wall.or_else(|| numbers.iter().copied().find(|&number| number != 0.0));
        let is_known = |&number: &f64| (number == 0.0) | (Some(number) == wall);
        numbers.iter().all(is_known).then_some(()).ok_or(())
    });
    let mut maze = Maze::new(grid, Format::Npy, words::read_as_array_of_walls(wall.unwrap_or(1.0)));
    maze.may_be_inverted = true;
    Ok(two_valued.is_ok().then_some(maze))
}

fn read_costs(array: &Array) -> Result<Maze, Error> {
    let [levels, rows, cols] = array.shape;
    let grid = match array.plain_bytes() {
        Some(costs) => Grid::from_costs(levels * rows, cols, costs)?,
        None => Grid::from_real_costs(levels * rows, cols, &real_costs(array)?)?,
    };
    Ok(Maze::new(grid, Format::Npy, words::read_as_array_of_costs()))
}

/// The costs in reading order, with infinity for each 0.
fn real_costs(array: &Array) -> Result<Vec<f64>, Error> {
    let [levels, rows, cols] = array.shape;
    let mut costs = Vec::new();
    costs.try_reserve_exact(levels * rows * cols).map_err(io::Error::from)?;
    array.for_each_row(|row, numbers| {
        if let Some(col) = numbers.iter().position(|&cost| cost < 0.0) {
            let remedy = Remedy::from(Setting::to("wall", numbers[col]));
            let cause = words::array_cost_negative(numbers[col], row, col);
            return Err(
                Error::new(ErrorKind::Malformed, cause).with_fix(words::name_array_wall(remedy))
            );
        }
        costs.extend(numbers.iter().map(|&cost| if cost == 0.0 { f64::INFINITY } else { cost }));
        Ok(())
    })?;
    Ok(costs)
}

fn read_as_text(array: &Array, options: &ReadOptions) -> Result<Maze, Error> {
    let mut json = String::from("[");
    let written = array.for_each_row(|row, numbers| {
        json += if row == 0 { "[" } else { "],\n[" };
        // Adding 0 turns -0 into 0.
        numbers.iter().try_for_each(|number| write!(json, "{},", number + 0.0))?;
        json.pop();
        Ok::<_, std::fmt::Error>(())
    });
    written.map_err(io::Error::other)?;
    json += "]]";
    // The user never sees this text, so its lines and columns would mislead.
    let mut maze = text::read(&json, &options.clone().levels(false)).map_err(|error| {
        let unplaced = Error::new(error.kind(), error.message().clone());
        error.fix().cloned().into_iter().fold(unplaced, Error::with_fix)
    })?;
    maze.format = Format::Npy;
    maze.description = words::read_as_array_of_numbers(maze.description.clone());
    Ok(maze)
}

/// Writes a `.npy` file of 64-bit floats, such as distances. The last axis of `shape` is a row.
///
/// `fill` is given room for some whole rows at a time, and the number of the first, as in
/// [`DistanceField::copy_rows`](migong::DistanceField::copy_rows).
///
/// ```
/// let mut file = Vec::new();
/// migong_formats::write_npy(&[2, 3], |_first_row, rows| rows.fill(0.5), &mut file)?;
/// assert!(file.starts_with(b"\x93NUMPY") && file.ends_with(&0.5f64.to_le_bytes()));
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// If `out` fails.
pub fn write_npy(
    shape: &[usize],
    mut fill: impl FnMut(usize, &mut [f64]),
    mut out: impl Write,
) -> io::Result<()> {
    // Two bands of a distance field's tiles, which stay in the processor's cache.
    const ROWS_AT_ONCE: usize = 30;
    write_header("<f8", shape, &mut out)?;
    let (&cols, outer) = shape.split_last().unwrap_or((&1, &[]));
    let rows: usize = outer.iter().product();
    let mut band = vec![0.0; cols * rows.min(ROWS_AT_ONCE)];
    for first_row in (0..rows).step_by(ROWS_AT_ONCE) {
        let band = &mut band[..cols * ROWS_AT_ONCE.min(rows - first_row)];
        fill(first_row, band);
        let words: &mut [u64] = bytemuck::cast_slice_mut(band);
        words.iter_mut().for_each(|word| *word = word.to_le());
        out.write_all(bytemuck::cast_slice(words))?;
    }
    out.flush()
}
