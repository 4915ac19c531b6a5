//! Takes a decoded picture to the reader that the options ask for.

use image::{DynamicImage, RgbaImage};
use migong_words::catalogue::{picture_files as words, pictures};

use super::{analysis, decode, grey_costs, literal};
use crate::{Error, ErrorKind, Maze, Pixels, ReadOptions, Remedy, Setting};

pub(crate) fn read_raw(pixels: Pixels, options: &ReadOptions) -> Result<Maze, Error> {
    check(options)?;
    let Pixels { width, height, rgba } = pixels;
    decode::check_size(width, height)?;
    let picture = RgbaImage::from_raw(width, height, rgba).expect("`Pixels` checks its length");
    read_decoded(picture.into(), options)
}

pub(super) fn read_decoded(picture: DynamicImage, options: &ReadOptions) -> Result<Maze, Error> {
    if options.weights {
        grey_costs::read(picture)
    } else if options.picture.pixels {
        literal::read_decoded(&decode::flatten(picture), &options.picture)
    } else {
        analysis::analyse(decode::flatten(picture), &options.picture)
    }
}

/// Refuses options that a picture can't have, or can't have together.
pub(super) fn check(options: &ReadOptions) -> Result<(), Error> {
    let picture = &options.picture;
    let shade =
        (picture.wall_shade.map(|_| "wall-shade")).or(picture.threshold.map(|_| "threshold"));
    let (cause, fix) = if picture.unknown_free {
        (words::option_needs_ros_map(Setting::new("unknown-free")), words::name_ros_yaml())
    } else if options.weights && !picture.pixels {
        let remedy = Remedy::from(Setting::new("pixels"));
        (words::picture_costs_need_pixels(), words::add_pixels_option(remedy))
    } else if picture.pixels && picture.wall_style.is_some() {
        (pictures::wall_style_with_pixels(), pictures::drop_style_or_pixels())
    } else if let Some(shade) = shade.filter(|_| options.weights) {
        (words::shade_option_with_costs(Setting::new(shade)), words::drop_shade_option())
    } else {
        return Ok(());
    };
    Err(Error::new(ErrorKind::BadOption, cause).with_fix(fix))
}
