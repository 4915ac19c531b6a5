"""Exact shortest paths in grid mazes: an array in, a path out.

>>> import migong
>>> path = migong.solve([[0, 0, 1], [1, 0, 0]], (0, 0), (1, 2))
>>> path.steps, path.moves, path[1]
(3, 'RDR', (0, 1))

`Grid` keeps an array for many questions, and `read` opens a text file, a picture or a ROS map.
Keyword arguments mirror the flags of the `migong` command: `Options` lists them.
"""

from migong import _native
from migong._errors import Error, MazeWarning, set_language
from migong._field import Field
from migong._functions import distances, solve
from migong._grid import Grid
from migong._maze import Maze, generate, parse, read, read_each
from migong._options import Options
from migong._path import Path
from migong._results import Explanation, Verdict
from migong._search import Search, Step

__version__ = _native.VERSION

__all__ = [
    "Error",
    "Explanation",
    "Field",
    "Grid",
    "Maze",
    "MazeWarning",
    "Options",
    "Path",
    "Search",
    "Step",
    "Verdict",
    "distances",
    "generate",
    "parse",
    "read",
    "read_each",
    "set_language",
    "solve",
]

# Tracebacks and pickles then use the public names, which last.
for _name in __all__:
    globals()[_name].__module__ = __name__
