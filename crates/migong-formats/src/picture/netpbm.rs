//! The headers of PBM, PGM and PPM files, in which a comment may stand anywhere.

use std::io::{BufRead, Cursor, Read};

use migong_words::catalogue::picture_files as words;

use super::faults;
use crate::Error;

/// The most bytes of comments that are looked for between the last number and the pixels.
const LONGEST_COMMENT: u64 = 1 << 16;

pub(super) struct Header {
    /// The digit after the `P`.
    kind: u8,
    pub(super) width: u32,
    pub(super) height: u32,
    /// The number that stands for white. A PBM gives none.
    pub(super) white: Option<u32>,
    /// Whether a comment touches the last number.
    ends_in_comment: bool,
}

impl Header {
    pub(super) fn read(source: &mut dyn BufRead) -> Result<Self, Error> {
        let [_, kind] = [byte(source)?, byte(source)?];
        let (width, _) = number(source)?;
        let (height, mut ends_in_comment) = number(source)?;
        let mut white = None;
        if !matches!(kind, b'1' | b'4') {
            let last = number(source)?;
            (white, ends_in_comment) = (Some(last.0), last.1);
        }
        Ok(Self { kind, width, height, white, ends_in_comment })
    }

    /// The header with no comments.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let white = self.white.map_or(String::new(), |white| format!(" {white}"));
        format!("P{} {} {}{white}\n", char::from(self.kind), self.width, self.height).into()
    }

    /// The pixels that follow the header, with no comments. Check the size first.
    pub(super) fn raster<'a>(&self, source: &'a mut dyn BufRead) -> Result<impl Read + 'a, Error> {
        let mut ahead = Vec::new();
        if self.kind <= b'3' {
            source.read_to_end(&mut ahead)?;
            drop_comments(&mut ahead);
        } else if self.ends_in_comment || matches!(source.fill_buf()?, [b'#' | b' ' | b'\t', ..]) {
            // A pixel can have the value of `#`, so only bytes that the pixels can spare are comments.
            let bytes = self.binary_bytes();
            source.take(bytes + LONGEST_COMMENT).read_to_end(&mut ahead)?;
            let spare = ahead.len().saturating_sub(bytes as usize);
            let mut outside_comments = ahead[..spare].to_vec();
            drop_comments(&mut outside_comments);
            let has_comment = self.ends_in_comment || outside_comments.len() < spare;
            let is_whole = matches!(outside_comments.last(), Some(b'\n' | b'\r'));
            if has_comment && is_whole && outside_comments.trim_ascii().is_empty() {
                ahead.drain(..spare);
            }
        }
        Ok(Cursor::new(ahead).chain(source))
    }

    fn binary_bytes(&self) -> u64 {
        let (width, height) = (u64::from(self.width), u64::from(self.height));
        let channels = if self.kind == b'6' { 3 } else { 1 };
        match self.white {
            None => width.div_ceil(8) * height,
            Some(..256) => width * height * channels,
            Some(_) => 2 * width * height * channels,
        }
    }
}

/// Reads a number and the byte that ends it, and tells whether that began a comment.
fn number(source: &mut dyn BufRead) -> Result<(u32, bool), Error> {
    let fault = || faults::damaged(words::netpbm_header_fault());
    let mut value: Option<u32> = None;
    loop {
        let next = byte(source)?;
        match next {
            b'0'..=b'9' => {
                let tens = value.unwrap_or(0).saturating_mul(10);
                value = Some(tens.saturating_add(u32::from(next - b'0')));
                continue;
            }
            b'#' => while !matches!(byte(source)?, b'\n' | b'\r') {},
            b' ' | b'\t'..=b'\r' => {}
            _ => return Err(fault()),
        }
        if let Some(value) = value {
            return Ok((value, next == b'#'));
        }
    }
}

fn byte(source: &mut dyn BufRead) -> Result<u8, Error> {
    let mut byte = [0];
    source.read_exact(&mut byte).map_err(faults::unreadable)?;
    Ok(byte[0])
}

fn drop_comments(bytes: &mut Vec<u8>) {
    let mut in_comment = false;
    bytes.retain(|&byte| {
        in_comment = byte == b'#' || in_comment && !matches!(byte, b'\n' | b'\r');
        !in_comment
    });
}
