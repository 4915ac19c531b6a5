"""Each argument is read as what it is, or refused by name."""

import enum
from fractions import Fraction
from typing import Any

import numpy as np
import pandas as pd
import pytest

import migong

GRID = migong.Grid(np.zeros((4, 4)))
ENDS = [(0, 3), (2, 1)]
MASK = np.zeros((4, 4), bool)
MASK[0, 3] = MASK[2, 1] = True


class Tile(enum.IntEnum):
    """A game's own names for its cells."""

    ROCK = 2
    TREE = 3


@pytest.mark.parametrize(
    "ends",
    [pd.DataFrame(ENDS), MASK, MASK.tolist(), frozenset(ENDS), dict.fromkeys(ENDS).keys()],
)
def test_ends_of_any_type_with_one_meaning(ends: Any) -> None:
    assert np.array_equal(np.equal(GRID.distances(ends), 0), MASK)
    maze = migong.read(b"....\n" * 4, start=(0, 0))
    assert np.array_equal(np.equal(maze.distances(ends), 0), MASK)


@pytest.mark.parametrize(
    ("ends", "says"),
    [
        (np.where(MASK), "numpy.where"),
        (np.s_[[0, 2], [3, 1]], "numpy.where"),
        (pd.DataFrame(ENDS, columns=["x", "y"]), "columns have names"),
        ({0: 3, 2: 1}, "is not a position"),
        (dict.fromkeys(ENDS, 5), "is not a position"),
        ({0, 3}, "is not a position"),
        ((True, False), "is not a position"),
        (MASK.astype(int), "boolean mask"),
        ([np.ma.array([0, 3], mask=[False, True])], "is not a position"),
        ([[]], "is not a position"),
    ],
)
def test_ends_that_could_be_misread_are_refused(ends: Any, says: str) -> None:
    with pytest.raises(TypeError, match=says):
        GRID.distances(ends)


def test_a_set_is_not_paired_with_a_list() -> None:
    with pytest.raises(TypeError, match="no order"):
        GRID.solve_many(set(ENDS), ENDS)
    with pytest.raises(TypeError, match="no order"):
        GRID.set_cost(set(ENDS), [2, 3])


def test_none_leaves_a_rasters_cells_their_size() -> None:
    raster = migong.parse("ncols 2\nnrows 1\ncellsize 30\n1 2", spacing=None)
    assert [raster.distances((0, 0), spacing=it)[0, 1] for it in (None, 1)] == [60, 2]


@pytest.mark.parametrize(
    "wall", [np.array([2, 3]), range(2, 4), frozenset([2, 3]), list(Tile), pd.Series([2, 3])]
)
def test_an_option_takes_the_members_of_any_collection(wall: Any) -> None:
    assert migong.parse("0 0 2\n0 3 0", wall=wall).walls.tolist() == [[0, 0, 1], [0, 1, 0]]


@pytest.mark.parametrize(
    "options",
    [{"wall": True}, {"wall": b"#"}, {"wall": iter("#")}, {"wall": {"#": 1}}, {"order": [*"DRUL"]}],
)
def test_an_option_of_another_type_is_refused(options: dict[str, Any]) -> None:
    with pytest.raises(TypeError, match="not this"):
        migong.parse("S#\n.G", **options)


@pytest.mark.parametrize("spacing", [0.5, Fraction(1, 2), np.array([9, 0.5]), (9, np.float32(0.5))])
def test_a_number_of_any_type(spacing: Any) -> None:
    assert GRID.distances((0, 0), spacing=spacing)[0, 3] == 1.5


def test_rows_keep_their_masks() -> None:
    rows = list(np.ma.array(np.ones((4, 4)), mask=MASK))
    assert np.array_equal(migong.Grid(costs=rows).walls, MASK)
    assert np.array_equal(migong.Grid(costs=[rows, rows]).walls, [MASK, MASK])


def test_the_advice_on_nan_makes_walls() -> None:
    costs = np.where(MASK, np.nan, 1)
    with pytest.raises(migong.Error, match=r"numpy.ma.masked_invalid\(costs\)"):
        migong.Grid(costs=costs)
    assert np.array_equal(migong.Grid(costs=np.ma.masked_invalid(costs)).walls, MASK)


def test_one_level_has_positions_of_three_numbers() -> None:
    grid = migong.Grid(np.zeros((1, 2, 2)))
    path = grid.solve()
    assert path
    assert np.asarray(path).shape == (3, 3)
    assert grid.check(path)


def test_a_colour_picture_is_no_stack_of_levels() -> None:
    pixels = np.zeros((9, 9, 3), np.uint8)
    with pytest.raises(migong.Error, match=r"migong\.read") as refusal:
        migong.solve(pixels)
    assert migong.Grid(pixels, **refusal.value.remedies[0]).shape == (9, 9, 3)


def test_water_is_crossed_from_water() -> None:
    lake = migong.parse("type octile\nheight 2\nwidth 3\nmap\n...\nWWW\n")
    paths = [lake.solve((1, 0), (1, 2)), *lake.solve_many([(1, 0), (0, 0)], (1, 2))]
    assert [path and path.steps for path in paths] == [2, 2, None]
    assert lake.distances((1, 0))[1].tolist() == [0, 1, 2]
    assert lake.sees((1, 0), (1, 2))
    assert lake.components().tolist() == [[0, 0, 0], [1, 1, 1]]
