//! From a picture to a maze: propose readings, solve each, and judge.

use image::RgbImage;
use migong::Pos;
use migong_words::catalogue::pictures as words;

use super::judge::{self, Verdict};
use super::parts::PictureEnds;
use super::plane::{Bounds, share};
use super::scale::Enlarger;
use super::thresholds::copy::{NARROWEST_CORRIDOR, PIXELS, THINNEST_WALL};
use super::trial::{LocatedMaze, Question};
use super::view::{GreyView, WorkingCopy};
use super::walls::Walls;
use super::{
    PictureOptions, PictureReading, WallShade, WallStyle, cells, exact, literal, proposals,
};
use crate::{Error, ErrorKind, Format, Maze};

pub(super) fn analyse(picture: RgbImage, options: &PictureOptions) -> Result<Maze, Error> {
    let mut maze = read(&picture, options)?;
    maze.picture.picture = Some(picture.into());
    Ok(maze)
}

/// The maze, without its picture.
pub(super) fn read(picture: &RgbImage, options: &PictureOptions) -> Result<Maze, Error> {
    match exact::read(picture, options)? {
        Some(maze) => Ok(maze),
        None => judged(picture, options),
    }
}

pub(super) fn judged(picture: &RgbImage, options: &PictureOptions) -> Result<Maze, Error> {
    let copy = reduced(picture, options);
    let in_copy = |end: Pos| Pos::new(end.row / copy.scale, end.col / copy.scale);
    let is_in_picture =
        |end: &Pos| end.row < picture.height() as usize && end.col < picture.width() as usize;
    let question = Question {
        given: options.ends.map(|end| end.filter(is_in_picture).map(in_copy)),
        mends: options.threshold.is_none(),
    };
    let copy = copy.isolated(&Vec::from_iter(question.given.into_iter().flatten()));
    let (view, usual) = locate(&copy, &question, options).ok_or_else(|| {
        Error::new(ErrorKind::NoMaze, words::picture_all_one_shade())
            .with_fix(words::part_faint_walls())
    })?;
    let is_light_by_request =
        options.wall_shade == Some(WallShade::Light) && usual.outline.is_enclosed;
    let may_be_cells = copy.scale == 1 && !is_light_by_request && options.wall_style.is_none();
    if may_be_cells && cells::are_pixels(picture, &usual.outline, usual.walls.shade) {
        return literal::read_decoded(picture, options);
    }

    let mut trials = proposals::all(&view, usual, question, options)?;
    let verdict = judge::rank(&mut trials, &question);
    let whole = Bounds::of_picture(picture);
    let by = Enlarger { scale: copy.scale, picture: whole };
    let readings = trials.iter().map(|trial| PictureReading::of(trial, copy.is_photo(), &by));
    let readings = Vec::from_iter(readings);
    let best = trials.swap_remove(0);

    let mut notes = Vec::new();
    match options.wall_style {
        Some(style) if style != best.style => notes.push(words::style_not_seen(style.to_string())),
        None if best.style != WallStyle::Usual => {
            notes.push(words::read_in_style(best.style.phrase()))
        }
        _ => {}
    }
    notes.extend((!best.places.is_enclosed).then(words::no_outer_wall_found));
    notes.extend(best.is_mended.then(words::crack_shut));
    if let Verdict::Noted(rival) = verdict {
        notes.push(words::other_reading(readings[rival].offer()));
    }
    let doubt = best.doubt.map_or_else(words::doubt_ends, |(reason, _)| reason);
    let mut maze = Maze::new(by.grid(best.grid)?, Format::Picture, readings[0].description());
    maze.notes.extend(notes);
    let ends =
        PictureEnds::new(best.places.enlarged(&by)?, readings, Some((verdict, doubt)), options);
    [maze.starts, maze.goals] = ends.marks();
    maze.picture.layout = Some(ends.into());
    Ok(maze)
}

/// The smallest copy that still shows the maze.
fn reduced<'a>(picture: &'a RgbImage, options: &PictureOptions) -> WorkingCopy<'a> {
    let most = (picture.len() / 3).div_ceil(PIXELS).saturating_sub(1).isqrt() + 1;
    let copy = WorkingCopy::new(picture, most);
    if most == 1 {
        return copy;
    }
    let scale = if copy.is_photo() {
        let view = copy.view(options.wall_shade);
        let walls = Walls::usual(&view, options.wall_shade, options.threshold);
        walls.map_or(most, |walls| walls.corridor(&view) * most / NARROWEST_CORRIDOR)
    } else {
        let widths = super::stretches::widths(picture);
        widths.map_or(1, |(thin, wide)| (thin / THINNEST_WALL).min(wide / NARROWEST_CORRIDOR))
    };
    if scale >= most { copy } else { WorkingCopy::new(picture, scale.max(1)) }
}

/// Finds the maze, and if much else is in the picture, judges it again by its own shades alone.
fn locate<'a>(
    copy: &'a WorkingCopy,
    question: &Question,
    options: &PictureOptions,
) -> Option<(GreyView<'a>, LocatedMaze)> {
    let shade = options.wall_shade.or(copy.shade());
    let walls_of = |view: &GreyView| Walls::usual(view, shade, options.threshold);
    let view = copy.view(shade);
    let first = LocatedMaze::new(walls_of(&view)?, &view, question);
    let is_small = |bounds: &Bounds| share(bounds.area(), copy.bounds().area()) < 0.8;
    let closer = first
        .found
        .clone()
        .filter(|bounds| copy.page.is_none() && is_small(bounds))
        .map(|bounds| view.within(bounds));
    Some(match closer.and_then(|closer| Some((walls_of(&closer)?, closer))) {
        Some((walls, closer)) if walls.mask == first.walls.mask => (closer, first),
        Some((walls, closer)) => {
            let located = LocatedMaze::new(walls, &closer, question);
            (closer, located)
        }
        None => (view, first),
    })
}
