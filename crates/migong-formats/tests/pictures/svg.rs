//! SVG drawings.

use image::{Rgb, RgbImage};
use migong::Pos;
use migong_formats::{EndsRequest, Error, ErrorKind, Maze, PictureOptions};

use crate::read_with;

/// Three rooms a side, open at the top left and the bottom right.
const WALLS: &str = r#"<path d="M2 1H4V4 M3 4H1V1 M1 2H3 M2 3H4" fill="none" stroke="black"
    stroke-width="0.1" stroke-linecap="square"/>"#;

fn svg(size: &str, inside: &str, options: PictureOptions) -> Result<Maze, Error> {
    let root = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{inside}</svg>"#);
    read_with(format!("\u{feff}<?xml version='1.0'?>\n<!-- a maze -->\n{root}").as_bytes(), options)
}

fn notes(maze: &Maze) -> Vec<&str> {
    maze.notes().iter().map(|note| note.kind()).filter(|kind| kind.starts_with("svg")).collect()
}

#[test]
fn an_inch_is_96_pixels_and_the_maze_is_solved() {
    let size = r#"width="2.5in" height="63.5mm" viewBox="0 0 5 5""#;
    let maze = svg(size, WALLS, PictureOptions::new()).unwrap();
    assert_eq!((maze.grid().rows(), maze.grid().cols()), (240, 240));
    let ends = maze.ends(&EndsRequest::new()).unwrap();
    let path = migong::shortest_path(maze.grid(), ends.starts()[0], ends.goals()[0]).unwrap();
    assert!((280..440).contains(&path.unwrap().steps()));
    assert!(notes(&maze).is_empty());
}

#[test]
fn a_tiny_drawing_of_no_size_is_enlarged_unless_its_pixels_are_cells() {
    let (size, inside) = (r#"viewBox="0 0 5 5""#, format!("{WALLS}<text>Start</text>"));
    let maze = svg(size, &inside, PictureOptions::new()).unwrap();
    assert_eq!(
        (maze.grid().cols(), notes(&maze)),
        (1000, vec!["svg_enlarged", "svg_text_left_out"])
    );
    let block = r#"<rect x="1" width="1" height="4"/>"#;
    let grid = svg(size, block, PictureOptions::new().pixels(true)).unwrap().into_grid();
    assert_eq!(Vec::from_iter(grid.cells().filter(|&cell| !grid.is_open(cell))).len(), 4);
}

#[test]
fn another_file_is_never_opened_but_an_embedded_picture_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("black.png");
    RgbImage::from_pixel(2, 2, Rgb([0; 3])).save(&file).unwrap();
    let embedded = std::fs::read(&file).unwrap().into_iter().map(|byte| format!("%{byte:02x}"));
    let embedded = format!("data:image/png,{}", String::from_iter(embedded));
    let showing = |address: &str, options| {
        let picture = format!(r#"<image width="4" height="4" href="{address}"/>"#);
        svg(r#"width="8" height="8""#, &picture, options)
    };
    let (pixels, linked) = (PictureOptions::new().pixels(true), file.to_str().unwrap());
    assert!(!showing(&embedded, pixels).unwrap().grid().is_open(Pos::new(1, 1)));
    let maze = showing(linked, pixels).unwrap();
    assert!(maze.grid().is_open(Pos::new(1, 1)));
    assert_eq!(notes(&maze), ["svg_picture_left_out"]);
    let error = showing(linked, PictureOptions::new()).unwrap_err();
    assert_eq!(error.message().kind(), "svg_picture_left_out");
}

#[test]
fn a_damaged_or_oversized_drawing_is_refused() {
    let nest = "<g>".repeat(100_000) + &"</g>".repeat(100_000);
    for (size, inside, kind) in [
        ("", "<g>", ErrorKind::Malformed),
        (r#"width="0" height="0""#, "", ErrorKind::Malformed),
        (r#"width="1e5" height="1e5""#, "", ErrorKind::TooLarge),
        ("", &nest, ErrorKind::TooLarge),
    ] {
        assert_eq!(svg(size, inside, PictureOptions::new()).unwrap_err().kind(), kind, "{size}");
    }
}

#[test]
fn the_root_may_have_a_prefix_and_any_preamble() {
    let (long, walls) = ("a licence ".repeat(900), WALLS.replace("<path", "<s:path"));
    let root =
        format!(r#"<s:svg xmlns:s="http://www.w3.org/2000/svg" viewBox="0 0 5 5">{walls}</s:svg>"#);
    for preamble in ["", "<!-- <html> @ -->", "<?note @?>", "<!DOCTYPE s:svg [<!ENTITY a '@'>]>"] {
        let file = preamble.replace('@', &long) + &root;
        assert_eq!(read_with(file.as_bytes(), PictureOptions::new()).unwrap().grid().cols(), 1000);
    }
    let misnamed = format!("<!DOCTYPE html><svg viewBox='0 0 5 5'>{WALLS}</svg>");
    assert!(read_with(misnamed.as_bytes(), PictureOptions::new()).unwrap().picture().is_some());
    let other = format!("<!-- {long} -->\n0 1\n0 0\n");
    assert_eq!(read_with(other.as_bytes(), PictureOptions::new()).unwrap().grid().cols(), 2);
}

/// The walls, drawn by the rules in `sheet`.
fn styled(sheet: &str) -> Result<Maze, Error> {
    let inside = format!("<style>{sheet}</style><g><g class='in'>{WALLS}</g></g>");
    svg(r#"width="200" height="200" viewBox="0 0 5 5""#, &inside, PictureOptions::new())
}

#[test]
fn modern_css_draws_what_plain_attributes_do() {
    let plain = styled("path { stroke: #f00; stroke-width: 0.2 }").unwrap();
    for sheet in [
        ":root { --a: var(--b); --b: red } /* } */ path { --w: .2; stroke: var(--a); stroke-width: var(--w) }",
        "g { --a: blue } .in { --a: red } path { stroke: var(--a); stroke-width: var(--no, .2px) }",
        "path { stroke: oklch(62.8% 0.2577 29.23) !important } g path { stroke: none; stroke-width: .2 }",
        "@layer a { path { color: light-dark(rgb(255 0 0 / 100%), #000); stroke: currentcolor; stroke-width: .2 } }
         @media (prefers-color-scheme: dark) { path { stroke: white } }",
        "path { stroke: red; vector-effect: non-scaling-stroke } .in { transform: scale(2) }
         path { stroke-width: 8px; transform: scale(.5) }",
    ] {
        assert!(styled(sheet).unwrap().picture() == plain.picture(), "{sheet}");
    }
}

#[test]
fn css_that_cannot_be_drawn_is_named() {
    for (sheet, named) in [
        ("path { stroke: var(--page) }", "stroke: var(--page)"),
        ("path { --a: var(--a) var(--a); stroke: var(--a) }", "var(--a)"),
        ("path { stroke: color-mix(in srgb, red, blue) }", "color-mix"),
        ("path { stroke-width: calc(1px / 10) }", "calc"),
        ("path:nth-child(1) { stroke: none }", "nth-child"),
        ("@media (width > 9px) { path { stroke: none } }", "@media"),
        ("g ~ g, g path ~ path { stroke: none }", "~"),
        ("@import 'walls.css';", "walls.css"),
        ("path { vector-effect: non-scaling-stroke; transform: scale(1, .2) }", "vector-effect"),
    ] {
        assert!(styled(sheet).unwrap_err().to_string().contains(named), "{sheet}");
    }
}
