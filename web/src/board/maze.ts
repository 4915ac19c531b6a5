// A maze to draw, as `Film::maze` packs it. A cell is its place in reading order.
//
// The levels of a maze lie side by side in one sheet, with a column of wall between them.

import { clamp, rounded } from "../common/numbers.ts";
import { type Bytes, column, unpack } from "../common/packet.ts";

/** The bits of a cell: its thin walls, and whether it is all wall. */
export const [BELOW, RIGHT, ABOVE, LEFT, SOLID] = [1, 2, 4, 8, 16];
export const ROUGHNESSES = 8;

export type Point = readonly [x: number, y: number];

export interface Feature {
  cell: number;
  kind: "key" | "door" | "portal" | "teleport" | "oneWay";
  symbol: string;
}

/** A picture's route down the middle of its corridors, in cells. */
export interface CentreLine {
  points: Point[];
  corridor: number;
}

interface Labels {
  title: string;
  origin: number[];
  perRow: number[];
  perCol: number[];
  costUnit: number;
  /** A cell's name: text, and after each piece its coordinate 0 or 1, or 2 for its level. */
  pattern: [string, number | null][];
  firstLevel: number;
}

interface Head {
  rows: number;
  cols: number;
  levels: number;
  starts: number[];
  goals: number[];
  features: Feature[];
  hasThinWalls: boolean;
  equalCosts: boolean;
  /** Whether a long straight move is a slide, and not a jump. */
  slides: boolean;
  /** If the maze is a picture, the pixels along the side of a cell. Otherwise 0. */
  pixels: number;
  labels: Labels;
}

export type Maze = Readonly<Head & Cells>;

interface Cells {
  cells: Bytes;
  /** The cost of entering each cell. Empty if every cost is 1. */
  costs: Uint32Array;
  /** For each cell, how much dearer than the cheapest it looks. Empty if none is dearer. */
  roughness: Uint8Array;
}

export function unpackMaze(packet: Bytes): Maze {
  const { head, parts } = unpack(packet);
  const [cells, packedCosts] = parts;
  const costs = new Uint32Array(packedCosts.length > 0 ? cells.length : 0).map(column(packedCosts));
  return { ...(head as Head), cells, costs, roughness: roughnessOf(costs) };
}

function roughnessOf(costs: Uint32Array): Uint8Array {
  let [cheapest, dearest] = [Infinity, 0];
  for (const cost of costs) {
    if (cost > 0 && cost < cheapest) cheapest = cost;
    if (cost > dearest) dearest = cost;
  }
  const scale = (ROUGHNESSES - 1) / Math.log(dearest / cheapest);
  return new Uint8Array(dearest > cheapest ? costs.length : 0).map((_, cell) =>
    costs[cell] > cheapest
      ? clamp(Math.ceil(scale * Math.log(costs[cell] / cheapest)), 1, ROUGHNESSES - 1)
      : 0,
  );
}

export function rowOf(maze: Maze, cell: number): number {
  return Math.floor(cell / maze.cols);
}

export function isWall(maze: Maze, cell: number): boolean {
  return (maze.cells[cell] & SOLID) !== 0;
}

/** Whether two cells are neighbours with a thin wall between them. */
export function isWallBetween(maze: Maze, one: number, other: number): boolean {
  const [first, gap] = [Math.min(one, other), Math.abs(one - other)];
  const side = gap === maze.cols ? BELOW : gap === 1 ? RIGHT : 0;
  return (maze.cells[first] & side) !== 0;
}

/** The columns from one level's first to the next one's. */
export function levelPitch(maze: Maze): number {
  return (maze.cols + 1) / maze.levels;
}

export function isBetweenLevels(maze: Maze, cell: number): boolean {
  return ((cell % maze.cols) + 1) % levelPitch(maze) === 0;
}

/** The cell's position, in the user's notation. */
export function nameOf(maze: Maze, cell: number): string {
  const { origin, perRow, perCol, pattern, firstLevel } = maze.labels;
  const [row, across, pitch] = [rowOf(maze, cell), cell % maze.cols, levelPitch(maze)];
  const numbers = origin.map(
    (first, axis) => first + row * perRow[axis] + (across % pitch) * perCol[axis],
  );
  numbers.push(firstLevel + Math.floor(across / pitch));
  return pattern
    .map(([text, axis]) => text + (axis === null ? "" : rounded(numbers[axis], 3)))
    .join("");
}

/** The number of a row or a column, or nothing if positions do not count them. */
export function lineNumber({ labels }: Maze, along: "perRow" | "perCol", count: number): string {
  const number = labels.origin[labels[along].indexOf(1)] + count;
  return Number.isInteger(number) ? String(number) : "";
}

/** A cost in the user's unit. */
export function amount({ labels: { costUnit } }: Maze, cost: number): string {
  return rounded(cost * costUnit, clamp(Math.ceil(-Math.log10(costUnit)), 2, 9));
}
