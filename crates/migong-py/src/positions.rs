//! Positions as Python gives and takes them: a sequence of numbers, or a sequence of those.

use migong::Pos;
use migong_formats::Notation;
use migong_problem::in_metres;
use migong_words::catalogue::python as words;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::speech::{Result, voice};

/// Each position as the command would be given it, so that one parser judges both.
#[pyfunction]
pub fn position_texts(given: &Bound<PyAny>) -> Result<Vec<String>> {
    if given.is_none() {
        return Ok(Vec::new());
    }
    let several = || items(given)?.iter().map(text_of).collect();
    match text_of(given).map(|one| vec![one]).or_else(several) {
        Some(texts) if texts.is_empty() => Err(migong::Error::NoEnds.into()),
        Some(texts) => Ok(texts),
        None => {
            let shown = String::from_iter(given.repr()?.to_string().chars().take(60));
            Err(PyTypeError::new_err(words::not_a_python_position(shown).say(voice())).into())
        }
    }
}

pub fn cells(given: &Bound<PyAny>, notation: Notation) -> Result<Vec<Pos>> {
    position_texts(given)?.iter().map(|text| Ok(notation.parse(text)?)).collect()
}

/// `cell` as the user writes it.
pub fn tuple_of(py: Python<'_>, notation: Notation, cell: Pos) -> PyResult<Bound<'_, PyTuple>> {
    match notation.frame() {
        Some(frame) => PyTuple::new(py, in_metres(frame, cell)),
        None => PyTuple::new(py, notation.coordinates(cell)),
    }
}

fn text_of(position: &Bound<PyAny>) -> Option<String> {
    let number = |item: &Bound<PyAny>| match item.hasattr(pyo3::intern!(item.py(), "__len__")) {
        Ok(false) => item.extract::<f64>().ok().map(|number| (number + 0.0).to_string()),
        _ => None,
    };
    let numbers: Vec<_> = items(position)?.iter().map(number).collect::<Option<_>>()?;
    (!numbers.is_empty()).then(|| numbers.join(","))
}

/// The items of a collection that is not text. An iterator, which may be endless, has no length.
fn items<'py>(collection: &Bound<'py, PyAny>) -> Option<Vec<Bound<'py, PyAny>>> {
    let is_text = collection.is_instance_of::<PyString>() || collection.is_instance_of::<PyBytes>();
    collection.len().ok().filter(|_| !is_text)?;
    collection.try_iter().and_then(Iterator::collect).ok()
}
