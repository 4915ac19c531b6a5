//! Walls, costs and drawings as the rows of a `.migong` file: text if they are small, or else packed.
//!
//! Reading gives `None` for rows that are not what the grid's size calls for.

use std::io::{Cursor, Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use migong::{Grid, Pos};

use super::stored::Rows;

/// With more cells than this, rows are packed.
const MOST_AS_TEXT: usize = 1 << 16;
/// No zlib stream grows by more, so a short one is known not to hold a huge grid.
const MOST_GROWTH: usize = 1032;
const FLOAT_BYTES: usize = size_of::<f64>();

impl Rows {
    /// `#` and `.`, or a bit a cell that is 1 for floor, with the first in a row's lowest bit.
    pub(super) fn of_walls(grid: &Grid, levels: usize) -> Self {
        let symbol = |cell| if grid.is_open(cell) { "." } else { "#" }.to_owned();
        Self::of_cells(grid, levels, (symbol, ""), |row| {
            let bytes = grid.row_bits(row).flat_map(u64::to_le_bytes);
            bytes.take(grid.cols().div_ceil(8)).collect()
        })
    }

    pub(super) fn to_walls(&self, rows: usize, cols: usize) -> Option<Grid> {
        let mut grid = Grid::solid(rows, cols).ok()?;
        let words = |bytes: &[u8]| {
            let word = |eight: &[u8]| eight.iter().rfold(0, |word, &it| word << 8 | u64::from(it));
            Vec::from_iter(bytes.chunks(8).map(word))
        };
        match self {
            Self::Text(lines) => {
                let lines = lines_of(lines, rows)?;
                let is_row =
                    |line: &&str| line.len() == cols && line.trim_matches(['#', '.']).is_empty();
                lines.iter().all(is_row).then_some(())?;
                grid = Grid::from_rows(&lines, |&symbol| symbol == b'#').ok()?;
            }
            Self::Packed(text) => unpack_rows(text, rows, cols.div_ceil(8), |row, bytes| {
                grid.set_row_bits(row, words(bytes));
                Some(())
            })?,
        }
        Some(grid)
    }

    /// Numbers, with `#` for a wall. Packed, they are little-endian floats, infinite for a wall. A
    /// row then has the first byte of each, then the second and so on, which compresses far better.
    pub(super) fn of_costs(grid: &Grid, levels: usize) -> Self {
        let number = |cell| match grid.real_cost(cell) {
            f64::INFINITY => "#".to_owned(),
            cost @ (0.0 | 1e-6..1e16) => cost.to_string(),
            cost => format!("{cost:e}"),
        };
        Self::of_cells(grid, levels, (number, " "), |row| {
            let costs =
                Vec::from_iter((0..grid.cols()).map(|col| grid.real_cost(Pos::new(row, col))));
            let plane = |byte| costs.iter().map(move |cost| cost.to_le_bytes()[byte]);
            (0..FLOAT_BYTES).flat_map(plane).collect()
        })
    }

    pub(super) fn set_costs(&self, grid: &mut Grid) -> Option<()> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let mut set_row = |row, costs: Vec<f64>| match costs.len() == cols {
            true if grid.has_thin_walls() => (0..cols)
                .try_for_each(|col| grid.set_real_cost(Pos::new(row, col), costs[col]).ok()),
            true => grid.set_row_real_costs(row, &costs).ok(),
            false => None,
        };
        match self {
            Self::Text(lines) => {
                lines_of(lines, rows)?.iter().zip(0..).try_for_each(|(line, row)| {
                    let cost = |word: &str| {
                        if word == "#" { Some(f64::INFINITY) } else { word.parse().ok() }
                    };
                    set_row(row, line.split_whitespace().map(cost).collect::<Option<_>>()?)
                })
            }
            Self::Packed(text) => unpack_rows(text, rows, cols * FLOAT_BYTES, |row, bytes| {
                let cost =
                    |col| f64::from_le_bytes(std::array::from_fn(|it| bytes[it * cols + col]));
                set_row(row, (0..cols).map(cost).collect())
            }),
        }
    }

    pub(super) fn of_text(text: &str) -> Self {
        match text.len() > 8 * MOST_AS_TEXT {
            true => pack([text.as_bytes()]),
            false => Self::Text(text.lines().map(String::from).collect()),
        }
    }

    pub(super) fn to_text(&self) -> Option<String> {
        match self {
            Self::Text(lines) => Some(lines.join("\n")),
            Self::Packed(text) => std::io::read_to_string(unpack(text)?).ok(),
        }
    }

    fn of_cells(
        grid: &Grid,
        levels: usize,
        (word, separator): (impl Fn(Pos) -> String, &str),
        bytes: impl Fn(usize) -> Vec<u8>,
    ) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        if rows * cols > MOST_AS_TEXT {
            return pack((0..rows).map(bytes));
        }
        let line =
            |row| Vec::from_iter((0..cols).map(|col| word(Pos::new(row, col)))).join(separator);
        let lines = Vec::from_iter((0..rows).map(line));
        Self::Text(Vec::from_iter(lines.chunks(rows.div_ceil(levels))).join(&String::new()))
    }
}

/// The lines that are not the gaps between levels, if they are so many.
fn lines_of(lines: &[String], rows: usize) -> Option<Vec<&str>> {
    let lines = Vec::from_iter(lines.iter().map(String::as_str).filter(|line| !line.is_empty()));
    (lines.len() == rows).then_some(lines)
}

fn pack(pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Rows {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(2));
    let written = pieces.into_iter().try_for_each(|piece| packer.write_all(piece.as_ref()));
    let bytes = written.and_then(|()| packer.finish()).expect("a vector takes every byte");
    Rows::Packed(BASE64_STANDARD.encode(bytes))
}

fn unpack(text: &str) -> Option<impl Read> {
    Some(ZlibDecoder::new(Cursor::new(BASE64_STANDARD.decode(text).ok()?)))
}

fn unpack_rows(
    text: &str,
    rows: usize,
    row_bytes: usize,
    mut take: impl FnMut(usize, &[u8]) -> Option<()>,
) -> Option<()> {
    let may_fit = text.len().saturating_mul(MOST_GROWTH) >= rows.checked_mul(row_bytes)?;
    let (mut source, mut bytes) = (unpack(text).filter(|_| may_fit)?, vec![0; row_bytes]);
    (0..rows)
        .try_for_each(|row| source.read_exact(&mut bytes).ok().and_then(|()| take(row, &bytes)))?;
    // Only reading to the end checks the stream's checksum.
    (source.read(&mut bytes).ok()? == 0).then_some(())
}
