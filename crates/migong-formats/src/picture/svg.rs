//! SVG, drawn at 96 pixels to the inch. It opens no other file, not even a font.

#[path = "svg_style.rs"]
mod style;

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::sync::atomic::{AtomicBool, Ordering};

use image::ImageReader;
use migong_words::Message;
use migong_words::catalogue::{files, picture_files as words};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::roxmltree::{Document, ParsingOptions};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Stroke, Tree};

use super::{MAX_PICTURE_PIXELS, decode};
use crate::{Error, ErrorKind, Maze, Pixels, ReadOptions, signature};

const PIXELS_AN_INCH: f32 = 96.0;
const MOST_BYTES: u64 = 256 << 20;
/// The parser and the painter recurse, and this many levels fit a small stack.
const DEEPEST: usize = 100;
/// A drawing with no size of its own, whose longer side has fewer units than this, counts cells.
const FEWEST_UNITS: f32 = 200.0;
/// Such a drawing is enlarged until its longer side has this many pixels.
const ENLARGED_PIXELS: f32 = 1000.0;

pub(super) fn read(source: impl Read, options: &ReadOptions) -> Result<Maze, Error> {
    let mut bytes = Vec::new();
    if source.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
        return Err(too_large(words::svg_too_large(MOST_BYTES >> 20)));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let root = signature::after_preamble(&text).as_bytes();
    if !root.is_empty() && !signature::is_svg(root) {
        // A long preamble hid what kind of file this is.
        return crate::read(root, options);
    }
    if depth(&text) > DEEPEST {
        return Err(too_large(words::svg_too_deep(DEEPEST)));
    }
    let parsing = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), parsing).map_err(damaged)?;
    let plain = style::plain(&document).map_err(|css| not_drawn(&css))?;
    let (mut tree, lacks_picture) = shapes(&plain)?;
    let scale = if options.picture.pixels { 1.0 } else { enlargement(&document, &tree) };
    if plain.contains(style::TAG) {
        (tree, _) = shapes(&with_strokes_unscaled(&plain, &tree, scale)?)?;
    }

    let mut maze = match crate::read_pixels(paint(&tree, scale)?, options) {
        Err(error) if lacks_picture && error.kind() == ErrorKind::NoMaze => {
            return Err(Error::new(ErrorKind::NoMaze, words::svg_picture_left_out())
                .with_fix(words::give_linked_picture()));
        }
        maze => maze?,
    };
    let has_text = document.descendants().any(|node| node.has_tag_name("text"));
    maze.notes.extend((scale > 1.0).then(|| words::svg_enlarged(scale)));
    maze.notes.extend(lacks_picture.then(words::svg_picture_left_out));
    maze.notes.extend(has_text.then(words::svg_text_left_out));
    Ok(maze)
}

/// What there is to paint, and whether a picture in it was left out.
fn shapes(svg: &str) -> Result<(Tree, bool), Error> {
    let lacks_picture = AtomicBool::new(false);
    let leave_out = || {
        lacks_picture.store(true, Ordering::Relaxed);
        None
    };
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|kind, data, options| {
            let reader = ImageReader::new(Cursor::new(data.as_slice())).with_guessed_format().ok();
            match reader.and_then(|reader| reader.into_dimensions().ok()) {
                Some((width, height)) if decode::check_size(width, height).is_ok() => {
                    embedded(kind, data, options).or_else(leave_out)
                }
                _ => leave_out(),
            }
        }),
        resolve_string: Box::new(|_, _| leave_out()),
    };
    let options = Options { dpi: PIXELS_AN_INCH, image_href_resolver, ..Options::default() };
    let tree =
        Tree::from_xmltree(&Document::parse(svg).map_err(damaged)?, &options).map_err(damaged)?;
    Ok((tree, lacks_picture.load(Ordering::Relaxed)))
}

/// resvg scales every stroke, so each non-scaling one is first shrunk by as much.
fn with_strokes_unscaled(svg: &str, tree: &Tree, scale: f32) -> Result<String, Error> {
    let mut strokes = HashMap::new();
    find_strokes(tree.root(), Transform::from_scale(scale, scale), &mut strokes);
    let mut pieces = svg.split(style::TAG);
    let mut unscaled = String::from_iter(pieces.next());
    for (tag, rest) in pieces.filter_map(|piece| piece.split_once(';')) {
        unscaled += "style=\"";
        if let Some((stroke, [least, most])) = tag.parse().ok().and_then(|it| strokes.get(&it)) {
            if 2.0 * least <= *most {
                return Err(not_drawn("vector-effect: non-scaling-stroke"));
            }
            let dashes = stroke.dasharray().unwrap_or(&[0.0]).iter();
            let dashes = String::from_iter(dashes.map(|dash| format!(" {}", dash / most)));
            let width = stroke.width().get() / most;
            unscaled += &format!("stroke-width:{width};stroke-dasharray:{dashes};");
        }
        unscaled += rest;
    }
    Ok(unscaled)
}

/// Each stroke by its tag, with the least and the most that it is scaled by, wherever it is used.
fn find_strokes(group: &Group, outer: Transform, found: &mut HashMap<u32, (Stroke, [f32; 2])>) {
    let whole = outer.pre_concat(group.transform());
    let (x, y) = (whole.sx.hypot(whole.ky), whole.sy.hypot(whole.kx));
    for node in group.children() {
        // The scale within a pattern or a mask is not known.
        node.subroots(|root| find_strokes(root, Transform::from_scale(0.0, 0.0), found));
        if let Node::Group(group) = node {
            find_strokes(group, whole, found);
        } else if let Node::Path(path) = node
            && let Some(stroke) = path.stroke()
        {
            let entry = found.entry(stroke.miterlimit().get() as u32);
            let (_, [least, most]) = entry.or_insert_with(|| (stroke.clone(), [x, x]));
            (*least, *most) = (least.min(x).min(y), most.max(x).max(y));
        }
    }
}

/// Pixels a unit. A browser fills its window with a drawing that has no size, however small.
fn enlargement(document: &Document, tree: &Tree) -> f32 {
    let length = |name| document.root_element().attribute(name).filter(|it| !it.ends_with('%'));
    let units = tree.size().width().max(tree.size().height());
    let has_size = length("width").or(length("height")).is_some();
    if has_size || units >= FEWEST_UNITS { 1.0 } else { (ENLARGED_PIXELS / units).ceil() }
}

fn paint(tree: &Tree, scale: f32) -> Result<Pixels, Error> {
    let [width, height] = [tree.size().width(), tree.size().height()]
        .map(|side| (side * scale).round().max(1.0) as u32);
    let is_allowed = decode::check_size(width, height).is_ok();
    let mut pixmap = (is_allowed.then(|| Pixmap::new(width, height)).flatten())
        .ok_or_else(|| too_large(words::picture_too_large(width, height, MAX_PICTURE_PIXELS)))?;
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Pixels::new(width, height, pixmap.take_demultiplied())
}

/// How deep the elements are nested, judging by their brackets alone.
fn depth(text: &str) -> usize {
    let depths = text.split('<').skip(1).scan(0_usize, |depth, tag| {
        if tag.starts_with('/') {
            *depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.contains("/>") {
            *depth += 1;
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

fn too_large(cause: Message) -> Error {
    Error::new(ErrorKind::TooLarge, cause).with_fix(files::export_as_png())
}

fn not_drawn(css: &str) -> Error {
    let css = crate::error::visible(&css[..css.floor_char_boundary(80)]);
    Error::new(ErrorKind::Unsupported, words::svg_style_not_drawn(css))
        .with_fix(words::screenshot_svg())
}

fn damaged(cause: impl ToString) -> Error {
    Error::new(ErrorKind::Malformed, words::svg_damaged(cause.to_string()))
        .with_fix(files::export_as_png())
}
