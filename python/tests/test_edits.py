"""Grids that change, and the fields that follow them."""

import pathlib
import pickle
import runpy
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pytest

import migong

ROOT = pathlib.Path(__file__).parents[2]
COSTS = np.arange(1.0, 13).reshape(3, 4)
OPTIONS: list[dict[str, Any]] = [
    {},
    {"diagonals": "clear"},
    {"diagonals": "any", "step_cost": "mean", "spacing": (3, 2)},
    {"radius": 0.6, "inflate": 2.5},
    {"footprint": 2},
    {"wrap_sides": True},
    {"max_cost": 40},
]


@pytest.mark.parametrize("options", OPTIONS)
def test_an_edited_grid_and_its_field_equal_fresh_ones(options: dict[str, Any]) -> None:
    random = np.random.default_rng(list(str(options).encode()))
    costs, goals = random.integers(1, 5, (40, 50)).astype(float), [(4, 4), (4, 40)]
    grid = migong.Grid(costs=costs, **options)
    field = grid.distances(goal=goals)
    for _ in range(60):
        cells = random.integers((9, 0), (40, 50), (random.choice([1, 1, 3, 90]), 2))
        costs[tuple(cells.T)] = cost = random.choice([np.inf, np.inf, 1, 7, 300, 0.5])
        grid.set_cost(cells, cost)
        field.update()
        fresh = migong.distances(costs=costs, goal=goals, **options)
        np.testing.assert_allclose(field, fresh, rtol=1e-9)
        cell = tuple(random.choice(np.argwhere(np.isfinite(field))))
        led, solved = field.path(cell), grid.solve(cell, goals)
        assert led
        assert solved
        assert led.cost == pytest.approx(solved.cost) == field[cell]
        assert "wrap_sides" in options or led[-1] == goals[field.nearest[cell]]


@pytest.mark.parametrize(
    "where",
    [
        [(1, 1), (1, 2)],
        {(1, 1), (1, 2)},
        np.array([[1, 1], [1, 2]], np.uint8),
        (COSTS == 6) | (COSTS == 7),
        np.s_[1, 1:-1],
    ],
)
def test_opening_a_wall_restores_its_cost(where: Any) -> None:
    grid = migong.Grid(costs=COSTS)
    grid.set_wall(where, True)
    assert np.argwhere(grid.walls).tolist() == [[1, 1], [1, 2]]
    grid = pickle.loads(pickle.dumps(grid))
    grid.set_wall(where, False)
    assert np.array_equal(grid.costs, COSTS)


def test_values_follow_their_cells() -> None:
    grid, expected = migong.Grid(np.zeros((3, 4))), np.ones((3, 4))
    edits: list[Any] = [(np.s_[::-1], COSTS), (np.s_[1:, :2], [20, 30]), (COSTS > 10, [8, 9])]
    for where, values in edits:
        grid.set_cost(where, values)
        expected[where] = values
    grid.set_cost(COSTS < 3, COSTS)
    grid.set_cost([(0, 3), (0, 2)], np.ma.array([0.5, 1], mask=[False, True]))
    expected[0] = [1, 2, np.inf, 0.5]
    assert np.array_equal(grid.costs, expected)


@pytest.mark.parametrize(
    ("where", "cost"),
    [
        ([(0, 0), (3, 0)], 2),
        ([(0, 0), (-1, 0)], 2),
        ([(0, 0), (0, 1)], [2, np.nan]),
        ([(0, 0), (0, 1)], [2, -1]),
        ([(0, 0), (0, 1)], [2, 3, 4]),
        (np.ones((4, 3), bool), 2),
        (np.s_[:2], [2, 3]),
        ((0, 0), 0),
    ],
)
def test_a_bad_edit_changes_nothing(where: Any, cost: Any) -> None:
    grid = migong.Grid(costs=COSTS)
    with pytest.raises(migong.Error):
        grid.set_cost(where, cost)
    assert np.array_equal(grid.costs, COSTS)


def test_an_edit_reads_zero_as_its_grid_did() -> None:
    grid = migong.Grid(costs=[[1, 0, 1]], zero="wall")
    grid.set_cost(np.s_[:], [[0, 0, 1]])
    grid.set_cost((0, 1), 0, zero="free")
    assert grid.costs.tolist() == [[np.inf, 0, 1]]


def test_a_body_among_obstacles_is_never_falsely_cut_off() -> None:
    hall = migong.Grid(np.zeros((12, 12)))
    assert hall.solve((4, 2), (0, 0), avoiding=np.s_[4:6, 2:4], footprint=2)
    with pytest.raises(migong.Error) as refusal:
        hall.solve((5, 4), (2, 2), avoiding=(5, 5), radius=2)
    assert refusal.value.kind == "end_too_tight"
    assert hall.solve((5, 4), (2, 2), avoiding=(5, 5), radius=2, **refusal.value.remedies[0])


def test_edits_are_drawn_and_saved(tmp_path: pathlib.Path) -> None:
    office = migong.read(ROOT / "mazes/office.yaml")
    before = office.solve((35, 5), (35, 10))
    assert before
    drawn = before._repr_png_()
    office.set_wall(np.s_[2:10, 2:30])
    pictures: Any = [
        it.solve((35, 5), (35, 10)) for it in (office, pickle.loads(pickle.dumps(office)))
    ]
    assert before._repr_png_() == drawn != pictures[0]._repr_png_() == pictures[1]._repr_png_()
    marked = migong.parse("S.G\n###")
    marked.set_wall((0, 0))
    with pytest.warns(migong.MazeWarning):
        marked.save(tmp_path / "walled.npy")
    assert np.array_equal(np.load(tmp_path / "walled.npy"), marked.walls)


@pytest.mark.parametrize(
    "rule", [{"keys": "a"}, {"break_": 1}, {"turn_cost": 2}, {"moves": "slide"}]
)
def test_no_step_is_told_where_it_depends_on_more_than_the_cell(rule: dict[str, Any]) -> None:
    field = migong.parse("a.S.A.E" if "keys" in rule else "..S...E", **rule).distances(goal=(0, 6))
    assert field.path((0, 2))
    with pytest.raises(migong.Error, match="more than the cell"):
        field.next_step((0, 2))


def test_results_keep_their_values_and_their_maze() -> None:
    grid = migong.Grid(np.zeros((2, 3)))
    path, field = grid.solve((0, 0), (0, 2)), grid.distances(goal=(0, 2))
    assert path
    drawing = path.draw()
    grid.set_wall(np.s_[:, 1:])
    assert (path.draw(), field.path((0, 0)), field.next_step((0, 0))) == (drawing, path, (0, 1))
    with pytest.raises(migong.Error, match="wall"):
        field.update()
    assert field[0].tolist() == [2, 1, 0]
    grid.set_wall((0, 2), False)
    field.update()
    assert field.next_step([(0, 0), (0, 1), (0, 2)]).tolist() == [[0, 0], [0, 1], [0, 2]]
    assert field.nearest.tolist() == [[-1, -1, 0], [-1, -1, -1]]


def test_what_a_user_wrote_in_a_field_does_not_outlast_an_update() -> None:
    grid = migong.Grid(np.zeros((30, 30)))
    field = grid.distances((0, 0))
    field[5] = -1
    grid.set_wall((29, 29))
    field.update()
    assert np.array_equal(field, grid.distances((0, 0)))
    with pytest.raises(ValueError, match="read-only"):
        field[5] = -1


def test_each_query_sees_a_whole_edit_or_none() -> None:
    grid = migong.Grid(np.zeros((1, 200)))

    def edit_and_ask(cost: int) -> float:
        grid.set_cost(np.s_[:], cost % 7 + 1)
        return float(grid.distances((0, 0))[0, -1] / 199)

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(edit_and_ask, range(400))) <= set(range(1, 8))


def test_the_questions_of_a_turn() -> None:
    grid = migong.Grid([[0, 0, 0, 1, 0], [0, 0, 0, 1, 0]])
    assert grid.within((0, 0), 2, avoiding=[(0, 0), (0, 1)]).tolist() == [[0, 0], [1, 0], [1, 1]]
    assert grid.solve((0, 0), (0, 2), avoiding=np.s_[:, 1]) is None
    assert grid.distances((0, 0), avoiding=(0, 1))[0, 2] == 4
    assert (grid.sees((0, 0), (1, 2)), grid.sees((0, 0), (0, 4))) == (True, False)
    assert grid.components().tolist() == [[0, 0, 0, -1, 1]] * 2


def test_a_robot_adds_an_obstacle_in_metres() -> None:
    office = migong.read(ROOT / "mazes/office.yaml", metres=True, radius=0.18)
    before = office.solve((0.55, 0.55), (5.55, 0.55))
    assert before
    office.set_wall(before[8])
    after = office.solve((0.55, 0.55), (5.55, 0.55))
    assert after
    assert np.hypot(*(np.asarray(after) - before[8]).T).min() > 0.18


def test_a_picture_keeps_its_edits() -> None:
    maze = migong.read(np.array([[255, 255, 0]] * 3, np.uint8), pixels=True)
    field = maze.distances((0, 0))
    maze.set_wall((0, 1))
    field.update()
    assert field[:2, 1].tolist() == [np.inf, 2]
    with pytest.raises(migong.Error, match="lose the edits"):
        maze.solve((0, 0), (1, 1), threshold=9)


def test_the_example_never_cuts_the_road() -> None:
    game = runpy.run_path(str(ROOT / "python/examples/towers.py"))
    assert game["grid"].walls.sum() == 8
    assert game["grid"].solve(game["GATE"], game["BASE"])
