//! Somebody's answer to a maze, as programs, judges and people write it.

use std::io::Read;

use migong::Direction;
use migong_words::Message;
use migong_words::catalogue::{answers as say, puzzles};

use super::surroundings::{
    axes_in_heading, before_effort, could_be_drawn, count_in, has_drawing, is_smoothed,
    says_no_path, summarised_steps, verdict_in,
};
use super::tokens::{has_counted_moves, is_mostly_moves, moves, numbers};
use super::{Answer, AnswerSheet, content_lines, json, parse_text, triples};
use crate::{Error, ErrorKind, Frame, Notation, ReadOptions};

/// Reads a path as cells, as moves or as `migong solve`'s JSON; or a length alone; or `no path`, `NO` or `YES`.
///
/// Cells may be bracketed in any way or not at all, on one line or many, and may each have a third
/// number. Moves may be `DRUL`, `SENW`, `下右上左`, `南东北西`, words or arrows.
/// Titles, labels, comments and a drawing beside the path are passed over, but a heading such
/// as `col,row` is followed. JSON in metres needs the map's `frame`.
///
/// If `notation` has [levels](Notation::levels), each cell is written as three numbers, and given as
/// the two of its place in the stacked grid. Text that is not UTF-8 is in the
/// [encoding](ReadOptions::encoding) of `options`.
///
/// ```
/// use migong_formats::{Answer, Notation, ReadOptions, read_answer};
///
/// let read = |text: &str| read_answer(text.as_bytes(), None, Notation::new(), &ReadOptions::new());
/// let sheet = read("1\n(0, 0)\n(1, 0)\n")?;
/// let cells = vec![[0.0, 0.0], [1.0, 0.0]];
/// assert_eq!(sheet.answer(), &Answer::Cells { cells, notation: None });
/// assert_eq!(sheet.counts(), [1.0]);
/// assert_eq!(read("-1")?.answer(), &Answer::NoPath);
/// # Ok::<(), migong_formats::Error>(())
/// ```
///
/// # Errors
///
/// If the source fails or is over 1 GiB, or the text is none of those forms, or is a smoothed path.
pub fn read_answer(
    source: impl Read,
    frame: Option<Frame>,
    notation: Notation,
    options: &ReadOptions,
) -> Result<AnswerSheet, Error> {
    let levels = notation.level_rows().map(|_| notation);
    parse_text(source, options, |text| {
        // A chat or a report puts JSON in a Markdown fence.
        let fenced = text.split("```").nth(1).map(|it| it.trim_start_matches(char::is_alphabetic));
        let code = fenced.unwrap_or(text);
        if is_smoothed(text) {
            return Err(Error::new(ErrorKind::Unsupported, say::path_is_smoothed()));
        } else if code.trim_start().starts_with('{') && code.contains("\"found\"") {
            return json::read(code, frame, notation.level_rows());
        }
        let cells = match levels {
            None => json::pairs(code),
            Some(_) => json::cells::<[f64; 3]>(code)
                .map(|cells| cells.iter().map(|cell| notation.stacked(cell)).collect()),
        };
        match cells {
            Some(cells) if cells.is_empty() => Ok(AnswerSheet::of(Answer::NoPath)),
            Some(cells) => {
                let names_x = code.contains("\"x\"") && notation.frame().is_none();
                let sheet = AnswerSheet::of(Answer::Cells { cells, notation: None });
                Ok(AnswerSheet { has_x_and_y: names_x, ..sheet })
            }
            None if levels.is_some() => read_lines(text, levels),
            None => Ok(read_lines(text, levels)?.under(axes_in_heading(text), notation)),
        }
    })
}

fn read_lines(text: &str, levels: Option<Notation>) -> Result<AnswerSheet, Error> {
    let is_drawn = has_drawing(text);
    let lines = content_lines(text).filter(|(_, line)| !(is_drawn && could_be_drawn(line)));
    if lines.clone().any(|(_, line)| says_no_path(line)) {
        return Ok(AnswerSheet::of(Answer::NoPath));
    }
    let lines = lines.map(|(number, line)| (number, before_effort(line)));
    let lines = lines.filter(|(_, line)| !line.is_empty());
    // A chain of arrows is the path, whatever report stands around it. So is the one cell below
    // a summary of no steps.
    let stays = |line| summarised_steps(line) == Some("0");
    let chained = lines.clone().any(|(_, line)| is_chain(line) || stays(line));
    let is_path = |line: &&str| summarised_steps(line).is_none() && (!chained || is_chain(line));
    let path_lines = lines.clone().map(|(_, line)| line).filter(is_path);
    let first_of_cell =
        triples::first_of_cell(path_lines.map(without_label)).filter(|_| levels.is_none());
    let (mut reader, mut continues) =
        (Reader { text, first_of_cell, levels, ..Reader::default() }, false);
    let mut last_number = 0;
    for (number, line) in lines {
        reader.counts.extend(count_in(line));
        let wanted = is_path(&line) || continues;
        continues = stays(line) || wanted && ARROWS.iter().any(|arrow| line.ends_with(arrow));
        if let Some(verdict) = verdict_in(line) {
            reader.verdict.get_or_insert(verdict);
        } else if wanted {
            reader.follows_gap = number > last_number + 1;
            reader.add(without_label(line))?;
            last_number = number;
        }
    }
    if is_drawn && reader.is_empty() {
        return Err(Error::new(ErrorKind::Unsupported, say::answer_is_a_drawing())
            .with_fix(say::print_path_does(say::form_of_answers())));
    }
    reader.finish()
}

const ARROWS: [&str; 3] = ["->", "→", "=>"];

/// Whether an arrow in `line` leaves or enters a cell.
fn is_chain(line: &str) -> bool {
    let has_pair = numbers(line).nth(1).is_some();
    let is_edge = |symbol: char| symbol.is_ascii_digit() || "()[]{}".contains(symbol);
    has_pair
        && ARROWS.iter().filter_map(|arrow| line.split_once(arrow)).any(|(before, after)| {
            before.trim_end().ends_with(is_edge) || after.trim_start().starts_with(is_edge)
        })
}

/// Drops `Path:`, `path =`, `Step 3:` and the number of a list's item.
fn without_label(line: &str) -> &str {
    let is_label = |label: &str| numbers(label).nth(1).is_none();
    let opening = line.find(['(', '[', '{']).filter(|&at| is_label(&line[..at]));
    match (opening, line.split_once(':')) {
        (Some(at), _) if numbers(&line[at..]).nth(1).is_some() => &line[at..],
        (_, Some((label, rest))) if is_label(label) && numbers(line).count() != 2 => rest,
        _ => line
            .split_once('=')
            .filter(|_| numbers(line).count() < 2)
            .map_or(line, |(_, rest)| rest),
    }
}

/// The parts of an answer, gathered line by line.
#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    cells: Vec<[f64; 2]>,
    moves: Vec<Direction>,
    breaks: Vec<usize>,
    counts: Vec<f64>,
    /// Where the cell begins among three numbers, if the path is written so.
    first_of_cell: Option<usize>,
    /// How cells are written, if they have levels.
    levels: Option<Notation>,
    /// The first `YES` or `NO`, which beside a path or a length is only a heading.
    verdict: Option<Answer>,
    /// Whether a line was passed over just above this one.
    follows_gap: bool,
    /// The first number that stands alone.
    length: Option<f64>,
    /// The first line after the path that is not part of it. The path can't go on below it.
    caption: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn add(&mut self, line: &'a str) -> Result<(), Error> {
        if let Some(gap) = ["…", "..."].iter().find_map(|gap| line.matches(gap).next())
            && numbers(line).nth(1).is_some()
        {
            return Err(self.fault(say::path_has_ellipsis(), gap));
        }
        match numbers(line).collect::<Vec<_>>()[..] {
            [] => self.add_words(line),
            [_] if is_mostly_moves(line) => self.add_words(line),
            _ if has_counted_moves(line) => Err(self.fault(say::moves_are_counted(), line)),
            [number] => {
                self.length.get_or_insert(number);
                self.add_other(line);
                Ok(())
            }
            ref numbers if self.levels.is_some() => {
                let (cells, []) = numbers.as_chunks::<3>() else {
                    return Err(self.fault(puzzles::not_a_cell_of_a_level(numbers.len()), line));
                };
                let stacked = |cell: &[f64; 3]| self.levels.unwrap_or_default().stacked(cell);
                self.add_cells(line, &Vec::from_iter(cells.iter().flat_map(stacked)))
            }
            ref numbers => match self.first_of_cell {
                Some(first) => self.add_cells(line, &self.without_thirds(line, first)?),
                None => self.add_cells(line, numbers),
            },
        }
    }

    /// The last cell has no direction to go on in, so it may be a pair.
    fn without_thirds(&self, line: &str, first: usize) -> Result<Vec<f64>, Error> {
        let mut pairs = Vec::new();
        for group in triples::groups(line) {
            match Vec::from_iter(numbers(group))[..] {
                ref triple @ [_, _, _] => pairs.extend(&triple[first..first + 2]),
                ref pair @ ([] | [_, _]) => pairs.extend(pair),
                ref other => return Err(self.fault(say::not_a_triple(other.len()), group)),
            }
        }
        Ok(pairs)
    }

    fn add_cells(&mut self, line: &str, numbers: &[f64]) -> Result<(), Error> {
        let (cells, []) = numbers.as_chunks() else {
            return Err(self.fault(say::odd_count_of_numbers(numbers.len()), line));
        };
        self.check_unbroken(line, self.moves.is_empty())?;
        // Steps that are written one a line, each from where the last one ended, share a cell.
        let repeated = cells.len() > 1 && self.cells.last() == cells.first();
        if !repeated && !self.is_empty() && (cells.len() > 1 || self.follows_gap) {
            self.breaks.push(self.cells.len());
        }
        self.cells.extend(&cells[usize::from(repeated)..]);
        Ok(())
    }

    fn add_words(&mut self, line: &'a str) -> Result<(), Error> {
        match moves(line) {
            Ok(moves) if moves.is_empty() => {}
            Ok(moves) => {
                self.check_unbroken(line, self.cells.is_empty())?;
                if !self.is_empty() {
                    self.breaks.push(self.moves.len());
                }
                self.moves.extend(moves);
            }
            Err(other) if is_mostly_moves(line) => {
                return Err(self.fault(say::not_a_move(other), other));
            }
            Err(_) => self.add_other(line),
        }
        Ok(())
    }

    fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.moves.is_empty()
    }

    fn add_other(&mut self, line: &'a str) {
        if !self.is_empty() {
            self.caption.get_or_insert(line);
        }
    }

    fn check_unbroken(&self, line: &str, same_form: bool) -> Result<(), Error> {
        match self.caption {
            Some(caption) => Err(self.fault(say::path_is_interrupted(), caption)),
            None if same_form => Ok(()),
            None => Err(self.fault(say::cells_mixed_with_moves(), line)),
        }
    }

    fn finish(self) -> Result<AnswerSheet, Error> {
        let counts = if self.is_empty() { Vec::new() } else { self.counts };
        let answer = match self.length {
            _ if !self.cells.is_empty() => Answer::Cells { cells: self.cells, notation: None },
            _ if !self.moves.is_empty() => Answer::Moves(self.moves),
            Some(-1.0) => Answer::NoPath,
            Some(length) => Answer::Length(length),
            // The moves of a path whose start is its goal.
            None if self.text.trim_matches(['\r', '\n']).is_empty() && !self.text.is_empty() => {
                Answer::Length(0.0)
            }
            None => self.verdict.ok_or_else(|| {
                Error::new(ErrorKind::Malformed, say::no_answer_in_file())
                    .with_fix(say::form_of_answers())
            })?,
        };
        let unchecked = [say::third_number_unchecked, say::first_number_unchecked];
        let notes = Vec::from_iter(self.first_of_cell.map(|first| unchecked[first]()));
        Ok(AnswerSheet { breaks: self.breaks, counts, notes, ..AnswerSheet::of(answer) })
    }

    fn fault(&self, cause: Message, part: &str) -> Error {
        Error::new(ErrorKind::Malformed, cause).with_fix(say::form_of_answers()).at(self.text, part)
    }
}
