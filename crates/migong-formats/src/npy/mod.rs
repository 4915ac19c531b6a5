//! NumPy's `.npy` files.
//!
//! An array of walls, or of costs, is read directly. In any other, the [`numbers`] mean what they
//! would in a text grid, with its marks and its options.

mod array;
mod header;
mod numbers;

use std::io::{self, Read, Write};

use migong::Grid;
use migong_words::catalogue::arrays as words;

use crate::text::{self, Refusal, Vocabulary};
use crate::{Error, Format, Maze, ReadOptions, Setting};
use array::Array;
pub(crate) use header::{SIGNATURE, write_header};
use numbers::NamedNumbers;

pub(crate) fn read(source: &mut dyn Read, options: &ReadOptions) -> Result<Maze, Error> {
    let array = Array::read(source, options.levels)?;
    let cells = array.shape.iter().product();
    let mut maze = text::read_or_advise(&|options| attempt(&array, options), cells, options)?;
    maze.levels = array.shape[0];
    maze.notes.extend(array.has_more.then(words::npy_has_more));
    Ok(maze)
}

fn attempt(array: &Array, options: &ReadOptions) -> Result<Maze, Refusal> {
    let vocabulary = Vocabulary::new(options)?;
    let named = NamedNumbers::in_dtype_of(array, &vocabulary);
    let interpret = || numbers::interpret(array, &named, &vocabulary);
    if let Some(mut refusal) = refuse_stray(array, &named, options.weights) {
        // Naming only this as the wall would make floor of the usual walls, so other fixes go first.
        refusal.trials.splice(..0, interpret().err().into_iter().flat_map(|other| other.trials));
        return Err(refusal);
    }
    let names_symbols = options.symbol_options().any(|name| !matches!(name, "weights" | "levels"));
    match names_symbols {
        true => interpret(),
        false if options.weights => Ok(read_costs(array)?),
        false => read_walls(array)?.map_or_else(interpret, Ok),
    }
}

/// Refuses the first NaN or negative cost that no option names.
fn refuse_stray(array: &Array, named: &NamedNumbers, weights: bool) -> Option<Refusal> {
    let least = if weights { 0.0 } else { f64::NEG_INFINITY };
    let is_stray =
        |&number: &f64| (number.is_nan() || number < least) && named.typed(number).is_none();
    if !(array.kind == 'f' || array.kind == 'i' && weights) {
        return None;
    }
    let (number, row, col) = array.rows().enumerate().find_map(|(row, numbers)| {
        numbers.iter().position(is_stray).map(|col| (numbers[col], row, col))
    })?;
    let spelling = numbers::spelling(array, number);
    let cause = match number.is_nan() {
        true => words::array_holds_nan(row, col),
        false => words::array_cost_negative(&spelling, row, col),
    };
    let trials = vec![vec![Setting::to("wall", spelling)]];
    Some(Refusal { error: Error::malformed(cause), trials })
}

/// The maze, if the array holds only 0 and one other number, and its shape casts no doubt on them.
fn read_walls(array: &Array) -> Result<Option<Maze>, Error> {
    let [rows, cols] = array.size();
    let mut grid = Grid::solid(rows, cols)?;
    let mut wall = None;
    for (row, numbers) in array.rows().enumerate() {
        let word = |numbers: &[f64]| {
            numbers.iter().rev().fold(0, |word, &number| word << 1 | u64::from(number == 0.0))
        };
        grid.set_row_bits(row, numbers.chunks(64).map(word));
        wall = wall.or_else(|| numbers.iter().copied().find(|&number| number != 0.0));
        if !numbers.iter().all(|&number| (number == 0.0) | (Some(number) == wall)) {
            return Ok(None);
        }
    }
    if text::may_be_inside_out(&grid) {
        return Ok(None);
    }
    let mut maze = Maze::new(grid, Format::Npy, words::read_as_array_of_walls(wall.unwrap_or(1.0)));
    maze.may_be_inverted = true;
    Ok(Some(maze))
}

fn read_costs(array: &Array) -> Result<Maze, Error> {
    let Some(costs) = array.plain_bytes() else { return numbers::fill(array, true, |_| None) };
    let [rows, cols] = array.size();
    let grid = Grid::from_costs(rows, cols, costs)?;
    Ok(Maze::new(grid, Format::Npy, words::read_as_array_of_costs()))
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
