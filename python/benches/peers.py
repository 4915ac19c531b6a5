"""Races migong against other packages, from a NumPy array to a path and in a game's turn.

pip install . pyastar2d dijkstra3d tcod scikit-image && python python/benches/peers.py

Each package gets the array in the dtype and order that it likes best, made beforehand. Whatever it
does with that is timed, up to an array of cells. All steps are straight, and all costs must agree.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import dijkstra3d
import numpy as np
import pyastar2d
import skimage.graph
import tcod.path
from numpy.typing import NDArray

import migong

SIDE = 1025
START, GOAL = (1, 1), (SIDE - 2, SIDE - 2)
ROUNDS = 5

Costs = NDArray[np.float64]
Run = Callable[[], Any]


def maps() -> Iterator[tuple[str, Costs]]:
    """Yield each map's name and its costs, with inf for a wall."""
    random = np.random.default_rng(1)
    shape = SIDE, SIDE

    def plain(*, has_halls: bool = False, **options: Any) -> Costs:
        walls = migong.generate(SIDE, SIDE, seed=1, **options).walls
        if has_halls:
            walls[:4, :4] = walls[-4:, -4:] = False
        return np.where(walls, np.inf, 1.0)

    yield "winding maze", plain()
    yield "the same, with a hall at each end", plain(has_halls=True)
    yield "branching maze", plain(kind="kruskal")
    yield "maze with loops", plain(kind="kruskal", loops=0.1)
    yield "30% obstacles", plain(has_halls=True, kind="obstacles")
    yield "open field", np.ones(shape)
    yield "costs 1 to 9", random.integers(1, 10, shape).astype(np.float64)
    rows, cols = np.indices(shape)
    hills = np.round(128 + 127 * np.sin(rows / 61) * np.cos(cols / 47 + np.sin(rows / 113)))
    yield "hills 1 to 255", hills
    walled = np.where(random.random(shape) < 0.2, np.inf, random.integers(1, 100, shape))
    walled[:4, :4] = walled[-4:, -4:] = 1
    yield "costs and 20% walls", walled
    yield "float costs", random.uniform(1, 10, shape).astype(np.float32).astype(np.float64)


def contestants(costs: Costs) -> dict[str, Run]:
    """Return a run for each package."""
    walls = np.isinf(costs)
    single = costs.astype(np.float32)
    fortran = np.asfortranarray(single)
    is_whole = np.array_equal(costs, np.round(costs))
    # tcod takes only integers, so floats are given to it in thousandths.
    whole = np.where(walls, 0, np.round(costs * (1 if is_whole else 1000))).astype(np.int32)

    def with_migong() -> Any:
        return np.asarray(migong.solve(costs=single, start=START, goal=GOAL))

    def with_migong_walls() -> Any:
        return np.asarray(migong.solve(walls, START, GOAL))

    def with_tcod() -> Any:
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=whole, cardinal=1, diagonal=0))
        finder.add_root(START)
        return finder.path_to(GOAL)

    def with_skimage() -> Any:
        route = skimage.graph.route_through_array(
            costs, START, GOAL, fully_connected=False, geometric=False
        )
        return np.asarray(route[0])

    def with_dijkstra3d(**options: bool) -> Run:
        return lambda: dijkstra3d.dijkstra(fortran, START, GOAL, connectivity=4, **options)

    return {
        "migong": with_migong_walls if costs[~walls].max() == 1 else with_migong,
        "pyastar2d": lambda: pyastar2d.astar_path(single, START, GOAL, allow_diagonal=False),
        "dijkstra3d": with_dijkstra3d(),
        "dijkstra3d A*": with_dijkstra3d(compass=True),
        "dijkstra3d both ways": with_dijkstra3d(bidirectional=True),
        "tcod": with_tcod,
        "scikit-image": with_skimage,
    }


def milliseconds(run: Run, rounds: int = ROUNDS) -> float:
    """Return the least processor time of a few runs."""
    times = []
    for _ in range(rounds):
        before = time.process_time()
        run()
        times.append(time.process_time() - before)
    return 1000 * min(times)


def race(costs: Costs) -> dict[str, float]:
    """Return each package's time. Of dijkstra3d's searches, the fastest that is right counts."""
    times: dict[str, float] = {}
    least = None
    for name, run in contestants(costs).items():
        paid = costs[tuple(np.asarray(run(), np.int64)[1:].T)].sum()
        least = least or paid
        assert paid >= least * (1 - 1e-6), f"{name} found a cheaper path"
        if paid <= least * (1 + 1e-3):
            package = name.split()[0]
            times[package] = min(milliseconds(run), times.get(package, np.inf))
    return times


def small_jobs() -> Iterator[tuple[str, Run, Run, int]]:
    """Yield each job's name, migong's run, its rival's, and how many of them are timed at once."""
    random = np.random.default_rng(2)
    level = random.choice(np.array([0, 1, 1, 1, 3], np.int8), (60, 90))
    hero, orc, door = (30, 45), (24, 49), (5, 5)
    level[hero] = level[orc] = level[door] = 1
    grid = migong.Grid(costs=level, zero="wall", diagonals="any", diagonal_cost=1)
    finder, horde = tcod.path.AStar(level, diagonal=1), np.argwhere(level)[::20]

    def spread(part: NDArray[np.int8], source: tuple[int, int]) -> Any:
        far = tcod.path.maxarray(part.shape, np.int32)
        far[source] = 0
        return tcod.path.dijkstra2d(far, part, 1, 1, out=far)

    def after_an_edit(run: Run) -> Run:
        def edit_and_run() -> Any:
            grid.set_wall(door, True)
            grid.set_wall(door, False)
            return run()

        return edit_and_run

    def ask() -> Any:
        return (grid.solve(orc, hero) or [])[1]

    def ask_tcod() -> Any:
        return finder.get_path(*orc, *hero)[0]

    yield "a monster's next step", ask, ask_tcod, 1000
    yield "the same after two edits", after_an_edit(ask), ask_tcod, 1000
    yield (
        "the cells within a cost of 5",
        lambda: grid.within(hero, 5),
        lambda: np.argwhere(spread(level[25:36, 40:51], (5, 5)) <= 5),
        1000,
    )
    chase = after_an_edit(lambda: grid.distances(goal=hero).next_step(horde))
    yield f"two edits, a field, and steps for {len(horde)}", chase, lambda: spread(level, hero), 100
    raster, wells = random.uniform(1, 50, (SIDE, SIDE)), random.integers(0, SIDE, (20, 2))
    gis: migong.Options = {"diagonals": "any", "step_cost": "mean", "spacing": 30}
    yield (
        "cost distance, and the nearest of 20 wells",
        lambda: migong.distances(costs=raster, start=wells, **gis).nearest,
        lambda: skimage.graph.MCP_Geometric(raster, sampling=(30, 30)).find_costs(wells),
        1,
    )


def volume_jobs() -> Iterator[tuple[str, Run, Run]]:
    """Yield each job's name, migong's run and dijkstra3d's."""
    shape, first, last = (192, 192, 192), (0, 0, 0), (191, 191, 191)
    x, y, z = np.indices(shape)
    waves = np.sin(x / 11 + np.cos(z / 19)) * np.cos(y / 13) + np.sin(z / 9 + np.sin(y / 17))
    tunnels = np.where(waves > 0.5, np.inf, 1)
    tunnels[:, 0, 0] = tunnels[-1, :, 0] = tunnels[-1, -1] = 1
    noise = np.random.default_rng(3).uniform(0.1, 2, shape)
    for name, volume in (("noise", noise), ("smooth", 101 + 50 * waves), ("tunnels", tunnels)):
        costs = volume.astype(np.float32)
        fortran = np.asfortranarray(costs)
        ways: list[migong.Options] = [{"connectivity": 6}, {"connectivity": 26, "diagonal_cost": 1}]
        for options in ways:
            count = options["connectivity"]
            ours = partial(migong.distances, costs=costs, start=first, **options)
            theirs = partial(dijkstra3d.distance_field, fortran, first, connectivity=count)
            assert np.isclose(ours()[last], theirs()[last], rtol=1e-4)
            yield f"{name}, {count} neighbours", ours, theirs


def microseconds(run: Run, count: int) -> float:
    """Return the time of one run among `count` of them."""
    return 1000 / count * milliseconds(lambda: [run() is None for _ in range(count)])


def main() -> None:
    """Print the tables."""
    packages = ["migong", "pyastar2d", "dijkstra3d", "tcod", "scikit-image"]
    print(f"| Map | {' | '.join(packages)} | Against the faster of pyastar2d and dijkstra3d |")
    print("|---" + "|---:" * (len(packages) + 1) + "|")
    for name, costs in maps():
        times = race(costs)
        cells = [f"{times[it]:.3g}" if it in times else "wrong" for it in packages]
        rival = min(times.get(it, np.inf) for it in ("pyastar2d", "dijkstra3d"))
        print(f"| {name} | {' | '.join(cells)} | {rival / times['migong']:.3g}x |", flush=True)
    print("\n| Job | migong, µs | The rival, µs | Ratio |\n|---|---:|---:|---:|")
    for name, ours, theirs, count in small_jobs():
        own, rival = microseconds(ours, count), microseconds(theirs, count)
        print(f"| {name} | {own:.3g} | {rival:.3g} | {rival / own:.3g}x |")
    print("\n| Volume | migong | dijkstra3d | Ratio |\n|---|---:|---:|---:|")
    for name, ours, theirs in volume_jobs():
        own, rival = milliseconds(ours, 3), milliseconds(theirs, 3)
        print(f"| {name} | {own:.0f} | {rival:.0f} | {rival / own:.2g}x |", flush=True)


if __name__ == "__main__":
    main()
