//! Messages in Python's terms: exceptions, warnings, and options named as keyword arguments.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use migong_problem::{Kind, Language, Message, Setting, Settings, Voice};
use migong_words::catalogue::{library, problem, python as words};
use pyo3::prelude::*;

static SPEAKS_CHINESE: AtomicBool = AtomicBool::new(false);

pub type Result<T> = std::result::Result<T, Failure>;

/// An error on its way to Python. It can be made on a thread that does not hold the interpreter.
pub enum Failure {
    Refusal(migong_problem::Error),
    Python(PyErr),
}

/// A message's text, its kind, and each of its remedies as settings with their values.
pub type Spoken = (String, &'static str, Vec<Vec<(&'static str, Option<String>)>>);

pub fn voice() -> Voice {
    let is_chinese = SPEAKS_CHINESE.load(Ordering::Relaxed);
    Voice::new(if is_chinese { Language::Chinese } else { Language::English }).naming(keyword, ", ")
}

pub fn spoken(message: &Message) -> Spoken {
    let pair = |setting: &Setting| (setting.name(), setting.value().map(String::from));
    let remedies =
        message.remedies().into_iter().map(|it| it.settings().iter().map(pair).collect());
    (message.say(voice()), message.kind(), remedies.collect())
}

/// Gives each different note as a warning.
pub fn warn(py: Python, notes: Vec<Message>) -> PyResult<()> {
    if !notes.is_empty() {
        let notes = Vec::from_iter(notes.iter().map(spoken));
        py.import("migong._errors")?.call_method1("warn", (notes,))?;
    }
    Ok(())
}

/// `wall="#"`, `start=(3, 4)`, `pixels=True`, or `order=` where the value is left open.
fn keyword(setting: &Setting, _: Language) -> String {
    let name = setting.name();
    let is_number =
        |text: &str| text.parse::<f64>().is_ok_and(|it| it.is_finite() && it.to_string() == text);
    let is_switch = Settings::find(name).is_some_and(|(_, it)| matches!(it.kind, Kind::Switch));
    let value = match (name, setting.value()) {
        (_, None) if is_switch => "True".into(),
        (_, None) => String::new(),
        ("from" | "to", Some(cell)) if cell.contains(',') => {
            format!("({})", cell.replace(',', ", "))
        }
        (_, Some(number)) if is_number(number) && !matches!(name, "start" | "goal") => {
            number.into()
        }
        (_, Some(text)) => format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")),
    };
    match name {
        "from" => format!("start={value}"),
        "to" => format!("goal={value}"),
        "break" | "return" => format!("{name}_={value}"),
        _ => format!("{}={value}", name.replace('-', "_")),
    }
}

#[pyfunction]
pub fn set_language(tag: &str) -> Result<()> {
    let language = Language::from_tag(tag).ok_or_else(|| words::unknown_python_language(tag))?;
    SPEAKS_CHINESE.store(language == Language::Chinese, Ordering::Relaxed);
    Ok(())
}

/// The words of a refusal that the Python half makes.
#[pyfunction]
pub fn refusal(kind: &str, facts: Vec<String>) -> String {
    let message = words::of_kind(kind, &facts).or_else(|| problem::of_kind(kind, &facts));
    message.or_else(|| library::of_kind(kind, &facts)).map_or(kind.into(), |it| it.say(voice()))
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        let error = match failure {
            Failure::Refusal(error) => error,
            Failure::Python(error) => return error,
        };
        let (text, _, remedies) = spoken(&error.in_full());
        let candidates = Vec::from_iter(error.candidates().iter().map(|cell| (cell.row, cell.col)));
        Python::attach(|py| {
            let parts = ((text, error.message().kind(), remedies), candidates);
            let made =
                py.import("migong._errors").and_then(|it| it.call_method1("error_of", parts));
            made.map_or_else(|failed| failed, Self::from_value)
        })
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Python(error.into())
    }
}

macro_rules! refusals {
    ($($source:ty),+) => {$(
        impl From<$source> for Failure {
            fn from(error: $source) -> Self {
                Self::Refusal(error.into())
            }
        }
    )+};
}

refusals!(migong_problem::Error, migong::Error, Message);
