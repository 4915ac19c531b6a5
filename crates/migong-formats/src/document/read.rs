//! Opening a `.migong` file.

use base64::prelude::{BASE64_STANDARD, Engine};
use migong::{Grid, Pos};
use migong_words::Message;
use migong_words::catalogue::saving as say;

use super::stored::{FORMAT, Heading, Stored, StoredFrame, VERSION};
use crate::picture::PictureParts;
use crate::{Error, Format, Frame, Maze, Notation, ReadOptions, drawing};

/// Whether `text` is a JSON object that names this format, even if the rest is damaged.
pub(crate) fn is_document(text: &str) -> bool {
    let names_format = |at: usize| {
        let key = text[..at].trim_end().strip_suffix(':');
        key.is_some_and(|key| key.trim_end().ends_with("\"format\""))
    };
    text.trim_start().starts_with('{')
        && memchr::memmem::find_iter(text.as_bytes(), "\"migong\"").any(names_format)
}

pub(crate) fn read_document(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    let unparsed = |error: serde_json::Error| damaged(say::document_not_parsed(error.to_string()));
    match serde_json::from_str(text).map_err(unparsed)? {
        Heading { format, .. } if format != FORMAT => return Err(bad("format")),
        Heading { version: 0, .. } => return Err(bad("version")),
        Heading { version, .. } if version > VERSION => {
            let newer = say::document_is_newer(version, VERSION);
            return Err(Error::unsupported(newer).with_fix(say::upgrade_migong()));
        }
        _ => {}
    }
    let stored: Stored = serde_json::from_str(text).map_err(unparsed)?;
    let mut maze = maze_of(&stored)?;
    maze.settings = Vec::from_iter(stored.settings.iter().map(|setting| {
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        (name.to_owned(), value.to_owned())
    }));
    maze.following = stored.following.iter().map(maze_of).collect::<Result<_, _>>()?;
    if !(options.each || maze.following.is_empty()) {
        maze.notes.push(say::document_has_several(maze.following.len() + 1));
    }
    Ok(maze)
}

fn maze_of(stored: &Stored) -> Result<Maze, Error> {
    let (levels, cols) = (stored.levels.unwrap_or(1), stored.cols);
    let rows = levels.saturating_mul(stored.rows);
    Grid::check_size(rows, cols)?;
    let mut maze = Maze::new(grid_of(stored, rows)?, Format::Migong, say::read_as_document());
    (maze.levels, maze.guessing) = (levels, stored.guessing);

    let notation = Notation::of_levels(rows, levels);
    let cells = |field, texts: &[String]| -> Result<Vec<Pos>, Error> {
        let is_inside = |cell: &Pos| cell.row < rows && cell.col < cols;
        let cell =
            |text: &String| notation.parse(text).ok().filter(is_inside).ok_or_else(|| bad(field));
        texts.iter().map(cell).collect()
    };
    (maze.starts, maze.goals) = (cells("starts", &stored.starts)?, cells("goals", &stored.goals)?);
    for (&symbol, texts) in &stored.symbols {
        maze.special_cells.extend(cells("symbols", texts)?.into_iter().map(|cell| (cell, symbol)));
    }
    maze.special_cells.sort_unstable();
    if maze.special_cells.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        return Err(bad("symbols"));
    }

    if let Some(name) = &stored.diagonals {
        maze.default_diagonals = name.parse().map_err(|_| bad("diagonals"))?;
    }
    if let Some(water) = &stored.water {
        maze.water = Some(water.to_walls(rows, cols).ok_or_else(|| bad("water"))?.into());
    }
    if let Some(StoredFrame { resolution, x, y, yaw }) = stored.frame {
        let frame = Frame { rows, cols, resolution, origin: (x, y), yaw };
        maze.frame = Some(Some(frame).filter(|_| resolution > 0.0).ok_or_else(|| bad("frame"))?);
    }
    if let Some(text) = &stored.picture {
        let file = BASE64_STANDARD.decode(text).ok();
        let picture = file.and_then(|file| PictureParts::from_file(file, &maze.grid));
        maze.picture = picture.ok_or_else(|| bad("picture"))?;
    }
    // The drawing gives only the look. If it does not show these very walls, the usual look serves.
    let text = stored.drawing.as_ref().and_then(|drawing| drawing.to_text());
    let drawn = text.and_then(|text| drawing::read_drawings(&text, false).ok()?);
    maze.drawing = drawn.filter(|drawn| drawn.grid == maze.grid).and_then(|drawn| drawn.drawing);
    Ok(maze)
}

fn grid_of(stored: &Stored, rows: usize) -> Result<Grid, Error> {
    let cols = stored.cols;
    let grid = match (&stored.walls, &stored.costs, stored.thin_walls) {
        (Some(walls), _, true) => {
            walls.to_walls(2 * rows + 1, 2 * cols + 1).and_then(|blocks| blocks.to_thin_walls())
        }
        (Some(walls), _, false) => walls.to_walls(rows, cols),
        (None, Some(_), false) => Some(Grid::solid(rows, cols)?),
        _ => None,
    };
    let mut grid = grid.ok_or_else(|| bad("walls"))?;
    if let Some(costs) = &stored.costs {
        let walls = stored.walls.is_some().then(|| grid.clone());
        costs.set_costs(&mut grid).ok_or_else(|| bad("costs"))?;
        if let Some(walls) = walls {
            walls.cells().filter(|&it| !walls.is_open(it)).for_each(|it| grid.set_wall(it, true));
        }
    }
    Ok(grid)
}

fn bad(field: &str) -> Error {
    damaged(say::document_field_is_bad(field))
}

fn damaged(why: Message) -> Error {
    Error::malformed(say::document_is_damaged(why)).with_fix(say::save_document_again())
}
