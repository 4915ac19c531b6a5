"""Positions in every type that has one meaning. The native half reads the commonest by itself."""

from __future__ import annotations

import numbers
from collections.abc import Collection, Mapping
from collections.abc import Set as AbstractSet
from types import EllipsisType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from migong._arrays import has_mask, mask_of
from migong._errors import refusal, wrong_type

Cells = ArrayLike | Collection[Any] | slice | EllipsisType
"""A position, a collection of them, a boolean mask, or slices such as ``numpy.s_[2:5, 7]``."""


def numbers_of(given: Any, shape: list[int], is_an_index: bool) -> NDArray[Any]:
    """Return the flat indices of a mask or of slices, and otherwise the numbers of `_listed`."""
    if _is_sliced(given):
        if not is_an_index:
            raise refusal("slices_in_a_notation")
        axes = np.broadcast_arrays(*np.indices(shape, sparse=True))
        return np.ravel(np.ravel_multi_index([axis[given] for axis in axes], shape))
    array = _listed(given)
    if array.dtype == bool and array.shape != tuple(shape):
        raise refusal("mask_shape", array.shape, tuple(shape))
    return np.flatnonzero(array) if array.dtype == bool else array


def is_region(given: Any) -> bool:
    """Tell a mask or slices from positions."""
    return _is_sliced(given) or _listed(given).dtype == bool


def texts_of(given: Any) -> list[str]:
    """Return each position as the command would be given it."""
    if is_region(given):
        raise wrong_type("mask_before_reading")
    rows = np.atleast_2d(_listed(given)) + 0.0
    if not len(rows):
        raise refusal("no_ends")
    return [",".join(np.format_float_positional(it, trim="-") for it in row) for row in rows]


def values_at(cells: Any, values: NDArray[Any], shape: tuple[int, ...]) -> NDArray[np.float64]:
    """Return `values` in the order of `cells`. For a region, they may also cover the whole grid."""
    if values.ndim and is_region(cells):
        index = cells if _is_sliced(cells) else _listed(cells)
        chosen = np.broadcast_to(False, shape)[index].shape
        if values.shape == shape != chosen:
            values = values[index]
        try:
            values = np.broadcast_to(values, chosen)
        except ValueError:
            raise refusal("values_shape", values.shape, chosen) from None
    elif values.size > 1 and isinstance(cells, AbstractSet):
        raise wrong_type("unordered_ends")
    elif values.ndim > 1:
        raise refusal("values_shape", values.shape, (len(np.atleast_2d(_listed(cells))),))
    return np.ascontiguousarray(values, np.float64).ravel()


def _is_sliced(given: Any) -> bool:
    parts = given if isinstance(given, tuple) else [given]
    return any(isinstance(part, slice | EllipsisType) for part in parts)


def _listed(given: Any) -> NDArray[Any]:
    """Return a mask, the floats of one position, or a row of floats for each of several."""
    is_where = isinstance(given, tuple) and len(given) in (2, 3)
    if is_where and all(isinstance(it, list | np.ndarray) and np.ndim(it) == 1 for it in given):
        raise wrong_type("tuple_of_arrays")
    if any(not isinstance(label, numbers.Integral) for label in getattr(given, "columns", ())):
        raise wrong_type("labelled_positions")
    array = _array_of(given)
    if array.shape == (0,):
        return np.empty((0, 2))
    if array.dtype == bool and array.ndim > 1:
        return array
    is_list = array.ndim == 2 and array.shape[1] in (1, 2, 3)
    is_one = array.ndim == 1 and not isinstance(given, AbstractSet)
    if array.dtype.kind in "iuf" and (is_list or is_one):
        return np.ascontiguousarray(array, np.float64)
    raise wrong_type("not_a_python_position", " ".join(repr(given).split())[:60])


def _array_of(given: Any) -> NDArray[Any]:
    """Return the array that `given` is, or one with no axes."""
    if isinstance(given, Mapping | str | bytes | bytearray):
        return np.array(None)
    try:
        is_listed = isinstance(given, Collection) and not hasattr(given, "__array__")
        array = np.asarray(list(given) if is_listed else given)
        if array.dtype == object and all(isinstance(it, numbers.Number) for it in array.flat):
            array = array.astype(np.float64)
    except (ValueError, TypeError, OverflowError):
        return np.array(None)
    return np.array(None) if has_mask(given, array.ndim) and mask_of(given).any() else array
