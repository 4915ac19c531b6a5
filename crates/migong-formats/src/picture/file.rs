//! Takes a picture to the reader that the options ask for, and keeps its file for a saved maze.

use std::io::{BufRead, Read};
use std::sync::Arc;

use image::RgbaImage;
use image::codecs::png::PngEncoder;
use migong::Grid;
use migong_words::catalogue::{picture_files as words, pictures};

use super::{PictureParts, analysis, decode, literal, streamed, svg};
use crate::signature::{self, HEAD_BYTES};
use crate::{Error, ErrorKind, Maze, Pixels, ReadOptions, Remedy, Setting};

pub(crate) fn read_picture(mut source: impl BufRead, options: &ReadOptions) -> Result<Maze, Error> {
    check(options)?;
    let mut head = Vec::new();
    source.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    let source: &mut dyn BufRead = &mut head.as_slice().chain(source);
    if signature::is_svg(&head) {
        svg::read(source, options)
    } else if options.weights {
        literal::read_costs(decode::decode(source, decode::Purpose::Numbers)?)
    } else if options.picture.pixels {
        streamed::read(&head, source, &options.picture)
    } else if let [0xff, 0xd8, ..] | [b'R', b'I', b'F', b'F', ..] = head[..] {
        let mut file = Vec::new();
        source.read_to_end(&mut file)?;
        let mut maze = analysis::analyse(decode::shades(&mut &file[..])?, &options.picture)?;
        maze.picture.lossy_file = Some(file);
        Ok(maze)
    } else {
        analysis::analyse(decode::shades(source)?, &options.picture)
    }
}

pub(crate) fn read_raw(pixels: Pixels, options: &ReadOptions) -> Result<Maze, Error> {
    check(options)?;
    let Pixels { width, height, rgba } = pixels;
    decode::check_size(width, height)?;
    let picture = RgbaImage::from_raw(width, height, rgba).expect("`Pixels` checks its length");
    let picture = picture.into();
    if options.weights {
        literal::read_costs(picture)
    } else if options.picture.pixels {
        literal::read(&decode::flatten(picture), literal::Marks::Allowed, &options.picture)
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
    pub(crate) fn to_file(&self, grid: &Grid) -> Option<Vec<u8>> {
        let picture = self.of(grid)?;
        self.lossy_file.clone().or_else(|| {
            let mut file = Vec::new();
            let encoder = PngEncoder::new(&mut file);
            picture.write_with_encoder(encoder).expect("a vector takes every byte");
            Some(file)
        })
    }

    /// The picture in a saved maze's `file`, if it has a pixel for each cell of `grid`.
    pub(crate) fn from_file(file: Vec<u8>, grid: &Grid) -> Option<Self> {
        let picture = decode::shades(&mut &file[..]).ok()?;
        let fits = [picture.rows, picture.cols] == [grid.rows(), grid.cols()];
        let picture = Some(Arc::new(picture.into()));
        fits.then(|| Self { picture, lossy_file: Some(file), ..Self::default() })
    }
}

impl Maze {
    /// A copy of the [picture](Self::picture) to draw an answer on, as raw pixels.
    pub fn pixels(&self) -> Option<Pixels> {
        let picture = self.picture()?;
        let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, 255];
        let rgba = Vec::from_iter(picture.as_chunks().0.iter().map(opaque)).into_flattened();
        Some(Pixels { width: picture.width(), height: picture.height(), rgba })
    }
}
