//! Takes a picture from a file or from raw pixels to the reader that the options ask for.

use std::io::{BufRead, Read};

use image::codecs::png::PngEncoder;
use image::{DynamicImage, RgbaImage};
use migong::Grid;
use migong_words::catalogue::{picture_files as words, pictures};

use super::{PictureParts, analysis, decode, grey_costs, literal, streamed, svg};
use crate::read::HEAD_BYTES;
use crate::{Error, ErrorKind, Maze, Pixels, ReadOptions, Remedy, Setting, signature};

pub(crate) fn read_picture(mut source: impl BufRead, options: &ReadOptions) -> Result<Maze, Error> {
    check(options)?;
    let mut head = Vec::new();
    source.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    let source: &mut dyn BufRead = &mut head.as_slice().chain(source);
    if signature::is_svg(&head) {
        svg::read(source, options)
    } else if options.weights {
        grey_costs::read(decode::decode_numbers(source)?)
    } else if options.picture.pixels {
        streamed::read(&head, source, &options.picture)
    } else if let [0xff, 0xd8, ..] | [b'R', b'I', b'F', b'F', ..] = head[..] {
        let mut file = Vec::new();
        source.read_to_end(&mut file)?;
        let mut maze = read_decoded(decode::decode(&mut &file[..])?, options)?;
        maze.picture.lossy_file = Some(file);
        Ok(maze)
    } else {
        read_decoded(decode::decode(source)?, options)
    }
}

pub(crate) fn read_raw(pixels: Pixels, options: &ReadOptions) -> Result<Maze, Error> {
    check(options)?;
    let Pixels { width, height, rgba } = pixels;
    decode::check_size(width, height)?;
    let picture = RgbaImage::from_raw(width, height, rgba).expect("`Pixels` checks its length");
    read_decoded(picture.into(), options)
}

fn read_decoded(picture: DynamicImage, options: &ReadOptions) -> Result<Maze, Error> {
    if options.weights {
        grey_costs::read(picture)
    } else if options.picture.pixels {
        literal::read_decoded(&decode::flatten(picture), &options.picture)
    } else {
        analysis::analyse(decode::flatten(picture), &options.picture)
    }
}

/// Refuses options that a picture can't have, or can't have together.
fn check(options: &ReadOptions) -> Result<(), Error> {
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

impl PictureParts {
    /// The picture as a file, for a saved maze.
    pub(crate) fn to_file(&self) -> Option<Vec<u8>> {
        let picture = self.picture.as_ref()?;
        self.lossy_file.clone().or_else(|| {
            let mut file = Vec::new();
            picture
                .write_with_encoder(PngEncoder::new(&mut file))
                .expect("a vector takes every byte");
            Some(file)
        })
    }

    /// The picture in a saved maze's `file`, if it has a pixel for each cell of `grid`.
    pub(crate) fn from_file(file: Vec<u8>, grid: &Grid) -> Option<Self> {
        let picture = decode::flatten(decode::decode(&mut &file[..]).ok()?);
        let fits = [picture.height(), picture.width()].map(|side| side as usize)
            == [grid.rows(), grid.cols()];
        fits.then(|| Self { picture: Some(picture), lossy_file: Some(file), ..Self::default() })
    }
}

impl Maze {
    /// A copy of the [picture](Self::picture) to draw an answer on, as raw pixels.
    pub fn pixels(&self) -> Option<Pixels> {
        let picture = self.picture()?;
        let colours: &[[u8; 3]] = picture.as_chunks().0;
        let rgba =
            Vec::from_iter(colours.iter().map(|&[red, green, blue]| [red, green, blue, 255]));
        Some(Pixels {
            width: picture.width(),
            height: picture.height(),
            rgba: rgba.into_flattened(),
        })
    }
}
