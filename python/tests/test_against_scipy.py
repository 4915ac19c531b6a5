"""Seeded comparisons with SciPy's Dijkstra."""

import itertools
from typing import Any

import numpy as np
import pytest
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

import migong

Floats = NDArray[np.float64]


def terrain(kind: str, random: np.random.Generator, shape: tuple[int, ...]) -> Floats:
    costs: Any = {
        "plain": np.ones(shape),
        "bytes": random.integers(1, 256, shape),
        "words": random.integers(1, 2**32, shape),
        "floats": random.uniform(0.1, 2, shape).astype(np.float32),
        "wide": 10 ** random.uniform(-9, 9, shape),
        "free": random.integers(0, 3, shape),
    }[kind]
    return np.where(random.random(shape) < 0.25, np.inf, costs.astype(np.float64))


def reference(
    costs: Floats, start: tuple[int, ...], diagonals: str, most_axes: int = 2, spacing: Any = 1
) -> Floats:
    edges = []
    is_open, numbers = np.isfinite(costs), np.arange(costs.size).reshape(costs.shape)
    for cell in map(tuple, np.argwhere(is_open)):
        for step in itertools.product([-1, 0, 1], repeat=costs.ndim):
            to, axes = tuple(np.add(cell, step)), np.count_nonzero(step)
            if min(to) < 0 or np.any(np.equal(to, costs.shape)) or not is_open[to] or axes == 0:
                continue
            if axes == 1 or (
                (diagonals == "any" and axes <= most_axes)
                or (diagonals == "clear" and is_open[cell[0], to[1]] and is_open[to[0], cell[1]])
            ):
                length = np.linalg.norm(np.multiply(step, spacing))
                edges.append((costs[to] * length, numbers[cell], numbers[to]))
    weights, tails, heads = zip(*edges, strict=True)
    graph = csr_matrix((weights, (tails, heads)), shape=(costs.size, costs.size))
    field: Floats = dijkstra(graph, indices=numbers[start]).reshape(costs.shape)
    return field


@pytest.mark.parametrize("diagonals", ["none", "clear", "any"])
@pytest.mark.parametrize("kind", ["plain", "bytes", "words", "floats", "wide", "free"])
def test_fields_and_paths_cost_what_scipy_says(kind: str, diagonals: Any) -> None:
    random = np.random.default_rng(list(f"{kind} {diagonals}".encode()))
    costs = terrain(kind, random, (37, 41))
    cells = np.argwhere(np.isfinite(costs))
    start, goals = tuple(random.choice(cells)), random.choice(cells, 60)
    expected = reference(costs, start, diagonals)
    grid = migong.Grid(costs=costs, zero="free", diagonals=diagonals)
    np.testing.assert_allclose(grid.distances(start), expected, rtol=1e-6)

    for goal, path in zip(goals, grid.solve_many(start, goals), strict=True):
        assert (path.cost if path else np.inf) == pytest.approx(expected[tuple(goal)], 1e-6, 0)
        alone = grid.solve(start, goal)
        assert (alone.cost if alone else np.inf) == pytest.approx(expected[tuple(goal)], 1e-6, 0)
        assert path == alone or (kind, diagonals) != ("plain", "none")
        if path:
            walked: Any = np.asarray(path)
            steps = np.diff(walked, axis=0)
            assert (path[0], path[-1]) == (start, tuple(goal))
            assert np.abs(steps).max(initial=0) <= 1
            paid = costs[tuple(walked[1:].T)] @ np.hypot(*steps.T)
            assert paid == pytest.approx(path.cost, 1e-6, 0)


@pytest.mark.parametrize("spacing", [1, 30, (2.5, 1, 1), (0.1, 3, 7)])
@pytest.mark.parametrize("connectivity", [6, 18, 26])
@pytest.mark.parametrize("kind", ["plain", "bytes", "floats", "wide"])
def test_three_axes_are_levels(kind: str, connectivity: Any, spacing: Any) -> None:
    costs = terrain(kind, np.random.default_rng(3), (4, 9, 7))
    costs[0, 0, 0] = costs[3, 8, 6] = 1
    expected = reference(costs, (0, 0, 0), "any", [6, 18, 26].index(connectivity) + 1, spacing)
    grid = migong.Grid(costs=costs, connectivity=connectivity, spacing=spacing)
    np.testing.assert_allclose(grid.distances((0, 0, 0)), expected, rtol=1e-6)
    path = grid.solve((0, 0, 0), (3, 8, 6))
    assert path
    assert path[-1] == (3, 8, 6)
    assert path.cost == pytest.approx(expected[3, 8, 6], 1e-6, 0)
    assert grid.check(path)
    field = grid.distances(goal=(3, 8, 6))
    assert field[0, 0, 0] == pytest.approx(path.cost, 1e-6, 0)
    assert field[field.next_step((0, 0, 0))] <= field[0, 0, 0]
