use std::fs;
use std::path::Path;

use crossterm::event::KeyEvent;

use super::*;
use crate::player::save::rescue;

impl Rig {
    fn control(&mut self, letter: char) -> &mut Self {
        self.player.press(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL));
        self.draw()
    }

    fn save_as(&mut self, path: &Path) -> &mut Self {
        self.type_in("w").control('u').type_in(&format!("{}\n", path.display()))
    }

    #[track_caller]
    fn assert_is_saved_in(&self, path: &Path, settings: &[(&str, &str)]) {
        let saved = Rig::of(problem(&fs::read_to_string(path).unwrap(), settings));
        assert_eq!(saved.player.draft(), self.player.draft());
    }
}

#[test]
fn the_keyboard_builds_walls_and_moves_the_ends() {
    let mut rig = Rig::new(BLOCKS);
    rig.type_in("e ").shows("A wall can't cover a start");
    rig.press(KeyCode::Right, 1).type_in(" ").shows("no path exists").shows("unsaved");
    rig.type_in("g").shows("needs an open cell");
    rig.type_in(" llg").shows("editing (0,3)").shows("The shortest path has 3 steps.");
    rig.type_in("hs").shows("The shortest path has 1 step.");
    rig.type_in("uuuu").shows("has 13 steps.").type_in("u").shows("nothing to undo");
    assert!(!rig.player.editor.has_unsaved_changes());
}

#[test]
fn a_stroke_of_the_mouse_leaves_no_gaps_and_is_undone_at_once() {
    let mut rig = Rig::new(BLOCKS);
    rig.mouse_on(DOWN, 3, 0).mouse_on(DRAG, 3, 3).mouse_on(DRAG, 3, 7).shows("no path exists");
    assert!((0..8).all(|col| rig.player.draft().is_wall(Pos::new(3, col))));
    assert!(!rig.type_in("u").player.editor.has_unsaved_changes());
}

#[test]
fn the_mouse_drags_an_end_past_walls() {
    let mut rig = Rig::new(BLOCKS);
    rig.mouse_on(DOWN, 6, 7).mouse_on(DRAG, 5, 7).mouse_on(DRAG, 4, 7).shows("has 11 steps.");
    assert_eq!(rig.player.draft().goals(), [Pos::new(4, 7)]);
}

#[test]
fn thin_walls_are_built_on_the_sides_of_cells() {
    let mut rig = Rig::new(POSTS);
    rig.mouse_on(DOWN, 1, 3).shows("pick a cell's side");
    rig.mouse_on(DOWN, 2, 3).shows("no path exists");
    rig.mouse_on(DOWN, 2, 1).shows("The shortest path has 3 steps.");
}

#[test]
fn quitting_asks_only_about_unsaved_changes() {
    assert!(Rig::new(BLOCKS).type_in("el  q").player.has_quit);
    let mut rig = Rig::new(BLOCKS);
    rig.type_in("el q").shows("unsaved changes").type_in("q\n").control('c');
    assert!(!rig.player.has_quit);
    assert!(!rig.press(KeyCode::Esc, 1).type_in("d").player.has_quit);
    assert!(rig.control('c').type_in("d").player.has_quit);
}

#[test]
fn a_saved_maze_reads_back_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        (BLOCKS, &[][..], "el lsjg"),
        (POSTS, &[], "ej js"),
        ("1 1 2.5\n1 3 1\n", &[WEIGHTS], "el "),
    ];
    for (number, (maze, settings, edits)) in cases.into_iter().enumerate() {
        let (mut rig, path) =
            (Rig::of(problem(maze, settings)), folder.path().join(number.to_string()));
        rig.type_in(edits).type_in("q").save_as(&path).assert_is_saved_in(&path, settings);
        assert!(rig.player.has_quit);
    }
}

#[test]
fn a_file_is_replaced_only_when_the_user_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    fs::write(&path, BLOCKS).unwrap();
    let mut rig = Rig::new(BLOCKS);
    rig.player.file = Some(path.clone());
    rig.resize(300, 24).type_in("el w").shows("mine-edited.txt").press(KeyCode::Esc, 1);
    rig.save_as(&path).shows("already exists").type_in("\nn").shows("Save as");
    assert_eq!(fs::read_to_string(&path).unwrap(), BLOCKS);
    rig.type_in("\ny").shows("Saved").assert_is_saved_in(&path, &[]);
}

#[test]
fn a_failed_save_keeps_the_changes() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(BLOCKS);
    rig.type_in("el q").save_as(&folder.path().join("absent/maze.txt")).shows("Not saved");
    assert!(rig.player.editor.has_unsaved_changes() && !rig.player.has_quit);
}

#[test]
fn a_rescue_never_replaces_an_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(BLOCKS);
    let first = rescue(rig.type_in("el ").player.draft(), folder.path()).unwrap();
    let second = rescue(rig.type_in("l ").player.draft(), folder.path()).unwrap();
    rig.assert_is_saved_in(&second, &[]);
    rig.type_in("u").assert_is_saved_in(&first, &[]);
}
