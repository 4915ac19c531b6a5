//! The JSON of a `.migong` file, field for field. `docs/saving.md` describes it.
//!
//! A change to what a field means, or a new field, needs a new [`VERSION`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::maze::Guessing;

pub(super) const FORMAT: &str = "migong";
pub(super) const VERSION: u64 = 1;

/// What is read first, since a later version may have any other fields.
#[derive(Deserialize)]
pub(super) struct Heading {
    pub(super) format: String,
    pub(super) version: u64,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Stored {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) format: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) version: u64,
    /// Each is `name`, or `name=value`.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) settings: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) levels: Option<usize>,
    /// Those of one level.
    pub(super) rows: usize,
    pub(super) cols: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) thin_walls: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) walls: Option<Rows>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) costs: Option<Rows>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) symbols: BTreeMap<char, Vec<String>>,
    pub(super) starts: Vec<String>,
    pub(super) goals: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) guessing: Guessing,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) diagonals: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) water: Option<Rows>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) frame: Option<StoredFrame>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) drawing: Option<Rows>,
    /// A picture file, in base64.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) picture: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) following: Vec<Self>,
}

/// A table of cells.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(untagged, expecting = "expected a list of rows, or one packed text")]
pub(super) enum Rows {
    Text(Vec<String>),
    /// Bytes, compressed with zlib and then written in base64.
    Packed(String),
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredFrame {
    pub(super) resolution: f64,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) yaw: f64,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
