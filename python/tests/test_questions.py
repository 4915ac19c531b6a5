"""Every question and rule, through its keywords."""

import pathlib
import warnings
from typing import Any

import numpy as np
import pytest

import migong
from migong import _options

WALLS = [[0, 0, 1], [1, 0, 1], [1, 0, 0]]
OPEN = np.zeros((3, 3))
PNG = b"\x89PNG"


def test_a_path_is_a_sequence_and_an_array() -> None:
    path = migong.solve(WALLS, (0, 0), (2, 2))
    assert path
    assert (path.steps, path.cost, path.moves, path.turns, len(path)) == (4, 4, "RDDR", 2, 5)
    assert list(path) == [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)] == path[:]
    assert (1, 1) in path
    cells: Any = np.asarray(path)
    assert cells.shape == (5, 2)
    assert cells.dtype == np.int64
    cells += 1
    assert path[0] == (0, 0)


def test_no_path_is_none_and_a_path_of_no_steps_is_true() -> None:
    assert migong.solve([[0, 1, 0]]) is None
    assert migong.solve([[0]])


def test_a_field_behaves_as_an_array() -> None:
    field = migong.distances(WALLS, goal=(2, 2))
    assert field.tolist() == [[4, 3, np.inf], [np.inf, 2, np.inf], [np.inf, 1, 0]]
    assert [type(it) for it in (field + 1, field[0], field.min())] == [np.ndarray] * 2 + [
        np.float64
    ]
    field[np.isinf(field)] = -1
    assert field.sum() == 6


def test_counting_listing_and_explaining() -> None:
    grid = migong.Grid(OPEN)
    assert (grid.count(), len(grid.paths()), len(grid.paths(limit=2))) == (6, 6, 2)
    assert (grid.count(all_paths=True), len(grid.paths(all_paths=True))) == (12, 12)
    assert migong.Grid(np.zeros((51, 51))).count() == 100891344545564193334812497256
    assert grid.explain() is None
    assert migong.Grid([[0, 0, 1, 0]]).explain() == migong.Explanation((0, 1), [(0, 2)])


def test_questions_are_answered_under_rules() -> None:
    cube = migong.Grid(np.zeros((2, 2, 2)))
    assert cube.count((0, 0, 0), (1, 1, 1)) == 6
    first = [(0, 0, 0), (0, 1, 0), (0, 1, 1), (1, 1, 1)]
    assert cube.paths((0, 0, 0), (1, 1, 1), limit=1) == [first]
    path = cube.solve((0, 0, 0), (1, 1, 1), reverse=True)
    assert path
    assert (list(path), path.moves, path.turns) == (first[::-1], None, 1)
    ice = migong.Grid(OPEN, moves="slide")
    assert ice.explain((0, 0), (1, 1)) == migong.Explanation((0, 0), None)


def test_a_batch_keeps_its_order_and_survives_an_end_in_a_wall() -> None:
    grid = migong.Grid(WALLS)
    paths = grid.solve_many([(0, 0), (1, 0), (2, 1)], (2, 2), threads=2)
    assert [path and path.steps for path in paths] == [4, None, 1]
    assert grid.solve_many(np.zeros((0, 2)), np.zeros((0, 2))) == []
    with pytest.raises(migong.Error, match="3 starts and 2 goals"):
        grid.solve_many([(0, 0)] * 3, [(0, 0)] * 2)
    with pytest.raises(migong.Error, match="outside"):
        grid.solve_many((0, 0), [(0, 0), (9, 9)])


def test_a_batch_that_builds_an_index_gives_the_same_paths() -> None:
    walls = migong.generate(101, 101, seed=1, loops=0.1).walls
    starts, goals = np.random.default_rng(1).choice(np.argwhere(~walls), (2, 1500))
    alone = migong.Grid(walls)
    assert migong.Grid(walls).solve_many(starts, goals) == list(map(alone.solve, starts, goals))


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("RDDR", "shortest"),
        ([(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)], "shortest"),
        (migong.solve(WALLS), "shortest"),
        (np.array([[0, 0], [1, 0]]), "illegal"),
        (4, "true_claim"),
        (None, "false_claim"),
    ],
)
def test_an_answer_is_judged(answer: Any, verdict: str) -> None:
    judged = migong.Grid(WALLS).check(answer)
    assert (judged.verdict, bool(judged)) == (verdict, verdict in ("shortest", "true_claim"))


def test_a_search_is_an_iterator() -> None:
    search = migong.Grid(OPEN).search((0, 0), (0, 1), order="RDLU")
    first = next(search)
    assert (first.take, first.cost, first.add) == ((0, 0), 0, ((0, 1), (1, 0)))
    assert search.path() == migong.solve(OPEN, (0, 0), (0, 1))
    assert [step.take for step in search] == [(0, 1)]
    assert list(search) == []


@pytest.mark.parametrize(
    ("text", "options", "cost"),
    [
        ("S..\n...\n..G", {"diagonals": "clear", "diagonal_cost": 1}, 2),
        ("S~G\n...", {"cost": {"~": 2.5}}, 3.5),
        ("S.#.G", {"break_": 1}, 4),
        ("S.#.G", {"wrap": True}, 1),
        ("S.#.G", {"closest": True}, 1),
        ("S...G", {"max_cost": 3}, None),
        ("a.S.A.G\n#######", {"keys": "a"}, 8),
        ("S.k#k.G\n#######", {"portals": "k"}, 5),
        ("S.k#k.G\n#######", {"teleports": "k"}, 4),
        ("S.<.G\n#####", {"one_way": True}, None),
        ("S..\n..G\n...", {"moves": "knight"}, 1),
        ("S..\n...\n..G", {"turn_cost": 5}, 9),
        ("G.S..G\n######\n######", {"visit_all": True, "return_": True}, 10),
        ("S#\n.#\n\n#G\n..", {"levels": True}, 4),
        ("###\n#S.\n###", {"goal": "border"}, 1),
        ("m..\n##n", {"start": "m", "goal": "n"}, 3),
    ],
)
def test_rules_are_keywords(text: str, options: dict[str, Any], cost: float | None) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", migong.MazeWarning)
        path = migong.parse(text, **options).solve()
    assert (path and path.cost) == cost


def test_a_robot_has_a_radius_and_a_smooth_path() -> None:
    walls = np.zeros((9, 9))
    walls[4, :6] = 1
    wide, smooth = (migong.Grid(walls).solve((1, 1), (7, 1), **it) for it in ROBOTS)
    assert wide
    assert smooth
    assert (4, 7) in wide
    assert smooth.cost < 16
    assert 2 < len(smooth) == smooth.steps + 1 < 6


ROBOTS: list[migong.Options] = [{"radius": 1}, {"smooth": True}]


def test_the_typed_options_are_the_settings() -> None:
    of_methods = {"from_", "to", "start", "goal", "each", "print"}
    assert set(migong.Options.__annotations__) == set(_options._SETTINGS) - of_methods


def test_bad_keywords_are_named_as_keywords() -> None:
    solve: Any = migong.solve
    with pytest.raises(TypeError, match="did you mean 'diagonals'"):
        solve(OPEN, diagonal="any")
    with pytest.raises(TypeError, match="True or False"):
        solve(OPEN, wrap="no")
    with pytest.raises(migong.Error, match=r"diagonal_cost=.*diagonals=") as refusal:
        solve(OPEN, diagonal_cost=1)
    assert "--" not in str(refusal.value)


def test_errors_come_in_chinese() -> None:
    migong.set_language("zh")
    try:
        with pytest.raises(migong.Error, match="墙"):
            migong.solve(WALLS, (0, 2))
    finally:
        migong.set_language("en")


def test_a_notebook_can_show_everything(tmp_path: pathlib.Path) -> None:
    grid = migong.Grid(WALLS)
    shown: list[Any] = [grid, grid.solve(), grid.distances()]
    assert all(it._repr_png_().startswith(PNG) for it in shown)
    assert grid.search()._repr_html_().startswith("<iframe")
    grid.search().save(tmp_path / "search.gif")
    assert (tmp_path / "search.gif").read_bytes().startswith(b"GIF")
