//! Maps of the Tiled editor, by its own specification. A tile in a chosen layer is a wall.

mod file;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter;
use std::ops::RangeInclusive;

use itertools::Itertools;
use memchr::memmem;
use migong::{Grid, Pos};
use migong_words::catalogue::{common, tiled as say};

use crate::{Error, ErrorKind, Format, Maze, Message, ReadOptions, Remedy, Setting};
use file::{Layer, Map};

/// Whether `text` is a map, or one of Tiled's exports, whose numbers must not be read as bare text.
pub(crate) fn is_map(text: &str) -> bool {
    let has = |key: &str| memmem::find(text.as_bytes(), key.as_bytes()).is_some();
    has("orientation")
        && (has("\"layers\"") || has("<map ") || has("tilewidth") && has("layers = {"))
}

pub(crate) fn read_map(text: &str, options: &ReadOptions) -> Result<Maze, Error> {
    let map = Map::parse(text)?;
    if !matches!(&*map.orientation, "orthogonal" | "isometric") {
        let cause = say::tiles_not_square(&*map.orientation);
        return Err(Error::unsupported(cause).with_fix(say::use_square_tiles()));
    }
    let (layers, named) = (chosen_layers(&map, options)?, named_tiles(options)?);
    let usual = |tile| if tile == 0 || !options.walls.is_empty() { 1.0 } else { f64::INFINITY };
    // Of the options that name a tile, the last wins.
    let cost = |tile| named.iter().rfind(|it| it.0.contains(&tile)).map_or(usual(tile), |it| it.1);
    let (grid, counts) = laid(&layers, map.size()?, cost)?;
    let names = layers.iter().map(|layer| say::quoted_layer(&*layer.name));
    let names = Message::joined(names, common::comma);
    if !grid.cells().any(|cell| grid.is_open(cell)) {
        let commonest = counts.keys().sorted_by_key(|it| Reverse(counts[it])).take(5).join(", ");
        let error = Error::new(ErrorKind::Ambiguous, say::every_tile_is_a_wall(names));
        return Err(error.with_fix(say::name_tiles(commonest)));
    }
    let mut maze = Maze::new(grid, Format::Tiled, say::tiled_map(names));
    let named = named.into_iter().map(|it| it.0).filter(|tiles| !tiles.contains(&0));
    let absent = named.filter(|tiles| counts.range(tiles.clone()).next().is_none());
    maze.notes.extend(absent.map(|tiles| say::tile_is_absent(*tiles.start() as usize)));
    Ok(maze)
}

/// The grid of the `layers`, and how often each tile is in them. On one cell, the dearest tile counts.
fn laid(
    layers: &[&Layer],
    [rows, cols]: [usize; 2],
    cost: impl Fn(u32) -> f64,
) -> Result<(Grid, BTreeMap<u32, usize>), Error> {
    let (mut grid, mut bare) = (Grid::new(rows, cols)?, Grid::new(rows, cols)?);
    let mut counts = BTreeMap::new();
    for (layer, chunk) in layers.iter().flat_map(|it| iter::repeat(it).zip(&it.chunks)) {
        for (at, tile) in layer.tiles(chunk)?.into_iter().enumerate().filter(|it| it.1 != 0) {
            let (row, col) = (at / chunk.width, at % chunk.width);
            let cell = Pos::new(chunk.y as usize + row, chunk.x as usize + col);
            let below = if bare.is_open(cell) { 0.0 } else { grid.real_cost(cell) };
            grid.set_real_cost(cell, cost(tile).max(below))?;
            bare.set_wall(cell, true);
            *counts.entry(tile).or_default() += 1;
        }
    }
    if cost(0) != 1.0 {
        let mut cells = bare.cells().filter(|&cell| bare.is_open(cell));
        cells.try_for_each(|cell| grid.set_real_cost(cell, cost(0)))?;
    }
    Ok((grid, counts))
}

/// The layers that the options name, or else the only one, or the only one that is named for walls.
fn chosen_layers<'m, 'a>(
    map: &'m Map<'a>,
    options: &ReadOptions,
) -> Result<Vec<&'m Layer<'a>>, Error> {
    const WALL_NAMES: &str = "colli wall obstac block solid 碰撞 墙 障碍";
    let all = || map.layers.iter().filter(|layer| matches!(&*layer.kind, "tilelayer" | ""));
    let named = |name: &String| Vec::from_iter(all().filter(|layer| layer.name == *name));
    let is_for_walls =
        |it: &Layer| WALL_NAMES.split(' ').any(|name| it.name.to_lowercase().contains(name));
    let likely = Vec::from_iter(all().filter(|layer| all().count() == 1 || is_for_walls(layer)));
    let (kind, cause) = match options.layers.iter().find(|name| named(name).is_empty()) {
        _ if all().count() == 0 => {
            return Err(Error::new(ErrorKind::NoMaze, say::no_tile_layer())
                .with_fix(say::draw_walls_as_tiles()));
        }
        Some(name) => (ErrorKind::BadOption, say::no_such_layer(name)),
        None if !options.layers.is_empty() => {
            return Ok(options.layers.iter().flat_map(named).collect());
        }
        None if likely.len() == 1 => return Ok(likely),
        None => (ErrorKind::Ambiguous, say::several_layers(all().count())),
    };
    let remedies = all().map(|layer| Remedy::from(Setting::to("layer", &*layer.name)));
    let fix = say::choose_layers(Message::joined(remedies, common::or_else));
    Err(Error::new(kind, cause).with_fix(fix))
}

/// The tiles that the options name, each with its cost, which is infinite for a wall.
fn named_tiles(options: &ReadOptions) -> Result<Vec<(RangeInclusive<u32>, f64)>, Error> {
    let mut named = Vec::new();
    for (list, cost) in options.named_symbols()? {
        for part in list.split(',') {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let tiles = match [first, last].map(|number| number.trim().parse()) {
                [Ok(first), Ok(last)] if first <= last => first..=last,
                _ => return Err(say::not_a_tile_number(part).into()),
            };
            named.push((tiles, if cost == 0.0 { f64::INFINITY } else { cost }));
        }
    }
    Ok(named)
}
