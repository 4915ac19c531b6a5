//! Reads a picture's file, and keeps it for a saved maze.

use std::io::{BufRead, Read};

use image::codecs::png::PngEncoder;
use migong::Grid;

use super::decoded::{check, read_decoded};
use super::{PictureParts, decode, grey_costs, streamed, svg};
use crate::signature::{self, HEAD_BYTES};
use crate::{Error, Maze, Pixels, ReadOptions};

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

impl PictureParts {
    /// The picture as a file, for a saved maze.
    pub(crate) fn to_file(&self, grid: &Grid) -> Option<Vec<u8>> {
        let picture = self.of(grid)?;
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
        fits.then(|| Self {
            picture: Some(picture.into()),
            lossy_file: Some(file),
            ..Self::default()
        })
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
