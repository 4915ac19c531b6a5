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


class _Pickled:
    """What a pickle keeps of a native solution, with the same methods."""

    def __init__(self, steps: int, cost: float, details: dict[str, Any]) -> None:
        self.steps, self.cost, self.details = steps, cost, details
        self.moves: str | None = details.get("moves")
        self.turns: int = details["turns"]

    def cells(self) -> NDArray[Any]:
        is_in_metres = self.details["axes"] == "x,y"
        return np.array(self.details["path"], np.float64 if is_in_metres else np.int64)

    def early_cell(self, _: object) -> None:
        return None

    def write(self, _: str) -> bytes:
        raise refusal("path_without_maze")


class Path(Sequence[Cell]):
    """The cells from a start to a goal, both included.

    It is a sequence of (row, column) tuples, and ``numpy.asarray(path)`` is an array of them. A
    notebook shows it drawn on its maze. With ``smooth=True`` the cells are the waypoints, and the
    steps are the straight lines between them.
    """

    _solution: _native.Solution | _Pickled
    _inputs: Inputs = ()

    @property
    def steps(self) -> int:
        """The number of steps, which is one less than the number of cells."""
        return self._solution.steps

    @property
    def cost(self) -> float:
        """What the steps cost. Each pays for the cell that it enters, so the start is free."""
        return self._solution.cost

    @cached_property
    def details(self) -> dict[str, Any]:
        """All that the command's ``--json`` says of it, such as ``count`` or ``corners``."""
        details: dict[str, Any] = json.loads(self._solution.write("json"))
        return details

    @property
    def moves(self) -> str | None:
        """A letter a step, as in ``"DRRU"``, or None if steps may be diagonal."""
        return self._solution.moves

    @property
    def turns(self) -> int:
        """How often the direction changes."""
        return self._solution.turns

    def draw(self) -> str:
        """Return the maze and the path in characters."""
        return self._solution.write("txt").decode()

    def save(self, file: File, format: str | None = None) -> None:
        """Write the solved maze as ``png``, ``svg``, ``txt`` or ``json``, as its extension says."""
        save(file, format, self._solution.write, self._inputs)

    @cached_property
    def _cells(self) -> NDArray[Any]:
        return self._solution.cells()

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.number]:
        # Each array is new and the caller's own, so none needs copying.
        return np.asarray(self._solution.cells(), dtype)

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
        if cell := self._solution.early_cell(index):
            return cell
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
        return None if isinstance(self._solution, _Pickled) else self._solution.write("png")

    def __getstate__(self) -> tuple[Any, ...]:
        return PICKLE_VERSION, self.steps, self.cost, self.details

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle(state[0])
        self._solution, self.details = _Pickled(*state[1:]), state[3]


def path_of(solution: _native.Solution, inputs: Inputs) -> Path | None:
    """Return the path of `solution`, if it has one."""
    if not solution.is_found:
        return None
    # This takes half the time of an __init__.
    path = Path()
    path._solution, path._inputs = solution, inputs
    return path
