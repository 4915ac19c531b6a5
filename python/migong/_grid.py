"""A maze that is kept for many questions."""

from __future__ import annotations

import decimal
import json
import math
import numbers
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from migong import _native
from migong._arrays import Zero, maze_of, reals_of, walls_of, with_zeros_as
from migong._errors import refusal, wrong_type
from migong._field import Field
from migong._options import (
    Cell,
    Ends,
    Options,
    Settings,
    given_ends,
    merged,
    settings_of,
    with_saved,
)
from migong._path import Path, path_of
from migong._positions import Cells, is_region, values_at
from migong._results import Explanation, Verdict
from migong._saving import PICKLE_VERSION, File, Inputs, check_pickle, save
from migong._search import Search

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Each set of options keeps memory of its own, such as the grid that a radius leaves.
_MOST_KEPT_PROBLEMS = 8


class Grid:
    """A maze made from an array, which keeps its memory and its index from one query to the next.

    It holds a copy of the array, which `set_wall` and `set_cost` edit in place. Threads can share
    it, and each query sees it wholly before or wholly after an edit. It can be pickled.

    >>> grid = Grid(costs=[[1, 9, 1], [1, 1, 1]])
    >>> grid.solve((0, 0), (0, 2)).cost
    4.0

    Each method takes `Options`, which add to those given here. A start or a goal is a position,
    or a list or a mask of positions of which the best is used. One that is left out is chosen as
    the command would: an opening in the outer wall, or else a corner.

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
    _zero: Zero | None = None

    def __init__(
        self,
        walls: ArrayLike | None = None,
        *,
        costs: ArrayLike | None = None,
        zero: Zero | None = None,
        **options: Unpack[Options],
    ) -> None:
        maze, axes = maze_of(walls, costs, zero, bool(options.get("levels")))
        self._keep(maze, {"levels": True, **options} if axes == 3 else options)
        self._zero = zero

    def _keep(self, maze: _native.Maze, options: Mapping[str, Any]) -> None:
        self._maze = maze
        self._options = dict(options)
        self._usual = _native.Problem(maze, settings_of(options))
        self._problems: dict[Settings, _native.Problem] = {}
        # Positions among the options give way to those of a call.
        has_ends = any(not isinstance(options.get(end), str | None) for end in ("start", "goal"))
        self._ends_are_settings = has_ends or maze.depends_on_ends

    @property
    def shape(self) -> tuple[int, ...]:
        """The rows and columns, after the number of levels if there are levels."""
        return tuple(self._usual.shape)

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A new array that is True at each wall.

        Walls between cells become cells, so that cell (r, c) is then at (2r + 1, 2c + 1).
        """
        shape = self.shape
        if self._maze.has_thin_walls:
            shape = tuple(2 * side + 1 for side in shape)
        return self._maze.walls().reshape(shape)

    @property
    def costs(self) -> NDArray[np.float64]:
        """A new array of the cost of entering each cell, with inf for a wall."""
        return self._maze.costs().reshape(self.shape)

    def set_wall(self, where: Cells, is_wall: ArrayLike = True) -> None:
        """Make walls of some cells, or with False open them again, at the costs that they had.

        Args:
            where: A position, a list or an (N, 2) array of them, a boolean mask, or slices such as
                ``numpy.s_[2:5, 7]``. Positions are written as the grid's options say.
            is_wall: One value, or one for each cell. With a mask or slices it may also have the
                grid's shape.

        Raises:
            Error: If a cell is outside the grid. Nothing is then changed.
        """
        if type(is_wall) is bool:
            return self._usual.edit(where, float(is_wall), False)
        walls = walls_of("is_wall", *reals_of("is_wall", is_wall))
        return self._usual.edit(where, values_at(where, walls, self.shape), False)

    def set_cost(self, where: Cells, cost: ArrayLike, *, zero: Zero | None = None) -> None:
        """Give some cells a cost, as `set_wall` gives walls. A wall opens, unless its cost is inf.

        A cost of 0 is an error, unless `zero` says what it means, here or where the grid was made.
        """
        if isinstance(cost, float | int) and cost:
            return self._usual.edit(where, float(cost), True)
        costs, masked = reals_of("cost", cost)
        costs = costs if masked is None else np.where(masked, np.inf, costs)
        costs = values_at(where, costs, self.shape)
        return self._usual.edit(where, with_zeros_as(zero or self._zero, costs), True)

    def solve(
        self,
        start: Ends = None,
        goal: Ends = None,
        *,
        avoiding: Cells | None = None,
        **options: Unpack[Options],
    ) -> Path | None:
        """Return the cheapest path from `start` to `goal`, or None if there is no path.

        The cells in `avoiding`, but for the start, are walls for this query alone.

        Raises:
            Error: If an end is outside the grid or in a wall, or the options have no meaning.
        """
        problem = self._usual
        # A call saved is a twentieth of a short query.
        if options or self._ends_are_settings or not type(start) is type(goal) is tuple:
            problem, start, goal = self._question(start, goal, options)
        return path_of(problem.solve(start, goal, avoiding), self._inputs)

    def solve_many(
        self, starts: Cells, goals: Cells, *, threads: int = 0, **options: Unpack[Options]
    ) -> list[Path | None]:
        """Return a path from each start to its goal, found on all cores or on `threads` of them.

        A single start or goal serves every query. A query with an end in a wall gives None. Queries
        that share an end share one field, and if they are many enough to repay an index, one is
        built and kept.
        """
        if isinstance(starts, AbstractSet) or isinstance(goals, AbstractSet):
            raise wrong_type("unordered_ends")
        solutions = self._problem(options).solve_many(starts, goals, max(threads, 0))
        return [path_of(solution, self._inputs) for solution in solutions]

    def distances(
        self,
        start: Ends = None,
        goal: Ends = None,
        *,
        avoiding: Cells | None = None,
        **options: Unpack[Options],
    ) -> Field:
        """Return the cost of the way from `start` to each cell, or from each cell to `goal`."""
        if options.get("order") is not None:
            raise refusal("distances_in_an_order")

        def measure() -> tuple[NDArray[np.float64], _native.Field]:
            problem, starts, goals = self._question(start, goal, options)
            return problem.distances(starts, goals, avoiding)

        return Field._measured(measure, self._maze, self._inputs)

    def within(
        self,
        start: Ends,
        limit: float,
        *,
        avoiding: Cells | None = None,
        **options: Unpack[Options],
    ) -> NDArray[Any]:
        """Return a row for each cell that costs at most `limit` to reach, the cheapest first."""
        problem, start, _ = self._question(start, None, options)
        return problem.within(start, limit, avoiding)

    def sees(self, one: Cells, other: Cells, **options: Unpack[Options]) -> bool:
        """Tell whether the line between two cells' centres touches no wall, not even a corner."""
        return self._problem(options).sees(one, other)

    def components(self, **options: Unpack[Options]) -> NDArray[np.int32]:
        """Return a number for each cell: one for all that can reach each other, -1 for a wall."""
        return self._problem(options).components()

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
        why = problem.solve(start, goal, None, False).explanation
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
        return Search(problem.search(start, goal), self._title, self._inputs)

    def draw(self) -> str:
        """Return the maze in characters."""
        return self._usual.unsolved().write("txt").decode()

    def save(self, file: File, format: str | None = None) -> None:
        """Write the maze in one of the formats of the command's ``convert``, by its extension.

        A ``.migong`` file keeps everything, with the options. Any other format that would lose part
        of the maze is refused. `file` is a name or an open file.
        """

        def contents(format: str) -> bytes:
            is_drawn = format == "svg"
            return self._usual.unsolved().write(format) if is_drawn else self._usual.convert(format)

        save(file, format, contents, self._inputs)

    def _solution(self, start: Ends, goal: Ends, options: Mapping[str, Any]) -> _native.Solution:
        problem, start, goal = self._question(start, goal, options)
        return problem.solve(start, goal)

    def _question(
        self, start: Ends, goal: Ends, options: Mapping[str, Any]
    ) -> tuple[_native.Problem, Ends, Ends]:
        """Return the problem to ask, and the ends that are not already among its settings."""
        if not (self._ends_are_settings or isinstance(start, str) or isinstance(goal, str)):
            return self._problem(options) if options else self._usual, start, goal
        ends = given_ends(start, goal)
        for name, end in ends.items():
            if not isinstance(end, str) and is_region(end):
                ends[name] = self._problem(options).positions(end)
        return self._problem({**options, **ends}), None, None

    def _problem(self, options: Mapping[str, Any]) -> _native.Problem:
        if not options:
            return self._usual
        settings = settings_of(merged(self._options, options))
        problem = self._problems.get(settings)
        if problem is None or (self._maze.is_edited and not problem.is_on(self._maze)):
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
        return PICKLE_VERSION, self._usual.convert("migong")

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
