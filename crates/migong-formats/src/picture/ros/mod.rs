//! ROS occupancy maps: a YAML file and the picture that it names, read as nav2's map server does.

mod metadata;

use std::io;
use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;
use migong::Grid;
use migong_words::catalogue::picture_files as words;

use super::decode;
use crate::side_files::SideFiles;
use crate::{Error, ErrorKind, Format, Frame, Maze, ReadOptions, Setting};
use metadata::{Metadata, Mode};

/// The occupancy of a cell that is certainly blocked. That of a free one is 0.
const OCCUPIED: u8 = 100;
/// The grey in which map savers write unexplored space.
const UNEXPLORED: u8 = 205;

pub(crate) fn read_ros(text: &str, files: SideFiles, options: &ReadOptions) -> Result<Maze, Error> {
    let map = Metadata::parse(text)?;
    check(options, map.mode)?;
    let path = files.folder.join(&map.image);
    let picture = load(&path, files)?;
    let (rows, cols) = (picture.height() as usize, picture.width() as usize);
    let pixels: &[[u8; 4]] = picture.as_chunks().0;

    let unknown_free = options.picture.unknown_free;
    let cost_of = |occupancy| match occupancy {
        None => u8::from(unknown_free),
        Some(0) => 1,
        Some(partly @ 1..OCCUPIED) if options.weights => 1 + partly,
        Some(_) => 0,
    };
    let by_grey: [u8; 256] = std::array::from_fn(|grey| cost_of(occupancy(&map, grey as u8)));
    let cost = |pixel: &[u8; 4]| match *pixel {
        [.., alpha] if alpha < u8::MAX && map.mode != Mode::Raw => cost_of(None),
        pixel => by_grey[usize::from(luma(pixel))],
    };
    let grid = Grid::from_costs(rows, cols, &Vec::from_iter(pixels.iter().map(cost)))?;

    let unknown =
        if unknown_free { words::ros_unknown_is_free() } else { words::ros_unknown_is_wall() };
    let read_as = if options.weights { words::read_as_ros_costs } else { words::read_as_ros_map };
    let mut maze = Maze::new(grid, Format::Ros, read_as(map.resolution, unknown));
    if !unknown_free
        && map.mode == Mode::Trinary
        && !map.negate
        && occupancy(&map, UNEXPLORED) == Some(0)
        && pixels.contains(&[UNEXPLORED, UNEXPLORED, UNEXPLORED, u8::MAX])
    {
        maze.notes.push(words::ros_unexplored_is_free(map.free_thresh));
    }
    maze.notes.extend(map.notes);
    let [x, y, yaw] = map.origin;
    maze.frame = Some(Frame { rows, cols, resolution: map.resolution, origin: (x, y), yaw });
    maze.picture.picture = Some(Arc::new(decode::flatten(picture.into()).into()));
    maze.picture.path = Some(path);
    Ok(maze)
}

fn check(options: &ReadOptions, mode: Mode) -> Result<(), Error> {
    let (cause, fix) = if let Some(flag) = options.picture.first_picture_flag() {
        let option = Setting::new(flag.trim_start_matches('-'));
        (words::option_not_for_ros_map(option), words::name_ros_picture())
    } else if options.weights && mode == Mode::Trinary {
        (words::ros_map_has_no_costs(), words::write_ros_scale_mode())
    } else {
        return Ok(());
    };
    Err(Error::new(ErrorKind::BadOption, cause).with_fix(fix))
}

/// The map server ignores the orientation that a picture stores.
fn load(path: &Path, files: SideFiles) -> Result<RgbaImage, Error> {
    let name = path.display().to_string();
    let decoded = match (files.open)(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err(Error::new(ErrorKind::Io(error.kind()), words::ros_picture_missing(name))
                .with_fix(words::correct_ros_image()));
        }
        Err(error) => Err(error.into()),
        Ok(bytes) => decode::decode(&mut bytes.as_slice(), decode::Purpose::Map),
    };
    decoded.map(|picture| picture.into_rgba8()).map_err(|error| {
        let named = Error::new(error.kind(), words::in_ros_picture(name, error.message().clone()));
        error.fix().cloned().into_iter().fold(named, Error::with_fix)
    })
}

/// Grey by the weights of Rec. 601, which the map server has from GraphicsMagick.
fn luma([red, green, blue, _]: [u8; 4]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

/// From 0 to [`OCCUPIED`], or `None` if unknown. The map server works in single precision.
fn occupancy(map: &Metadata, grey: u8) -> Option<u8> {
    let (free, occupied) = (map.free_thresh as f32, map.occupied_thresh as f32);
    let lightness = f32::from(grey) / 255.0;
    let share = if map.negate { lightness } else { 1.0 - lightness };
    match map.mode {
        Mode::Raw => (grey <= OCCUPIED).then_some(grey),
        _ if share <= free => Some(0),
        _ if share >= occupied => Some(OCCUPIED),
        Mode::Trinary => None,
        Mode::Scale => Some(((share - free) / (occupied - free) * 100.0).round() as u8),
    }
}
