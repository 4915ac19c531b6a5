//! Finds the lists of cells in JSON, at whatever depth and under whatever name.

use itertools::Itertools;
use migong_words::catalogue::drawings as say;
use serde_json::Value;

use super::fields::{Cell, Listing, Place};
use super::names::Name;
use crate::notation::pair;
use crate::{Error, ErrorKind};

/// A tree of values takes about ten times the memory of its text.
const MOST_BYTES: usize = 128 << 20;

/// Each part of `text` that may be a maze's cells.
pub(super) fn listings(text: &str) -> Result<Vec<Listing>, Error> {
    const SAMPLE_BYTES: usize = 4096;
    // A big array of 0 and 1 is turned away here, without being parsed.
    let sample = text.bytes().skip(text.len() / 2).take(SAMPLE_BYTES);
    let has_objects = sample.clone().any(|byte| byte == b'{');
    let may_be_cells = text.len() <= 16 * SAMPLE_BYTES
        || has_objects
        || text.len() <= MOST_BYTES && sample.clone().any(|byte| matches!(byte, b'4'..=b'9'));
    let mut found = Vec::new();
    let Some(json) = unwrapped(text).filter(|_| may_be_cells) else { return Ok(found) };
    let has_fields = || sample.clone().any(|byte| byte == b':');
    if text.len() > MOST_BYTES {
        let too_large = Error::new(ErrorKind::TooLarge, say::cell_list_too_large(MOST_BYTES >> 20));
        return if has_fields() { Err(too_large) } else { Ok(found) };
    }
    match serde_json::from_str(json) {
        Ok(mut value) => {
            list_numbered(&mut value);
            search(&value, &mut found)?;
        }
        Err(fault) if names_every_side(&json[..json.floor_char_boundary(SAMPLE_BYTES)]) => {
            let line = json.lines().nth(fault.line().saturating_sub(1)).unwrap_or(json);
            let place = &line[line.floor_char_boundary(fault.column().saturating_sub(1))..];
            return Err(Error::malformed(say::cell_list_not_json()).at(text, place));
        }
        Err(_) => {}
    }
    Ok(found)
}

/// The JSON in `text`, without a code fence or the comments above it.
fn unwrapped(text: &str) -> Option<&str> {
    const MOST_COMMENTS: usize = 8;
    let mut rest = text.trim_start();
    for _ in 0..MOST_COMMENTS {
        if !["```", "//", "# "].iter().any(|sign| rest.starts_with(sign)) {
            break;
        }
        rest = rest.split_once('\n')?.1.trim_start();
    }
    rest.starts_with(['{', '[']).then(|| rest.trim_end().trim_end_matches('`'))
}

/// Whether the keys in `head` include a word for each of the four sides.
fn names_every_side(head: &str) -> bool {
    let keys = head.split("\":").filter_map(|before| Some(before.rsplit_once('"')?.1));
    keys.filter(|key| key.len() > 1).filter_map(|key| Name::of(key).side).unique().count() == 4
}

/// Makes a list of each object whose keys are `"0"`, `"1"` and so on.
fn list_numbered(value: &mut Value) {
    let Value::Object(fields) = value else { return };
    fields.values_mut().for_each(list_numbered);
    let keys = (0..fields.len()).map(|index| index.to_string());
    if keys.clone().all(|key| fields.contains_key(&key)) {
        *value = Value::Array(keys.filter_map(|key| fields.remove(&key)).collect());
    }
}

fn search(value: &Value, found: &mut Vec<Listing>) -> Result<(), Error> {
    if let Some(listing) = listing(value)? {
        found.push(listing);
        return Ok(());
    }
    let fields = match value {
        Value::Object(fields) => fields,
        Value::Array(items) => {
            let mut objects = items.iter().filter(|item| item.is_object());
            return objects.try_for_each(|object| search(object, found));
        }
        _ => return Ok(()),
    };
    for (name, value) in fields {
        let before = found.len();
        search(value, found)?;
        // Of very many lists, none will be chosen.
        for listing in found[before..].iter_mut().take(if before < 16 { 1 } else { 0 }) {
            let others = fields.iter().filter(|(other, _)| *other != name);
            others.for_each(|(name, value)| add_field(listing, name, value));
        }
    }
    Ok(())
}

/// Takes in a field that stands beside the cells.
fn add_field(listing: &mut Listing, written: &str, value: &Value) {
    let (name, names) = (Name::of(written), &mut listing.names);
    let places = name.end.and_then(|_| match Place::of(value, names) {
        Some(place) => Some(vec![place]),
        None => value.as_array()?.iter().map(|one| Place::of(one, names)).collect(),
    });
    match name.end.zip(places) {
        Some((end, places)) => listing.ends.extend(places.into_iter().map(|place| (end, place))),
        None if name.is_size => {}
        None => names.pass_over(written),
    }
}

/// Reads a list of cells, a list of such lists, or an object whose keys are positions.
fn listing(value: &Value) -> Result<Option<Listing>, Error> {
    match value {
        Value::Array(lists) if lists.first().is_some_and(Value::is_array) => {
            let lists = || lists.iter().map(|list| list.as_array().map_or(&[][..], Vec::as_slice));
            let run = lists().map(<[Value]>::len).max();
            let is_even = lists().all(|list| Some(list.len()) == run);
            let listing = of_cells(lists().flatten().map(|value| (None, value)))?;
            // Uneven lists are given a length that fits nothing, unless the cells have places.
            Ok(listing
                .map(|listing| Listing { run: if is_even { run } else { Some(0) }, ..listing }))
        }
        Value::Array(values) => of_cells(values.iter().map(|value| (None, value))),
        Value::Object(fields) if fields.keys().all(|key| pair::<i32>(key).is_some()) => {
            of_cells(fields.iter().map(|(key, value)| (pair(key).map(Place::bare), value)))
        }
        _ => Ok(None),
    }
}

fn of_cells<'a>(
    values: impl Iterator<Item = (Option<Place>, &'a Value)>,
) -> Result<Option<Listing>, Error> {
    let (mut listing, mut misfits) = (Listing::default(), Vec::new());
    for (number, (key, value)) in (1usize..).zip(values) {
        match Cell::of(value, &mut listing.names) {
            Some(cell) => listing.cells.push(Cell { place: key.or(cell.place), ..cell }),
            None if misfits.len() > 16 + listing.cells.len() => return Ok(None),
            None => misfits.push(number),
        }
    }
    let is_damaged =
        listing.cells.len() > misfits.len() && listing.cells.iter().all(Cell::is_plainly_a_cell);
    match misfits.first() {
        Some(&number) if is_damaged => Err(Error::malformed(say::entry_without_walls(number))),
        Some(_) => Ok(None),
        None => Ok(Some(listing).filter(|listing| listing.cells.len() > 1)),
    }
}
