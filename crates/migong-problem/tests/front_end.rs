//! The shared layer, used as a front end with no flags, files or terminal would use it.

use migong::Pos;
use migong_formats::{ErrorKind, read};
use migong_problem::{
    Draft, Editor, End, Judge, Language, Part, Problem, Remedy, Setting, Settings, Voice,
};

const MAZE: &str = "0 0 0\n0 1 0\n0 0 0\n";

fn settings(pairs: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::new();
    pairs.iter().for_each(|(name, value)| settings.set(name, value).unwrap());
    settings
}

fn problem(maze: &str, settings: Settings) -> migong_problem::Result<Problem> {
    Problem::new(read(maze.as_bytes(), &settings.read_options())?, settings)
}

fn moves(settings: &Settings) -> String {
    let problem = problem(MAZE, settings.clone()).unwrap();
    let (findings, mut text) = (problem.solve(problem.ends().unwrap()).unwrap(), Vec::new());
    problem.report(&findings).write_part(Part::Moves, "", &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_later_value_replaces_and_unsetting_restores_the_default() {
    let mut settings = settings(&[("order", "DRUL"), ("reverse", ""), ("order", "右下左上")]);
    assert_eq!(settings.given(), [Setting::new("reverse"), Setting::to("order", "右下左上")]);
    assert_eq!(moves(&settings), "UULL\n");
    settings.unset("order");
    assert_eq!(moves(&settings), "LLUU\n");
}

#[test]
fn a_refused_value_changes_nothing() {
    let mut settings = settings(&[("order", "RDLU")]);
    assert_eq!(settings.set("order", "RRRR").unwrap_err().message().kind(), "bad_value");
    assert_eq!(settings.set("odrer", "DRUL").unwrap_err().message().kind(), "unknown_setting");
    assert_eq!(moves(&settings), "RRDD\n");
}

#[test]
fn a_remedy_can_be_applied_as_it_stands() {
    let mut settings = Settings::new();
    let remedy = Remedy::from_iter([Setting::new("one-based"), Setting::to("to", "1,3")]);
    assert_eq!(remedy.say(Voice::default()), "--one-based --to 1,3");
    for setting in remedy.settings() {
        settings.set(setting.name(), setting.value().unwrap_or_default()).unwrap();
    }
    assert_eq!(moves(&settings), "RR\n");
}

#[test]
fn a_front_end_names_settings_in_its_own_way() {
    let keyword = |setting: &Setting, _| {
        let name = setting.name().replace('-', "_");
        setting.value().map_or(name.clone(), |value| format!("{name}={value:?}"))
    };
    let refusal = problem(MAZE, settings(&[("diagonal-cost", "1")])).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::BadOption);
    for language in [Language::English, Language::Chinese] {
        let said = refusal.in_full().say(Voice::new(language).naming(keyword, ", "));
        assert!(said.contains(r#"diagonals="clear""#) && !said.contains("--"), "{said}");
    }
}

#[test]
fn a_ruling_has_the_answers_cells_and_its_first_illegal_step() {
    let problem = problem(MAZE, Settings::new()).unwrap();
    let (ends, sheet) = (problem.ends().unwrap(), problem.read_answer("RDDR".as_bytes()).unwrap());
    let rulings = Judge::new(&problem, &ends).unwrap().check(&sheet).unwrap();
    assert_eq!((rulings[0].name(), rulings[0].illegal_step()), ("illegal", Some(2)));
    assert_eq!(rulings[0].cells()[2], Pos::new(1, 1));
}

#[test]
fn the_edits_of_one_change_are_undone_together() {
    let problem = problem(MAZE, Settings::new()).unwrap();
    let mut editor = Editor::new(Draft::new(&problem, problem.ends().unwrap()));
    editor.edit(|draft| draft.set_wall(Pos::new(0, 1), true)).unwrap();
    editor.edit(|draft| draft.set_wall(Pos::new(1, 1), !draft.is_wall(Pos::new(1, 1)))).unwrap();
    let first_change = Draft::clone(editor.draft());
    editor.begin_change();
    editor.edit(|draft| draft.move_end(End::Goal(0), Pos::new(0, 2))).unwrap();
    let refusal = editor.edit(|draft| draft.set_wall(Pos::new(0, 2), true)).unwrap_err();
    assert_eq!(refusal.kind(), "wall_over_an_end");

    editor.undo().unwrap();
    assert_eq!(**editor.draft(), first_change);
    editor.undo().unwrap();
    assert!(!editor.has_unsaved_changes() && editor.undo().is_err());
}
