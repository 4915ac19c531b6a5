//! From a file's bytes to pixels.

use std::io::{BufRead, Cursor, Read};

use image::codecs::pnm::PnmDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use memchr::memmem;
use migong::Grid;
use migong_words::catalogue::{common, picture_files as words};

use super::faults::{cut_short, damaged, unreadable};
use super::plane::Picture;
use super::{netpbm, tones};
use crate::{Error, ErrorKind};

/// The most pixels that a picture may have.
///
/// A PBM, or a PNG of up to four colours, that is read with [`pixels`](super::PictureOptions::pixels)
/// may instead have as many as a [`Grid`] has cells.
pub const MAX_PICTURE_PIXELS: usize = 120_000_000;

/// What a picture is decoded as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Shades, turned upright.
    Shades,
    /// Numbers, turned upright. Those of a Netpbm file are not stretched to a white of 255 or 65535.
    Numbers,
    /// Shades, which are not turned.
    Map,
}

/// The first frame of a picture.
pub(super) fn decode(source: &mut dyn BufRead, purpose: Purpose) -> Result<DynamicImage, Error> {
    let mut bytes = Vec::new();
    source.take(2).read_to_end(&mut bytes)?;
    if let [b'P', b'1'..=b'6'] = bytes[..] {
        return decode_netpbm(&mut bytes.as_slice().chain(source), purpose);
    }
    source.read_to_end(&mut bytes)?;
    // SVG reads a slice too, so that the decoders are compiled only once.
    let mut reader = ImageReader::new(Cursor::new(bytes.as_slice())).with_guessed_format()?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut limits = Limits::default();
    limits.max_alloc = Some(8 * MAX_PICTURE_PIXELS as u64);
    reader.limits(limits);

    let mut decoder = reader.into_decoder().map_err(undecodable)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    if is_jpeg && !is_whole_jpeg(&bytes) {
        return Err(cut_short());
    }
    let orientation = decoder.orientation().ok().filter(|_| purpose != Purpose::Map);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(undecodable)?;
    picture.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(picture)
}

fn decode_netpbm(source: &mut dyn BufRead, purpose: Purpose) -> Result<DynamicImage, Error> {
    let mut header = netpbm::Header::read(source)?;
    check_size(header.width, header.height)?;
    if purpose == Purpose::Numbers {
        header.white = header.white.map(|white| white.max(if white < 256 { 255 } else { 65535 }));
    }
    let plain = Cursor::new(header.to_bytes()).chain(header.raster(source)?);
    PnmDecoder::new(plain).and_then(DynamicImage::from_decoder).map_err(undecodable)
}

/// The picture in a file, upright and opaque.
pub(super) fn shades(source: &mut dyn BufRead) -> Result<Picture, Error> {
    decode(source, Purpose::Shades).map(flatten)
}

/// Lays a picture on its [`ground`].
pub(super) fn flatten(picture: DynamicImage) -> Picture {
    if !picture.has_alpha() {
        return picture.into_rgb8().into();
    }
    let picture = picture.into_rgba8();
    let pixels: &[[u8; 4]] = picture.as_chunks().0;
    let ground = ground(pixels.iter().map(|&pixel| (pixel, 1)));
    let values = pixels.iter().map(|&pixel| laid_on(ground, pixel)).collect();
    Picture { rows: picture.height() as usize, cols: picture.width() as usize, values }
}

/// The grey behind a picture with so many pixels of each colour: white, or black if all that it
/// shows is light.
pub(super) fn ground(counts: impl Iterator<Item = ([u8; 4], u64)>) -> u8 {
    let [mut dark, mut light, mut coloured, mut clear] = [0; 4];
    for ([red, green, blue, alpha], count) in counts {
        let colour = [red, green, blue];
        match alpha {
            ..128 => clear += count,
            _ if tones::grey(colour) >= 200 => light += count,
            _ if tones::chroma(colour) < tones::COLOURED => dark += count,
            _ => coloured += count,
        }
    }
    let all = dark + light + coloured + clear;
    let is_all_light = 200 * dark < light && 10 * coloured < light && 5 * clear > all;
    if is_all_light { 0 } else { 255 }
}

pub(super) fn laid_on(ground: u8, [red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    let (alpha, ground) = (u32::from(alpha), u32::from(ground));
    [red, green, blue]
        .map(|own| ((u32::from(own) * alpha + ground * (255 - alpha) + 127) / 255) as u8)
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), Error> {
    if u64::from(width) * u64::from(height) > MAX_PICTURE_PIXELS as u64 {
        let cause = words::picture_too_large(width, height, MAX_PICTURE_PIXELS);
        return Err(Error::new(ErrorKind::TooLarge, cause)
            .with_fix(words::shrink_or_stream_picture(Grid::MAX_CELLS)));
    }
    Ok(Grid::check_size(height as usize, width as usize)?)
}

/// The decoder fills in the missing part of a JPEG with grey, so look for the marker of its end.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // Segments are skipped by their lengths, since a thumbnail in one has an end of its own.
    let mut rest = &bytes[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let length =
            if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    memmem::find(rest, b"\xff\xd9").is_some()
}

fn undecodable(error: ImageError) -> Error {
    match error {
        ImageError::IoError(error) => unreadable(error),
        ImageError::Limits(_) => {
            Error::new(ErrorKind::TooLarge, words::picture_over_limit(MAX_PICTURE_PIXELS))
                .with_fix(words::shrink_picture())
        }
        ImageError::Unsupported(cause) => {
            Error::new(ErrorKind::Unsupported, words::picture_unsupported(cause.to_string()))
                .with_fix(words::save_as_known_picture())
        }
        cause => damaged(common::verbatim(cause.to_string().trim())),
    }
}
