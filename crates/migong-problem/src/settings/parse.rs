//! Reading a setting's value. A refusal says what was expected.

use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::str::FromStr;

use migong::Direction;
use migong_formats::expand_symbols;
use migong_words::Message;
use migong_words::catalogue::{common, games, problem as words, puzzles};

/// Stores a value that was accepted.
pub fn put<T>(place: &mut T, value: impl Into<T>) -> Result<(), Message> {
    *place = value.into();
    Ok(())
}

/// Adds a value that was accepted to those before it.
pub fn add<T>(list: &mut Vec<T>, value: impl Into<T>) -> Result<(), Message> {
    list.push(value.into());
    Ok(())
}

/// The choice that `text` names, in any case.
pub fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Message> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    let names = || Message::joined(choices.iter().map(|&(name, _)| name), common::comma);
    chosen.map(|&(_, choice)| choice).ok_or_else(|| words::expected_one_of(names()))
}

/// The value of one of the library's options, which parse from their names.
pub fn named<T: FromStr<Err = migong::Error>>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|error| Message::from(&error))
}

pub fn at_least_one(text: &str) -> Result<NonZeroUsize, Message> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => words::number_too_large(),
        _ => words::expected_at_least_one(),
    })
}

pub fn distance(text: &str) -> Result<f64, Message> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
    number.ok_or_else(words::expected_distance)
}

pub fn spacing(text: &str) -> Result<Vec<f64>, Message> {
    let length =
        |text: &str| distance(text.trim()).ok().filter(|length| (1e-100..1e100).contains(length));
    let lengths: Option<_> = text.splitn(3, [',', '，']).map(length).collect();
    lengths.ok_or_else(games::expected_spacing)
}

pub fn add_symbols(list: &mut Vec<char>, symbols: &str) -> Result<(), Message> {
    let symbols = expand_symbols(symbols);
    list.extend(&symbols);
    if symbols.is_empty() { Err(puzzles::expected_symbols()) } else { Ok(()) }
}

pub fn heading(text: &str) -> Result<Direction, Message> {
    let names = [
        "d down s south 下 南",
        "r right e east 右 东",
        "u up n north 上 北",
        "l left w west 左 西",
    ];
    let is_named = |names: &&str| names.split(' ').any(|name| name.eq_ignore_ascii_case(text));
    let place = names.iter().position(is_named).ok_or_else(puzzles::expected_heading)?;
    Ok(Direction::STRAIGHT[place])
}
