//! From a picture to a maze: propose readings, solve each, and judge.

use std::sync::Arc;

use migong::Pos;
use migong_words::catalogue::pictures as words;

use super::judge::{self, Verdict};
use super::literal::{self, Marks};
use super::parts::PictureEnds;
use super::plane::{Bounds, Picture, share};
use super::scale::Enlarger;
use super::thresholds::copy::{NARROWEST_CORRIDOR, PIXELS, THINNEST_WALL};
use super::tones::{self, Tones};
use super::trial::{LocatedMaze, Question};
use super::view::{GreyView, WorkingCopy};
use super::walls::Walls;
use super::{PictureOptions, PictureReading, WallShade, WallStyle};
use super::{cells, exact, proposals, stretches};
use crate::{Error, ErrorKind, Format, Maze};

pub(super) fn analyse(picture: Picture, options: &PictureOptions) -> Result<Maze, Error> {
    let mut maze = read(&picture, options)?;
    maze.picture.picture = Some(Arc::new(picture.into()));
    Ok(maze)
}

/// The maze, without its picture.
pub(super) fn read(picture: &Picture, options: &PictureOptions) -> Result<Maze, Error> {
    if let Some(maze) = exact::read(picture, options)? {
        return Ok(maze);
    }
    let copy = reduced(picture, options);
    let in_copy = |end: Pos| Pos::new(end.row / copy.scale, end.col / copy.scale);
    let is_in_picture = |end: &Pos| picture.bounds().contains(*end);
    let given = options.ends.map(|end| end.filter(is_in_picture).map(in_copy));
    let question = Question { given, mends: options.threshold.is_none() };
    let copy = copy.isolated(&question.ends());
    let (view, usual) = locate(&copy, &question, options).ok_or_else(|| {
        Error::new(ErrorKind::NoMaze, words::picture_all_one_shade())
            .with_fix(words::part_faint_walls())
    })?;
    let is_light_by_request =
        options.wall_shade == Some(WallShade::Light) && usual.outline.is_enclosed;
    let may_be_cells = copy.scale == 1 && !is_light_by_request && options.wall_style.is_none();
    if may_be_cells && cells::are_pixels(picture, &usual.outline, usual.walls.shade) {
        return literal::read(picture, Marks::Allowed, options);
    }

    let mut trials = proposals::all(&view, usual, question, options)?;
    let verdict = judge::rank(&mut trials, &question);
    let by = Enlarger { scale: copy.scale, picture: picture.bounds() };
    let readings = trials.iter().map(|trial| PictureReading::of(trial, copy.is_photo(), &by));
    let readings = Vec::from_iter(readings);
    let best = trials.swap_remove(0);

    let mut maze = Maze::new(by.grid(best.grid)?, Format::Picture, readings[0].description());
    maze.notes.extend(match options.wall_style {
        Some(style) if style != best.style => Some(words::style_not_seen(style.to_string())),
        None if best.style != WallStyle::Usual => Some(words::read_in_style(best.style.phrase())),
        _ => None,
    });
    maze.notes.extend((!best.places.is_enclosed).then(words::no_outer_wall_found));
    maze.notes.extend(best.is_mended.then(words::crack_shut));
    if let Verdict::Noted(rival) = verdict {
        maze.notes.push(words::other_reading(readings[rival].offer()));
    }
    let doubt = best.doubt.map_or_else(words::doubt_ends, |(reason, _)| reason);
    let places = best.places.enlarged(&by)?;
    Ok(maze.with_places(PictureEnds::new(places, readings, Some((verdict, doubt)), options)))
}

/// The smallest copy that still shows the maze.
fn reduced<'a>(picture: &'a Picture, options: &PictureOptions) -> WorkingCopy<'a> {
    let most = picture.values.len().div_ceil(PIXELS).saturating_sub(1).isqrt() + 1;
    let copy = WorkingCopy::new(picture, most);
    if most == 1 {
        return copy;
    }
    let scale = if copy.is_photo() {
        let view = copy.view(options.wall_shade);
        let walls = Walls::usual(&view, options.wall_shade, options.threshold);
        walls.map_or(most, |walls| walls.corridor(&view) * most / NARROWEST_CORRIDOR)
    } else {
        most_for_drawing(picture).unwrap_or(1)
    };
    if scale >= most { copy } else { WorkingCopy::new(picture, scale.max(1)) }
}

/// The most that a drawing may be reduced by, if it has two shades.
fn most_for_drawing(picture: &Picture) -> Option<usize> {
    let threshold = Tones::of(picture.values.iter().copied().step_by(13))?.threshold();
    let dark = picture.map(|colour| tones::grey(colour) < threshold);
    let [one, other] = stretches::widths(&dark, &dark.bounds())?;
    Some((one.min(other) / THINNEST_WALL).min(one.max(other) / NARROWEST_CORRIDOR))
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
    let found = first.found.clone().filter(|bounds| copy.page.is_none() && is_small(bounds));
    let closer = found.map(|bounds| view.within(bounds));
    Some(match closer.and_then(|closer| Some((walls_of(&closer)?, closer))) {
        Some((walls, closer)) if walls.mask == first.walls.mask => (closer, first),
        Some((walls, closer)) => {
            let located = LocatedMaze::new(walls, &closer, question);
            (closer, located)
        }
        None => (view, first),
    })
}
