//! The formats that are rows of symbols or numbers, and differ only in their punctuation.

use std::io::{self, Write};

use migong::{Grid, Pos};

use super::marks::End;
use super::{OutputFormat, Rows};

/// The symbols of a wall, a floor, a start and a goal.
type Symbols = [u8; 4];

struct Punctuation {
    head: String,
    row_start: &'static str,
    separator: &'static str,
    /// What follows each row but the last.
    row_end: &'static str,
    tail: &'static str,
    symbols: Symbols,
}

impl Punctuation {
    fn new(
        format: OutputFormat,
        &Rows { rows, cols, marks, .. }: &Rows,
        has_fractions: Option<bool>,
    ) -> Self {
        // A line of one or two numbers can pass for the grid's size, so then the size is given.
        let is_narrow = cols <= 2;
        let size = |separator: &str, is_needed: bool| {
            if is_needed { format!("{rows}{separator}{cols}\n") } else { String::new() }
        };
        // Marks among so few digits can pass for a size, or for labels such as `0 1 2 3`.
        let symbols = if cols <= 4 || rows == 1 { *b"10SG" } else { *b"1023" };

        let head = String::new();
        let plain = Self {
            head,
            row_start: "",
            separator: "",
            row_end: "\n",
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
                let head = format!("{number_type} maze[{rows}][{cols}] = {{\n");
                Self {
                    head,
                    row_start: "    {",
                    separator: ", ",
                    row_end: "},\n",
                    tail: "}\n};\n",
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
    out: &mut dyn Write,
) -> io::Result<()> {
    let punctuation = Punctuation::new(
        format,
        &source,
        costs.map(|grid| {
            grid.cells().any(|cell| {
                grid.is_open(cell) && grid.real_cost(cell) != f64::from(grid.cost(cell))
            })
        }),
    );
    let Rows { rows, cols, lines, marks } = source;
    let speller = Speller::new(&punctuation);
    out.write_all(punctuation.head.as_bytes())?;
    let mut text = Vec::new();
    for (row, line) in lines.enumerate() {
        text.clear();
        match costs {
            Some(grid) => {
                spell_costs(grid, row, marks.in_row(row), punctuation.separator, &mut text)?
            }
            None => speller.spell(&line, cols, marks.in_row(row), &mut text),
        }
        text.truncate(text.len() - punctuation.separator.len());
        text.extend(if row + 1 < rows { punctuation.row_end } else { punctuation.tail }.bytes());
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
    symbols: Symbols,
}

impl Speller {
    fn new(&Punctuation { separator, symbols, .. }: &Punctuation) -> Self {
        let spell = |byte: usize| {
            let cell = |bit: u8| [symbols[byte >> bit & 1]].into_iter().chain(separator.bytes());
            (0..8).flat_map(cell).collect()
        };
        Self {
            spellings: (0..256).map(spell).collect(),
            bytes_per_cell: 1 + separator.len(),
            symbols,
        }
    }

    fn spell(
        &self,
        line: &[u64],
        cols: usize,
        marks: impl Iterator<Item = (usize, End)>,
        text: &mut Vec<u8>,
    ) {
        for byte in line.iter().flat_map(|word| word.to_le_bytes()).take(cols.div_ceil(8)) {
            text.extend_from_slice(&self.spellings[usize::from(byte)]);
        }
        text.truncate(cols * self.bytes_per_cell);
        marks.for_each(|(col, end)| {
            text[col * self.bytes_per_cell] = self.symbols[2 + end as usize]
        });
    }
}

fn spell_costs(
    grid: &Grid,
    row: usize,
    marks: impl Iterator<Item = (usize, End)>,
    separator: &str,
    text: &mut Vec<u8>,
) -> io::Result<()> {
    let mut marks = marks.peekable();
    for col in 0..grid.cols() {
        match (marks.next_if(|&(marked, _)| marked == col), grid.real_cost(Pos::new(row, col))) {
            (Some((_, end)), _) => text.push(b"SG"[end as usize]),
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
