//! File formats, `--pixels`, and bad files.

use image::{ImageFormat, Rgb, RgbImage};
use migong::{Grid, Pos};
use migong_formats::{ErrorKind, PictureOptions, Pixels, ReadOptions, WallShade, read_pixels};

use crate::sketch::{BLACK, Sketch, WHITE, rooms};
use crate::{encoded, read_with};

const FORMATS: [ImageFormat; 6] = [
    ImageFormat::Png,
    ImageFormat::Jpeg,
    ImageFormat::Gif,
    ImageFormat::Bmp,
    ImageFormat::WebP,
    ImageFormat::Pnm,
];

fn pixels() -> PictureOptions {
    PictureOptions::new().pixels(true)
}

fn picture() -> RgbImage {
    Sketch::new(&rooms::squares(5), 16.0, 1).opened().draw(2.0, BLACK, WHITE)
}

fn value(cell: Pos, values: usize) -> u8 {
    ((cell.row * 7919 + cell.col * 104_729).pow(2) % 1009 % values) as u8
}

/// Rows of `depth` bits a pixel, each filled to a whole byte with ones.
pub fn packed(rows: usize, cols: usize, depth: usize, value: impl Fn(Pos) -> u8) -> Vec<u8> {
    let byte = |row, first: usize| {
        let pixel =
            |col| if col < cols { value(Pos::new(row, col)) } else { u8::MAX >> (8 - depth) };
        (first..first + 8 / depth)
            .fold(0, |byte: u8, col| byte.unbounded_shl(depth as u32) | pixel(col))
    };
    (0..rows)
        .flat_map(|row| (0..cols).step_by(8 / depth).map(move |first| (row, first)))
        .map(|(row, first)| byte(row, first))
        .collect()
}

fn png(rows: usize, cols: usize, depth: u8, palette: &[[u8; 3]], data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, cols as u32, rows as u32);
    encoder.set_depth(png::BitDepth::from_u8(depth).unwrap());
    if !palette.is_empty() {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.as_flattened());
    }
    let mut writer = encoder.write_header().unwrap();
    match data {
        [] => writer.write_chunk(png::chunk::IDAT, &[0x78, 1]).unwrap(),
        _ => writer.write_image_data(data).unwrap(),
    }
    drop(writer);
    bytes
}

#[test]
fn every_format_gives_the_same_walls() {
    let [first, others @ ..] =
        FORMATS.map(|format| read_with(&encoded(picture(), format), pixels()).unwrap().into_grid());
    for grid in others {
        assert!(
            grid.cells().filter(|&cell| grid.is_open(cell) != first.is_open(cell)).count() < 20
        );
    }
}

#[test]
fn streamed_rows_match_the_pixels_at_every_width() {
    for cols in (1..20).chain(60..70).chain(126..131) {
        let grid = Grid::from_fn(5, cols, |cell| value(cell, 2) == 1).unwrap();
        let ones = packed(5, cols, 1, |cell| value(cell, 2));
        let zeros = packed(5, cols, 1, |cell| 1 - value(cell, 2));
        let pbm =
            |bytes: &[u8]| [format!("P4\n# a comment\n{cols} 5\n").as_bytes(), bytes].concat();
        for file in [
            pbm(&ones),
            png(5, cols, 1, &[], &zeros),
            png(5, cols, 1, &[[255, 255, 200], [200, 0, 0]], &ones),
        ] {
            assert_eq!(read_with(&file, pixels()).unwrap().grid(), &grid);
        }
        assert_eq!(
            read_with(&pbm(&zeros), pixels().wall_shade(WallShade::Light)).unwrap().grid(),
            &grid
        );
    }
}

#[test]
fn green_and_red_pixels_are_the_ends_whether_streamed_or_not() {
    let palette = [BLACK, WHITE, [0, 255, 0], [255, 0, 0]];
    for cols in [3, 4, 63, 64, 65, 67] {
        let (start, goal) = (Pos::new(3, cols - 1), Pos::new(0, 1));
        let index = |cell| {
            if cell == start {
                2
            } else if cell == goal {
                3
            } else {
                value(cell, 2)
            }
        };
        let whole = RgbImage::from_fn(cols as u32, 4, |x, y| {
            Rgb(palette[usize::from(index(Pos::new(y as usize, x as usize)))])
        });
        for file in [
            png(4, cols, 2, &palette, &packed(4, cols, 2, index)),
            encoded(whole, ImageFormat::Bmp),
        ] {
            let maze = read_with(&file, pixels()).unwrap();
            assert_eq!(maze.grid(), &Grid::from_fn(4, cols, |cell| index(cell) == 0).unwrap());
            assert_eq!((maze.marked_starts(), maze.marked_goals()), (&[start][..], &[goal][..]));
        }
    }
}

#[test]
fn red_walls_are_not_taken_for_goals() {
    let png = encoded(
        RgbImage::from_fn(20, 20, |x, _| Rgb(if x % 2 == 0 { [255, 0, 0] } else { WHITE })),
        ImageFormat::Png,
    );
    assert!(read_with(&png, pixels()).unwrap_err().to_string().contains("--threshold"));
    assert!(!read_with(&png, pixels().threshold(128)).unwrap().grid().is_open(Pos::new(0, 0)));
}

#[test]
fn a_photo_is_turned_upright() {
    let jpeg = encoded(
        RgbImage::from_fn(32, 16, |x, _| Rgb(if x < 8 { BLACK } else { WHITE })),
        ImageFormat::Jpeg,
    );
    let turn_clockwise =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let maze = read_with(&[&jpeg[..2], turn_clockwise, &jpeg[2..]].concat(), pixels()).unwrap();
    assert_eq!(maze.grid(), &Grid::from_fn(32, 16, |cell| cell.row < 8).unwrap());
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    let streamed = [
        png(90, 90, 1, &[], &packed(90, 90, 1, |cell| value(cell, 2))),
        [&b"P4 90 90 "[..], &[0; 1080]].concat(),
    ];
    for file in FORMATS.map(|format| encoded(picture(), format)).into_iter().chain(streamed) {
        for (options, tenths) in
            [(PictureOptions::new(), 5), (PictureOptions::new(), 9), (pixels(), 7)]
        {
            let error = read_with(&file[..file.len() * tenths / 10], options).unwrap_err();
            assert!(error.to_string().contains("cut short"), "{:?}: {error}", &file[..4]);
        }
    }
}

#[test]
fn a_header_over_the_limit_is_refused() {
    let files = [
        png(1 << 20, 1 << 20, 1, &[], &[]),
        b"P4 99999 99999 ".into(),
        b"P5 20000 20000 255 ".into(),
    ];
    for file in files {
        for options in [PictureOptions::new(), pixels()] {
            let error = read_with(&file, options).unwrap_err();
            assert!(
                error.kind() == ErrorKind::TooLarge
                    && error.message().to_string().contains("limit"),
                "{error}"
            );
        }
    }
}

#[test]
fn text_that_starts_like_a_picture_is_still_text() {
    for title in ["BMX track", "P1: the mouse", "P2 maze"] {
        let maze = read_with(format!("{title}\n0 0 1\n1 0 0\n").as_bytes(), PictureOptions::new());
        assert_eq!(maze.unwrap().grid().cols(), 3);
    }
}

#[test]
fn a_comment_may_stand_anywhere_in_a_netpbm_header() {
    let files: [&[u8]; 9] = [
        b"P1\n3 2 # size\n0 0 1\n# the last row\n1 0 0\n",
        b"P1# a maze\n3# wide\n2# high\n001100",
        b"P2 3 2 9 #white\r9 9 0 0 9 9",
        b"P4 3 2 # size\n\x20\x80",
        b"P4 3 2# size\n\x20\x80",
        b"P4 3 2# size\n\n\x20\x80",
        b"P4 3 2\n\x23\x8a\n",
        b"P5 3 2 255\n# by hand\n\xff\xff\0\0\xff\xff",
        b"P5 3 2 35\n##\0\0##\n",
    ];
    let grid = Grid::from_rows(&["..#", "#.."], |&symbol| symbol == b'#').unwrap();
    for file in files {
        assert_eq!(read_with(file, pixels()).unwrap().grid(), &grid, "{}", file.escape_ascii());
    }
}

#[test]
fn raw_pixels_go_in_and_come_out() {
    let from_file =
        read_with(&encoded(picture(), ImageFormat::Png), PictureOptions::new()).unwrap();
    let pixels = from_file.pixels().unwrap();
    assert_eq!(pixels.rgba(), image::DynamicImage::from(picture()).into_rgba8().as_raw());
    assert_eq!(read_pixels(pixels, &ReadOptions::new()).unwrap().grid(), from_file.grid());
    assert!(Pixels::new(2, 2, vec![0; 12]).is_err());
    assert!(read_pixels(Pixels::new(0, 2, Vec::new()).unwrap(), &ReadOptions::new()).is_err());
}

#[test]
fn with_weights_the_grey_levels_are_costs() {
    let costs = |file: &[u8], options| {
        let maze = migong_formats::read(file, &ReadOptions::new().weights(true).picture(options));
        let grid = maze.map_err(|error| error.message().kind())?.into_grid();
        Ok(Vec::from_iter(grid.cells().map(|cell| grid.cost(cell))))
    };
    assert_eq!(costs(b"P2 3 1 9  1 0 9", pixels()), Ok(vec![1, 0, 9]));
    assert_eq!(costs(b"P2 3 1 999  1 0 700", pixels()), Ok(vec![1, 0, 700]));
    let png = encoded(RgbImage::from_fn(3, 1, |x, _| Rgb([x as u8 * 100; 3])), ImageFormat::Png);
    assert_eq!(costs(&png, pixels()), Ok(vec![0, 100, 200]));
    assert_eq!(costs(&png, PictureOptions::new()), Err("picture_costs_need_pixels"));
    assert_eq!(costs(&png, pixels().threshold(9)), Err("shade_option_with_costs"));
    assert_eq!(costs(b"P3 1 1 255  9 9 0", pixels()), Err("cost_pixel_not_grey"));
}
