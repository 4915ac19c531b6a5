// What a drag on the maze does. Each changes the work as it goes, so the path follows at once.

import { signal } from "@preact/signals-core";

import type { View } from "../board/camera.ts";
import type { Drag } from "../board/gestures.ts";
import { isWall, type Point, rowOf } from "../board/maze.ts";
import { NONE } from "../common/numbers.ts";
import type { Work } from "../engine/protocol.ts";
import { openCellNear, pointsAlong, sideAt, within } from "./aim.ts";
import { drawnTo } from "./answers.ts";
import type { Sketch } from "./scene.ts";
import { change, latest, outcome, settled } from "./session.ts";
import { changesTo, type Ends, endsOf, withEnds } from "./work.ts";

/** With diagonal steps, a hand has entered a cell only this near its middle. */
const CORE = 0.42;

export const sketch = signal<Sketch>({});

/** Makes a drag of `step`, which gives the work so far for each point, if that is new. */
function dragOf(view: View, step: (point: Point, base: Work) => [Work, Sketch] | undefined): Drag {
  const [base, gesture, isLive] = [latest.value, {}, !view.maze.pixels];
  let made: [Work, Sketch] | undefined;
  return {
    move(point) {
      const next = step(point, base);
      if (!next) return;
      made = next;
      if (isLive) change(made[0], gesture);
      else sketch.value = made[1];
    },
    end(kept) {
      if (made && kept !== isLive) change(kept ? made[0] : base, gesture);
      void settled().then(() => sketch.value === made?.[1] && (sketch.value = {}));
    },
  };
}

/** Moves the end at `held`. Without one, or on a picture, the new end replaces all of its kind. */
export function moveEnd(view: View, ends: Ends, held = NONE): Drag {
  let last = held;
  return dragOf(view, (point, base) => {
    const [{ maze }, cell] = [view, openCellNear(view, point)];
    if (cell === NONE || cell === last) return undefined;
    last = cell;
    const all = held === NONE || maze.pixels ? [] : endsOf(base, maze, ends);
    const others = all.filter((it) => it !== held && it !== cell);
    return [withEnds(base, maze, ends, [cell, ...others]), { end: { ends, cell } }];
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

export function paint(view: View, { cost, radius, toggles }: Brush): Drag {
  const { maze } = view;
  const [cells, sides]: number[][] = [[], []];
  // A stroke passes over the ends, or it would be there to be found when they are moved.
  const ends = (["starts", "goals"] as const).flatMap((it) => endsOf(latest.value, maze, it));
  const seen = new Set(maze.hasThinWalls || maze.pixels ? [] : ends);
  let last: Point | undefined;
  return dragOf(view, (point, base) => {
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
    const [before, stroke] = [
      changesTo(base, maze),
      { cost, radius, cells: [...cells], sides: [...sides] },
    ];
    return [{ ...base, changes: { ...before, strokes: [...before.strokes, stroke] } }, { stroke }];
  });
}

/** Draws the user's answer, a step for each cell. A finger may stray into a wall, or cut its corner. */
export function trace(view: View): Drag {
  const [{ maze }, { hasDiagonals }] = [view, outcome.value];
  const walls = new Set<number>();
  let [last, lastPoint]: [number, Point | undefined] = [NONE, undefined];
  const visit = (cell: number) => {
    const drawn = typeof latest.value.answer === "string" ? [] : latest.value.answer;
    const answer = drawnTo(outcome.value, drawn, cell, last === NONE);
    if (answer !== drawn) change({ ...latest.value, answer });
  };
  const enter = (cell: number) => {
    const down = rowOf(maze, cell) - rowOf(maze, last);
    const across = (cell % maze.cols) - (last % maze.cols);
    const isSlanted = last !== NONE && Math.abs(down * across) === 1;
    const corners = isSlanted && !hasDiagonals ? [last + across, cell - across] : [];
    const corner = corners.some((it) => walls.has(it))
      ? corners.find((it) => !isWall(maze, it))
      : undefined;
    if (corner !== undefined) visit(corner);
    else if (Math.abs(down) + Math.abs(across) > (hasDiagonals && isSlanted ? 2 : 1))
      walls.forEach(visit);
    walls.clear();
    if (cell !== last) visit(cell);
    last = cell;
  };
  return {
    move(point) {
      for (const passed of pointsAlong(lastPoint ?? point, point, 0.05)) {
        const cell = view.cellOf(passed);
        const isAtRim = hasDiagonals && Math.hypot(...passed.map((at) => (at % 1) - 0.5)) > CORE;
        if (cell === NONE || (isAtRim && last !== NONE)) continue;
        if (last !== NONE && cell !== last && isWall(maze, cell)) walls.add(cell);
        else enter(cell);
      }
      lastPoint = point;
    },
    end(kept) {
      // The hand may stop short of the last cell's middle.
      const cell = lastPoint ? view.cellOf(lastPoint) : NONE;
      if (kept && cell !== NONE && !isWall(maze, cell)) enter(cell);
    },
  };
}
