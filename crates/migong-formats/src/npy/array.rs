//! The numbers of a `.npy` file, whatever their type and order.

use std::io::Read;

use migong::Grid;
use migong_words::catalogue::arrays as words;

use super::header::{Header, tuple};
use crate::{Error, ErrorKind};

/// An array is held in memory whole.
const MOST_BYTES: u64 = 2 << 30;

/// So many bytes are set aside on the header's word alone.
const MOST_ROOM_ON_TRUST: usize = 32 << 20;

/// Fills a row with the numbers that begin every `step` bytes.
type Decoder = fn(bytes: &[u8], step: usize, row: &mut [f64]);

/// An array of two axes, or of three whose levels lie one below another.
pub(super) struct Array {
    /// Levels, rows and columns.
    pub(super) shape: [usize; 3],
    /// Whether the file goes on after the array.
    pub(super) has_more: bool,
    /// NumPy's letter for the dtype: `f` for floats, `i` for signed integers, and so on.
    pub(super) kind: char,
    /// The bytes of one number.
    size: usize,
    /// The bytes from one level, row or column to the next.
    strides: [usize; 3],
    bytes: Vec<u8>,
    decode: Decoder,
}

impl Array {
    pub(super) fn read(source: &mut dyn Read, allows_levels: bool) -> Result<Self, Error> {
        let Header { dtype, is_fortran, shape: axes } = Header::read(source)?;
        let (size, decode) = decoder(&dtype).ok_or_else(|| {
            Error::unsupported(words::npy_dtype_unread(&dtype)).with_fix(words::convert_array())
        })?;
        let shape @ [levels, rows, cols] = match axes[..] {
            [rows, cols] => [1, rows, cols],
            [levels, rows, cols] if allows_levels => [levels, rows, cols],
            _ => {
                return Err(Error::new(ErrorKind::NoMaze, words::array_shape_unread(tuple(&axes))));
            }
        };
        Grid::check_size(levels.saturating_mul(rows), cols)?;
        let length = (levels * rows * cols) as u64 * size as u64;
        if length > MOST_BYTES {
            return Err(Error::new(ErrorKind::TooLarge, words::npy_too_large(MOST_BYTES >> 30))
                .with_fix(words::save_smaller_dtype()));
        }
        let mut bytes = Vec::with_capacity((length as usize + 1).min(MOST_ROOM_ON_TRUST));
        let found = source.take(length + 1).read_to_end(&mut bytes)? as u64;
        if found < length {
            return Err(
                Error::malformed(words::npy_cut_short()).with_fix(words::save_array_again())
            );
        }
        let strides = if is_fortran { [1, levels, levels * rows] } else { [rows * cols, cols, 1] };
        let strides = strides.map(|numbers| numbers * size);
        bytes.truncate(length as usize);
        let kind = dtype.chars().find(char::is_ascii_alphabetic).unwrap_or('b');
        Ok(Self { shape, has_more: found > length, kind, size, strides, bytes, decode })
    }

    /// The numbers in reading order, if they need no decoding.
    pub(super) fn plain_bytes(&self) -> Option<&[u8]> {
        (self.kind == 'u' && self.size == 1 && self.strides[2] == 1).then_some(&self.bytes)
    }

    /// The nearest to `number` that an array of such floats can hold.
    pub(super) fn narrow(&self, number: f64) -> f64 {
        match (self.kind, self.size) {
            ('f', 2) => nearest_half(number),
            ('f', 4) => f64::from(number as f32),
            _ => number,
        }
    }

    /// The rows of all levels, and the columns.
    pub(super) fn size(&self) -> [usize; 2] {
        [self.shape[0] * self.shape[1], self.shape[2]]
    }

    /// Each row's numbers, from the top.
    pub(super) fn rows(&self) -> impl Iterator<Item = Vec<f64>> {
        (0..self.shape[0] * self.shape[1]).map(|row| self.row(row))
    }

    pub(super) fn row(&self, row: usize) -> Vec<f64> {
        let ([_, rows, cols], [level_stride, row_stride, step]) = (self.shape, self.strides);
        let first = row / rows * level_stride + row % rows * row_stride;
        let mut numbers = vec![0.0; cols];
        (self.decode)(&self.bytes[first..], step, &mut numbers);
        numbers
    }
}

/// The size of a number of `dtype`, and how to read a row of them.
fn decoder(dtype: &str) -> Option<(usize, Decoder)> {
    let is_big_endian = dtype.starts_with('>');
    macro_rules! of {
        ($type:ty) => {
            of!($type, |number| number as f64)
        };
        ($type:ty, $widen:expr) => {{
            let decode: Decoder = match is_big_endian {
                true => |bytes, step, row| fill(bytes, step, row, <$type>::from_be_bytes, $widen),
                false => |bytes, step, row| fill(bytes, step, row, <$type>::from_le_bytes, $widen),
            };
            (size_of::<$type>(), decode)
        }};
    }
    Some(match dtype.trim_start_matches(['<', '>', '|', '=']) {
        "b1" | "?" => of!(u8, |byte| f64::from(byte != 0)),
        "u1" => of!(u8),
        "i1" => of!(i8),
        "u2" => of!(u16),
        "i2" => of!(i16),
        "u4" => of!(u32),
        "i4" => of!(i32),
        "u8" => of!(u64),
        "i8" => of!(i64),
        "f2" => of!(u16, from_half),
        "f4" => of!(f32),
        "f8" => of!(f64, |number| number),
        _ => return None,
    })
}

fn fill<T, const SIZE: usize>(
    bytes: &[u8],
    step: usize,
    row: &mut [f64],
    decode: impl Fn([u8; SIZE]) -> T,
    widen: impl Fn(T) -> f64,
) {
    for (number, &bytes) in row.iter_mut().zip(bytes.as_chunks().0.iter().step_by(step / SIZE)) {
        *number = widen(decode(bytes));
    }
}

/// A 16-bit float has a sign, five bits of exponent and ten of fraction.
fn from_half(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), f64::from(bits & 1023));
    let magnitude = match exponent {
        0 => fraction * 2f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * 2f64.powi(exponent - 25),
    };
    if bits >> 15 == 1 { -magnitude } else { magnitude }
}

fn nearest_half(number: f64) -> f64 {
    let exponent = (number.to_bits() >> 52 & 2047) as i32 - 1023;
    let step = 2f64.powi(exponent.clamp(-14, 15) - 10);
    (number / step).round_ties_even() * step
}
