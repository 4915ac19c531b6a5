use std::time::Duration;

use insta::assert_snapshot;
use migong::{Generator, MazeKind};
use migong_problem::{Language, Voice};
use migong_render::Labels;

use super::*;

fn big() -> Problem {
    let generator = Generator::new(MazeKind::Kruskal, 101, 151).seed(1);
    Problem::new(migong_formats::Maze::from(generator.grid().unwrap()), Settings::new()).unwrap()
}

fn costly() -> Problem {
    problem("1 1 4 1\n1 9 9 1\n2 0 1 1\n", &[WEIGHTS, ("diagonals", "clear")])
}

#[test]
fn the_queue() {
    assert_snapshot!(Rig::new(BLOCKS).press(KeyCode::Right, 9).screen());
}

#[test]
fn the_stack_on_a_narrow_screen() {
    let mut rig = Rig::new(BLOCKS);
    assert_snapshot!(rig.resize(44, 18).type_in("a").press(KeyCode::Right, 8).screen());
}

#[test]
fn costs_and_diagonals() {
    assert_snapshot!(Rig::of(costly()).press(KeyCode::Right, 2).screen());
}

#[test]
fn small_costs_are_not_shown_as_zero() {
    let maze = "0.004 0.004 0.9\n0.125 0.004 0.004\n";
    let mut rig = Rig::of(problem(maze, &[WEIGHTS]));
    rig.shows("+0.9").press(KeyCode::Right, 2).shows("least cost: 0.004.").shows("0.125");
}

#[test]
fn the_walk_back_between_thin_walls() {
    assert_snapshot!(Rig::new(POSTS).type_in(">").press(KeyCode::Left, 2).screen());
}

#[test]
fn a_big_maze_opens_whole() {
    assert_snapshot!(Rig::of(big()).type_in(">").screen());
}

#[test]
fn the_help() {
    assert_snapshot!(Rig::new(BLOCKS).type_in("?").screen());
}

#[test]
fn the_colours() {
    let mut rig = Rig::new("S.#\n...\n#.G\n");
    rig.player.theme.has_colour = true;
    rig.resize(24, 9).press(KeyCode::Right, 3);
    assert_snapshot!(format!("{:?}", rig.terminal.backend().buffer()));
}

#[test]
fn stepping_back_undoes_stepping_forward() {
    let mut rig = Rig::new(BLOCKS);
    let before = rig.press(KeyCode::Right, 3).screen();
    assert_eq!(rig.press(KeyCode::Right, 5).press(KeyCode::Left, 5).screen(), before);
    rig.type_in(">").press(KeyCode::Right, 3).press(KeyCode::Left, 1).shows("predecessor, (0,0).");
    rig.press(KeyCode::Home, 1).press(KeyCode::Left, 2).shows("Put (0,0) in the queue");
}

#[test]
fn play_follows_the_speed_and_stops_at_the_end() {
    let mut rig = Rig::new(BLOCKS);
    rig.press(KeyCode::Up, 1).shows("5 steps/s").type_in(" ").player.tick(Duration::from_secs(2));
    rig.draw().shows("step 10/").shows("space pause").player.tick(Duration::from_secs(60));
    rig.draw().shows("paused").shows("The shortest path has 13 steps.");
    rig.type_in(" ").shows("playing").shows("step  0/");
}

#[test]
fn one_key_goes_through_the_algorithms_that_suit() {
    let mut rig = Rig::new(BLOCKS);
    rig.type_in(">a").shows("Depth-first").shows("may not be the shortest");
    rig.type_in("a").shows("Dijkstra").type_in("a").shows("A* search");
    rig.type_in("a").shows("Backtracking").shows("may not be the shortest");
    rig.type_in("a").shows("Breadth-first").shows("The shortest path has 13 steps.");
    Rig::of(costly()).shows("Dijkstra").type_in("aaa").shows("Depth-first");
}

#[test]
fn a_zoomed_view_follows_the_search_until_it_is_scrolled() {
    let mut rig = Rig::of(big());
    let corner = |rig: &Rig| rig.player.viewport.window().block_at([0, 0]);
    rig.type_in("+++").shows("S").type_in(">").press(KeyCode::Left, 2).shows("@");
    let followed = corner(&rig);
    rig.type_in("jjll");
    assert!(corner(&rig).row > followed.row && corner(&rig).col > followed.col);
    let timeline = rig.player.timeline;
    rig.mouse(DOWN, timeline.x + timeline.width / 2, timeline.y).shows("@");
    assert!(corner(&rig).row > 20 || corner(&rig).col > 20);
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let mut rig = Rig::new(BLOCKS);
    rig.player.title = verbatim("a\x1b[2Jb");
    assert!(!rig.draw().shows("[2Jb").screen().contains('\x1b'));
}

#[test]
fn any_input_at_any_size_leaves_a_maze_that_can_be_searched() {
    let mut seed = 1u64;
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    let letters = " <>ae+-hjklsgu?".chars().map(KeyCode::Char);
    let keys: Vec<_> = letters.chain([KeyCode::Left, KeyCode::Right, KeyCode::Esc]).collect();
    for mut rig in [Rig::new(BLOCKS), Rig::new(POSTS), Rig::of(costly()), Rig::of(big())] {
        for _ in 0..500 {
            let area = rig.terminal.backend().buffer().area;
            let [x, y] = [area.width, area.height].map(|size| below(usize::from(size) + 1) as u16);
            rig.player.theme.has_colour = below(2) == 0;
            match below(8) {
                0 => rig.resize(below(100) as u16, below(32) as u16),
                1..4 => rig.mouse([DOWN, DRAG, DRAG, MouseEventKind::ScrollDown][below(4)], x, y),
                _ => rig.press(keys[below(keys.len())], 1),
            };
            let draft = rig.player.draft();
            assert!(
                draft.starts().iter().chain(draft.goals()).all(|&end| draft.grid().is_open(end))
            );
        }
    }
}

#[test]
fn the_sidebar_makes_room_for_long_positions() {
    let metres = |cell: Pos| [cell.col, cell.row].map(|index| index as f64 / 10.0 - 10.05);
    let mut rig = Rig::of(problem(BLOCKS, &[("algorithm", "astar")]));
    rig.player.labels = Labels::new().coordinates(metres).cost_unit(0.05);
    rig.press(KeyCode::Right, 4).shows("lowest").shows("highest");
}

#[test]
fn each_waiting_cell_shows_the_keys_that_its_walker_holds() {
    Rig::of(problem("Sa.AG\n####.\n", &[("keys", "a")]))
        .press(KeyCode::Right, 2)
        .shows("(0,0) a")
        .shows("(0,2) a")
        .shows(" A ");
}

#[test]
fn the_player_speaks_chinese() {
    let mut rig = Rig::new(BLOCKS);
    rig.player.voice = Voice::new(Language::Chinese);
    rig.terminal.clear().unwrap();
    // The pretend terminal keeps a space in the second column of each wide character.
    let screen = rig.press(KeyCode::Right, 1).screen().replace(' ', "");
    assert!(
        ["广度优先搜索", "队列", "已暂停", "退出"].iter().all(|word| screen.contains(word)),
        "{screen}"
    );
    let english =
        screen.split(|symbol: char| !symbol.is_ascii_lowercase()).filter(|word| word.len() > 4);
    assert_eq!(Vec::from_iter(english), [""; 0], "{screen}");
}
