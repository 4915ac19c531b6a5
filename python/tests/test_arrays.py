"""Arrays of every dtype and layout, and bad ones."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from numpy.typing import NDArray

import migong

WALLS = np.array([[0, 0, 1], [1, 0, 1], [1, 0, 0]])
COSTS = np.array([[1, 9, 1], [2, 3, 4]])
DTYPES = ["u1", "i1", "<u2", ">i2", ">u4", "<i4", "u8", ">i8", "f2", ">f4", "f4", ">f8", "g"]
LAYOUTS: list[Callable[[NDArray[Any]], Any]] = [
    lambda array: array,
    np.asfortranarray,
    lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    lambda array: array.repeat(3, axis=1)[:, ::3],
    lambda array: np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(
        array.shape
    ),
    lambda array: array.tolist(),
]


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_dtype_and_layout_is_read_and_left_unchanged(dtype: str, layout: Any) -> None:
    walls, costs = layout((7 * WALLS).astype(dtype)), layout(COSTS.astype(dtype))
    assert np.array_equal(migong.Grid(walls).walls, WALLS)
    assert np.array_equal(migong.Grid(costs=costs).costs, COSTS)
    assert np.array_equal(walls, 7 * WALLS)
    assert np.array_equal(costs, COSTS)


@pytest.mark.parametrize("cols", [1, 7, 8, 9, 63, 64, 65, 130])
def test_walls_of_every_width_come_back(cols: int) -> None:
    walls = np.random.default_rng(cols).random((5, cols)) < 0.5
    assert np.array_equal(migong.Grid(walls).walls, walls)


@pytest.mark.parametrize("dtype", ["u1", "i8", "f4"])
def test_zero_must_be_explained(dtype: str) -> None:
    costs = np.array([[1, 0, 1], [1, 1, 1]], dtype)
    with pytest.raises(ValueError, match=r'\(0, 1\).*zero="wall" or zero="free"') as refusal:
        migong.Grid(costs=costs)
    assert isinstance(refusal.value, migong.Error)
    fields = [migong.distances(costs=costs, start=(0, 0), **it) for it in refusal.value.remedies]
    assert [field[0].tolist() for field in fields] == [[0, np.inf, 4], [0, 0, 1]]
    assert costs[0, 1] == 0


def test_walls_and_masks_hide_whatever_cost_is_under_them() -> None:
    costs = np.array([[1, -1, 2], [np.nan, 0, np.inf]])
    expected = [[1, np.inf, 2], [np.inf] * 3]
    assert migong.Grid(~(costs > 0), costs=costs).costs.tolist() == expected
    assert migong.Grid(costs=np.ma.array(costs, mask=~(costs > 0))).costs.tolist() == expected
    assert migong.Grid([[0, 1]], costs=[[300, -1]]).costs.tolist() == [[300, np.inf]]


def test_costs_beyond_32_bits_are_kept() -> None:
    path = migong.solve(costs=[[1, 2**40, 2**32]], start=(0, 0), goal=(0, 2))
    assert path
    assert path.cost == 2**40 + 2**32


@pytest.mark.parametrize(
    ("arguments", "kind"),
    [
        ({"walls": [0, 1]}, "array_axes"),
        ({"walls": 5}, "array_axes"),
        ({"walls": np.zeros((2, 2, 2, 2))}, "array_axes"),
        ({"walls": np.zeros((0, 3))}, "empty_grid"),
        ({"costs": np.zeros((0, 3, 3))}, "empty_grid"),
        ({"walls": np.broadcast_to(0, (10**6, 10**6))}, "grid_too_large"),
        ({"walls": [[0, np.nan]]}, "array_nan"),
        ({"costs": [[1, np.nan]]}, "array_nan"),
        ({"costs": [[1, -np.inf]]}, "negative_cost"),
        ({"costs": [[1, 1e308]]}, "bad_real_cost"),
        ({"walls": [[0]], "costs": [[1, 1]]}, "array_shapes_differ"),
        ({"walls": [[0]], "zero": "wall"}, "bad_zero"),
        ({"walls": [[0]], "weights": True}, "keyword_needs_a_file"),
    ],
)
def test_a_bad_array_is_an_error(arguments: dict[str, Any], kind: str) -> None:
    with pytest.raises(migong.Error) as refusal:
        migong.Grid(**arguments)
    assert refusal.value.kind == kind


@pytest.mark.parametrize(
    ("walls", "says"),
    [(None, "costs="), ([[1j]], "complex"), ([[None]], "object"), ("maze.png", "migong.read")],
)
def test_what_is_no_array_of_numbers_is_a_type_error(walls: Any, says: str) -> None:
    with pytest.raises(TypeError, match=says):
        migong.Grid(walls)


@pytest.mark.parametrize(
    "start", [(-1, 0), (0, 3), (0, 2), (0.5, 0), (0,), (0, 0, 0), (10**30, 0), (np.nan, 0), []]
)
def test_a_bad_position_is_an_error(start: Any) -> None:
    with pytest.raises(migong.Error):
        migong.solve(WALLS, start, (2, 2))


@pytest.mark.parametrize("start", [3, (None, 1), ("0", "0"), [(0, 0), 1], b"\0\0", iter([0, 0])])
def test_what_is_no_position_is_a_type_error(start: Any) -> None:
    with pytest.raises(TypeError, match="is not a position"):
        migong.solve(WALLS, start, (2, 2))


@pytest.mark.parametrize("start", [[0, 0], np.zeros(2, "u1"), np.zeros((1, 2)), [(0, 0), (0, 0)]])
def test_a_position_may_be_any_sequence(start: Any) -> None:
    assert migong.solve(WALLS, start, (2, 2)) == migong.solve(WALLS)
