//! The formats that are rows of symbols or numbers, and differ only in their punctuation.

use std::io::{self, Write};

use migong::{Grid, Pos};

use super::OutputFormat::{C, Characters, Csv, Digits, Json, MovingAi};
use super::source::{Lines, Source, in_row};

pub(super) fn write(source: &Source, lines: Lines, out: &mut dyn Write) -> io::Result<()> {
    let &Source { rows, cols, levels, .. } = source;
    // What follows a row: within a level, at the end of a level, and at the end of all.
    let (row_start, separator, [row_end, level_end, tail]) = match (source.format, levels) {
        (Characters | MovingAi, _) => ("", "", ["\n", "\n\n", "\n"]),
        (Csv, _) => ("", ",", ["\n", "\n\n", "\n"]),
        (Json, 1) => ("  [", ",", ["],\n", "", "]\n]\n"]),
        (Json, _) => ("  [", ",", ["],\n", "]\n], [\n", "]\n]]\n"]),
        (C, 1) => ("    {", ", ", ["},\n", "", "}\n};\n"]),
        (C, _) => ("    {", ", ", ["},\n", "}\n}, {\n", "}\n}};\n"]),
        _ => ("", " ", ["\n", "\n\n", "\n"]),
    };
    let [wall, floor, start, goal] = symbols(source);
    let speller = Speller::new([wall, floor], separator);
    out.write_all(head(source, separator).as_bytes())?;
    let mut text = Vec::new();
    for (row, line) in lines.enumerate() {
        let ends = in_row(&source.marks, row).map(|(col, end)| (col, end.pick(start, goal).into()));
        let mut own = Vec::from_iter(ends.chain(in_row(&source.symbols, row)));
        own.sort_unstable();
        text.clear();
        match source.costs {
            Some(grid) => spell_costs(grid, row, &own, separator, &mut text)?,
            None => speller.spell(&line, cols, &own, &mut text),
        }
        text.truncate(text.len() - separator.len());
        let end = match row + 1 {
            next if next == rows => tail,
            next if next % (rows / levels) == 0 => level_end,
            _ => row_end,
        };
        text.extend(end.bytes());
        out.write_all(row_start.as_bytes())?;
        out.write_all(&text)?;
    }
    Ok(())
}

/// The symbols of a wall, a floor, a start and a goal.
fn symbols(source: &Source) -> [u8; 4] {
    let &Source { rows, cols, levels, costs, .. } = source;
    // Marks among so few digits can pass for a size, or for labels such as `0 1 2 3`.
    let has_letters = cols <= 4 || rows == levels || !source.symbols.is_empty() || costs.is_some();
    match source.format {
        Characters => *b"#.SG",
        MovingAi => *b"@...",
        Csv | Digits if has_letters => *b"10SG",
        _ => *b"1023",
    }
}

/// What stands above the first row.
fn head(source: &Source, separator: &str) -> String {
    let &Source { rows, cols, costs, .. } = source;
    let sides = Vec::from_iter(source.shape().iter().map(usize::to_string));
    let depth = sides.len() - 1;
    let has_fractions = |grid: &Grid| {
        let mut open = grid.cells().filter(|&cell| grid.is_open(cell));
        open.any(|cell| grid.real_cost(cell) != f64::from(grid.cost(cell)))
    };
    match source.format {
        MovingAi => format!("type octile\nheight {rows}\nwidth {cols}\nmap\n"),
        Json => "[".repeat(depth) + "\n",
        C => {
            let of_costs = |grid| if has_fractions(grid) { "double" } else { "unsigned" };
            let number_type = costs.map_or("int", of_costs);
            format!("{number_type} maze[{}] = {}\n", sides.join("]["), "{".repeat(depth))
        }
        Csv if cols == 2 && costs.is_none() && source.marks.is_empty() => String::new(),
        // A line of one or two numbers can pass for the grid's size, so then the size is given.
        Csv | Digits if cols <= 2 => sides.join(separator) + "\n",
        _ => String::new(),
    }
}

/// Turns bits into text eight cells at a time.
struct Speller {
    /// For each byte, its eight symbols, each followed by the separator.
    spellings: Vec<Vec<u8>>,
    bytes_per_cell: usize,
}

impl Speller {
    fn new(symbols: [u8; 2], separator: &str) -> Self {
        let spell = |byte: usize| {
            let cell = |bit: u8| [symbols[byte >> bit & 1]].into_iter().chain(separator.bytes());
            (0..8).flat_map(cell).collect()
        };
        Self { spellings: (0..256).map(spell).collect(), bytes_per_cell: 1 + separator.len() }
    }

    /// The cells in `own`, which is by rising columns, have symbols of their own.
    fn spell(&self, line: &[u64], cols: usize, own: &[(usize, char)], text: &mut Vec<u8>) {
        for byte in line.iter().flat_map(|word| word.to_le_bytes()).take(cols.div_ceil(8)) {
            text.extend_from_slice(&self.spellings[usize::from(byte)]);
        }
        text.truncate(cols * self.bytes_per_cell);
        for &(col, symbol) in own.iter().rev() {
            let at = col * self.bytes_per_cell;
            text.splice(at..=at, symbol.encode_utf8(&mut [0; 4]).bytes());
        }
    }
}

fn spell_costs(
    grid: &Grid,
    row: usize,
    own: &[(usize, char)],
    separator: &str,
    text: &mut Vec<u8>,
) -> io::Result<()> {
    let mut own = own.iter().peekable();
    for col in 0..grid.cols() {
        match (own.next_if(|&&(marked, _)| marked == col), grid.real_cost(Pos::new(row, col))) {
            (Some((_, symbol)), _) => write!(text, "{symbol}")?,
            (None, f64::INFINITY) => text.push(b'0'),
            (None, cost) if cost == f64::from(cost as u8 % 10) => text.push(b'0' + cost as u8),
            (None, cost) if cost == f64::from(cost as u32) => write!(text, "{}", cost as u32)?,
            (None, cost @ 1e-6..1e16) => write!(text, "{cost}")?,
            (None, cost) => write!(text, "{cost:e}")?,
        }
        text.extend(separator.bytes());
    }
    Ok(())
}
