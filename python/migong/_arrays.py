"""From the user's arrays, which are never changed, to a native maze."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from migong import _native
from migong._errors import refusal, wrong_type

Zero = Literal["wall", "free"]

_MOST_WHOLE_COST = 2**32 - 1
_ZEROS = [{"zero": "wall"}, {"zero": "free"}]


def maze_of(
    walls: ArrayLike | None, costs: ArrayLike | None, zero: Zero | None, is_levels: bool = True
) -> tuple[_native.Maze, int]:
    """Return the maze, and the number of axes that it was given with.

    Three axes that look like a colour picture are refused, unless they are known to be levels.
    """
    if zero not in (None, "wall", "free") or (zero and costs is None):
        raise refusal("bad_zero", repr(zero))
    blocked = None if walls is None else walls_of("walls", *_checked("walls", walls, is_levels))
    if costs is None:
        if blocked is None:
            raise wrong_type("no_array")
        return _native.from_walls(_shape(blocked), _bits(blocked)), blocked.ndim

    numbers, masked = _checked("costs", costs, is_levels)
    if blocked is not None and blocked.shape != numbers.shape:
        raise refusal("array_shapes_differ", blocked.shape, numbers.shape)
    if masked is not None:
        blocked = masked if blocked is None else blocked | masked
    flat = np.require(_native_costs(numbers, blocked, zero), requirements=["C", "A"]).ravel()
    bits = b"" if blocked is None else _bits(blocked)
    return _native.from_costs(_shape(numbers), flat, bits), numbers.ndim


def _bits(walls: NDArray[np.bool_]) -> bytes:
    return np.packbits(walls, axis=-1, bitorder="little").tobytes()


def _shape(array: NDArray[Any]) -> tuple[int, int, int]:
    return array.shape[0] if array.ndim == 3 else 1, array.shape[-2], array.shape[-1]


def has_mask(given: object, axes: int) -> bool:
    """Tell whether `given`, or a row in it, is a masked array."""
    # Plain arrays are spared the import of numpy.ma.
    if "numpy.ma" not in sys.modules:
        return False
    if isinstance(given, Sequence) and axes > 1:
        return any(has_mask(row, axes - 1) for row in given)
    return isinstance(given, np.ma.MaskedArray)


def mask_of(given: Any) -> NDArray[np.bool_]:
    """Return the mask of an array, or of nested lists of arrays."""
    is_nested = isinstance(given, Sequence) and np.ndim(given[0])
    return np.array([mask_of(row) for row in given]) if is_nested else np.ma.getmaskarray(given)


def reals_of(name: str, given: ArrayLike) -> tuple[NDArray[Any], NDArray[np.bool_] | None]:
    """Return an array of real numbers, and its mask if it has one."""
    if hasattr(given, "getpixel"):
        raise wrong_type("picture_object", type(given).__name__)
    array = np.asarray(given)
    if name in ("walls", "costs") and (array.dtype.kind in "US" or hasattr(given, "__fspath__")):
        raise wrong_type("array_of_text", name)
    if array.dtype.kind not in "biuf":
        raise wrong_type("array_dtype", name, array.dtype)
    return array, mask_of(given) if array.size and has_mask(given, array.ndim) else None


def _checked(
    name: str, given: ArrayLike, is_levels: bool
) -> tuple[NDArray[Any], NDArray[np.bool_] | None]:
    """As `reals_of`, for an array of a maze's shape."""
    array, masked = reals_of(name, given)
    if array.ndim not in (2, 3):
        raise refusal("array_axes", name, array.shape)
    _native.check_size(_shape(array))
    has_channels = array.ndim == 3 and array.shape[2] in (3, 4) and array.dtype != bool
    if has_channels and not is_levels and (min(array.shape[:2]) > 4 or array.max() == 255):
        raise refusal("array_is_a_picture", array.shape, remedies=[{"levels": True}])
    return array, masked


def _first(cells: NDArray[np.bool_]) -> tuple[int, ...]:
    return tuple(int(index) for index in np.unravel_index(cells.argmax(), cells.shape))


def walls_of(name: str, array: NDArray[Any], masked: NDArray[np.bool_] | None) -> NDArray[np.bool_]:
    """Return True for each number that is masked, or is not 0."""
    if masked is not None:
        array = np.where(masked, True, array)
    if array.dtype.kind == "f" and np.isnan(array.min(initial=0)):
        raise refusal("array_nan", name, _first(np.isnan(array)))
    return array if array.dtype.kind == "b" else array != 0


def _native_costs(
    costs: NDArray[Any], blocked: NDArray[np.bool_] | None, zero: Zero | None
) -> NDArray[Any]:
    """Return unsigned integers with 0 for a wall, or floats with inf."""
    if costs.dtype.kind == "b":
        costs = costs.astype(np.uint8)
    if blocked is not None:
        # A wall keeps its cost for when it is opened, unless that looks like a mark of NoData.
        with np.errstate(over="ignore"):
            costs = np.where(~blocked | (costs > 0) & (costs <= _MOST_WHOLE_COST), costs, 1)
    least = costs.min()
    if np.isnan(least):
        raise refusal("array_nan", "costs", _first(np.isnan(costs)))
    if least < 0:
        raise refusal("negative_cost", costs[_first(costs < 0)], _first(costs < 0))
    if least == 0 and zero is None:
        raise refusal("zero_cost", _first(costs == 0), remedies=_ZEROS)

    has_free_cells = least == 0 and zero == "free"
    if costs.dtype.kind != "f" and not has_free_cells and (most := costs.max()) <= _MOST_WHOLE_COST:
        return costs.astype(np.min_scalar_type(int(most)), copy=False)
    is_single = costs.dtype.kind == "f" and costs.itemsize <= 4
    costs = costs.astype(np.float32 if is_single else np.float64, copy=False)
    return with_zeros_as(zero, costs) if least == 0 else costs


def with_zeros_as(zero: Zero | None, costs: NDArray[Any]) -> NDArray[Any]:
    """Return float `costs` in which 0 is free, and inf is a wall."""
    if zero not in ("wall", "free") and not costs.all():
        raise refusal("zero_in_an_edit", remedies=_ZEROS)
    return np.where(costs == 0, np.inf, costs) if zero == "wall" else costs


def picture_file(pixels: NDArray[Any]) -> bytes:
    """Return grey, RGB or RGBA pixels as a PAM file, which is a header and the same bytes."""
    channels = pixels.shape[2] if pixels.ndim == 3 else 1
    kind = {1: "GRAYSCALE", 3: "RGB", 4: "RGB_ALPHA"}.get(channels)
    if pixels.dtype != np.uint8 or pixels.ndim not in (2, 3) or kind is None:
        raise refusal("picture_array", pixels.dtype, pixels.shape)
    _native.check_size((1, pixels.shape[0], pixels.shape[1]))
    size = f"WIDTH {pixels.shape[1]}\nHEIGHT {pixels.shape[0]}\nDEPTH {channels}"
    return f"P7\n{size}\nMAXVAL 255\nTUPLTYPE {kind}\nENDHDR\n".encode() + pixels.tobytes()
