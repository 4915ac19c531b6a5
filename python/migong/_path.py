"""A path that was found."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from migong import _native
from migong._errors import refusal
from migong._options import Cell
from migong._saving import PICKLE_VERSION, File, Inputs, check_pickle, save

# A game asks only for the next cell or two, which are found without making the array.
_FEW_STEPS = 8


class Path(Sequence[Cell]):
    """The cells from a start to a goal, both included.

    It is a sequence of (row, column) tuples, and ``numpy.asarray(path)`` is an array of them. A
    notebook shows it drawn on its maze. With ``smooth=True`` the cells are the waypoints, and the
    steps are the straight lines between them.

    Attributes:
        steps: The number of steps, which is one less than the number of cells.
        cost: What the steps cost. Each pays for the cell that it enters, so the start is free.
    """

    steps: int
    cost: float
    _inputs: Inputs = ()

    def __init__(
        self, solution: _native.Solution, measures: tuple[int, float], inputs: Inputs
    ) -> None:
        self._solution: _native.Solution | None = solution
        self.steps, self.cost = measures
        self._inputs = inputs

    @cached_property
    def details(self) -> dict[str, Any]:
        """All that the command's ``--json`` says of it, such as ``count`` or ``corners``."""
        details: dict[str, Any] = json.loads(self._written("json"))
        return details

    @property
    def moves(self) -> str | None:
        """A letter a step, as in ``"DRRU"``, or None if steps may be diagonal."""
        return self._solution.moves if self._solution else self.details.get("moves")

    @property
    def turns(self) -> int:
        """How often the direction changes."""
        return self._solution.turns if self._solution else int(self.details["turns"])

    def draw(self) -> str:
        """Return the maze and the path in characters."""
        return self._written("txt").decode()

    def save(self, file: File, format: str | None = None) -> None:
        """Write the solved maze as ``png``, ``svg``, ``txt`` or ``json``, as its extension says."""
        save(file, format, self._written, self._inputs)

    @cached_property
    def _cells(self) -> NDArray[Any]:
        return self._new_cells()

    def _new_cells(self) -> NDArray[Any]:
        if self._solution is None:
            # A pickle has only the details.
            is_in_metres = self.details["axes"] == "x,y"
            return np.array(self.details["path"], np.float64 if is_in_metres else np.int64)
        return self._solution.cells()

    def _written(self, format: str) -> bytes:
        if self._solution is None:
            raise refusal("path_without_maze")
        return self._solution.write(format)

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.number]:
        # Each array is new and the caller's own, so none needs copying.
        return np.asarray(self._new_cells(), dtype)

    def __len__(self) -> int:
        return self.steps + 1

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Cell]:
        return map(tuple, self._cells.tolist())

    @overload
    def __getitem__(self, index: int) -> Cell: ...
    @overload
    def __getitem__(self, index: slice) -> list[Cell]: ...
    def __getitem__(self, index: int | slice) -> Cell | list[Cell]:
        if self._solution and type(index) is int and 0 <= index <= min(self.steps, _FEW_STEPS):
            return self._solution.cell(index)
        chosen = self._cells[index].tolist()
        return list(map(tuple, chosen)) if isinstance(index, slice) else tuple(chosen)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Path):
            return NotImplemented
        return self.cost == other.cost and np.array_equal(self._cells, other._cells)

    def __hash__(self) -> int:
        return hash((self.steps, self.cost))

    def __repr__(self) -> str:
        steps = "1 step" if self.steps == 1 else f"{self.steps} steps"
        return f"<Path from {self[0]} to {self[-1]}: {steps}, cost {self.cost:.12g}>"

    def _repr_png_(self) -> bytes | None:
        return self._solution and self._solution.write("png")

    def __getstate__(self) -> tuple[Any, ...]:
        return PICKLE_VERSION, self.steps, self.cost, self.details

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle(state[0])
        self._solution = None
        _, self.steps, self.cost, self.details = state


def path_of(solution: _native.Solution, inputs: Inputs) -> Path | None:
    """Return the path of `solution`, if it has one."""
    measures = solution.measures
    return measures and Path(solution, measures, inputs)
