//! The settings that say how a path is written.

use migong_words::catalogue::problem as words;

use super::Arity::{One, Switch};
use super::values::{one_of, put};
use super::{Definition, Settings};
use crate::cell_format::CellFormat;
use crate::{Part, Result};

#[derive(Clone, Debug, Default)]
pub struct Printing {
    pub part: Option<Part>,
    pub cell_format: Option<CellFormat>,
    /// Whether paths run from the goal back to the start.
    pub reverse: bool,
    /// Whether only the ends and the turns of paths are listed.
    pub corners: bool,
    /// What stands in place of `no path`.
    pub no_path: Option<String>,
}

pub(super) const DEFINITIONS: &[Definition] = &[
    Definition("print", One, |it, name| put(&mut it.printing.part, one_of(name, Part::NAMES)?)),
    Definition("cell-format", One, |it, pattern| {
        put(&mut it.printing.cell_format, pattern.parse::<CellFormat>()?)
    }),
    Definition("no-path", One, |it, text| put(&mut it.printing.no_path, text.to_owned())),
    Definition("reverse", Switch, |it, _| put(&mut it.printing.reverse, true)),
    Definition("corners", Switch, |it, _| put(&mut it.printing.corners, true)),
    Definition("cell-count", Switch, |_, _| Ok(())),
];

impl Settings {
    /// The one part of a result that is asked for, if any.
    pub fn part(&self) -> Option<Part> {
        self.printing.part
    }

    /// Whether the `cell-format` takes more than one line for a cell.
    pub fn cells_break_lines(&self) -> bool {
        self.printing.cell_format.as_ref().is_some_and(CellFormat::breaks_lines)
    }

    pub(super) fn check_printing(&self) -> Result<()> {
        let lists_no_cells =
            self.part().is_some_and(|part| !matches!(part, Part::Path | Part::Cells));
        match self.first_of(&["corners", "cell-format"]).filter(|_| lists_no_cells) {
            Some(setting) => Err(words::no_cells_are_printed(setting).into()),
            None => Ok(()),
        }
    }
}
