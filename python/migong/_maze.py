"""Mazes that come from a file, from text or from the generator."""

from __future__ import annotations

import io
import operator
import pathlib
import secrets
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from migong import _native
from migong._arrays import picture_file
from migong._errors import refusal, warn
from migong._grid import Grid
from migong._options import Ends, Options, Settings, given_ends, settings_of, with_saved
from migong._saving import File, Inputs, check_pickle

if TYPE_CHECKING:
    from typing_extensions import Unpack

Source = File | bytes | NDArray[np.uint8]
Kind = Literal["backtracker", "kruskal", "prim", "wilson", "eller", "division", "obstacles"]


class Maze(Grid):
    """A `Grid` with all else that its file says: its ends, its picture, its frame in metres.

    `read`, `parse` and `generate` make one. It keeps the file's bytes, so a method's options may
    also say how the file is read. A pickle holds the maze as it was read, and not those bytes.
    """

    def __init__(
        self,
        maze: _native.Maze,
        source: tuple[bytes, dict[str, bytes], int],
        title: str,
        options: Mapping[str, Any],
        inputs: Inputs,
    ) -> None:
        self._source = source
        self._title = title
        self._inputs = inputs
        self._keep(maze, with_saved(maze, options))

    @property
    def description(self) -> str:
        """How the file was read, as in ``"text grid (1 wall, 0 floor)"``."""
        return self._maze.description

    def _maze_for(self, settings: Settings) -> _native.Maze:
        if self._maze.serves(settings):
            return self._maze
        maze = _read_again(self._source, settings)
        warn(note for note in maze.notes if note not in self._maze.notes)
        return maze

    def __repr__(self) -> str:
        return f"<Maze {' x '.join(map(str, self.shape))}: {self.description}>"

    def __getstate__(self) -> tuple[Any, ...]:
        version, document = super().__getstate__()
        # The document marks the ends, but `distances` also asks which of them were given.
        given = {name: self._options.get(name) for name in ("start", "goal")}
        ends = {name: end for name, end in given.items() if not isinstance(end, str | None)}
        return version, (document, {}, 0), self._title, ends

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle(state[0])
        _, self._source, self._title, options = state
        maze = _read_again(self._source, settings_of(options))
        self._keep(maze, with_saved(maze, options))


def read(
    source: Source, *, start: Ends = None, goal: Ends = None, **options: Unpack[Options]
) -> Maze:
    """Read a maze in any format that the command reads. Its content tells which.

    Args:
        source: A file's name, an open file, its bytes, or a picture as a uint8 array.
        start: The symbols that mark a start, or a position. The file's own marks need neither.
        goal: Likewise.
        options: Any of `Options`, which stay in force for the maze's methods.

    Raises:
        Error: If the file holds no maze, or can mean two things.
        OSError: If it can't be opened.
    """
    return _read(source, {**options, **given_ends(start, goal)})[0]


def read_each(
    source: Source, *, start: Ends = None, goal: Ends = None, **options: Unpack[Options]
) -> list[Maze]:
    """Read all the mazes of a judge's exercise, in order. The arguments are as those of `read`."""
    return _read(source, {**options, **given_ends(start, goal), "each": True})


def parse(text: str, *, start: Ends = None, goal: Ends = None, **options: Unpack[Options]) -> Maze:
    r"""Read a maze from text, as `read` would from a file.

    >>> parse("S.#\n#.G").solve().moves
    'RDR'
    """
    return read(io.StringIO(text), start=start, goal=goal, **options)


def generate(
    rows: int,
    cols: int,
    *,
    kind: Kind = "backtracker",
    seed: int | None = None,
    loops: float | None = None,
    density: float | None = None,
    thin_walls: bool = False,
) -> Maze:
    """Make a maze. A seed gives the same one as the command's ``generate``, on every machine.

    Args:
        rows: The number of rows, walls included. Odd sizes look best.
        cols: The number of columns.
        kind: The algorithm. ``"obstacles"`` scatters walls over an open field.
        seed: From 0 to 2**64 - 1. Without one, the maze is new each time.
        loops: The share of the walls between rooms to remove. Each makes a loop.
        density: The share of cells that are obstacles, 0.3 by default.
        thin_walls: Whether every cell is a room, with walls between the cells.
    """
    seed = secrets.randbits(64) if seed is None else operator.index(seed)
    if not 0 <= seed < 2**64:
        raise refusal("bad_seed", seed)
    size = max(operator.index(rows), 0), max(operator.index(cols), 0)
    return read(_native.generate(size, kind, seed, loops, density, thin_walls))


def _read(source: Source, options: Mapping[str, Any]) -> list[Maze]:
    settings, title, folder = settings_of(options), "migong", pathlib.Path()
    names: list[Any] = []
    if isinstance(source, np.ndarray):
        data = picture_file(source)
    elif isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
    elif hasattr(source, "read"):
        contents = source.read()
        # A byte-order mark overrides any encoding that the options name.
        if isinstance(contents, str):
            contents = contents.removeprefix("\ufeff").encode("utf-8-sig")
        data, names = contents, [getattr(source, "name", None)]
    elif isinstance(source, str) and "\n" in source:
        raise refusal("maze_is_no_file")
    else:
        path = pathlib.Path(source)
        data, title, folder, names = path.read_bytes(), path.name, path.parent, [str(path)]
    mazes, files = _native.read(data, {}, folder, settings)
    warn(note for maze in mazes for note in maze.notes)
    names += [str(folder / name) for name in files]
    inputs = tuple(pathlib.Path(name).absolute() for name in names if isinstance(name, str))
    return [Maze(maze, (data, files, at), title, options, inputs) for at, maze in enumerate(mazes)]


def _read_again(source: tuple[bytes, dict[str, bytes], int], settings: Settings) -> _native.Maze:
    data, files, number = source
    return _native.read(data, files, None, settings)[0][number]
