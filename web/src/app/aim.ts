// Works out which cells and walls the pointer means.

import type { View } from "../board/camera.ts";
import { isWall, type Maze, type Point, rowOf } from "../board/maze.ts";
import { clamp, NONE } from "../common/numbers.ts";

/** How near a fingertip must come to an end, in CSS pixels. */
const REACH = 22;

export function middleOf(maze: Maze, cell: number): Point {
  return [(cell % maze.cols) + 0.5, rowOf(maze, cell) + 0.5];
}

/** The nearest point that is in the maze. */
export function within({ rows, cols }: Maze, [x, y]: Point): Point {
  return [clamp(x, 0, cols - 0.01), clamp(y, 0, rows - 0.01)];
}

/** Of `cells`, the nearest to `point`, if any is within reach. `isFine` narrows the reach. */
export function nearest(view: View, cells: number[], point: Point, isFine = false): number {
  let [found, least] = [
    NONE,
    Math.max(0.5, ((isFine ? REACH / 2.5 : REACH) * view.ratio) / view.size),
  ];
  for (const cell of cells) {
    const [x, y] = middleOf(view.maze, cell);
    const gap = Math.hypot(x - point[0], y - point[1]);
    if (gap <= least) [found, least] = [cell, gap];
  }
  return found;
}

/** The open cell at `point`, or the nearest within reach of it, or NONE. */
export function openCellNear(view: View, point: Point): number {
  const [x, y] = within(view.maze, point);
  for (let ring = 0; ring <= Math.max(1, (REACH * view.ratio) / view.size); ring++) {
    const around = [];
    for (let along = -ring; along <= ring; along++) {
      for (const side of [-ring, ring])
        around.push(view.cellOf([x + along, y + side]), view.cellOf([x + side, y + along]));
    }
    const gap = (cell: number) =>
      Math.hypot(...middleOf(view.maze, cell).map((at, axis) => at - [x, y][axis]));
    const open = around.filter((cell) => cell !== NONE && !isWall(view.maze, cell));
    if (open.length > 0) return open.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
  }
  return NONE;
}

/** The points after `from` on the way to `to`, at most `spacing` apart. */
export function pointsAlong(from: Point, to: Point, spacing: number): Point[] {
  const count = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / spacing));
  return Array.from({ length: count }, (_, at): Point => {
    const share = (at + 1) / count;
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  });
}

/**
 * The side of its cell that `point` is nearest, as in a `Stroke`. It `isClear` if the point is on
 * that line and away from its ends, so that a drag along one wall builds none across it.
 */
export function sideAt([x, y]: Point): { side: number; isClear: boolean } {
  const gaps = [1 - (y % 1), 1 - (x % 1), y % 1, x % 1];
  const [least, next] = gaps.toSorted((a, b) => a - b);
  return { side: gaps.indexOf(least), isClear: least < 0.25 && next > 0.35 };
}
