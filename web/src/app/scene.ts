// Paints the maze with its answer, and whatever else the user has asked to see on it.

import { PLAIN, type Tint } from "../board/cells.ts";
import { drawFeatures } from "../board/features.ts";
import type { Ground } from "../board/ground.ts";
import { amount, type Point } from "../board/maze.ts";
import { FLOOR, SHADES } from "../board/palette.ts";
import type { Pen } from "../board/pen.ts";
import { drawCentreLine, drawRoute } from "../board/route.ts";
import { clamp, NONE } from "../common/numbers.ts";
import { type Bytes, column } from "../common/packet.ts";
import type { Ruling, Stroke } from "../engine/protocol.ts";
import type { Outcome } from "./session.ts";
import type { Ends } from "./work.ts";

/** The least radius of an end, in CSS pixels, which must be easy to find and to drag. */
const END_RADIUS = 9;
/** It shrinks as far as this to fit a picture's corridor. */
const SMALLEST_END_RADIUS = 6;
/** The least side of a cell, in CSS pixels, that holds a digit of its distance. */
const ROOM_FOR_DIGIT = 9;
/** How much of the picture the walls as understood cover. */
const VEIL = 0.8;

/** A drag that is under way. A picture is slow to solve, so it is solved only when the drag ends. */
export interface Sketch {
  end?: { ends: Ends; cell: number };
  stroke?: Stroke;
  /** Two corners of the part to keep. */
  crop?: [Point, Point];
}

export interface Extras extends Sketch {
  /** Whether to show the answer: the path, or what blocks it. */
  showsPath: boolean;
  showsWalls?: boolean;
  distances?: Distances;
  /** The user's own answer. */
  rulings?: Ruling[];
  cursor?: number;
}

export class Distances implements Tint {
  /** Negative for a cell that is out of reach. */
  readonly of: Float32Array | Float64Array;
  readonly farthest: number;

  constructor(packed: Bytes, scale: number, { maze }: Outcome) {
    const next = column(packed);
    this.of = new (maze.pixels ? Float32Array : Float64Array)(maze.cells.length);
    let farthest = Number.MIN_VALUE;
    for (let cell = 0; cell < this.of.length; cell++)
      farthest = Math.max(farthest, (this.of[cell] = next() / scale));
    this.farthest = farthest;
  }

  lookOf(cell: number): number {
    return this.of[cell] < 0 ? FLOOR : Math.floor(((SHADES - 1) * this.of[cell]) / this.farthest);
  }
}

/** A picture's opening is a row of ends, for which the end of the route's line stands. */
export function shownEnds({ maze, route, line }: Outcome, ends: Ends): number[] {
  const point = line?.points.at(ends === "starts" ? 0 : -1);
  if (point) return [Math.floor(point[1]) * maze.cols + Math.floor(point[0])];
  if (!maze.pixels || maze[ends].length < 2) return maze[ends];
  return [route.at(ends === "starts" ? 0 : -1) ?? maze[ends][maze[ends].length >> 1]];
}

export function paintScene(pen: Pen, ground: Ground, outcome: Outcome, extras: Extras): void {
  const { context, view } = pen;
  const { backdrop, route, line, doubtfulLine, waypoints } = outcome;
  const { distances, end, showsPath, rulings = [], cursor = NONE } = extras;
  backdrop?.draw(pen);
  context.globalAlpha = backdrop ? VEIL : 1;
  if (!backdrop || extras.showsWalls || distances) ground.draw(pen, distances ?? PLAIN);
  context.globalAlpha = 1;
  if (backdrop && !extras.showsWalls)
    outcome.work.changes?.strokes.forEach((it) => drawStroke(pen, it));
  if (extras.stroke) drawStroke(pen, extras.stroke);

  const digits = distances ? amount(view.maze, distances.farthest).length : Infinity;
  const hasNumbers = view.hasRoom(ROOM_FOR_DIGIT * Math.max(2.4, digits));
  if (showsPath && line) drawCentreLine(pen, line);
  else if (showsPath && waypoints) drawLines(pen, waypoints);
  else if (showsPath) drawRoute(pen, route, "path", hasNumbers ? 0.2 : 0.32);
  if (showsPath && doubtfulLine) drawCentreLine(pen, doubtfulLine, 1, true);
  for (const ruling of rulings) drawRuling(pen, ruling);
  if (distances && hasNumbers)
    drawNumbers(pen, distances, new Set(showsPath ? (waypoints ?? route) : []));
  else pen.ownCosts(() => false);
  drawFeatures(pen);
  for (const [one, other] of showsPath ? outcome.blockers : []) {
    pen.cross((view.x(one) + view.x(other)) / 2, (view.y(one) + view.y(other)) / 2, "wrong");
  }
  for (const cell of outcome.candidates) pen.badge(cell, "?", "current", END_RADIUS);
  const [starts, goals] = (["starts", "goals"] as const).map((ends) =>
    end?.ends === ends ? [end.cell] : shownEnds(outcome, ends),
  );
  const fitting = line ? (0.4 * line.corridor * view.size) / view.ratio : END_RADIUS;
  pen.ends(starts, goals, clamp(fitting, SMALLEST_END_RADIUS, END_RADIUS));
  for (const cell of rulings.flatMap(faultOf)) pen.cross(view.x(cell), view.y(cell), "wrong");
  pen.rulers();
  if (extras.crop) drawCrop(pen, extras.crop);
  if (cursor !== NONE) pen.ring(cursor, "current", 0.06);
}

function drawNumbers(pen: Pen, distances: Distances, route: Set<number>): void {
  pen.view.eachCell((cell) => {
    if (distances.of[cell] < 0) return;
    if (route.has(cell)) pen.badge(cell, "", "path");
    pen.number(cell, amount(pen.view.maze, distances.of[cell]), route.has(cell) ? "card" : "ink");
  });
}

function drawLines(pen: Pen, waypoints: number[]): void {
  const { context, view, palette } = pen;
  context.beginPath();
  for (const cell of waypoints) context.lineTo(view.x(cell), view.y(cell));
  pen.stroke(palette.css.path, Math.max(2.5 * view.ratio, 0.2 * view.size));
}

/** The cell that an illegal step enters, or at which a path goes astray, if there is one. */
function faultOf({ cells, illegalStep, astray }: Ruling): number[] {
  const place = illegalStep ?? astray;
  return place === null ? [] : cells.slice(0, place + 1).slice(-1);
}

function drawRuling(pen: Pen, ruling: Ruling): void {
  const { cells, isRight, illegalStep, astray } = ruling;
  const sound = cells.slice(0, illegalStep ?? astray ?? undefined);
  const rest = astray === null ? faultOf(ruling) : cells.slice(astray);
  if (rest.length > 0) drawRoute(pen, [...sound.slice(-1), ...rest], "wrong", 0.12);
  drawRoute(pen, sound, isRight ? "start" : "current", 0.24);
}

/** A mend on a picture, in a colour that shows on any ink. */
function drawStroke(pen: Pen, { cells, radius, cost }: Stroke): void {
  const { context, view, palette } = pen;
  context.beginPath();
  for (const cell of [cells[0], ...cells]) context.lineTo(view.x(cell), view.y(cell));
  context.globalAlpha = 0.85;
  pen.stroke(cost === 0 ? "#8a3ffc" : palette.css.waiting, (2 * radius + 1) * view.size);
  context.globalAlpha = 1;
}

function drawCrop({ context, view }: Pen, corners: [Point, Point]): void {
  const [[x, y], [toX, toY]] = corners.map(([x, y]) => [
    view.left + x * view.size,
    view.top + y * view.size,
  ]);
  const outside = new Path2D();
  outside.rect(view.left, view.top, view.maze.cols * view.size, view.maze.rows * view.size);
  outside.rect(x, y, toX - x, toY - y);
  context.fillStyle = "#00000099";
  context.fill(outside, "evenodd");
}
