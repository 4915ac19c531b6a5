//! The different numbers of an array, as the symbols that they would be in a text grid.

use migong::{Grid, Pos};
use migong_words::catalogue::arrays as words;

use super::array::Array;
use crate::text::{self, Cell, Entry, Refusal, Symbols, Vocabulary};
use crate::{Error, Format, Maze};

/// With more different numbers an array is a raster, and the rest of them are no marks.
const MOST_SYMBOLS: usize = 1024;

/// The numbers that the options name.
pub(super) struct NamedNumbers(Vec<(u64, f64)>);

impl NamedNumbers {
    pub(super) fn in_dtype_of(array: &Array, vocabulary: &Vocabulary) -> Self {
        let narrowed = vocabulary.numbers().map(|typed| (array.narrow(typed), typed));
        // What is too large or too small for the dtype is not its infinity or its zero.
        let held = narrowed.filter(|(held, typed)| held.classify() == typed.classify());
        Self(held.map(|(held, typed)| (key(held), typed)).collect())
    }

    /// The array's `number` as it was typed, if it is named.
    pub(super) fn typed(&self, number: f64) -> Option<f64> {
        self.0.iter().find(|named| named.0 == key(number)).map(|named| named.1)
    }
}

/// Gives each number the meaning that it would have in a text grid.
pub(super) fn interpret(
    array: &Array,
    named: &NamedNumbers,
    vocabulary: &Vocabulary,
) -> Result<Maze, Refusal> {
    let weights = vocabulary.options.weights;
    // Each symbol's key and its place in `counted`, sorted by key.
    let (mut places, mut counted) = (Vec::<(u64, usize)>::new(), Vec::<(String, usize)>::new());
    for number in array.rows().flatten() {
        let is_cost = number > 0.0 && number < f64::INFINITY;
        let typed = named.typed(number);
        if weights && is_cost && typed.is_none() {
            continue;
        }
        match places.binary_search_by_key(&key(number), |place| place.0) {
            Ok(at) => counted[places[at].1].1 += 1,
            Err(at) if counted.len() < MOST_SYMBOLS || typed.is_some() || number.is_nan() => {
                places.insert(at, (key(number), counted.len()));
                counted.push((typed.map_or_else(|| spelling(array, number), spelt), 1));
            }
            Err(_) => {}
        }
    }
    let entries = Vec::from_iter(counted.iter().map(|(text, count)| Entry { text, count: *count }));
    let entry = |number| {
        places.binary_search_by_key(&key(number), |place| place.0).ok().map(|at| places[at].1)
    };
    let text = |number| entry(number).map_or("", |entry| entries[entry].text);
    let symbols = Symbols {
        size: array.size(),
        is_separated: true,
        entries: &entries,
        row: &|row| {
            Box::new(array.row(row).into_iter().map(|number| (entry(number), text(number))))
        },
        numbered: None,
        stated_wall: None,
        source: None,
    };
    let fill =
        |cells: &[Cell]| Ok(vec![fill(array, weights, |number| Some(cells[entry(number)?]))?]);
    let mut maze = text::interpret(&symbols, vocabulary, fill)?.remove(0);
    maze.description = match weights {
        true => words::read_as_array_of_costs(),
        false => words::read_as_array_of_numbers(maze.description),
    };
    Ok(maze)
}

/// The maze in which a number with no `meaning` is floor, or with `weights` its own cost.
pub(super) fn fill(
    array: &Array,
    weights: bool,
    meaning: impl Fn(f64) -> Option<Cell>,
) -> Result<Maze, Error> {
    let [rows, cols] = array.size();
    let mut maze =
        Maze::new(Grid::solid(rows, cols)?, Format::Npy, words::read_as_array_of_costs());
    maze.levels = array.shape[0];
    for (row, mut numbers) in array.rows().enumerate() {
        for (col, number) in numbers.iter_mut().enumerate() {
            *number = match meaning(*number) {
                Some(cell) => cell.put(Pos::new(row, col), &mut maze),
                None if !weights => 1.0,
                None if *number == 0.0 => f64::INFINITY,
                None => *number,
            };
        }
        maze.grid.set_row_real_costs(row, &numbers)?;
    }
    Ok(maze)
}

/// The fewest digits that name `number` in the array's dtype: `0.7`, and not `0.699999988`.
pub(super) fn spelling(array: &Array, number: f64) -> String {
    let mut rounded = (0..17).filter_map(|digits| format!("{number:.digits$e}").parse().ok());
    spelt(rounded.find(|&short| array.narrow(short) == number).unwrap_or(number))
}

fn spelt(number: f64) -> String {
    // Adding 0 turns -0 into 0.
    format!("{:?}", number + 0.0).trim_end_matches(".0").to_lowercase()
}

/// Bits that are equal if the numbers are, or if both are NaN.
fn key(number: f64) -> u64 {
    if number.is_nan() { u64::MAX } else { (number + 0.0).to_bits() }
}
