"""One question about an array."""

from __future__ import annotations

from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from migong._arrays import Zero
from migong._field import Field
from migong._grid import Grid
from migong._options import Ends, Options
from migong._path import Path

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    walls: ArrayLike | None = None,
    start: Ends = None,
    goal: Ends = None,
    *,
    costs: ArrayLike | None = None,
    zero: Zero | None = None,
    **options: Unpack[Options],
) -> Path | None:
    """Return the cheapest path from `start` to `goal`, or None if there is no path.

    >>> solve(costs=[[1, 9], [2, 1]], start=(0, 0), goal=(1, 1))
    <Path from (0, 0) to (1, 1): 2 steps, cost 3>

    For many queries on one array, keep a `Grid`.

    Args:
        walls: Two axes, or three for levels, of any real dtype. Nonzero is a wall.
        start: A (row, column), or a list or a mask of them of which the best is used.
        goal: Likewise, or ``"border"``.
        costs: The cost of entering each cell, where inf is a wall.
        zero: What a cost of 0 means, ``"wall"`` or ``"free"``. Without this, 0 is an error.
        options: Any of `Options`, such as ``diagonals="clear"``.

    Raises:
        Error: If the array is no maze, or an end is outside it or in a wall.
    """
    return Grid(walls, costs=costs, zero=zero, **options).solve(start, goal)


def distances(
    walls: ArrayLike | None = None,
    start: Ends = None,
    goal: Ends = None,
    *,
    costs: ArrayLike | None = None,
    zero: Zero | None = None,
    **options: Unpack[Options],
) -> Field:
    """Return the cost of the way from `start` to each cell, or from each cell to `goal`.

    The array is float64, with inf for walls and for cells out of reach. The arguments are as those
    of `solve`.

    >>> distances([[0, 1], [0, 0]], (0, 0)).tolist()
    [[0.0, inf], [1.0, 2.0]]
    """
    return Grid(walls, costs=costs, zero=zero, **options).distances(start, goal)
