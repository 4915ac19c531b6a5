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

Symbols = str | float | Sequence[str | float]
Algorithm = Literal["auto", "bfs", "dfs", "astar", "dijkstra", "backtrack"]
Format = Literal[
    "text",
    "map",
    "drawing",
    "maz",
    "num",
    "picture",
    "ros",
    "cells",
    "npy",
    "migong",
    "tiled",
    "walls",
]
WallStyle = Literal[
    "usual",
    "plain",
    "faint",
    "faintest",
    "pale",
    "narrow",
    "bold",
    "broad",
    "dotted",
    "tiles",
    "solved",
]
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
    count: bool
    explain: bool
    paths: int | None
    all_paths: bool
    reverse: bool
    corners: bool
    cell_count: bool
    cell_format: str | None
    no_path: str | None
    versus: Algorithm | None
    by: Literal["cell", "layer"] | None

    # The rules of puzzles.
    levels: bool
    portals: Symbols | None
    teleports: Symbols | None
    keys: Symbols | None
    visit_all: bool
    return_: bool
    break_: int | None
    turn_cost: float | None
    facing: str | None
    one_way: bool
    wrap: bool
    moves: Literal["step", "knight", "slide"] | None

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
    layer: str | Sequence[str] | None
    input_format: Format | None
    encoding: str | None
    pixels: bool
    wall_shade: Literal["dark", "light"] | None
    wall_style: WallStyle | None
    threshold: int | None
    unknown_free: bool


def _keyword(setting: str) -> str:
    name = setting.replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


# For each keyword, its setting and the kind of its values.
_SETTINGS = {_keyword(name): (name, kind) for name, kind in _native.setting_names()}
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
        cause = "unknown_keyword_like" if alike else "unknown_keyword"
        raise TypeError(_native.refusal(cause, name, *alike))
    setting, kind = _SETTINGS[name]
    if value is None:
        return
    if kind == "switch":
        if isinstance(value, str) or value not in (True, False):
            raise TypeError(_native.refusal("keyword_is_a_switch", name, repr(value)))
        texts = [""] if value else []
    elif name in _ENDS and not isinstance(value, str):
        setting, texts = _ENDS[name], _native.position_texts(value)
    elif name == "goal" and value == "border":
        setting, texts = "to", [value]
    elif isinstance(value, Mapping):
        texts = [f"{symbol}={cost}" for symbol, cost in value.items()]
    elif isinstance(value, list | tuple | set) and kind == "list":
        texts = [str(item) for item in value]
    else:
        texts = [str(value)]
    yield from ((setting, text) for text in texts)


def with_saved(maze: _native.Maze, options: Mapping[str, Any]) -> dict[str, Any]:
    """Return `options`, over those that `maze` was saved with."""
    return {**keywords_of(maze.saved_settings(settings_of(options))), **options}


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
