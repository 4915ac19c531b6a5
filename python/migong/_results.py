"""Verdicts and explanations."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from migong._options import Cell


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
