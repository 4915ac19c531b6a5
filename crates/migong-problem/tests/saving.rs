//! A maze that is saved and opened again gives the same answers, or its format refuses it.

use migong::{Generator, MazeKind};
use migong_formats::{Conversion, OutputFormat, read};
use migong_problem::{Group, Problem, Settings};

type Pairs = Vec<(&'static str, String)>;

/// A SplitMix64 generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Each setting, its values, and the symbols that the maze then holds.
const CHOICES: &[(&str, &[&str], &str)] = &[
    ("keys", &["a-b", "ab"], "aAbB"),
    ("portals", &["p", "p-q"], "pp"),
    ("teleports", &["t", "t★"], "tt"),
    ("one-way", &[""], "><^"),
    ("visit-all", &[""], "E"),
    ("break", &["1", "2"], ""),
    ("turn-cost", &["0.5", "2", "1e-9"], ""),
    ("wrap", &[""], ""),
    ("moves", &["knight", "slide"], ""),
    ("diagonals", &["clear", "corner", "any"], ""),
    ("order", &["LURD", "右下左上"], ""),
    ("radius", &["0.3"], ""),
    ("inflate", &["2"], ""),
    ("algorithm", &["astar", "dfs", "dijkstra"], ""),
    ("count", &[""], ""),
    ("paths", &["3"], ""),
    ("closest", &[""], ""),
    ("max-cost", &["7.5"], ""),
    ("explain", &[""], ""),
    ("smooth", &[""], ""),
    ("fewest-turns", &[""], ""),
    ("one-based", &[""], ""),
    ("xy", &[""], ""),
    ("reverse", &[""], ""),
    ("to", &["border"], ""),
];

const GROUNDS: &[&[&str]] = &[
    &["#", ".", ".", "."],
    &["#", ".", ".", "."],
    &["0", "1", "2", "7", "300"],
    &["0", "1", "0.1", "0.2", "0.3"],
    &["0", "1", "1e-8", "0.123456789012", "5000000000", "1e200"],
];

/// A maze as text, and its settings.
fn deal(seed: u64) -> (String, Pairs) {
    let dice = &mut Dice(seed);
    let (mut settings, mut symbols) =
        (Pairs::new(), String::from(dice.pick(&["SE", "SE", "S", ""])));
    for _ in 0..dice.below(5) {
        let (name, values, own) = dice.pick(CHOICES);
        // A tour of a whole border takes minutes.
        let is_rival = |given: &str| {
            given == name || [given, name].iter().all(|it| ["to", "visit-all"].contains(it))
        };
        if !settings.iter().any(|given| is_rival(given.0)) {
            settings.push((name, dice.pick(values).into()));
            symbols += own;
        }
    }
    if dice.below(10) == 0 {
        let generator =
            Generator::new(MazeKind::Kruskal, 4, 5).seed(seed).loops(0.3).thin_walls(true);
        let mut text = Vec::new();
        let drawn = Conversion::of_generated(generator.rows().unwrap(), OutputFormat::Drawing);
        drawn.unwrap().write(&mut text).unwrap();
        return (String::from_utf8(text).unwrap(), settings);
    }
    let (levels, rows, cols) = (dice.pick(&[1, 1, 2, 3]), 3 + dice.below(4), 5 + dice.below(4));
    let ground = dice.pick(GROUNDS);
    settings.extend((levels > 1).then(|| ("levels", String::new())));
    settings.extend((ground[0] == "0").then(|| ("weights", String::new())));
    let mut cells = Vec::from_iter((0..levels * rows * cols).map(|_| dice.pick(ground).to_owned()));
    let mut free = Vec::from_iter(0..cells.len());
    for symbol in symbols.chars().take(cells.len()) {
        cells[free.swap_remove(dice.below(free.len()))] = symbol.into();
    }
    let lines = Vec::from_iter(cells.chunks(cols).map(|row| row.join(" ")));
    (Vec::from_iter(lines.chunks(rows).map(|level| level.join("\n"))).join("\n\n"), settings)
}

fn open(file: &[u8], given: &Pairs) -> migong_problem::Result<Problem> {
    let settings = Settings::of(given)?;
    let maze = read(file, &settings.read_options())?;
    let settings = settings.with_those_of(&maze, |_| true)?;
    Problem::new(maze, settings)
}

/// The JSON and the drawing, unless the question is refused.
fn answer(problem: &Problem) -> Option<String> {
    let findings = problem.solve(problem.ends().ok()?).ok()?;
    let (report, mut text) = (problem.report(&findings), Vec::new());
    report.open_json(&mut text).and_then(|line| line.close()).ok()?;
    report.write_drawing(&mut text).ok()?;
    String::from_utf8(text).ok()
}

/// The file, and the kinds of its notes.
fn save(
    problem: &Problem,
    format: OutputFormat,
) -> migong_problem::Result<(Vec<u8>, Vec<&'static str>)> {
    let conversion = problem.conversion(&problem.ends_to_mark()?, format)?;
    let (mut file, notes) = (Vec::new(), conversion.notes().iter().map(|it| it.kind()).collect());
    conversion.write(&mut file).unwrap();
    Ok((file, notes))
}

fn problems(count: u64) -> impl Iterator<Item = (Problem, String, Pairs)> {
    let opened =
        |(text, given): (String, Pairs)| Some((open(text.as_bytes(), &given).ok()?, text, given));
    (0..count).map(deal).filter_map(opened).filter(|(problem, ..)| problem.ends_to_mark().is_ok())
}

#[test]
fn a_document_gives_the_same_answers_with_no_settings() {
    let mut answered = 0;
    for (problem, text, given) in problems(3000) {
        let (file, notes) = save(&problem, OutputFormat::Migong).unwrap();
        let case = format!("{given:?}\n{text}\n{}", String::from_utf8_lossy(&file));
        let again = open(&file, &Pairs::new()).expect(&case);
        assert_eq!((again.maze().grid(), &notes), (problem.maze().grid(), &vec![]), "{case}");
        assert_eq!(answer(&again), answer(&problem), "{case}");
        assert_eq!(save(&again, OutputFormat::Migong).unwrap().0, file, "{case}");
        answered += usize::from(answer(&again).is_some());
    }
    assert!(answered > 1200, "{answered}");
}

#[test]
fn any_other_format_keeps_the_maze_or_names_the_document() {
    let (mut kept, mut refused) = (0, 0);
    for (problem, text, given) in problems(700).filter(|it| !it.0.grid().has_thin_walls()) {
        for &format in OutputFormat::ALL.iter().filter(|&&it| it != OutputFormat::Migong) {
            let case = format!("{format:?} {given:?}\n{text}");
            let (file, notes) = match save(&problem, format) {
                Ok(saved) => saved,
                Err(refusal) => {
                    let is_in_a_wall = refusal.message().kind() == "written_end_not_open";
                    assert!(
                        is_in_a_wall || refusal.to_string().contains(".migong"),
                        "{refusal}: {case}"
                    );
                    refused += 1;
                    continue;
                }
            };
            let is_a_rule = |name| Settings::find(name).unwrap().0 == Group::Rules;
            let has_symbols =
                !problem.maze().special_cells().is_empty() || problem.maze().levels() > 1;
            let mut again =
                Vec::from_iter(given.iter().filter(|it| has_symbols && is_a_rule(it.0)).cloned());
            again.extend(problem.maze().grid().has_costs().then(|| ("weights", String::new())));
            again.extend(notes.contains(&"written_as_pixels").then(|| ("pixels", String::new())));
            let options = Settings::of(&again).unwrap().read_options();
            let (maze, before) = (read(&file[..], &options).expect(&case), problem.maze());
            let costs = |maze: &migong_formats::Maze| {
                Vec::from_iter(maze.grid().cells().map(|cell| maze.grid().real_cost(cell)))
            };
            assert_eq!(costs(&maze), costs(before), "{case}");
            assert_eq!(
                (maze.levels(), maze.special_cells()),
                (before.levels(), before.special_cells()),
                "{case}"
            );
            let ends = problem.ends().ok().filter(|_| !notes.contains(&"ends_not_written"));
            if let Some(ends) = ends.filter(|ends| !ends.goals().is_empty()) {
                let found = maze.ends(&Default::default()).expect(&case);
                let sorted = |cells: &[_]| {
                    std::collections::BTreeSet::<migong::Pos>::from_iter(cells.to_vec())
                };
                assert_eq!(
                    [found.starts(), found.goals()].map(sorted),
                    [ends.starts(), ends.goals()].map(sorted),
                    "{case}"
                );
            }
            kept += 1;
        }
    }
    assert!(kept > 1500 && refused > 1000, "{kept} {refused}");
}

#[test]
fn later_settings_override_those_of_the_file() {
    let pairs =
        |all: &[(&'static str, &str)]| Vec::from_iter(all.iter().map(|it| (it.0, it.1.to_owned())));
    let saved = [("keys", "a"), ("diagonals", "any"), ("diagonal-cost", "1"), ("max-cost", "50")];
    let problem = open(b"a.S.AE\n", &pairs(&saved)).unwrap();
    let (file, _) = save(&problem, OutputFormat::Migong).unwrap();
    let names = |given: &[(&'static str, &str)]| {
        let settings = open(&file, &pairs(given)).unwrap().settings().clone();
        Vec::from_iter(settings.given().iter().map(ToString::to_string)).join(" ")
    };
    assert_eq!(names(&[("diagonals", "none")]), "--diagonals none --keys a --max-cost 50");
    assert_eq!(
        names(&[("keys", "b"), ("explain", "")]),
        "--keys b --explain --diagonals any --diagonal-cost 1"
    );
    // A rule is never dropped in silence, and what was read is not read again.
    for given in [("smooth", ""), ("wall", "."), ("weights", "")] {
        assert!(open(&file, &pairs(&[given])).is_err(), "{given:?}");
    }
}
