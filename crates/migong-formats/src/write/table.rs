//! The formats that are rows of symbols or numbers, and differ only in their punctuation.

use std::io::{self, Write};

use migong::{Grid, Pos};

use super::OutputFormat;
use super::marks::in_row;
use super::source::Rows;

/// The symbols of a wall, a floor, a start and a goal.
type Symbols = [u8; 4];

struct Punctuation {
    head: String,
    row_start: &'static str,
    separator: &'static str,
    /// What follows each row but the last.
    row_end: &'static str,
    /// What follows, in its place, the last row of each level but the last.
    level_end: &'static str,
    tail: &'static str,
    symbols: Symbols,
}

impl Punctuation {
    fn new(
        format: OutputFormat,
        &Rows { rows, cols, levels, marks, .. }: &Rows,
        has_fractions: Option<bool>,
        has_symbols: bool,
    ) -> Self {
        // A line of one or two numbers can pass for the grid's size, so then the size is given.
        let is_narrow = cols <= 2;
        let size = |separator: &str, is_needed: bool| {
            let sides = [levels, rows / levels, cols].map(|side| side.to_string());
            if is_needed {
                sides[usize::from(levels == 1)..].join(separator) + "\n"
            } else {
                String::new()
            }
        };
        // Marks among so few digits can pass for a size, or for labels such as `0 1 2 3`.
        let has_letters = cols <= 4 || rows == levels || has_symbols || has_fractions.is_some();
        let symbols = if has_letters { *b"10SG" } else { *b"1023" };

        let head = String::new();
        let plain = Self {
            head,
            row_start: "",
            separator: "",
            row_end: "\n",
            level_end: "\n\n",
            tail: "\n",
            symbols: *b"1023",
        };
        match format {
            OutputFormat::Characters => Self { symbols: *b"#.SG", ..plain },
            OutputFormat::MovingAi => {
                let head = format!("type octile\nheight {rows}\nwidth {cols}\nmap\n");
                Self { head, symbols: *b"@...", ..plain }
            }
            OutputFormat::Csv => Self {
                head: size(
                    ",",
                    cols == 1 || is_narrow && (has_fractions.is_some() || !marks.is_empty()),
                ),
                separator: ",",
                symbols,
                ..plain
            },
            OutputFormat::Json if levels > 1 => Self {
                head: "[[\n".into(),
                row_start: "  [",
                separator: ",",
                row_end: "],\n",
                level_end: "]\n], [\n",
                tail: "]\n]]\n",
                ..plain
            },
            OutputFormat::Json => Self {
                head: "[\n".into(),
                row_start: "  [",
                separator: ",",
                row_end: "],\n",
                tail: "]\n]\n",
                ..plain
            },
            OutputFormat::C => {
                let number_type =
                    has_fractions.map_or("int", |has| if has { "double" } else { "unsigned" });
                let (size, tail) = match levels {
                    1 => (format!("[{rows}][{cols}] = {{"), "}\n};\n"),
                    _ => (format!("[{levels}][{}][{cols}] = {{{{", rows / levels), "}\n}};\n"),
                };
                Self {
                    head: format!("{number_type} maze{size}\n"),
                    row_start: "    {",
                    separator: ", ",
                    row_end: "},\n",
                    level_end: "}\n}, {\n",
                    tail,
                    ..plain
                }
            }
            _ => Self { head: size(" ", is_narrow), separator: " ", symbols, ..plain },
        }
    }
}

pub(super) fn write(
    format: OutputFormat,
    source: Rows,
    costs: Option<&Grid>,
    symbols: &[(Pos, char)],
    out: &mut dyn Write,
) -> io::Result<()> {
    let has_fractions = |grid: &Grid| {
        grid.cells()
            .any(|cell| grid.is_open(cell) && grid.real_cost(cell) != f64::from(grid.cost(cell)))
    };
    let punctuation =
        Punctuation::new(format, &source, costs.map(has_fractions), !symbols.is_empty());
    let Rows { rows, cols, levels, lines, marks } = source;
    let speller = Speller::new(&punctuation);
    out.write_all(punctuation.head.as_bytes())?;
    let mut text = Vec::new();
    for (row, line) in lines.enumerate() {
        let ends =
            marks.in_row(row).map(|(col, end)| (col, punctuation.symbols[2 + end as usize].into()));
        let mut own = Vec::from_iter(ends.chain(in_row(symbols, row)));
        own.sort_unstable();
        text.clear();
        match costs {
            Some(grid) => spell_costs(grid, row, &own, punctuation.separator, &mut text)?,
            None => speller.spell(&line, cols, &own, &mut text),
        }
        text.truncate(text.len() - punctuation.separator.len());
        let end = match row + 1 {
            next if next == rows => punctuation.tail,
            next if next % (rows / levels) == 0 => punctuation.level_end,
            _ => punctuation.row_end,
        };
        text.extend(end.bytes());
        out.write_all(punctuation.row_start.as_bytes())?;
        out.write_all(&text)?;
    }
    Ok(())
}

/// Turns bits into text eight cells at a time.
struct Speller {
    /// For each byte, its eight symbols, each followed by the separator.
    spellings: Vec<Vec<u8>>,
    bytes_per_cell: usize,
}

impl Speller {
    fn new(&Punctuation { separator, symbols, .. }: &Punctuation) -> Self {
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
