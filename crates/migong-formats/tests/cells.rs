//! Generated mazes, listed cell by cell in every shape, must read back the same.

use migong::Direction::{self, Down, Left, Right, Up};
use migong::{Generator, Grid, MazeKind, Pos};
use migong_formats::{Error, Format, Maze, ReadOptions, read};
use serde_json::{Value, json};

/// North, east, south and west.
const CLOCKWISE: [Direction; 4] = [Up, Right, Down, Left];

fn mazes() -> impl Iterator<Item = Grid> {
    (0..12).map(|seed| {
        let kind = [MazeKind::Kruskal, MazeKind::Backtracker][seed % 2];
        let generator = Generator::new(kind, 4 + seed % 4, 4 + seed % 3).seed(seed as u64);
        generator.thin_walls(true).grid().unwrap()
    })
}

fn parse(text: &str) -> Result<Maze, Error> {
    read(text.as_bytes(), &ReadOptions::new())
}

fn walls(grid: &Grid, cell: Pos) -> [bool; 4] {
    CLOCKWISE.map(|side| grid.has_wall_beside(cell, side))
}

fn bits(walls: [bool; 4], values: [u8; 4]) -> u8 {
    walls.iter().zip(values).map(|(&wall, value)| u8::from(wall) * value).sum()
}

fn rows<T>(grid: &Grid, cell: impl Fn(Pos, [bool; 4]) -> T) -> Vec<Vec<T>> {
    let cell = |at| cell(at, walls(grid, at));
    (0..grid.rows())
        .map(|row| (0..grid.cols()).map(|col| cell(Pos::new(row, col))).collect())
        .collect()
}

fn list<T: Clone>(grid: &Grid, cell: impl Fn(Pos, [bool; 4]) -> T) -> Vec<T> {
    rows(grid, cell).concat()
}

fn columns(rows: Vec<Vec<Value>>) -> Vec<Vec<Value>> {
    (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col].clone()).collect()).collect()
}

fn pyamaze(grid: &Grid) -> String {
    let line = |at: Pos, walls: [bool; 4]| {
        let [n, e, s, w] = walls.map(|wall| u8::from(!wall));
        format!("\"({}, {})\",{e},{w},{n},{s}\r\n", at.row + 1, at.col + 1)
    };
    "  cell  ,E,W,N,S\r\n".to_owned() + &list(grid, line).concat()
}

#[test]
fn every_shape_of_json_reads_back() {
    let shapes: &[fn(&Grid) -> Value] = &[
        |grid| json!({"maze": rows(grid, |at, [n, e, s, w]| json!({"row": at.row, "col": at.col, "north": n, "east": e, "south": s, "west": w}))}),
        |grid| {
            json!(rows(
                grid,
                |_, [n, e, s, w]| json!({"walls": {"top": n, "right": e, "bottom": s, "left": w}})
            ))
        },
        |grid| {
            json!(columns(rows(
                grid,
                |_, [n, e, s, w]| json!({"up": !n, "right": !e, "down": !s, "left": !w})
            )))
        },
        |grid| {
            json!(list(
                grid,
                |_, [n, e, s, w]| json!({"hasTopWall": n, "hasRightWall": e, "hasBottomWall": s, "hasLeftWall": w})
            ))
        },
        |grid| {
            json!(list(
                grid,
                |at, [n, e, s, w]| json!({"PosX": at.row, "PosY": at.col, "WallUp": n, "WallRight": e, "WallDown": s, "WallLeft": w})
            ))
        },
        |grid| {
            json!(list(
                grid,
                |at, [n, e, s, w]| json!({"x": at.col, "y": grid.rows() - at.row, "N": n, "E": e, "S": s, "W": w})
            ))
        },
        |grid| {
            json!(list(
                grid,
                |at, [n, e, s, w]| json!({"r": at.row, "c": at.col, "n": n, "e": e, "s": s, "w": w})
            ))
        },
        |grid| json!({"cells": list(grid, |at, walls| json!({"position": [at.row, at.col], "walls": walls}))}),
        |grid| json!({"width": grid.cols(), "cells": list(grid, |_, walls| bits(walls, [8, 4, 2, 1]))}),
        |grid| json!(rows(grid, |_, walls| 15 - bits(walls, [1, 4, 2, 8]))),
        |grid| {
            let letters = |walls: [bool; 4]| {
                String::from_iter("yXYx".chars().zip(walls).filter(|it| !it.1).map(|it| it.0))
            };
            json!({"spaces": list(grid, |at, walls| json!({"x": at.col, "y": at.row, "moves": letters(walls)}))})
        },
        |grid| {
            let names = |walls: [bool; 4]| {
                Vec::from_iter(
                    ["N", "E", "S", "W"].into_iter().zip(walls).filter(|it| it.1).map(|it| it.0),
                )
            };
            Value::from_iter(list(grid, |at, walls| {
                (format!("{},{}", at.row, at.col), json!({"walls": names(walls)}))
            }))
        },
    ];
    for grid in mazes() {
        for shape in shapes {
            let text = shape(&grid).to_string();
            let maze = parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!((maze.grid(), maze.format()), (&grid, Format::Cells), "{text}");
            assert_eq!(maze.notes(), [], "{text}");
        }
    }
}

#[test]
fn every_shape_of_table_reads_back() {
    for grid in mazes() {
        let castle = rows(&grid, |_, walls| bits(walls, [2, 4, 8, 1]).to_string());
        let hexadecimal = rows(&grid, |_, walls| format!("{:X}", bits(walls, [1, 2, 4, 8])));
        let lines = |rows: &[Vec<String>], between| {
            String::from_iter(rows.iter().map(|row| row.join(between) + "\n"))
        };
        let spelt =
            list(&grid, |at, [n, e, s, w]| format!("{};{};{n};{e};{s};{w}\n", at.col, at.row));
        for text in [
            pyamaze(&grid),
            format!("My maze\n\nx;y;top;right;bottom;left\n{}", spelt.concat()),
            format!("{} {}\n{}", grid.rows(), grid.cols(), lines(&castle, " ")),
            lines(&hexadecimal, ""),
        ] {
            let maze = parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(maze.grid(), &grid, "{text}");
        }
    }
}

#[test]
fn a_wall_may_be_listed_by_only_one_of_its_cells() {
    for mut grid in mazes() {
        let text =
            json!(rows(&grid, |_, [_, e, s, _]| json!({"right": e, "bottom": s}))).to_string();
        (0..grid.cols()).for_each(|col| grid.set_wall_beside(Pos::new(0, col), Up, true));
        (0..grid.rows()).for_each(|row| grid.set_wall_beside(Pos::new(row, 0), Left, true));
        assert_eq!(parse(&text).unwrap().grid(), &grid, "{text}");
    }
}

#[test]
fn ends_count_as_the_cells_do_and_other_fields_are_noted() {
    let grid = mazes().next().unwrap();
    let cells = list(
        &grid,
        |at, [n, e, s, w]| json!({"x": at.col + 1, "y": 4 - at.row, "N": n, "E": e, "S": s, "W": w, "isEnd": at == Pos::new(1, 3)}),
    );
    let maze =
        parse(&json!({"cells": cells, "start": {"x": 2, "y": 1}, "gold": 3}).to_string()).unwrap();
    assert_eq!(maze.marked_starts(), [Pos::new(3, 1)]);
    assert_eq!(maze.marked_goals(), [Pos::new(1, 3)]);
    assert_eq!(
        Vec::from_iter(maze.notes().iter().map(ToString::to_string)),
        ["these fields were not used: 'gold'"]
    );
}

#[test]
fn a_path_below_a_grid_of_bits_tells_the_axes_of_its_ends() {
    let grid = mazes().next().unwrap();
    let digits = rows(&grid, |_, walls| format!("{:X}", bits(walls, [1, 2, 4, 8])));
    let text = String::from_iter(digits.iter().map(|row| row.concat() + "\n")) + "\n1,0\n3,1\n";
    let (told, guessed) = (parse(&format!("{text}ESE\n")).unwrap(), parse(&text).unwrap());
    assert_eq!((told.marked_goals(), told.notes().len()), (&[Pos::new(1, 3)][..], 0));
    assert_eq!((guessed.marked_goals(), guessed.notes().len()), (&[Pos::new(3, 1)][..], 2));
}

#[test]
fn cells_may_be_walls_themselves() {
    for text in [
        r#"[[{"wall":false},{"wall":true}],[{"wall":false},{"wall":false}]]"#,
        r#"{"0":{"0":{"wall":0},"1":{"wall":1}},"1":{"0":{"wall":0},"1":{"wall":0}}}"#,
    ] {
        assert_eq!(
            parse(text).unwrap().grid(),
            &Grid::from_rows(&[".#", ".."], |&it| it == b'#').unwrap()
        );
    }
}

#[test]
fn a_few_cells_beside_a_grid_are_not_the_maze() {
    let text = r#"{"grid": [[0,0,1],[1,0,1],[1,0,0]],
        "gates": [{"x":0,"y":0,"blocked":false}, {"x":2,"y":2,"blocked":true}]}"#;
    assert_eq!(parse(text).unwrap().format(), Format::Text);
}

#[test]
fn a_fence_changes_nothing_and_broken_json_is_named() {
    let grid = mazes().next().unwrap();
    let cells =
        rows(&grid, |_, [n, e, s, w]| json!({"north": n, "east": e, "south": s, "west": w}));
    let text = json!({"maze": cells, "goal": {"row": "1", "col": "2"}}).to_string();
    let maze = parse(&format!("```json\n// A maze\n{text}\n```\n")).unwrap();
    assert_eq!((maze.grid(), maze.marked_goals()), (&grid, &[Pos::new(1, 2)][..]));
    assert_eq!(parse(&format!("```\n{}```\n", pyamaze(&grid))).unwrap().grid(), &grid);
    assert_eq!(
        parse(&text.replace("]]", "],]")).unwrap_err().message().kind(),
        "cell_list_not_json"
    );
}

#[test]
fn damage_is_named() {
    let whole = pyamaze(&mazes().next().unwrap());
    let line = whole.lines().find(|line| line.contains("(2, 2)")).unwrap();
    let (head, last) = line.split_at(line.len() - 1);
    for (replacement, expected) in [
        (String::new(), "the cell at (2, 2) is not listed"),
        (format!("{line}\r\n{line}"), "the cell at (2, 2) is listed twice"),
        (format!("{head}x"), "line 7, column 1: this row is not a position"),
        (format!("{head}{}", u8::from(last == "0")), "at (2, 2) and at (3, 2) disagree"),
    ] {
        let refusal = parse(&whole.replace(line, &replacement)).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn grids_of_numbers_are_no_lists_of_cells() {
    for text in [
        "[[0,0,1],[1,0,1],[1,0,0]]",
        "[[2,0,0,0],[1,1,0,1],[3,0,0,1]]",
        "0 0 0 0\n0 1 1 0\n0 0 0 0\n",
    ] {
        assert_eq!(parse(text).unwrap().format(), Format::Text);
    }
    let costs = read("9 3 5\n1 4 8\n7 2 6\n".as_bytes(), &ReadOptions::new().weights(true));
    assert_eq!(costs.unwrap().format(), Format::Text);
}
