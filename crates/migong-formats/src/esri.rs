//! Esri's ASCII grid: a header of names and numbers, then the cost of each cell in reading order.

use migong::Grid;
use migong_words::catalogue::esri as say;

use crate::{Error, Format, Maze, Message, ReadOptions, Remedy, Setting};

/// GDAL writes `dx` and `dy` where cells are not square.
const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
];
const USUAL_NODATA: f64 = -9999.0;

/// Whether `text` begins with more of a header than a size, which any text grid may have.
pub(crate) fn is_grid(text: &str) -> bool {
    let keys = text.split_whitespace().step_by(2).map_while(key_of);
    keys.take(KEYS.len()).any(|key| !matches!(key, "ncols" | "nrows" | "dx" | "dy"))
}

pub(crate) fn read_grid(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    let fault = |cause: Message, word: &str| Error::malformed(cause).at(text, word);
    let number = |word| number_in(word).ok_or_else(|| fault(say::not_a_number(word), word));
    let (mut words, mut header) = (text.split_whitespace().peekable(), Vec::new());
    while let Some(key) = words.next_if(|word| key_of(word).is_some()) {
        let value = words.next().unwrap_or(key);
        header.push((key_of(key), number(value)?, value));
    }
    let find = |key| header.iter().rfind(|entry| entry.0 == Some(key));
    let positive = |key: &'static str, is_count: bool| match find(key) {
        Some(&(_, value, _)) if value > 0.0 && (value.fract() == 0.0 || !is_count) => Ok(value),
        Some(&(.., word)) => Err(fault(say::bad_header_value(key, word), word)),
        None => Err(Error::malformed(say::header_lacks(key))),
    };
    let (rows, cols) = (positive("nrows", true)? as usize, positive("ncols", true)? as usize);
    let sizes = if find("dx").is_some() { ["dy", "dx"] } else { ["cellsize"; 2] };
    let spacing = [positive(sizes[0], false)?, positive(sizes[1], false)?];
    let nodata = find("nodata_value").map_or(USUAL_NODATA, |entry| entry.1);

    Grid::check_size(rows, cols)?;
    let miscount = |found| Error::malformed(say::value_count(found, rows, cols));
    if rows * cols > text.len() {
        return Err(miscount(words.count()));
    }
    let named = named_costs(options)?;
    let own_cost = |value, word| match value {
        value if is_same(value, nodata) => Ok(f64::INFINITY),
        // Some tools let a path cross 0 for nothing, and others not at all.
        0.0 if options.weights => Ok(f64::INFINITY),
        0.0 => Err(fault(say::zero_is_unclear(), word).with_fix(say::say_what_zero_is())),
        value if value > 0.0 => Ok(value),
        _ => Err(fault(say::not_a_raster_cost(word), word)
            .with_fix(say::make_it_a_wall(Remedy::from(Setting::to("wall", word))))),
    };
    let cost = |word| {
        let value = number(word)?;
        let named = named.iter().find(|named| is_same(named.0, value));
        named.map_or_else(|| own_cost(value, word), |named| Ok(named.1))
    };
    let (mut grid, mut costs) = (Grid::solid(rows, cols)?, Vec::new());
    for row in 0..rows {
        costs.clear();
        words.by_ref().take(cols).try_for_each(|word| cost(word).map(|cost| costs.push(cost)))?;
        if costs.len() < cols {
            return Err(miscount(row * cols + costs.len()));
        }
        grid.set_row_real_costs(row, &costs)?;
    }
    if let more @ 1.. = words.count() {
        return Err(miscount(rows * cols + more));
    }
    let spelt = format!("{},{}", spacing[0], spacing[1]);
    let mut maze = Maze::new(grid, Format::Esri, say::esri_grid());
    maze.settings.extend((spacing != [1.0; 2]).then(|| ("spacing".to_owned(), spelt)));
    Ok(maze)
}

fn key_of(word: &str) -> Option<&'static str> {
    KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))
}

/// ArcGIS writes a decimal comma where its user's language has one.
fn number_in(word: &str) -> Option<f64> {
    word.parse().or_else(|_| word.replacen(',', ".", 1).parse()).ok()
}

/// The greatest float, which often stands for no data, is written with any number of digits.
fn is_same(one: f64, other: f64) -> bool {
    one == other
        || one.is_nan() && other.is_nan()
        || one.abs() > 1e38 && (one / other - 1.0).abs() < 1e-4
}

/// The numbers that the options name, each with its cost. Floor keeps its own, if that is one.
fn named_costs(options: &ReadOptions) -> Result<Vec<(f64, f64)>, Error> {
    let or_wall = |cost: f64| Some(if cost == 0.0 { f64::INFINITY } else { cost });
    let walls = options.walls.iter().map(|text| (text, or_wall(0.0)));
    let costs = options.costs.iter().map(|(text, cost)| (text, or_wall(*cost)));
    let named = walls.chain(costs).chain(options.floors.iter().map(|text| (text, None)));
    let pair = |(text, cost): (&String, Option<f64>)| match number_in(text) {
        Some(number) => Ok((number, cost.unwrap_or(if number >= 0.0 { number } else { 1.0 }))),
        None => Err(Error::from(say::not_a_number(text))),
    };
    named.map(pair).collect()
}
