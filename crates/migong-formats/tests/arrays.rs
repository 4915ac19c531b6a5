//! NumPy files.

use migong::{Grid, Pos};
use migong_formats::{Conversion, Error, Format, Maze, OutputFormat, ReadOptions, read, write_npy};

fn npy(dtype: &str, order: &str, shape: &str, numbers: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{dtype}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\0", &[header.len() as u8, 0][..], header.as_bytes(), numbers].concat()
}

fn floats(shape: &[usize], numbers: &[f64], options: ReadOptions) -> Result<Maze, Error> {
    let mut file = Vec::new();
    let fill = |first_row: usize, rows: &mut [f64]| {
        rows.copy_from_slice(&numbers[first_row * shape[shape.len() - 1]..][..rows.len()]);
    };
    write_npy(shape, fill, &mut file).unwrap();
    read(file.as_slice(), &options)
}

fn costs(maze: &Maze) -> Vec<f64> {
    maze.grid().cells().map(|cell| maze.grid().real_cost(cell)).collect()
}

fn weights() -> ReadOptions {
    ReadOptions::new().weights(true)
}

const WALL: f64 = f64::INFINITY;

#[test]
fn every_dtype_is_read_in_both_orders_of_bytes_and_of_axes() {
    type Encoder = fn(u8) -> Vec<u8>;
    let whole = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8"]
        .map(|dtype| (dtype, (|number| u64::from(number).to_le_bytes().into()) as Encoder));
    let real: [(_, Encoder); 3] = [
        ("f2", |number| vec![0, [0, 0x3c, 0x40, 0x42, 0x44, 0x45][usize::from(number)]]),
        ("f4", |number| f32::from(number).to_le_bytes().into()),
        ("f8", |number| f64::from(number).to_le_bytes().into()),
    ];
    for (dtype, encode) in whole.into_iter().chain(real) {
        for (order, numbers) in [("False", [1, 2, 3, 0, 4, 5]), ("True", [1, 0, 2, 4, 3, 5])] {
            let little =
                numbers.map(|number| encode(number)[..dtype[1..].parse().unwrap()].to_vec());
            let big = little.clone().map(|bytes| Vec::from_iter(bytes.into_iter().rev()));
            for (endian, bytes) in [('<', little), ('>', big)] {
                let file = npy(&format!("{endian}{dtype}"), order, "(2, 3)", &bytes.concat());
                let maze = read(file.as_slice(), &weights()).unwrap();
                assert_eq!(
                    costs(&maze),
                    [1.0, 2.0, 3.0, WALL, 4.0, 5.0],
                    "{endian}{dtype} {order}"
                );
            }
        }
    }
}

#[test]
fn zero_is_floor_and_the_other_number_is_wall() {
    let grid = Grid::from_rows(&["..#", "#.."], |&symbol| symbol == b'#').unwrap();
    for (dtype, wall) in [("|b1", 1), ("|u1", 255), ("|i1", 255)] {
        let file = npy(dtype, "False", "(2L, 3L)", &[0, 0, wall, wall, 0, 0]);
        let maze = read(file.as_slice(), &ReadOptions::new()).unwrap();
        assert_eq!((maze.grid(), maze.format()), (&grid, Format::Npy));
    }
}

#[test]
fn other_numbers_mean_what_they_would_in_text() {
    let maze = floats(&[2, 3], &[0.0, 2.0, 1.0, 1.0, -0.0, 3.0], ReadOptions::new()).unwrap();
    assert_eq!([maze.marked_starts(), maze.marked_goals()], [[Pos::new(0, 1)], [Pos::new(1, 2)]]);
    let maze = floats(&[2, 2], &[0.0, 1.0, 1.0, 1.0], ReadOptions::new().wall("0")).unwrap();
    assert_eq!(costs(&maze), [WALL, 1.0, 1.0, 1.0]);
    let maze = floats(&[2, 2], &[-1.0, 1.5, WALL, 4.0], weights().wall("-1")).unwrap();
    assert_eq!(costs(&maze), [WALL, 1.5, WALL, 4.0]);
    let error = floats(&[2, 3], &[5.0, 6.0, 7.0, 8.0, 9.0, 4.0], ReadOptions::new()).unwrap_err();
    assert!(error.line().is_none() && error.to_string().contains("--weights"), "{error}");
}

#[test]
fn a_named_number_matches_in_the_arrays_own_dtype() {
    let singles = [0.7, 0.1, f32::MIN, 0.7].map(f32::to_le_bytes).concat();
    let halves = [0x399a_u16, 0x2e66, 0xf0e2, 0x399a].map(u16::to_le_bytes).concat();
    for (dtype, numbers, no_data, tenth) in [
        ("<f4", singles, "-3.4028235e38", f64::from(0.1_f32)),
        ("<f2", halves, "-9999", 0.099_975_585_937_5),
    ] {
        let file = npy(dtype, "False", "(2, 2)", &numbers);
        let with = |options| read(file.as_slice(), &options);
        assert_eq!(
            costs(&with(ReadOptions::new().wall("0.7").floor("0.1").floor(no_data)).unwrap()),
            [WALL, 1.0, 1.0, WALL]
        );
        let maze = with(weights().wall(no_data).cost("0.7", 1e-8).start("0.1")).unwrap();
        assert_eq!(maze.marked_starts(), [Pos::new(0, 1)]);
        assert_eq!(costs(&maze)[2..], [WALL, 1e-8]);
        assert_eq!(costs(&with(weights().wall(no_data).wall("0.7")).unwrap())[1], tenth);
        // A number that the dtype can't hold names nothing.
        assert!(with(weights().wall("-1e300")).is_err());
    }
}

#[test]
fn nan_is_a_wall_once_it_is_named() {
    let (numbers, nan) = ([f64::NAN, 1e-8, -f64::NAN, 5e9], ReadOptions::new().wall("nan"));
    assert_eq!(costs(&floats(&[2, 2], &numbers, nan.clone()).unwrap()), [WALL, 1.0, WALL, 1.0]);
    assert_eq!(
        costs(&floats(&[2, 2], &numbers, nan.weights(true)).unwrap()),
        [WALL, 1e-8, WALL, 5e9]
    );
    for (numbers, options, remedy) in [
        (numbers, weights(), "--wall nan"),
        (numbers, ReadOptions::new(), "--wall nan"),
        ([0.0, 1.0, f64::NAN, 0.0], ReadOptions::new(), "--wall 1,nan"),
        ([2.0, -9.0, f64::NAN, 2.0], weights().wall("nan"), "--wall=-9"),
    ] {
        let error = floats(&[2, 2], &numbers, options).unwrap_err().to_string();
        assert!(error.contains(remedy), "{error}");
    }
}

#[test]
fn a_raster_of_many_numbers_keeps_its_named_ones() {
    let mut numbers = Vec::from_iter((0..2500).map(|at| f64::from(at) + 4.5));
    numbers[2490] = f64::NAN;
    let maze = floats(&[50, 50], &numbers, ReadOptions::new().wall("nan").goal("2503.5")).unwrap();
    assert_eq!(maze.marked_goals(), [Pos::new(49, 49)]);
    assert_eq!(costs(&maze).iter().filter(|&&cost| cost == 1.0).count(), 2499);
}

#[test]
fn the_files_of_version_0_1_still_open_and_are_written_alike() {
    let walls = include_bytes!("npy/walls.npy");
    let costs_file = include_bytes!("npy/costs.npy");
    let distances = include_bytes!("npy/distances.npy");
    for (file, options, expected) in [
        (&walls[..], ReadOptions::new(), [1.0, 1.0, WALL, WALL, 1.0, 1.0]),
        (costs_file, weights(), [1.0, 2.5, WALL, 4.0, 0.25, 9.0]),
        (distances, weights().floor("0"), [1.0, 2.5, WALL, 4.0, 2.75, 11.75]),
    ] {
        let maze = read(file, &options).unwrap();
        assert_eq!(costs(&maze), expected);
        let mut again = Vec::new();
        Conversion::new(&maze, &[], &[], OutputFormat::Npy).unwrap().write(&mut again).unwrap();
        assert!(again == file || file == distances);
    }
}

#[test]
fn three_axes_are_levels() {
    let file = npy("|u1", "True", "(2, 2, 3)", &[1, 7, 4, 10, 2, 8, 5, 11, 3, 9, 6, 12]);
    let maze = read(file.as_slice(), &weights().levels(true)).unwrap();
    assert_eq!((maze.levels(), costs(&maze)), (2, (1..=12).map(f64::from).collect()));
    assert!(
        read(file.as_slice(), &weights()).unwrap_err().message().to_string().contains("--levels")
    );
}

#[test]
fn costs_keep_every_digit_when_read_and_written() {
    let numbers = [1e-9, 0.1, WALL, 3e12];
    let maze = floats(&[2, 2], &numbers, weights()).unwrap();
    for format in [OutputFormat::Npy, OutputFormat::Csv] {
        let mut file = Vec::new();
        Conversion::new(&maze, &[], &[], format).unwrap().write(&mut file).unwrap();
        match format {
            OutputFormat::Npy => assert_eq!(costs(&read(&file[..], &weights()).unwrap()), numbers),
            _ => assert!(file.ends_with(b"1e-9,0.1\n0,3000000000000\n"), "{}", file.escape_ascii()),
        }
    }
}

#[test]
fn a_bad_file_is_refused_by_its_cause() {
    let nan = f32::NAN.to_le_bytes();
    for (file, kind) in [
        (npy("|u1", "False", "(2, 3)", &[1; 5]), "npy_cut_short"),
        (npy("|u1", "False", "(6,)", &[1; 6]), "array_shape_unread"),
        (npy("|u1", "False", "(0, 3)", &[]), "empty_grid"),
        (npy("|u1", "False", "(99999, 99999)", &[]), "grid_too_large"),
        (npy("<f8", "False", "(30000, 30000)", &[]), "npy_too_large"),
        (npy("|O", "False", "(1, 1)", &[0; 8]), "npy_dtype_unread"),
        (npy("|u1", "Maybe", "(1, 1)", &[1]), "npy_header_damaged"),
        (b"\x93NUMPY\x01".into(), "npy_header_damaged"),
        (npy("<f4", "False", "(1, 1)", &nan), "array_holds_nan"),
        (npy("|i1", "False", "(1, 2)", &[1, 255]), "array_cost_negative"),
    ] {
        assert_eq!(read(file.as_slice(), &weights()).unwrap_err().message().kind(), kind);
    }
}
