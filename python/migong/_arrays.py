"""From the user's arrays, which are never changed, to a native maze."""

from __future__ import annotations

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from migong import _native
from migong._errors import refusal

Zero = Literal["wall", "free"]

_MOST_WHOLE_COST = 2**32 - 1


def maze_of(
    walls: ArrayLike | None, costs: ArrayLike | None, zero: Zero | None
) -> tuple[_native.Maze, int]:
    """Return the maze, and the number of axes that it was given with."""
    if zero not in (None, "wall", "free") or (zero and costs is None):
        raise refusal("bad_zero", repr(zero))
    blocked = None if walls is None else _blocked(walls)
    if costs is None:
        if blocked is None:
            raise TypeError(_native.refusal("no_array"))
        bits = np.packbits(blocked, axis=-1, bitorder="little")
        return _native.from_walls(_shape(blocked), bits.tobytes()), blocked.ndim

    numbers, masked = _checked("costs", costs)
    if blocked is not None and blocked.shape != numbers.shape:
        raise refusal("array_shapes_differ", blocked.shape, numbers.shape)
    if masked is not None:
        blocked = masked if blocked is None else blocked | masked
    numbers = _native_costs(numbers, blocked, zero)
    return _native.from_costs(_shape(numbers), numbers.dtype.name, numbers.tobytes()), numbers.ndim


def _shape(array: NDArray[Any]) -> tuple[int, int, int]:
    return array.shape[0] if array.ndim == 3 else 1, array.shape[-2], array.shape[-1]


def _checked(name: str, given: ArrayLike) -> tuple[NDArray[Any], NDArray[np.bool_] | None]:
    """Return an array of a maze's shape and dtype, and its mask if it has one."""
    array = np.asarray(given)
    if array.dtype.kind in "US" or hasattr(given, "__fspath__"):
        raise TypeError(_native.refusal("array_of_text", name))
    if array.dtype.kind not in "biuf":
        raise TypeError(_native.refusal("array_dtype", name, str(array.dtype)))
    if array.ndim not in (2, 3):
        raise refusal("array_axes", name, array.shape)
    _native.check_size(_shape(array))
    # Plain arrays are spared the import of numpy.ma.
    if type(given) is not np.ndarray and isinstance(given, np.ma.MaskedArray):
        return array, np.ma.getmaskarray(given)
    return array, None


def _first(cells: NDArray[np.bool_]) -> tuple[int, ...]:
    return tuple(int(index) for index in np.unravel_index(cells.argmax(), cells.shape))


def _blocked(walls: ArrayLike) -> NDArray[np.bool_]:
    array, masked = _checked("walls", walls)
    if masked is not None:
        array = np.where(masked, True, array)
    if array.dtype.kind == "f" and np.isnan(array.min()):
        raise refusal("array_nan", "walls", _first(np.isnan(array)))
    return array if array.dtype.kind == "b" else array != 0


def _native_costs(
    costs: NDArray[Any], blocked: NDArray[np.bool_] | None, zero: Zero | None
) -> NDArray[Any]:
    """Return unsigned integers with 0 for a wall, or floats with inf."""
    if costs.dtype.kind == "b":
        costs = costs.astype(np.uint8)
    if blocked is not None:
        costs = np.where(blocked, 1, costs)
    least = costs.min()
    if np.isnan(least):
        raise refusal("array_nan", "costs", _first(np.isnan(costs)))
    if least < 0:
        raise refusal("negative_cost", costs[_first(costs < 0)], _first(costs < 0))
    if least == 0 and zero is None:
        choices = [{"zero": "wall"}, {"zero": "free"}]
        raise refusal("zero_cost", _first(costs == 0), remedies=choices)

    has_free_cells = least == 0 and zero == "free"
    wall: float = 0
    if costs.dtype.kind != "f" and not has_free_cells and (most := costs.max()) <= _MOST_WHOLE_COST:
        costs = costs.astype(np.min_scalar_type(int(most)), copy=False)
    else:
        is_single = costs.dtype.kind == "f" and costs.itemsize <= 4
        costs, wall = costs.astype(np.float32 if is_single else np.float64, copy=False), np.inf
        if least == 0 and zero == "wall":
            blocked = costs == 0 if blocked is None else blocked | (costs == 0)
    return costs if blocked is None else np.where(blocked, costs.dtype.type(wall), costs)


def picture_file(pixels: NDArray[Any]) -> bytes:
    """Return grey, RGB or RGBA pixels as a PAM file, which is a header and the same bytes."""
    channels = pixels.shape[2] if pixels.ndim == 3 else 1
    kind = {1: "GRAYSCALE", 3: "RGB", 4: "RGB_ALPHA"}.get(channels)
    if pixels.dtype != np.uint8 or pixels.ndim not in (2, 3) or kind is None:
        raise refusal("picture_array", pixels.dtype, pixels.shape)
    _native.check_size((1, pixels.shape[0], pixels.shape[1]))
    size = f"WIDTH {pixels.shape[1]}\nHEIGHT {pixels.shape[0]}\nDEPTH {channels}"
    return f"P7\n{size}\nMAXVAL 255\nTUPLTYPE {kind}\nENDHDR\n".encode() + pixels.tobytes()
