"""A maze that is kept for many questions."""

from __future__ import annotations

import decimal
import json
import math
import numbers
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from migong import _native
from migong._arrays import Zero, maze_of
from migong._errors import warn
from migong._options import Cell, Ends, Options, Settings, given_ends, settings_of, with_saved
from migong._path import Path, path_of
from migong._results import Explanation, Field, Verdict
from migong._saving import PICKLE_VERSION, File, Inputs, check_pickle, save
from migong._search import Search

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Each set of options keeps memory of its own, such as the grid that a radius leaves.
_MOST_KEPT_PROBLEMS = 8


class Grid:
    """A maze made from an array, which keeps its memory and its index from one query to the next.

    It holds a copy of the array and never changes, so threads can share it. It can be pickled.

    >>> grid = Grid(costs=[[1, 9, 1], [1, 1, 1]])
    >>> grid.solve((0, 0), (0, 2)).cost
    4.0

    Each method takes `Options`, which add to those given here. A start or a goal is a position,
    or a list of positions of which the best is used. One that is left out is chosen as the command
    would: an opening in the outer wall, or else a corner.

    Args:
        walls: Two axes, or three for levels, of any real dtype. Nonzero is a wall.
        costs: The cost of entering each cell, where inf is a wall. `walls` may add more.
        zero: What a cost of 0 means, ``"wall"`` or ``"free"``. Without this, 0 is an error.

    Raises:
        Error: If the shape is not a maze's, or a cost is NaN, negative or an unexplained 0.
        TypeError: If the array does not hold real numbers.
    """

    _title = "migong"
    _inputs: Inputs = ()

    def __init__(
        self,
        walls: ArrayLike | None = None,
        *,
        costs: ArrayLike | None = None,
        zero: Zero | None = None,
        **options: Unpack[Options],
    ) -> None:
        maze, axes = maze_of(walls, costs, zero)
        self._keep(maze, {"levels": True, **options} if axes == 3 else options)

    def _keep(self, maze: _native.Maze, options: Mapping[str, Any]) -> None:
        self._maze = maze
        self._options = dict(options)
        self._usual = _native.Problem(maze, settings_of(options))
        self._problems: dict[Settings, _native.Problem] = {}

    @property
    def shape(self) -> tuple[int, ...]:
        """The rows and columns, after the number of levels if there are levels."""
        shape = self._maze.shape
        return shape if shape[0] > 1 or self._options.get("levels") else shape[1:]

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A new array that is True at each wall.

        Walls between cells become cells, so that cell (r, c) is then at (2r + 1, 2c + 1).
        """
        shape = self.shape
        if self._maze.has_thin_walls:
            shape = tuple(2 * side + 1 for side in shape)
        return np.frombuffer(self._maze.walls(), np.bool_).reshape(shape)

    @property
    def costs(self) -> NDArray[np.float64]:
        """A new array of the cost of entering each cell, with inf for a wall."""
        return np.frombuffer(self._maze.costs(), np.float64).reshape(self.shape)

    def solve(
        self, start: Ends = None, goal: Ends = None, **options: Unpack[Options]
    ) -> Path | None:
        """Return the cheapest path from `start` to `goal`, or None if there is no path.

        Raises:
            Error: If an end is outside the grid or in a wall, or the options have no meaning.
        """
        return path_of(self._solution(start, goal, options), self._inputs)

    def solve_many(
        self, starts: ArrayLike, goals: ArrayLike, *, threads: int = 0, **options: Unpack[Options]
    ) -> list[Path | None]:
        """Return a path from each start to its goal, found on all cores or on `threads` of them.

        A single start or goal serves every query. A query with an end in a wall gives None. If the
        queries are many enough to repay an index, one is built and kept.
        """
        lists = [
            ends.tolist() if isinstance(ends, np.ndarray) else ends for ends in (starts, goals)
        ]
        if lists == [[], []]:
            return []
        solutions = self._problem(options).solve_many(lists[0], lists[1], max(threads, 0))
        warn({note[0]: note for solution in solutions for note in solution.notes}.values())
        return [path_of(solution, self._inputs) for solution in solutions]

    def distances(self, start: Ends = None, goal: Ends = None, **options: Unpack[Options]) -> Field:
        """Return the cost of the way from `start` to each cell, or from each cell to `goal`."""
        # An order that the grid has for its paths changes no distance.
        settings = settings_of(
            {**self._options, "order": None, **options, **given_ends(start, goal)}
        )
        problem = _native.Problem(self._maze_for(settings), settings)
        distances, notes = problem.distances()
        warn(notes)
        shape = problem.shape if options.get("levels", len(self.shape) == 3) else problem.shape[1:]
        field = np.frombuffer(distances, np.float64).reshape(shape).view(Field)
        field._heat_map, field._inputs = problem.heat_map, self._inputs
        return field

    def count(self, start: Ends = None, goal: Ends = None, **options: Unpack[Options]) -> int:
        """Return the exact number of shortest paths, or with ``all_paths=True`` of all paths."""
        digits = self._solution(start, goal, {**options, "count": True}).count()
        # Python's int() refuses text of over 4300 digits.
        return int(decimal.Decimal(digits))

    def paths(
        self, start: Ends = None, goal: Ends = None, limit: int = 1000, **options: Unpack[Options]
    ) -> list[list[Cell]]:
        """Return up to `limit` shortest paths, or with ``all_paths=True`` paths of any length."""
        return self._solution(start, goal, {**options, "paths": limit}).paths()

    def explain(
        self, start: Ends = None, goal: Ends = None, **options: Unpack[Options]
    ) -> Explanation | None:
        """Return why there is no path, or None if there is one."""
        problem, start, goal = self._question(start, goal, {**options, "explain": True})
        why = problem.solve(start, goal).explanation
        return why and Explanation(*why)

    def report(
        self, start: Ends = None, goal: Ends = None, **options: Unpack[Options]
    ) -> dict[str, Any]:
        """Return what the command's ``solve --json`` prints, whether or not there is a path."""
        report: dict[str, Any] = json.loads(self._solution(start, goal, options).write("json"))
        return report

    def check(
        self,
        answer: ArrayLike | Path | str | None,
        start: Ends = None,
        goal: Ends = None,
        **options: Unpack[Options],
    ) -> Verdict:
        """Judge an answer: cells, a length, None for "no path", or text such as ``"DRRU"``.

        If the text holds several paths, the verdict is that of the first wrong one.
        """
        problem, start, goal = self._question(start, goal, options)
        verdicts = problem.check(start, goal, _sheet(answer))
        ok, name, message, hint, details = min(verdicts, key=lambda verdict: verdict[0])
        return Verdict(ok, name, message, hint, json.loads(details))

    def search(self, start: Ends = None, goal: Ends = None, **options: Unpack[Options]) -> Search:
        """Return the search as an iterator of its steps.

        It is the textbook's queue, or with costs Dijkstra's, unless ``algorithm`` names another.
        """
        problem, start, goal = self._question(start, goal, options)
        search = problem.search(start, goal)
        warn(search.notes)
        return Search(search, self._title, self._inputs)

    def draw(self) -> str:
        """Return the maze in characters."""
        return self._usual.unsolved().write("txt").decode()

    def save(self, file: File, format: str | None = None) -> None:
        """Write the maze in one of the formats of the command's ``convert``, by its extension.

        A ``.migong`` file keeps everything, with the options. Any other format that would lose part
        of the maze is refused. `file` is a name or an open file.
        """

        def contents(format: str) -> bytes:
            if format == "svg":
                return self._usual.unsolved().write(format)
            data, notes = self._usual.convert(format)
            warn(notes)
            return data

        save(file, format, contents, self._inputs)

    def _solution(self, start: Ends, goal: Ends, options: Mapping[str, Any]) -> _native.Solution:
        problem, start, goal = self._question(start, goal, options)
        solution = problem.solve(start, goal)
        warn(solution.notes)
        return solution

    def _question(
        self, start: Ends, goal: Ends, options: Mapping[str, Any]
    ) -> tuple[_native.Problem, Ends, Ends]:
        """Return the problem to ask, and the ends that are not already among its settings."""
        if isinstance(start, str):
            start, options = None, {**options, "start": start}
        if isinstance(goal, str):
            goal, options = None, {**options, "goal": goal}
        return self._problem(options), start, goal

    def _problem(self, options: Mapping[str, Any]) -> _native.Problem:
        if not options:
            return self._usual
        settings = settings_of({**self._options, **options})
        problem = self._problems.get(settings)
        if problem is None:
            problem = _native.Problem(self._maze_for(settings), settings)
            # A new dict each time needs no lock between threads.
            kept = [*self._problems.items(), (settings, problem)]
            self._problems = dict(kept[-_MOST_KEPT_PROBLEMS:])
        return problem

    def _maze_for(self, settings: Settings) -> _native.Maze:
        return self._maze

    def __repr__(self) -> str:
        return f"<Grid {' x '.join(map(str, self.shape))}>"

    def _repr_png_(self) -> bytes:
        return self._usual.unsolved().write("png")

    def __getstate__(self) -> tuple[Any, ...]:
        return PICKLE_VERSION, self._usual.convert("migong")[0]

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle(state[0])
        if state[0] > 1:
            maze = _native.from_document(state[1])
            self._keep(maze, with_saved(maze, {}))
            return
        _, shape, cells, options = state
        if cells.dtype == np.uint8:
            walls = np.unpackbits(cells, count=math.prod(shape)).reshape(shape)
            self._keep(maze_of(walls, None, None)[0], options)
        else:
            self._keep(maze_of(None, cells, "free")[0], options)


def _sheet(answer: ArrayLike | Path | str | None) -> str:
    """Return an answer as the command would read it from a file."""
    if answer is None:
        return "no path"
    if isinstance(answer, str | numbers.Real):
        return str(answer)
    return json.dumps(np.asarray(answer).tolist())
