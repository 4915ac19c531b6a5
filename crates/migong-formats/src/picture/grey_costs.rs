//! Pictures whose grey levels are costs.

use image::DynamicImage;
use migong::Grid;
use migong_words::catalogue::picture_files as words;

use crate::{Error, ErrorKind, Format, Maze};

pub(super) fn read(picture: DynamicImage) -> Result<Maze, Error> {
    let mut grid = Grid::solid(picture.height() as usize, picture.width() as usize)?;
    let colour = picture.color();
    if colour.bytes_per_pixel() == colour.channel_count() {
        set_costs(&mut grid, picture.into_rgba8().as_chunks().0, u8::MAX)?;
    } else {
        set_costs(&mut grid, picture.into_rgba16().as_chunks().0, u16::MAX)?;
    }
    Ok(Maze::new(grid, Format::Picture, words::read_as_grey_costs()))
}

fn set_costs<T>(grid: &mut Grid, pixels: &[[T; 4]], opaque: T) -> Result<(), Error>
where
    T: Copy + PartialEq + Into<u32>,
{
    for (row, pixels) in pixels.chunks(grid.cols()).enumerate() {
        if let Some(col) =
            pixels.iter().position(|&it @ [grey, ..]| it != [grey, grey, grey, opaque])
        {
            return Err(Error::new(ErrorKind::Ambiguous, words::cost_pixel_not_grey(row, col))
                .with_fix(words::save_picture_as_grey()));
        }
        grid.set_row_costs(row, &Vec::from_iter(pixels.iter().map(|&[grey, ..]| grey)));
    }
    Ok(())
}
