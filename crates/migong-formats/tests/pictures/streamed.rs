//! The reader that streams a PNG of few colours agrees with the general one.

use migong::{Grid, Pos};
use migong_formats::{PictureOptions, WallShade};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::files::packed;
use crate::read_with;

/// A picture of numbered colours.
#[derive(Clone, Debug)]
pub struct Png {
    pub cols: usize,
    pub numbers: Vec<u8>,
    pub palette: [[u8; 4]; 4],
    /// As EXIF numbers them, where 1 is upright.
    pub orientation: u8,
}

impl Png {
    pub fn indexed(&self, depth: u8) -> Vec<u8> {
        let palette = &self.palette[..4.min(1 << depth)];
        self.encoded(depth, |info| {
            info.color_type = png::ColorType::Indexed;
            info.palette = Some(palette.iter().flat_map(|colour| &colour[..3]).copied().collect());
            info.trns = Some(palette.iter().map(|colour| colour[3]).collect());
        })
    }

    fn grey(&self, depth: u8, clear: u8) -> Vec<u8> {
        self.encoded(depth, |info| info.trns = Some(vec![0, clear].into()))
    }

    fn encoded(&self, depth: u8, colours: impl Fn(&mut png::Info)) -> Vec<u8> {
        let rows = self.numbers.len() / self.cols;
        let mut info = png::Info::with_size(self.cols as u32, rows as u32);
        info.bit_depth = png::BitDepth::from_u8(depth).unwrap();
        let tag = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        info.exif_metadata = Some([&tag[..], &[self.orientation], &[0; 6]].concat().into());
        colours(&mut info);
        let number = |cell: Pos| self.numbers[cell.row * self.cols + cell.col];
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
        writer.write_image_data(&packed(rows, self.cols, depth.into(), number)).unwrap();
        writer.finish().unwrap();
        bytes
    }
}

fn pictures(colours: u8) -> impl Strategy<Value = Png> {
    let grey = any::<u8>().prop_map(|grey| [grey; 3]);
    let marks = select(&[[0, 255, 0], [255, 0, 0], [255; 3], [0; 3]][..]);
    let colour = (prop_oneof![grey, marks, any::<[u8; 3]>()], select(&[255, 255, 0, 100][..]))
        .prop_map(|([red, green, blue], alpha)| [red, green, blue, alpha]);
    // Drawing from a lopsided bag leaves some colours rare, and some unused.
    let bag = prop::collection::vec(0..colours, 1..12);
    (1..5_usize, 1..140_usize, bag, prop::array::uniform4(colour), 1..=8_u8).prop_flat_map(
        |(rows, cols, bag, palette, orientation)| {
            let numbers = prop::collection::vec(select(bag), rows * cols);
            numbers.prop_map(move |numbers| Png { cols, numbers, palette, orientation })
        },
    )
}

fn options() -> impl Strategy<Value = PictureOptions> {
    let plain = PictureOptions::new().pixels(true);
    select(vec![plain, plain, plain.wall_shade(WallShade::Light), plain.threshold(90)])
}

fn reading(file: &[u8], options: PictureOptions) -> Result<(Grid, [Vec<Pos>; 2]), &'static str> {
    let maze = read_with(file, options).map_err(|error| error.message().kind())?;
    let marks = [maze.marked_starts(), maze.marked_goals()].map(Vec::from);
    Ok((maze.into_grid(), marks))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn two_bits_read_as_eight(png in pictures(4), options in options()) {
        prop_assert_eq!(reading(&png.indexed(2), options), reading(&png.indexed(8), options));
    }

    #[test]
    fn one_bit_reads_as_eight_but_for_marks(png in pictures(2), options in options()) {
        let streamed = reading(&png.indexed(1), options).unwrap();
        prop_assert!(streamed.1.concat().is_empty());
        let is_coloured = |[red, green, blue, _]: [u8; 4]| red != green || green != blue;
        if !png.palette.into_iter().take(2).any(is_coloured) {
            prop_assert_eq!(Ok(streamed), reading(&png.indexed(8), options));
        }
    }

    #[test]
    fn greys_read_as_a_palette_of_them(png in pictures(4), clear in 0..4_u8, options in options()) {
        let palette = [0, 1, 2, 3].map(|n| [85 * n, 85 * n, 85 * n, 255 * u8::from(n != clear)]);
        let general = reading(&Png { palette, ..png.clone() }.indexed(8), options);
        prop_assert_eq!(reading(&png.grey(2, clear), options), general);
    }
}
