"""The answers to questions other than "which way?"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from migong._errors import refusal
from migong._options import Cell
from migong._saving import File, Inputs, save


class Field(np.ndarray[Any, np.dtype[np.float64]]):
    """An array of distances, with inf for walls and for cells out of reach.

    It is an ordinary float64 array, but that a notebook shows it as a heat map. The results of
    arithmetic on it are plain arrays.
    """

    _heat_map: Callable[[str], bytes] | None = None
    _inputs: Inputs = ()

    def save(self, file: File, format: str | None = None) -> None:
        """Write the distances that were found as a ``png`` or ``svg`` heat map."""
        if self._heat_map is None:
            raise refusal("field_without_maze")
        save(file, format, self._heat_map, self._inputs)

    def _repr_png_(self) -> bytes | None:
        return self._heat_map("png") if self._heat_map else None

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


@dataclass(frozen=True)
class Verdict:
    """The judgement of an answer. It is true if the answer is right.

    Attributes:
        ok: Whether the answer is right.
        verdict: ``shortest``, ``longer``, ``illegal``, ``wrong_ends`` and so on.
        message: The verdict in words.
        hint: A common slip that would explain a wrong answer.
        details: All that the command's ``check --json`` says.
    """

    ok: bool
    verdict: str
    message: str
    hint: str | None
    details: dict[str, Any] = field(repr=False)

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return f"{self.message}\n{self.hint}" if self.hint else self.message


@dataclass(frozen=True)
class Explanation:
    """Why there is no path.

    Attributes:
        nearest: The reachable cell that is nearest a goal.
        walls_to_remove: A smallest set of walls whose removal opens a path. A wall between cells is
            the pair of cells that it parts. It is None if rules bar the way whatever is removed.
    """

    nearest: Cell
    walls_to_remove: list[Cell | tuple[Cell, Cell]] | None
