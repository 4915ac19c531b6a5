"""Pickles, threads and Ctrl-C."""

import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pytest

import migong

GRIDS = [
    migong.Grid([[0, 0, 1], [1, 0, 0]], order="RDLU"),
    migong.Grid(costs=[[1, 0, np.inf], [0.1, 1e-9, 3]], zero="free", diagonals="any"),
    migong.Grid(np.zeros((2, 2, 3))),
    migong.generate(4, 4, seed=1, thin_walls=True),
    migong.parse("S~G\n...", cost={"~": 1.5}),
]


@pytest.mark.parametrize("grid", GRIDS)
def test_a_grid_and_its_answers_survive_pickling(grid: migong.Grid) -> None:
    copy, path, field = pickle.loads(pickle.dumps((grid, grid.solve(), grid.distances())))
    assert type(copy) is type(grid)
    assert copy.solve() == path
    assert np.array_equal(copy.distances(), field)


def test_an_error_survives_pickling() -> None:
    with pytest.raises(migong.Error) as refusal:
        migong.Grid(costs=[[0]])
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (str(copy), copy.kind) == (str(refusal.value), "zero_cost")


def test_a_pickle_of_a_later_version_is_refused() -> None:
    state = GRIDS[0].__getstate__()
    with pytest.raises(migong.Error, match="later version"):
        migong.Grid.__new__(migong.Grid).__setstate__((state[0] + 1, *state[1:]))


def test_threads_share_a_grid() -> None:
    random = np.random.default_rng(5)
    grid = migong.Grid(costs=random.integers(1, 9, (60, 60)))
    starts, goals = random.integers(0, 60, (2, 200, 2))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(grid.solve, starts, goals)) == list(map(grid.solve, starts, goals))


def endless_batch() -> Any:
    random = np.random.default_rng(1)
    grid = migong.Grid(costs=random.integers(1, 99, (1500, 1500)))
    return lambda: grid.solve_many(*random.integers(0, 1500, (2, 100_000, 2)))


def endless_list() -> Any:
    return lambda: migong.Grid(np.zeros((12, 12))).paths(limit=10**15, all_paths=True)


def endless_count() -> Any:
    return lambda: migong.Grid(np.zeros((12, 12))).count(all_paths=True, paths=1)


@pytest.mark.parametrize("prepare", [endless_batch, endless_list, endless_count])
def test_ctrl_c_stops_long_work(prepare: Callable[[], Any]) -> None:
    work = prepare()
    # A job that a script starts in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer runs Python code, so it fires only if the work has let go of the interpreter.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()
