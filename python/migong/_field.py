"""The distances of every cell, which lead agents and follow the grid's edits."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from migong import _native
from migong._errors import refusal
from migong._path import Path, path_of
from migong._positions import Cells
from migong._saving import File, Inputs, save

Measure = Callable[[], tuple[NDArray[np.float64], _native.Field]]


class Field(np.ndarray[Any, np.dtype[np.float64]]):
    """An array of distances, with inf for walls and for cells out of reach.

    It is an ordinary float64 array, but that it has the methods below, and that a notebook shows it
    as a heat map. The results of arithmetic on it are plain arrays. It keeps its values, whatever
    is done to its grid, until `update` is called.
    """

    _own: _native.Field | None = None
    _distances: NDArray[np.float64]
    _measure: Measure
    _maze: _native.Maze
    _inputs: Inputs = ()

    @classmethod
    def _measured(cls, measure: Measure, maze: _native.Maze, inputs: Inputs) -> Field:
        distances, own = measure()
        field = distances.view(cls)
        field._own, field._measure, field._maze, field._inputs = own, measure, maze, inputs
        field._distances = distances
        return field

    @property
    def _field(self) -> _native.Field:
        if self._own is None:
            raise refusal("field_without_maze")
        return self._own

    def update(self) -> None:
        """Catch up with the grid's edits, in time that depends on how many distances they change.

        The first call writes every cell. Later ones write only those that change, so from then on
        the array is read-only.

        Raises:
            Error: If one of the field's ends has become a wall. The field is then as it was.
        """
        if self._field.is_on(self._maze):
            self._field.update(self._distances, not self.flags.writeable)
        else:
            # A picture was read again for these ends, and the edits are to its first reading.
            self._distances[...], self._own = self._measure()
        self.flags.writeable = False
        self.__dict__.pop("nearest", None)

    def next_step(self, cells: Cells) -> Any:
        """Return the next cell on the way to the field's ends: a tuple for one, an array for many.

        An end stays where it is, and so does a wall or a cell out of reach. It is refused where
        the step depends on more than the cell, as with keys or turn costs: follow `path` there.
        """
        return self._field.next_step(cells)

    def path(self, cell: Cells) -> Path | None:
        """Return the path from the field's start to `cell`, or from `cell` to its goal, or None."""
        return path_of(self._field.path(cell), self._inputs)

    @cached_property
    def nearest(self) -> NDArray[np.int32]:
        """For each cell, the index among the given ends of the one that its path reaches, or -1."""
        return self._field.nearest()

    def save(self, file: File, format: str | None = None) -> None:
        """Write the distances that were found as a ``png`` or ``svg`` heat map."""
        save(file, format, self._field.heat_map, self._inputs)

    def _repr_png_(self) -> bytes | None:
        return self._own and self._own.heat_map("png")

    def __array_wrap__(
        self, array: NDArray[Any], context: Any = None, return_scalar: bool = False, /
    ) -> Any:
        return array[()] if array.ndim == 0 else array.view(np.ndarray)

    def __getitem__(self, index: Any) -> Any:
        return self.view(np.ndarray)[index]

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        return self.view(np.ndarray).__reduce_ex__(protocol)

    def __repr__(self) -> str:
        return repr(self.view(np.ndarray))
