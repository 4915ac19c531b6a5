//! The numbers of a `.npy` file, whatever their type and order.

use std::io::Read;

use migong::Grid;
use migong_words::catalogue::arrays as words;

use super::header::{Header, tuple};
use crate::{Error, ErrorKind};

/// An array is held in memory whole.
const MOST_BYTES: u64 = 2 << 30;

/// Fills a row with the numbers that begin every `step` bytes.
type Decoder = fn(bytes: &[u8], step: usize, row: &mut [f64]);

/// An array of two axes, or of three whose levels lie one below another.
pub(super) struct Array {
    /// Levels, rows and columns.
    pub(super) shape: [usize; 3],
    /// Whether the file goes on after the array.
    pub(super) has_more: bool,
    pub(super) holds_floats: bool,
    /// Whether each number is an unsigned byte, and they lie in reading order.
    is_plain: bool,
    /// The bytes from one level, row or column to the next.
    strides: [usize; 3],
    bytes: Vec<u8>,
    decode: Decoder,
}

impl Array {
    pub(super) fn read(source: &mut dyn Read, allows_levels: bool) -> Result<Self, Error> {
        let Header { dtype, is_fortran, shape: axes } = Header::read(source)?;
        let (size, decode) = decoder(&dtype).ok_or_else(|| {
            Error::new(ErrorKind::Unsupported, words::npy_dtype_unread(&dtype))
                .with_fix(words::convert_array())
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
        let mut bytes = Vec::new();
        let found = source.take(length + 1).read_to_end(&mut bytes)? as u64;
        if found < length {
            return Err(Error::new(ErrorKind::Malformed, words::npy_cut_short())
                .with_fix(words::save_array_again()));
        }
        let strides = if is_fortran { [1, levels, levels * rows] } else { [rows * cols, cols, 1] };
        let strides = strides.map(|numbers| numbers * size);
        bytes.truncate(length as usize);
        let (holds_floats, is_plain) = (dtype.contains('f'), dtype.ends_with("u1") && !is_fortran);
        Ok(Self { shape, has_more: found > length, holds_floats, is_plain, strides, bytes, decode })
    }

    /// The numbers in reading order, if they need no decoding.
    pub(super) fn plain_bytes(&self) -> Option<&[u8]> {
        self.is_plain.then_some(&self.bytes)
    }

    /// Hands each row to `take` with its number, until that fails.
    pub(super) fn for_each_row<E>(
        &self,
        mut take: impl FnMut(usize, &[f64]) -> Result<(), E>,
    ) -> Result<(), E> {
        let ([levels, rows, cols], [level_stride, row_stride, step]) = (self.shape, self.strides);
        let mut numbers = vec![0.0; cols];
        (0..levels * rows).try_for_each(|row| {
            let first = row / rows * level_stride + row % rows * row_stride;
            (self.decode)(&self.bytes[first..], step, &mut numbers);
            take(row, &numbers)
        })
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
