//! One pixel a cell, for huge files: PBM, and PNG of up to four colours, are read a row at a time.
//!
//! What a colour means depends on how much of it there is. So the rows are kept as planes of bits
//! until all have been counted, and then go through the same [`Legend`] as any other picture.

use std::array;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use image::metadata::Orientation;
use migong::{Grid, Pos};
use migong_words::catalogue::common;
use png::DecodingError;

use super::literal::{self, Cell, Legend, Marks};
use super::{PictureOptions, decode, faults, netpbm};
use crate::{Error, Maze};

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// `source` holds the whole file, which begins with `head`.
pub(super) fn read(
    head: &[u8],
    source: &mut dyn BufRead,
    options: &PictureOptions,
) -> Result<Maze, Error> {
    // A PNG's header ends with the bit depth, three other fields, and 0 for no interlacing.
    let png = head.get(24..29).filter(|_| head.starts_with(b"\x89PNG"));
    let marks = if matches!(png, Some([1, ..])) { Marks::None } else { Marks::Allowed };
    match png {
        Some([1 | 2, .., 0]) => read_png(source)?.into_maze(marks, options),
        _ if head.starts_with(b"P4") => read_pbm(source)?.into_maze(marks, options),
        _ => literal::read(&decode::shades(source)?, marks, options),
    }
}

/// A picture of up to four colours. The bits of each pixel's number are the open cells of two grids.
struct Planes {
    low: Grid,
    high: Option<Grid>,
    palette: [[u8; 4]; 4],
}

impl Planes {
    /// For each 64 pixels of a row, those of each colour. Bits past the last column are colour 0.
    fn masks(&self, row: usize) -> impl Iterator<Item = [u64; 4]> {
        let mut high = self.high.as_ref().map(|high| high.row_bits(row));
        self.low.row_bits(row).map(move |low| {
            let high = high.as_mut().and_then(Iterator::next).unwrap_or(0);
            [!high & !low, !high & low, high & !low, high & low]
        })
    }

    fn counts(&self) -> [u64; 4] {
        let mut counts = [0; 4];
        for row in 0..self.low.rows() {
            for masks in self.masks(row) {
                let used = if self.high.is_some() { 1..4 } else { 1..2 };
                used.for_each(|colour| counts[colour] += u64::from(masks[colour].count_ones()));
            }
        }
        counts[0] = (self.low.rows() * self.low.cols()) as u64 - counts.iter().sum::<u64>();
        counts
    }

    fn into_maze(mut self, marks: Marks, options: &PictureOptions) -> Result<Maze, Error> {
        let counts = self.counts();
        let ground = decode::ground(self.palette.into_iter().zip(counts));
        let colours = self.palette.map(|colour| decode::laid_on(ground, colour));
        let legend = Legend::new(colours.into_iter().zip(counts), marks, options);
        let cells = colours.map(|colour| legend.cell(colour));
        if self.high.is_none() && cells[..2] == [Cell::Wall, Cell::Floor] {
            return Ok(legend.maze(self.low));
        }

        let is_mark = |cell| matches!(cell, Cell::Start | Cell::Goal);
        let open_colours = cells.map(|cell| if cell == Cell::Wall { 0 } else { u64::MAX });
        let mark_colours = cells.map(|cell| if is_mark(cell) { u64::MAX } else { 0 });
        let among = |masks: &[u64; 4], colours: [u64; 4]| {
            masks.iter().zip(colours).fold(0, |bits, (mask, wanted)| bits | mask & wanted)
        };
        let (rows, cols) = (self.low.rows(), self.low.cols());
        let mut maze = legend.maze(Grid::solid(rows, cols)?);
        for row in 0..rows {
            let line = Vec::from_iter(self.masks(row));
            self.low.set_row_bits(row, line.iter().map(|masks| among(masks, open_colours)));
            for (word, masks) in line.iter().enumerate() {
                if among(masks, mark_colours) == 0 {
                    continue;
                }
                for col in 64 * word..cols.min(64 * word + 64) {
                    let colour = masks.iter().take_while(|&mask| mask >> (col % 64) & 1 == 0);
                    literal::note_mark(&mut maze, Pos::new(row, col), cells[colour.count()])?;
                }
            }
        }
        maze.grid = self.low;
        Ok(maze)
    }
}

fn read_pbm(source: &mut dyn BufRead) -> Result<Planes, Error> {
    let header = netpbm::Header::read(source)?;
    let mut low = Grid::solid(header.height as usize, header.width as usize)?;
    let mut raster = header.raster(source)?;
    let mut bytes = vec![0; low.cols().div_ceil(8)];
    for row in 0..low.rows() {
        raster.read_exact(&mut bytes).map_err(faults::unreadable)?;
        low.set_row_bits(row, words(&bytes).map(|black| !black));
    }
    Ok(Planes { low, high: None, palette: [BLACK, WHITE, BLACK, BLACK] })
}

fn read_png(source: impl Read) -> Result<Planes, Error> {
    let undecodable = |error| match error {
        DecodingError::IoError(error) => faults::unreadable(error),
        cause => faults::damaged(common::verbatim(cause.to_string())),
    };
    let mut decoder = png::Decoder::new(BufReader::with_capacity(1 << 16, Forward(source)));
    let (cols, rows) = decoder.read_header_info().map_err(undecodable)?.size();
    let plane = || Grid::solid(rows as usize, cols as usize);
    let mut low = plane()?;
    let mut reader = decoder.read_info().map_err(undecodable)?;
    let info = reader.info();
    let mut high = (info.bit_depth == png::BitDepth::Two).then(plane).transpose()?;
    let palette = palette(info);
    let orientation = info.exif_metadata.as_deref().and_then(Orientation::from_exif_chunk);

    let mut pairs = Vec::new();
    for row in 0..low.rows() {
        let bytes = reader.next_row().map_err(undecodable)?.ok_or_else(faults::cut_short)?.data();
        let Some(high) = &mut high else {
            low.set_row_bits(row, words(bytes));
            continue;
        };
        pairs.clear();
        pairs.extend(words(bytes));
        for (plane, shift) in [(high, 0), (&mut low, 1)] {
            let word = |two: &[u64]| {
                two.iter().rev().fold(0, |word, half| word << 32 | even_bits(half >> shift))
            };
            plane.set_row_bits(row, pairs.chunks(2).map(word));
        }
    }
    reader.finish().map_err(undecodable)?;
    let turn = |plane| upright(plane, orientation.unwrap_or(Orientation::NoTransforms));
    Ok(Planes { low: turn(low)?, high: high.map(turn).transpose()?, palette })
}

/// The colour of each number that a pixel of one or two bits can have.
fn palette(info: &png::Info) -> [[u8; 4]; 4] {
    let clear = info.trns.as_deref().unwrap_or_default();
    let white = (1 << info.bit_depth as u8) - 1;
    let colours = info.palette.as_deref().filter(|_| info.color_type == png::ColorType::Indexed);
    array::from_fn(|number| match colours {
        Some(colours) => colours.as_chunks().0.get(number).map_or(BLACK, |&[red, green, blue]| {
            [red, green, blue, *clear.get(number).unwrap_or(&255)]
        }),
        None => {
            let grey = (255 * number.min(white) / white) as u8;
            [grey, grey, grey, if clear.last() == Some(&(number as u8)) { 0 } else { 255 }]
        }
    })
}

fn upright(plane: Grid, orientation: Orientation) -> Result<Grid, migong::Error> {
    let (is_transposed, flips_rows, flips_cols) = match orientation {
        Orientation::NoTransforms => return Ok(plane),
        Orientation::FlipHorizontal => (false, false, true),
        Orientation::FlipVertical => (false, true, false),
        Orientation::Rotate180 => (false, true, true),
        Orientation::Rotate90FlipH => (true, false, false),
        Orientation::Rotate90 => (true, true, false),
        Orientation::Rotate270 => (true, false, true),
        Orientation::Rotate270FlipH => (true, true, true),
    };
    let swapped = |one, other| if is_transposed { (other, one) } else { (one, other) };
    let flipped = |flips, index, count: usize| if flips { count - 1 - index } else { index };
    let (rows, cols) = swapped(plane.rows(), plane.cols());
    Grid::from_fn(rows, cols, |cell| {
        let (row, col) = swapped(cell.row, cell.col);
        let row = flipped(flips_rows, row, plane.rows());
        !plane.is_open(Pos::new(row, flipped(flips_cols, col, plane.cols())))
    })
}

/// Files put a byte's first pixel in its highest bit, and a grid puts it in the lowest.
fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    let (whole, rest) = bytes.as_chunks::<8>();
    let last = array::from_fn(|at| rest.get(at).copied().unwrap_or(0));
    whole.iter().copied().chain([last]).map(|eight| u64::from_be_bytes(eight).reverse_bits())
}

/// Gathers bits 0, 2, 4 and so on into the low half.
fn even_bits(word: u64) -> u64 {
    let singles = word & 0x5555_5555_5555_5555;
    let pairs = (singles | singles >> 1) & 0x3333_3333_3333_3333;
    let nibbles = (pairs | pairs >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    let bytes = (nibbles | nibbles >> 4) & 0x00ff_00ff_00ff_00ff;
    let halves = (bytes | bytes >> 8) & 0x0000_ffff_0000_ffff;
    (halves | halves >> 16) & 0xffff_ffff
}

/// The PNG decoder asks for a reader that can seek, but never seeks, so a pipe serves as well.
struct Forward<R>(R);

impl<R: Read> Read for Forward<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R> Seek for Forward<R> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
