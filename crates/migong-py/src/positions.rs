//! Positions as Python gives and takes them. `_positions.py` sorts out all but the commonest types.

use migong::Pos;
use migong_formats::Notation;
use migong_problem::{Problem, in_metres};
use migong_words::catalogue::python as words;
use numpy::{PyArray1, PyArray2, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};

use crate::speech::Result;

/// How a problem's cells are named.
pub struct Naming {
    notation: Notation,
    /// That of an array with a number for each cell.
    pub shape: Vec<usize>,
    /// The rows and columns of the grid, whose levels are stacked.
    size: [usize; 2],
}

/// Some cells, and whether they were given as one position and not as a list.
pub type Cells = (Vec<Pos>, bool);

impl Naming {
    pub fn of(problem: &Problem) -> Self {
        let (notation, size @ [rows, cols]) =
            (problem.notation(), [problem.grid().rows(), problem.grid().cols()]);
        let shape =
            notation.level_rows().map_or(size.into(), |level| vec![rows / level, level, cols]);
        Self { notation, shape, size }
    }

    /// Whether a position is the cell's index in an array.
    pub fn is_an_index(&self) -> bool {
        self.notation.levels(0) == Notation::new()
    }

    /// The starts or the goals, of which None gives none.
    pub fn ends(&self, given: &Bound<PyAny>) -> Result<Vec<Pos>> {
        if given.is_none() {
            return Ok(Vec::new());
        }
        let (cells, _) = self.cells(given)?;
        if cells.is_empty() { Err(migong::Error::NoEnds.into()) } else { Ok(cells) }
    }

    /// As [`Naming::cells`], but all must be inside the grid.
    pub fn inside(&self, given: &Bound<PyAny>) -> Result<Cells> {
        let ((cells, is_one), [rows, cols]) = (self.cells(given)?, self.size);
        if let Some(&cell) = cells.iter().find(|cell| cell.row >= rows || cell.col >= cols) {
            let named = [cell, Pos::new(0, 0), Pos::new(rows - 1, cols - 1)];
            let [cell, first, last] = named.map(|it| self.notation.show(it));
            return Err(words::position_outside(cell, first, last).into());
        }
        Ok((cells, is_one))
    }

    pub fn one(&self, given: &Bound<PyAny>) -> Result<Pos> {
        match self.inside(given)?.0[..] {
            [cell] => Ok(cell),
            ref cells => Err(words::not_one_position(cells.len()).into()),
        }
    }

    pub fn cells(&self, given: &Bound<PyAny>) -> Result<Cells> {
        if let Some(cell) = self.pair_of_ints(given) {
            return Ok((vec![cell], true));
        } else if let Some(cells) = self.array_of_ints(given) {
            return Ok((cells, false));
        }
        let sorter = given.py().import("migong._positions")?;
        let numbers =
            sorter.call_method1("numbers_of", (given, &self.shape, self.is_an_index()))?;
        if let Ok(indices) = numbers.cast::<PyArray1<isize>>() {
            let cell = |&index: &isize| {
                Pos::new(index as usize / self.size[1], index as usize % self.size[1])
            };
            return Ok((indices.readonly().as_array().iter().map(cell).collect(), false));
        }
        let numbers = numbers.cast::<PyArrayDyn<f64>>().map_err(PyErr::from)?.readonly();
        let (axes, is_one) = (numbers.shape()[numbers.ndim() - 1], numbers.ndim() == 1);
        let cells = numbers.as_slice().map_err(PyErr::from)?.chunks(axes).map(|it| self.cell(it));
        Ok((cells.collect::<Result<_>>()?, is_one))
    }

    fn pair_of_ints(&self, given: &Bound<PyAny>) -> Option<Pos> {
        let pair = given.cast_exact::<PyTuple>().ok().filter(|it| self.takes_pairs(it.len()))?;
        let number =
            |at| pair.get_borrowed_item(at).ok()?.cast_exact::<PyInt>().ok()?.extract().ok();
        self.notation.cell([number(0)?, number(1)?])
    }

    fn array_of_ints(&self, given: &Bound<PyAny>) -> Option<Vec<Pos>> {
        let array = given
            .cast_exact::<PyArray2<i64>>()
            .ok()
            .filter(|it| self.takes_pairs(it.shape()[1]))?;
        let array = array.is_c_contiguous().then(|| array.try_readonly().ok())??;
        let cell = |&[one, other]: &[i64; 2]| {
            self.notation.cell([one.try_into().ok()?, other.try_into().ok()?])
        };
        array.as_slice().ok()?.as_chunks().0.iter().map(cell).collect()
    }

    fn takes_pairs(&self, numbers: usize) -> bool {
        numbers == 2 && self.shape.len() == 2 && self.notation.frame().is_none()
    }

    /// What is no cell is judged as the command would judge it.
    fn cell(&self, numbers: &[f64]) -> Result<Pos> {
        let cell = match (self.notation.frame(), numbers) {
            (Some(frame), &[x, y]) => frame.to_cell(x, y),
            (None, _) if numbers.iter().all(|&number| number as u32 as f64 == number) => self
                .notation
                .cell_at(&Vec::from_iter(numbers.iter().map(|&number| number as usize))),
            _ => None,
        };
        let text =
            || Vec::from_iter(numbers.iter().map(|number| (number + 0.0).to_string())).join(",");
        cell.map_or_else(|| Ok(self.notation.parse(&text())?), Ok)
    }

    /// `cell` as the user writes it.
    pub fn tuple<'py>(&self, py: Python<'py>, cell: Pos) -> PyResult<Bound<'py, PyTuple>> {
        match (self.notation.frame(), self.shape.len()) {
            (Some(frame), _) => PyTuple::new(py, in_metres(frame, cell)),
            (None, 2) => PyTuple::new(py, self.notation.numbers(cell)),
            (None, _) => PyTuple::new(py, self.notation.coordinates(cell)),
        }
    }

    /// An array with a row for each of so many `cells`.
    pub fn array<'py>(
        &self,
        py: Python<'py>,
        count: usize,
        cells: impl Iterator<Item = Pos>,
    ) -> Bound<'py, PyAny> {
        let (notation, signed) = (self.notation, |number: usize| number as i64);
        match (notation.frame(), self.shape.len()) {
            (Some(frame), _) => table(py, count, cells.map(|cell| in_metres(frame, cell))),
            (None, 2) => table(py, count, cells.map(|cell| notation.numbers(cell).map(signed))),
            (None, _) => {
                let three = |numbers: Vec<usize>| [numbers[0], numbers[1], numbers[2]].map(signed);
                table(py, count, cells.map(|cell| three(notation.coordinates(cell))))
            }
        }
    }
}

fn table<T: numpy::Element, const N: usize>(
    py: Python<'_>,
    count: usize,
    rows: impl Iterator<Item = [T; N]>,
) -> Bound<'_, PyAny> {
    // Driven from within, an iterator of several parts is much faster than when it is zipped.
    let fill = |numbers: &mut [T]| {
        let slots = numbers.as_chunks_mut().0;
        rows.enumerate().for_each(|(place, row)| slots[place] = row);
    };
    filled(py, &[count, N], fill).into_any()
}

/// A new array, whose numbers `fill` is given in reading order.
pub fn filled<'py, T: numpy::Element>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [T]),
) -> Bound<'py, PyArrayDyn<T>> {
    let array = PyArrayDyn::zeros(py, shape, false);
    fill(array.readwrite().as_slice_mut().expect("a new array has no gaps"));
    array
}
