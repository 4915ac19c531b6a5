//! The `.map` files of the Moving AI benchmarks, read as a stream.
//!
//! A step may go from ground to ground or from water to water, and a diagonal one needs both its
//! side cells to be of that kind too. So the ground and the water are two grids that never meet.

use std::io::{BufRead, Read};

use migong::{Diagonals, Grid};
use migong_words::catalogue::drawings as say;

use crate::byte_set::{ByteSet, Packer};
use crate::{Error, Format, Maze, ReadOptions};

const GROUND: &[u8] = b".GSB";
const BLOCKED: &[u8] = b"@OTW";
const LONGEST_WORD: usize = 40;

/// Whether a file that begins with `head` is a map.
pub(crate) fn is_map(head: &[u8]) -> bool {
    let words = head.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let keys = words.step_by(2).take(3).map(<[u8]>::to_ascii_lowercase);
    keys.filter(|key| matches!(&key[..], b"type" | b"height" | b"width" | b"map")).count() == 3
}

pub(crate) fn read_map(source: impl BufRead, options: &ReadOptions) -> Result<Maze, Error> {
    let mut reader = Reader { source, line: 1 };
    let ([height, width], default_diagonals) = reader.header()?;
    let costs = symbol_costs(options)?;
    let cost = |byte: u8| costs[usize::from(byte)];
    let has_costs = costs.iter().flatten().any(|&cost| cost != 0.0 && cost != 1.0);

    // Water is a kind of its own until an option says what it is.
    let is_named = |&(symbols, _): &(&str, f64)| symbols.contains(['W', 'w']);
    let has_water = options.walls.is_empty() && !options.named_symbols()?.iter().any(is_named);
    let is_water = |byte: u8| has_water && matches!(byte, b'W' | b'w');
    let open = ByteSet::from_fn(|byte| cost(byte) > Some(0.0));
    let known = ByteSet::from_fn(|byte| cost(byte).is_some());
    // Only a row that the first packer turns away is looked at for water.
    let mut dry = Packer::new(open, ByteSet::from_fn(|it| known.contains(it) && !is_water(it)));
    let mut shore = Packer::new(open, known);
    let mut wet = Packer::new(ByteSet::from_fn(is_water), known);

    let (mut grid, mut lakes, mut spill) = (Grid::solid(height, width)?, None::<Grid>, Vec::new());
    for row in 0..height {
        if !reader.skip_space()? {
            let cause = say::map_too_short(height, row);
            return Err(Error::malformed(cause).with_fix(say::map_may_be_cut()));
        }
        // One byte more than a row, to see that the line ends there. They are copied only if they
        // straddle the end of the source's buffer.
        let is_buffered = reader.source.fill_buf()?.len() > width;
        if !is_buffered {
            spill.clear();
            reader.source.by_ref().take(width as u64).read_to_end(&mut spill)?;
            spill.extend(reader.peek()?);
        }
        let bytes = if is_buffered { &reader.source.fill_buf()?[..=width] } else { &spill };
        let fault = || bad_row(reader.line, bytes, width, known);
        let Some((cells, [] | [b'\n' | b'\r' | b' ' | b'\t'])) = bytes.split_at_checked(width)
        else {
            return Err(fault());
        };
        let words = match dry.pack(cells) {
            Some(words) => words,
            None => {
                let words = wet.pack(cells).ok_or_else(fault)?.iter().copied();
                let grid = lakes.take().map_or_else(|| Grid::solid(height, width), Ok)?;
                lakes.insert(grid).set_row_bits(row, words);
                shore.pack(cells).ok_or_else(fault)?
            }
        };
        grid.set_row_bits(row, words.iter().copied());
        if has_costs {
            let cost = |&cell| cost(cell).filter(|&it| it > 0.0).unwrap_or(f64::INFINITY);
            grid.set_row_real_costs(row, &Vec::from_iter(cells.iter().map(cost)))?;
        }
        reader.source.consume(if is_buffered { width } else { 0 });
    }
    if reader.skip_space()? {
        let cause = say::map_too_long(height, reader.line);
        return Err(Error::malformed(cause).with_fix(say::correct_map_height()));
    }
    let maze = Maze::new(grid, Format::MovingAi, say::moving_ai_map());
    Ok(Maze { water: lakes.map(Box::new), default_diagonals, ..maze })
}

impl Maze {
    /// The maze whose floor is the water of a Moving AI map, if it has any.
    ///
    /// Water can be crossed from water, but never entered from the ground, so in the map's own
    /// [grid](Self::grid) it is a wall. Search this one when both ends are afloat.
    ///
    /// ```
    /// use migong::Pos;
    /// use migong_formats::{ReadOptions, read};
    ///
    /// let map = read("type octile\nheight 1\nwidth 3\nmap\n.WW\n".as_bytes(), &ReadOptions::new())?;
    /// let water = map.water().expect("there is a lake");
    /// assert!(water.grid().is_open(Pos::new(0, 1)) && !water.grid().is_open(Pos::new(0, 0)));
    /// # Ok::<(), migong_formats::Error>(())
    /// ```
    pub fn water(&self) -> Option<Self> {
        let mut water = Self::new(*self.water.clone()?, self.format, say::moving_ai_water());
        water.default_diagonals = self.default_diagonals;
        (water.starts, water.goals) = (self.starts.clone(), self.goals.clone());
        Some(water)
    }
}

/// The cost of entering each byte's cells: 0 for a wall, and `None` for a byte that is no symbol.
fn symbol_costs(options: &ReadOptions) -> Result<[Option<f64>; 256], Error> {
    let mut costs = [None; 256];
    let mut set = |symbols: &[u8], cost| {
        for symbol in symbols.iter().filter(|symbol| symbol.is_ascii_graphic()) {
            costs[usize::from(symbol.to_ascii_lowercase())] = Some(cost);
            costs[usize::from(symbol.to_ascii_uppercase())] = Some(cost);
        }
    };
    if options.walls.is_empty() {
        set(GROUND, 1.0);
        set(BLOCKED, 0.0);
    } else {
        set(&Vec::from_iter(0..128), 1.0);
    }
    for (symbols, cost) in options.named_symbols()? {
        set(symbols.as_bytes(), cost);
    }
    Ok(costs)
}

struct Reader<R> {
    source: R,
    /// The line that the next byte is in, from 1.
    line: usize,
}

impl<R: BufRead> Reader<R> {
    /// The height and the width, and the diagonal steps of the map's type.
    fn header(&mut self) -> Result<([usize; 2], Diagonals), Error> {
        let (mut height, mut width, mut diagonals) = (None, None, Diagonals::None);
        loop {
            match (self.word()?.as_str(), height, width) {
                ("type", ..) => match self.word()?.as_str() {
                    "octile" => diagonals = Diagonals::Clear,
                    "octile-corner" => {
                        return Err(Error::unsupported(say::map_of_heights())
                            .with_fix(say::use_an_octile_map()));
                    }
                    _ => {}
                },
                ("height", None, _) => height = Some(self.side()?),
                ("width", _, None) => width = Some(self.side()?),
                ("map", Some(height), Some(width)) => return Ok(([height, width], diagonals)),
                (word, ..) => return Err(self.bad_header(word)),
            }
        }
    }

    fn side(&mut self) -> Result<usize, Error> {
        let word = self.word()?;
        word.parse().map_err(|_| self.bad_header(&word))
    }

    fn bad_header(&self, word: &str) -> Error {
        let cause = match word {
            "" => say::map_header_ends_early(self.line),
            _ => say::map_header_has(word, self.line),
        };
        Error::malformed(cause).with_fix(say::form_of_map_header())
    }

    /// The next word in lower case, which is empty at the end of the file.
    fn word(&mut self) -> Result<String, Error> {
        self.skip_space()?;
        let mut word = Vec::new();
        while let Some(byte) = self.peek()?
            && !byte.is_ascii_whitespace()
            && word.len() < LONGEST_WORD
        {
            word.push(byte.to_ascii_lowercase());
            self.source.consume(1);
        }
        Ok(String::from_utf8_lossy(&word).into_owned())
    }

    /// Passes spaces and line ends, and says whether anything follows them.
    fn skip_space(&mut self) -> Result<bool, Error> {
        let mut previous = 0;
        while let Some(byte) = self.peek()? {
            if !byte.is_ascii_whitespace() {
                return Ok(true);
            }
            self.line += usize::from(byte == b'\r' || byte == b'\n' && previous != b'\r');
            previous = byte;
            self.source.consume(1);
        }
        Ok(false)
    }

    fn peek(&mut self) -> Result<Option<u8>, Error> {
        Ok(self.source.fill_buf()?.first().copied())
    }
}

/// Says why `bytes` do not begin with a row of `width` symbols.
fn bad_row(number: usize, bytes: &[u8], width: usize, known: ByteSet) -> Error {
    let bytes = bytes.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    let line = String::from_utf8_lossy(bytes.trim_ascii_end());
    let is_unknown = |symbol: char| !symbol.is_ascii() || !known.contains(symbol as u8);
    if let Some((at, symbol)) = line.match_indices(is_unknown).next() {
        return Error::malformed(say::unknown_map_symbol(symbol))
            .with_fix(say::name_map_symbol())
            .in_line(number, &line, at..at + symbol.len());
    }
    let cause = match line.len() {
        cols if cols > width => say::map_row_too_long(width),
        cols => say::map_row_too_short(width, cols),
    };
    let excess = line.len().min(width)..line.len();
    Error::malformed(cause).with_fix(say::correct_map_width()).in_line(number, &line, excess)
}
