"""Keyword arguments, and the settings of the command that they stand for."""

from __future__ import annotations

import difflib
import enum
import numbers
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal, TypedDict

import numpy as np

from migong import _native
from migong._errors import wrong_type
from migong._keywords import keyword_of, keywords_of
from migong._positions import Cells, texts_of

Cell = tuple[Any, ...]
"""Integers (row, column) or (level, row, column), or with ``metres=True`` floats (x, y)."""

Ends = Cells | str | None
"""Some `Cells`, the symbols that mark them in a file, or for a goal ``"border"``."""

Symbols = str | float | Collection[str | float]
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
    "esri",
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
    step_cost: Literal["enter", "mean"] | None
    spacing: float | Sequence[float] | str | None
    footprint: int | None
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
    connectivity: Literal[6, 18, 26] | None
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
    wrap_sides: bool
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
    cost: Mapping[Any, float] | str | Collection[str] | None
    layer: str | Collection[str] | None
    input_format: Format | None
    encoding: str | None
    pixels: bool
    wall_shade: Literal["dark", "light"] | None
    wall_style: WallStyle | None
    threshold: int | None
    unknown_free: bool


# For each keyword, its setting and the kind of its values.
_SETTINGS = {keyword_of(name): (name, kind) for name, kind in _native.setting_names()}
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
        raise wrong_type(cause, name, *alike)
    setting, kind = _SETTINGS[name]
    if value is None or (name == "max_cost" and isinstance(value, float) and value == np.inf):
        return
    if kind == "switch":
        if not isinstance(value, numbers.Real | np.bool_) or value not in (True, False):
            raise wrong_type("keyword_is_a_switch", name, repr(value))
        texts = [""] if value else []
    elif name in _ENDS and not isinstance(value, str):
        setting, texts = _ENDS[name], texts_of(value)
    elif name == "goal" and value == "border":
        setting, texts = "to", [value]
    elif name == "cost" and isinstance(value, Mapping):
        texts = [f"{_text(name, symbol)}={_text(name, cost)}" for symbol, cost in value.items()]
    elif name == "spacing" and isinstance(value, list | tuple | np.ndarray):
        texts = [",".join(_text(name, length) for length in np.atleast_1d(value))]
    elif kind == "list" and _is_several(value):
        texts = [_text(name, item) for item in value]
    else:
        texts = [_text(name, value)]
    yield from ((setting, text) for text in texts)


def _is_several(value: Any) -> bool:
    is_flat = getattr(value, "ndim", 1) == 1 and not isinstance(value, Mapping)
    return is_flat and isinstance(value, Collection) and not isinstance(value, str | bytes)


def _text(name: str, value: Any) -> str:
    """Return one piece of text or one number, as the command would be given it."""
    if isinstance(value, enum.Enum):
        value = value.value
    elif isinstance(value, np.ndarray) and value.ndim == 0:
        value = value[()]
    if isinstance(value, bool) or not isinstance(value, str | numbers.Number):
        raise wrong_type("keyword_type", name, type(value).__name__)
    if isinstance(value, numbers.Rational) and value.denominator != 1:
        return str(float(value))
    return str(value)


def with_saved(maze: _native.Maze, options: Mapping[str, Any]) -> dict[str, Any]:
    """Return `options`, over those that `maze` was saved with."""
    return merged(keywords_of(maze.saved_settings(settings_of(options))), options)


def merged(own: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """Return the `given` options over a maze's `own`. Its cells keep their size unless told."""
    both = {**own, **given}
    if given.get("spacing") is None and "spacing" in own:
        both["spacing"] = own["spacing"]
    return both
