//! The header of a `.npy` file: a signature, a version, a length, and a Python dictionary.

use std::io::{self, Read, Write};

use itertools::Itertools;
use migong_words::catalogue::arrays as words;

use crate::Error;

pub(crate) const SIGNATURE: &[u8] = b"\x93NUMPY";
/// NumPy itself refuses a header of over 10,000 bytes.
const LONGEST: u64 = 1 << 16;
/// The numbers begin at a multiple of this.
const ALIGNMENT: usize = 64;

pub(super) struct Header {
    /// The byte order, the kind and the size of each number, such as `<f8`.
    pub(super) dtype: String,
    /// Whether the first axis varies fastest.
    pub(super) is_fortran: bool,
    pub(super) shape: Vec<usize>,
}

impl Header {
    pub(super) fn read(source: &mut dyn Read) -> Result<Self, Error> {
        let mut next = |count| {
            let mut bytes = Vec::new();
            source.take(count).read_to_end(&mut bytes).map(|_| bytes)
        };
        let length = match next(8)?.strip_prefix(SIGNATURE) {
            Some([1, _]) => next(2)?,
            Some([2 | 3, _]) => next(4)?,
            _ => Vec::new(),
        };
        let length = length.iter().rev().fold(0, |length, &byte| length << 8 | u64::from(byte));
        Self::parse(&String::from_utf8_lossy(&next(length.min(LONGEST))?)).ok_or_else(|| {
            Error::malformed(words::npy_header_damaged()).with_fix(words::save_array_again())
        })
    }

    fn parse(dictionary: &str) -> Option<Self> {
        let dictionary = dictionary.replace('"', "'").replace(char::is_whitespace, "");
        let after = |key| Some(dictionary.split_once(&format!("'{key}':"))?.1);
        let dtype = match after("descr")?.strip_prefix('\'') {
            Some(quoted) => quoted.split_once('\'')?.0,
            None => "[…]",
        };
        let sides = after("shape")?.strip_prefix('(')?.split_once(')')?.0.split_terminator(',');
        // Python 2 wrote an L after each number.
        let shape =
            sides.map(|side| side.trim_end_matches('L').parse().ok()).collect::<Option<_>>()?;
        let order = after("fortran_order")?;
        let is_fortran = order.starts_with("True");
        let is_stated = is_fortran || order.starts_with("False");
        is_stated.then(|| Self { dtype: dtype.into(), is_fortran, shape })
    }
}

/// `shape` as Python prints a tuple.
pub(super) fn tuple(shape: &[usize]) -> String {
    let sides = shape.iter().join(", ");
    if shape.len() == 1 { format!("({sides},)") } else { format!("({sides})") }
}

/// Writes the header of an array whose last axis varies fastest.
pub(crate) fn write_header(dtype: &str, shape: &[usize], out: &mut dyn Write) -> io::Result<()> {
    let before = SIGNATURE.len() + 4;
    let shape = tuple(shape);
    let dictionary = format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': {shape}, }}");
    let length = (before + dictionary.len() + 1).next_multiple_of(ALIGNMENT) - before;
    let [low, high] = u16::try_from(length).map_err(io::Error::other)?.to_le_bytes();
    out.write_all(&[SIGNATURE, &[1, 0, low, high]].concat())?;
    writeln!(out, "{dictionary:width$}", width = length - 1)
}
