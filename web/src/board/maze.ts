// A maze to draw, as `Film::maze` packs it. A cell is its place in reading order.
//
// The levels of a maze lie side by side in one floor plan, with a column of wall between them.

import { clamp, rounded, roundedCost } from "../common/numbers.ts";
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
  /** What the packet has multiplied the costs by. */
  costScale: number;
  /** The range of costs that the shades span. */
  terrain: { cheapest: number; dearest: number };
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
  /** The cost of entering each cell, or 0 for a wall. Empty if every cost is 1. */
  costs: Float64Array;
  /** For each cell, how much dearer than the cheapest it looks. Empty if none is dearer. */
  roughness: Uint8Array;
}

export function unpackMaze(packet: Bytes): Maze {
  const { head, parts } = unpack(packet);
  const [cells, packedCosts] = parts;
  const [{ costScale, terrain }, next] = [head as Head, column(packedCosts)];
  const costs = new Float64Array(packedCosts.length > 0 ? cells.length : 0);
  for (let cell = 0; cell < costs.length; cell++) costs[cell] = next() / costScale;
  return { ...(head as Head), cells, costs, roughness: roughnessOf(costs, terrain) };
}

function roughnessOf(costs: Float64Array, { cheapest, dearest }: Head["terrain"]): Uint8Array {
  const height = (cost: number) => Math.log(cost) - Math.log(cheapest);
  const scale = (ROUGHNESSES - 1) / height(dearest);
  // The packet has rounded the costs to seven digits, which may have raised the cheapest.
  const isRough = (cost: number) => cost > cheapest * (1 + 1e-6);
  return new Uint8Array(dearest > cheapest ? costs.length : 0).map((_, cell) =>
    isRough(costs[cell]) ? clamp(Math.ceil(scale * height(costs[cell])), 1, ROUGHNESSES - 1) : 0,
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

/** A cost in the user's unit, short enough for a cell. */
export function amount({ labels }: Maze, cost: number): string {
  return roundedCost(cost * labels.costUnit, 3, 1e6);
}

/** Likewise, for a sentence. */
export function amountInFull({ labels }: Maze, cost: number): string {
  return roundedCost(cost * labels.costUnit, 6, 1e16);
}
