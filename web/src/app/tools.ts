// What a drag on the maze does. Each proposes its work as it goes, so the path follows at once.

import type { View } from "../board/camera.ts";
import type { Drag } from "../board/gestures.ts";
import { isWall, type Point, rowOf } from "../board/maze.ts";
import { NONE } from "../common/numbers.ts";
import type { Changes, Stroke } from "../engine/protocol.ts";
import { openCellNear, pointsAlong, sideAt, within } from "./aim.ts";
import type { Session } from "./session.ts";
import { withChanges } from "./work.ts";

export type Ends = "starts" | "goals";

/** A picture is slow to solve, so it is solved when the drag ends, and meanwhile shows a sketch. */
export interface Sketch {
  end?: { ends: Ends; cell: number };
  stroke?: Stroke;
}

export interface Hand {
  session: Session;
  view: View;
  sketch: (sketch: Sketch) => void;
}

/** Makes a drag of `change`, which gives the changes so far for each point, if they are new. */
function dragOf(
  { session, view, sketch }: Hand,
  change: (point: Point, before: Changes) => [Changes, Sketch] | undefined,
): Drag {
  const [base, before, gesture] = [session.latest, session.changes, {}];
  const isLive = !view.maze.pixels;
  let made: Changes | undefined;
  return {
    move(point) {
      const changed = before && change(point, before);
      if (!base || !changed) return;
      made = changed[0];
      if (isLive) void session.propose(withChanges(base, made), gesture);
      else sketch(changed[1]);
    },
    end(kept) {
      if (!base || !made) return;
      if (isLive && !kept) void session.propose(base, gesture);
      else if (!kept) sketch({});
      else if (!isLive)
        void session.propose(withChanges(base, made), gesture).then(() => sketch({}));
    },
  };
}

/** Moves the end at `held`. Without one, or on a picture, the new end replaces all of its kind. */
export function moveEnd(hand: Hand, ends: Ends, held = NONE): Drag {
  let last = held;
  return dragOf(hand, (point, before) => {
    const cell = openCellNear(hand.view, point);
    if (cell === NONE || cell === last) return undefined;
    last = cell;
    const others =
      held === NONE || hand.view.maze.pixels
        ? []
        : before[ends].filter((it) => it !== held && it !== cell);
    return [{ ...before, [ends]: [cell, ...others] }, { end: { ends, cell } }];
  });
}

export interface Brush {
  /** The cost to paint, or 0 for wall. */
  cost: number;
  /** In cells. */
  radius: number;
  /** Whether a stroke that starts on a wall takes walls down. */
  toggles: boolean;
}

export function paint(hand: Hand, { cost, radius, toggles }: Brush): Drag {
  const [{ view }, { maze }] = [hand, hand.view];
  const [cells, sides, seen]: [number[], number[], Set<number>] = [[], [], new Set()];
  let last: Point | undefined;
  return dragOf(hand, (point, before) => {
    const count = cells.length;
    for (const passed of pointsAlong(last ?? point, point, Math.max(0.2, radius / 2))) {
      // A line on the maze's edge can be hit from outside.
      const inside = within(maze, passed);
      const isNear =
        maze.hasThinWalls && Math.hypot(inside[0] - passed[0], inside[1] - passed[1]) < 0.3;
      const [cell, { side, isClear }] = [view.cellOf(isNear ? inside : passed), sideAt(inside)];
      const key = maze.hasThinWalls ? 4 * cell + side : cell;
      if (cell === NONE || seen.has(key) || (maze.hasThinWalls && last && !isClear)) continue;
      const isBuilt = maze.hasThinWalls ? (maze.cells[cell] >> side) & 1 : isWall(maze, cell);
      if (toggles && cells.length === 0 && isBuilt) cost = 1;
      seen.add(key);
      cells.push(cell);
      if (maze.hasThinWalls) sides.push(side);
    }
    last = point;
    if (cells.length === count) return undefined;
    const stroke = { cost, radius, cells: [...cells], sides: [...sides] };
    return [{ ...before, strokes: [...before.strokes, stroke] }, { stroke }];
  });
}

/** Tells `visit` of each cell on the way. A finger may stray into a wall, or cut its corner. */
export function trace(view: View, visit: (cell: number) => void): Drag {
  const { maze } = view;
  const walls = new Set<number>();
  let [last, lastPoint]: [number, Point | undefined] = [NONE, undefined];
  const enter = (cell: number) => {
    const down = rowOf(maze, cell) - rowOf(maze, last);
    const across = (cell % maze.cols) - (last % maze.cols);
    const corners = Math.abs(down * across) === 1 ? [last + across, cell - across] : [];
    const isCut = corners.some((it) => walls.has(it));
    const corner = isCut ? corners.find((it) => !isWall(maze, it)) : undefined;
    if (corner !== undefined) visit(corner);
    else if (Math.abs(down) + Math.abs(across) > 1) walls.forEach((wall) => visit(wall));
    walls.clear();
    if (cell !== last) visit((last = cell));
  };
  return {
    move(point) {
      for (const passed of pointsAlong(lastPoint ?? point, point, 0.05)) {
        const cell = view.cellOf(passed);
        if (cell === NONE) continue;
        if (last !== NONE && cell !== last && isWall(maze, cell)) walls.add(cell);
        else enter(cell);
      }
      lastPoint = point;
    },
    end: () => undefined,
  };
}
