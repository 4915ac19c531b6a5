"""Tower defence: each turn a tower is built in the creeps' way, and one field leads them all."""

import numpy as np

import migong

GATE, BASE = (4, 0), (4, 20)

grid = migong.Grid(np.zeros((9, 21)), diagonals="clear")
field = grid.distances(goal=BASE)
creeps = np.empty((0, 2), int)

for _ in range(30):
    creeps = np.vstack([creeps, GATE])
    # The player builds half way along the road.
    road = list(field.path(GATE) or [])
    tower = road[len(road) // 2]
    grid.set_wall(tower)
    field.update()

    # A tower may not stand on a creep, or cut one off.
    if np.isinf(field[tuple(creeps.T)]).any():
        grid.set_wall(tower, False)
        field.update()
    creeps = field.next_step(creeps[(creeps != BASE).any(axis=1)])

picture = np.where(grid.walls, "T", ".")
picture[tuple(creeps.T)] = "c"
print("\n".join(map("".join, picture)))
