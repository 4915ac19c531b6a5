"""A search, watched a step at a time."""

from __future__ import annotations

import html
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from migong import _native
from migong._options import Cell
from migong._path import Path, path_of
from migong._saving import File, Inputs, save

_PAGE_HEIGHT = 640


@dataclass(frozen=True)
class Step:
    """One round of a search.

    Attributes:
        take: The cell taken from the queue or the stack. With ``by="layer"``, a tuple of cells.
        cost: The cost of the way to it.
        add: The cells that were added, in order.
        details: All that the command's ``trace --json`` says of the round.
    """

    take: Cell
    cost: float
    add: tuple[Cell, ...]
    details: dict[str, Any] = field(repr=False)


class Search(Iterator[Step]):
    """An iterator over the steps of a search, each taken only when it is asked for.

    A notebook shows it as a page that plays the whole search.
    """

    def __init__(self, search: _native.Search, title: str, inputs: Inputs) -> None:
        self._search = search
        self._title = title
        self._inputs = inputs

    def __next__(self) -> Step:
        line = self._search.step()
        if not line:
            raise StopIteration
        step = json.loads(line)
        return Step(_tuples(step["take"]), step["cost"], _tuples(step["add"]), step)

    def path(self) -> Path | None:
        """Return the path that the whole search finds, or None. This takes none of the steps."""
        return path_of(self._search.solution(), self._inputs)

    def save(self, file: File, format: str | None = None) -> None:
        """Write the whole search as an ``html`` page or a ``gif``, as the extension says."""
        save(file, format, lambda format: self._search.replay(format, self._title), self._inputs)

    def _repr_html_(self) -> str:
        page = html.escape(self._search.replay("html", self._title).decode())
        style = f"width: 100%; height: {_PAGE_HEIGHT}px; border: 0"
        return f'<iframe title="migong" style="{style}" srcdoc="{page}"></iframe>'


def _tuples(value: Any) -> Any:
    """Return nested JSON lists as nested tuples."""
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
