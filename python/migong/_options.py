"""Keyword arguments, and the settings of the command that they stand for."""

from __future__ import annotations

import difflib
import keyword
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypedDict

from numpy.typing import ArrayLike

from migong import _native

Cell = tuple[Any, ...]
"""Integers (row, column) or (level, row, column), or with ``metres=True`` floats (x, y)."""

Ends = ArrayLike | str | None
"""A position, several, the symbols that mark them in a file, or for a goal ``"border"``."""

Symbols = str | int | Sequence[str | int]
Algorithm = Literal["auto", "bfs", "dfs", "astar", "dijkstra", "backtrack"]
Settings = tuple[tuple[str, str], ...]


class Options(TypedDict, total=False):
    """The keyword arguments that every function and method takes.

    Each is a flag of the command, with ``_`` for ``-``, and means the same. None leaves one unset.
    """

    # How a path moves.
    order: str | None
    diagonals: Literal["none", "clear", "any", "corner"] | None
    diagonal_cost: Literal["sqrt2", 1] | None
    clearance: float | None
    radius: float | None
    inflate: float | None

    # Which path is wanted, and what else.
    algorithm: Algorithm | None
    fewest_turns: bool
    closest: bool
    max_cost: float | None
    smooth: bool
    all_paths: bool
    reverse: bool
    corners: bool
    versus: Algorithm | None
    by: Literal["cell", "layer"] | None

    # The rules of puzzles.
    levels: bool
    portals: str | None
    teleports: str | None
    keys: str | None
    visit_all: bool
    return_: bool
    break_: int | None
    turn_cost: int | None
    facing: Literal["D", "R", "U", "L"] | None
    one_way: bool
    wrap: bool
    moves: Literal["knight", "slide"] | None

    # The ends, and how positions are written.
    ends: Literal["micromouse", "file"] | None
    one_based: bool
    xy: bool
    metres: bool

    # How a file is read.
    wall: Symbols | None
    floor: Symbols | None
    weights: bool
    cost: Mapping[Any, float] | str | Sequence[str] | None
    input_format: str | None
    encoding: str | None
    pixels: bool
    wall_shade: Literal["dark", "light"] | None
    wall_style: str | None
    threshold: int | None
    unknown_free: bool


def _keyword(setting: str) -> str:
    name = setting.replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


# For each keyword, its setting and whether that is a switch.
_SETTINGS = {_keyword(name): (name, is_switch) for name, is_switch in _native.setting_names()}
_ENDS = {"start": "from", "goal": "to"}


def given_ends(start: Ends, goal: Ends) -> dict[str, Any]:
    """Return the ends that are not left out, as keyword arguments."""
    return {name: end for name, end in [("start", start), ("goal", goal)] if end is not None}


def settings_of(options: Mapping[str, Any]) -> Settings:
    """Return the settings that these keyword arguments stand for."""
    return tuple(pair for name, value in options.items() for pair in _settings(name, value))


def _settings(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if name not in _SETTINGS:
        alike = difflib.get_close_matches(name, Options.__annotations__, n=1)
        kind = "unknown_keyword_like" if alike else "unknown_keyword"
        raise TypeError(_native.refusal(kind, name, *alike))
    setting, is_switch = _SETTINGS[name]
    if value is None:
        return
    if is_switch:
        if isinstance(value, str) or value not in (True, False):
            raise TypeError(_native.refusal("keyword_is_a_switch", name, repr(value)))
        texts = [""] if value else []
    elif name in _ENDS and not isinstance(value, str):
        setting, texts = _ENDS[name], _native.position_texts(value)
    elif name == "goal" and value == "border":
        setting, texts = "to", [value]
    elif isinstance(value, Mapping):
        texts = [f"{symbol}={cost}" for symbol, cost in value.items()]
    elif isinstance(value, list | tuple | set) and name in ("wall", "floor", "cost"):
        texts = [str(item) for item in value]
    else:
        texts = [str(value)]
    yield from ((setting, text) for text in texts)


def keywords_of(settings: Iterable[tuple[str, str | None]]) -> dict[str, Any]:
    """Return the keyword arguments that stand for these settings."""
    values: dict[str, list[Any]] = {}
    for setting, text in settings:
        name = {"from": "start", "to": "goal"}.get(setting) or _keyword(setting)
        value: Any = True if text is None else text
        if setting in ("from", "to") and text and "," in text:
            value = tuple(float(part) if "." in part else int(part) for part in text.split(","))
        values.setdefault(name, []).append(value)
    return {name: many if len(many) > 1 else many[0] for name, many in values.items()}
