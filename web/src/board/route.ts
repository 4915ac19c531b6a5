// Draws a path: its steps as a line, its jumps as dashed arcs, and the walls that it breaks.

import { clamp } from "../common/numbers.ts";
import type { View } from "./camera.ts";
import { type CentreLine, isWall, isWallBetween, type Maze, type Point, rowOf } from "./maze.ts";
import type { Colour } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** Above this many cells, a path on tiny cells is a hairline, which is far quicker to stroke. */
const LONGEST_THICK = 20_000;

/** A lane's distance from the middle of its cell, as a share of it, and the least cell for lanes. */
const LANE = 0.15;
const ROOM_FOR_LANES = 16;

export function isJump(maze: Maze, from: number, to: number): boolean {
  const across = Math.abs((from % maze.cols) - (to % maze.cols));
  return !maze.slides && (across > 1 || Math.abs(rowOf(maze, from) - rowOf(maze, to)) > 1);
}

/** Each teleport's twin. */
function teleports({ features }: Maze): Map<number, number> {
  const all = features.filter(({ kind }) => kind === "teleport");
  const twins = all.flatMap((one) =>
    all
      .filter((it) => it !== one && it.symbol === one.symbol)
      .map((it) => [one.cell, it.cell] as const),
  );
  return new Map(twins);
}

/** Whether a path comes back on itself, so that one line would not show its order. */
export function needsLanes(view: View, cells: ArrayLike<number>): boolean {
  return view.hasRoom(ROOM_FOR_LANES) && new Set(Array.from(cells)).size < cells.length;
}

/** A step in its own lane, with an arrowhead. */
function keepRight({ view }: Pen, steps: Path2D, from: number, to: number): void {
  const [x, y] = [view.x(from), view.y(from)];
  const length = Math.hypot(view.x(to) - x, view.y(to) - y) / view.size;
  const [dx, dy] = [(view.x(to) - x) / length, (view.y(to) - y) / length];
  const at = (ahead: number, aside = 0): Point => [
    x + ahead * dx - (LANE + aside) * dy,
    y + ahead * dy + (LANE + aside) * dx,
  ];
  const [tip, barb] = [length / 2 + LANE / 2, LANE / 2];
  steps.lineTo(...at(LANE));
  steps.lineTo(...at(tip));
  for (const aside of [-barb, barb]) steps.lineTo(...at(tip - LANE, aside));
  steps.lineTo(...at(tip));
  steps.lineTo(...at(length - LANE));
}

/** `cells` run from the start, and `thickness` is a share of a cell. */
export function drawRoute(
  pen: Pen,
  cells: ArrayLike<number>,
  colour: Colour,
  thickness: number,
): void {
  const { view, context } = pen;
  const { maze } = view;
  const [steps, jumps, twins] = [new Path2D(), new Path2D(), teleports(maze)];
  const hasLanes = needsLanes(view, cells);
  const move = (from: number, to: number, goesOn: boolean) => {
    if (isJump(maze, from, to)) {
      const [x, y, dx, dy] = [
        view.x(from),
        view.y(from),
        view.x(to) - view.x(from),
        view.y(to) - view.y(from),
      ];
      const bulge = Math.min(0.3, (2 * view.size) / Math.hypot(dx, dy));
      const bend = (side: number): Point => [x + dx / 2 + side * dy, y + dy / 2 - side * dx];
      // Along an edge, an arc that bent outwards would be cut off.
      const [across, down] = [bend(bulge)[0] - view.left, bend(bulge)[1] - view.top];
      const isInside =
        Math.min(across, down, maze.cols * view.size - across, maze.rows * view.size - down) >= 0;
      jumps.moveTo(x, y);
      jumps.quadraticCurveTo(...bend(isInside ? bulge : -bulge), x + dx, y + dy);
      steps.moveTo(x + dx, y + dy);
      steps.lineTo(x + dx, y + dy);
    } else if (hasLanes) keepRight(pen, steps, from, to);
    else if (!goesOn) steps.lineTo(view.x(to), view.y(to));
  };
  if (cells.length > 0) steps.moveTo(view.x(cells[0]), view.y(cells[0]));
  for (let at = 1; at < cells.length; at++) {
    const [from, to] = [cells[at - 1], cells[at]];
    const entrance = twins.get(to);
    if (entrance === undefined || entrance === from) {
      move(
        from,
        to,
        cells[at + 1] - to === to - from && twins.size === 0 && !isJump(maze, to, cells[at + 1]),
      );
    } else {
      move(from, entrance, false);
      move(entrance, to, false);
    }
  }
  const isHairline = view.size < 2 && cells.length > LONGEST_THICK;
  const width = isHairline
    ? 1
    : Math.max(
        Math.min(2 * view.ratio, view.size + 1),
        view.size * (hasLanes ? LANE / 2 : thickness),
      );
  pen.stroke(pen.palette.css[colour], width, steps);
  const dash = Math.max(1.5 * view.ratio, width / 3);
  context.setLineDash([dash, 2.2 * dash]);
  pen.stroke(pen.palette.css[colour], dash, jumps);
  context.setLineDash([]);
  for (let at = 0; at < cells.length; at++) {
    const [from, to] = [cells[Math.max(0, at - 1)], cells[at]];
    if (isWall(maze, to)) pen.cross(view.x(to), view.y(to), colour);
    else if (maze.hasThinWalls && isWallBetween(maze, from, to))
      pen.cross((view.x(from) + view.x(to)) / 2, (view.y(from) + view.y(to)) / 2, colour);
  }
}

/** Draws a picture's route, or only the `share` of it that is nearest the goal. */
export function drawCentreLine(
  pen: Pen,
  { points, corridor }: CentreLine,
  share = 1,
  isDashed = false,
): void {
  const { left, top, size, ratio } = pen.view;
  const gaps = points
    .slice(1)
    .map(([x, y], at) => Math.hypot(x - points[at][0], y - points[at][1]));
  let rest = share * gaps.reduce((sum, gap) => sum + gap, 0);
  const line = new Path2D();
  let [x, y] = points[gaps.length];
  line.moveTo(left + x * size, top + y * size);
  for (let at = gaps.length - 1; at >= 0 && rest > 0; rest -= gaps[at--]) {
    const part = Math.min(1, rest / gaps[at]);
    [x, y] = [x + (points[at][0] - x) * part, y + (points[at][1] - y) * part];
    line.lineTo(left + x * size, top + y * size);
  }
  const width = clamp(0.45 * corridor * size, 2.5 * ratio, Math.max(7 * ratio, size));
  pen.context.setLineDash(isDashed ? [2 * width, 2.5 * width] : []);
  // The rim shows the route on a picture of its own colour.
  pen.stroke(pen.palette.css.card, Math.max(1.5 * width, width + 1.5 * ratio), line);
  pen.stroke(pen.palette.css[isDashed ? "wrong" : "path"], width, line);
  pen.context.setLineDash([]);
}
