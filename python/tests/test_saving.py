"""Saved files and pickles, and what they keep."""

import io
import os
import pathlib
import pickle
from typing import Any

import numpy as np
import pytest

import migong

MAZES = pathlib.Path(__file__).parents[2] / "mazes"
RELEASED = pathlib.Path(__file__).parent / "released"


def grids() -> list[migong.Grid]:
    random = np.random.default_rng(3)
    office = MAZES / "office.yaml"
    return [
        migong.Grid(costs=random.random((300, 300)), diagonals="clear", xy=True),
        migong.Grid(costs=[[1, 0, np.inf], [0.1, 1e-9, 5e9]], zero="free", turn_cost=0.5),
        migong.Grid(np.zeros((2, 2, 3)), reverse=True),
        migong.Grid(np.zeros((1, 2, 3))),
        migong.parse("a.S.A.1\n######.\nE.1#...", keys="a", portals=["1"], break_=0),
        migong.read(office, start=(0.55, 0.55), goal=(5.55, 0.55), metres=True, radius=0.18),
    ]


def through_a_file(grid: migong.Grid) -> migong.Grid:
    file = io.BytesIO()
    grid.save(file, "migong")
    return migong.read(file.getvalue())


def through_a_pickle(grid: migong.Grid) -> Any:
    return pickle.loads(pickle.dumps(grid))


@pytest.mark.parametrize("copy", [through_a_file, through_a_pickle])
def test_a_copy_keeps_the_maze_and_its_options(copy: Any) -> None:
    for grid in grids():
        again = copy(grid)
        assert (again.shape, again.report()) == (grid.shape, grid.report())
        assert np.array_equal(again.costs, grid.costs)


def test_later_options_override_the_saved_ones() -> None:
    file = io.BytesIO()
    migong.Grid(np.zeros((3, 3)), diagonals="any", one_based=True).save(file, "migong")
    assert migong.read(file.getvalue()).report()["path"] == [[1, 1], [2, 2], [3, 3]]
    plain = migong.read(file.getvalue(), diagonals="none", one_based=False)
    assert (plain.report()["steps"], plain.report()["from"]) == (4, [0, 0])


def test_a_pickled_grid_still_finds_its_own_ends() -> None:
    grid = through_a_pickle(migong.Grid([[1, 0, 1], [1, 0, 1], [1, 0, 1]]))
    assert list(grid.solve((2, 1))) == [(2, 1), (1, 1), (0, 1)]


def test_other_formats_keep_the_maze_or_refuse(tmp_path: pathlib.Path) -> None:
    keys = migong.parse("a.S.AE", keys="a")
    with pytest.raises(migong.Error, match=r"\.migong"):
        keys.save(tmp_path / "keys.pbm")
    with pytest.warns(migong.MazeWarning, match='keys="a"'):
        keys.save(tmp_path / "keys.txt")
    assert (tmp_path / "keys.txt").read_text() == "a.S.AG\n"
    walls = np.arange(24).reshape(2, 3, 4) % 5 == 1
    with pytest.warns(migong.MazeWarning, match="levels=True"):
        migong.Grid(walls).save(tmp_path / "levels.npy")
    assert np.array_equal(np.load(tmp_path / "levels.npy"), walls)


def test_an_open_file_is_written_in_the_format_of_its_name(tmp_path: pathlib.Path) -> None:
    grid, text = migong.Grid([[0, 1], [0, 0]]), io.StringIO()
    grid.save(text)
    assert text.getvalue() == ".#\n..\n"
    with (tmp_path / "maze.csv").open("w") as file:
        grid.save(file)
    assert (tmp_path / "maze.csv").read_text() == "0,1\n0,0\n"
    with pytest.raises(migong.Error, match="binary"):
        grid.save(io.StringIO(), "npy")


@pytest.mark.filterwarnings("ignore::migong.MazeWarning")
def test_a_mazes_own_files_are_never_replaced(tmp_path: pathlib.Path) -> None:
    for name in ["office.yaml", "office.png"]:
        (tmp_path / name).write_bytes((MAZES / name).read_bytes())
    maze = migong.read(tmp_path / "office.yaml", start=(34, 5))
    results: list[Any] = [maze, maze.solve(goal=(34, 55)), maze.distances()]
    for result in results:
        with pytest.raises(migong.Error, match="input"):
            result.save(tmp_path / "." / "office.png")
    with pytest.raises(migong.Error, match="input"):
        maze.search(goal=(34, 9)).save(tmp_path / "office.yaml", "html")
    assert (tmp_path / "office.png").read_bytes() == (MAZES / "office.png").read_bytes()


def test_a_read_only_file_is_left_alone(tmp_path: pathlib.Path) -> None:
    file = tmp_path / "maze.txt"
    file.write_text("old")
    file.chmod(0o444)
    if os.access(file, os.W_OK):
        pytest.skip("this user may write any file")
    with pytest.raises(PermissionError):
        migong.Grid([[0]]).save(file)
    assert file.read_text() == "old"


def test_the_pickles_of_the_release_still_open() -> None:
    # Each is a grid or a maze, beside the path and the distances that the release found in it.
    kept = pickle.loads((RELEASED / "version-1.pickle").read_bytes())
    assert len(kept) == 7
    for grid, path, field in kept:
        for again in [grid, through_a_pickle(grid)]:
            assert (type(again), again.solve()) == (type(grid), path)
            assert np.allclose(again.distances(), field, rtol=1e-12)
