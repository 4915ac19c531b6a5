// Which part of the maze a board shows.

import { clamp, NONE } from "../common/numbers.ts";
import { isBetweenLevels, levelPitch, type Maze, type Point, rowOf } from "./maze.ts";

/** In CSS pixels. */
const LARGEST_CELL = 96;
const LARGEST_PIXEL = 24;
const BORDER = 8;
const RULER = 18;

/** A bigger maze has no room for the numbers of its rows and columns. */
const MOST_NUMBERED = 64;

export class Camera {
  /** 1 shows the whole maze. */
  zoom = 1;
  /** The point of the maze in the middle of the board, while it is zoomed. */
  centre: Point = [0, 0];

  /** Zooms so that what is at `point` on the board stays there. */
  zoomAt(view: View, factor: number, point: Point): void {
    const fixed = view.pointAt(point);
    this.zoom = clamp(this.zoom * factor, 1, view.mostZoom);
    const shrink = view.size / view.sizeAt(this.zoom);
    this.centre = both((axis) => fixed[axis] + (view.centre[axis] - fixed[axis]) * shrink);
  }

  /** `drag` is in CSS pixels. */
  panBy(view: View, drag: Point): void {
    this.centre = both((axis) => view.centre[axis] - (drag[axis] * view.ratio) / view.size);
  }

  /** Brings `cell` as near the middle as wastes no room at an edge. */
  lookAt({ maze, room, size }: View, cell: number): void {
    const middle = [(cell % maze.cols) + 0.5, rowOf(maze, cell) + 0.5];
    this.centre = both((axis) => {
      const cells = axis === 0 ? maze.cols : maze.rows;
      const half = Math.min(room[axis] / size, cells) / 2;
      return clamp(middle[axis], half, cells - half);
    });
  }
}

function both(along: (axis: 0 | 1) => number): Point {
  return [along(0), along(1)];
}

/** The maze as it falls on one canvas, in that canvas's pixels. */
export class View {
  /** The room kept for the numbers of rows and columns, and for the names of levels. */
  readonly ruler: number;
  readonly caption: number;
  readonly room: Point;
  readonly mostZoom: number;
  /** A cell's side. */
  readonly size: number;
  readonly centre: Point;
  readonly left: number;
  readonly top: number;
  /** The cells in sight: from the first column and row, up to but not including the end. */
  readonly firstCol: number;
  readonly firstRow: number;
  readonly endCol: number;
  readonly endRow: number;
  readonly #fitting: number;
  readonly #middle: Point;

  /** `ratio` is the canvas's pixels in one CSS pixel. */
  constructor(
    readonly maze: Maze,
    { zoom, centre }: Camera,
    readonly width: number,
    readonly height: number,
    readonly ratio: number,
  ) {
    const cells = [maze.cols, maze.rows];
    const isNumbered = !maze.pixels && Math.max(maze.rows, levelPitch(maze) - 1) <= MOST_NUMBERED;
    this.ruler = isNumbered ? RULER * ratio : 0;
    this.caption = maze.levels > 1 ? RULER * ratio : 0;
    const kept = [this.ruler, this.ruler + this.caption];
    this.room = both((axis) =>
      Math.max(1, [width, height][axis] - kept[axis] - 2 * BORDER * ratio),
    );
    this.#middle = both((axis) => ([width, height][axis] + kept[axis]) / 2);
    const largest = (maze.pixels ? LARGEST_PIXEL : LARGEST_CELL) * ratio;
    this.#fitting = Math.min(this.room[0] / maze.cols, this.room[1] / maze.rows, largest);
    this.mostZoom = largest / this.#fitting;
    this.size = this.sizeAt(zoom);
    this.centre = both((axis) =>
      zoom > 1 ? clamp(centre[axis], 0, cells[axis]) : cells[axis] / 2,
    );
    this.left = Math.round(this.#middle[0] - this.centre[0] * this.size);
    this.top = Math.round(this.#middle[1] - this.centre[1] * this.size);
    this.firstCol = clamp(Math.floor(-this.left / this.size), 0, maze.cols - 1);
    this.firstRow = clamp(Math.floor(-this.top / this.size), 0, maze.rows - 1);
    this.endCol = clamp(Math.ceil((width - this.left) / this.size), 1, maze.cols);
    this.endRow = clamp(Math.ceil((height - this.top) / this.size), 1, maze.rows);
  }

  /**
   * A cell is a whole number of pixels, or a pixel a whole number of cells. Any other scale beats
   * against the maze's own lattice, and shows a tartan. A picture has no such lattice.
   */
  sizeAt(zoom: number): number {
    const exact = this.#fitting * Math.min(zoom, this.mostZoom) + 1e-9;
    if (this.maze.pixels) return exact;
    return exact >= 1 ? Math.floor(exact) : 1 / Math.ceil(1 / exact);
  }

  /** Whether a cell's side is at least this many CSS pixels. */
  hasRoom(side: number): boolean {
    return this.size >= side * this.ratio;
  }

  /** The middle of `cell`, from the left. */
  x(cell: number): number {
    return this.left + ((cell % this.maze.cols) + 0.5) * this.size;
  }

  /** The middle of `cell`, from the top. */
  y(cell: number): number {
    return this.top + (rowOf(this.maze, cell) + 0.5) * this.size;
  }

  /** The column and row, with fractions, at a point given in CSS pixels. */
  pointAt(point: Point): Point {
    return both(
      (axis) => this.centre[axis] + (point[axis] * this.ratio - this.#middle[axis]) / this.size,
    );
  }

  /** The cell that holds a point of the maze, or NONE. */
  cellOf([col, row]: Point): number {
    const { rows, cols } = this.maze;
    const cell = Math.floor(row) * cols + Math.floor(col);
    const isInside = row >= 0 && row < rows && col >= 0 && col < cols;
    return isInside && !isBetweenLevels(this.maze, cell) ? cell : NONE;
  }

  /** Whether all of `cell` is in sight. */
  shows(cell: number): boolean {
    const at = [this.x(cell), this.y(cell)];
    const reach = (axis: number) => (this.room[axis] - this.size) / 2 + BORDER * this.ratio;
    return at.every((along, axis) => Math.abs(along - this.#middle[axis]) <= reach(axis));
  }

  eachCell(visit: (cell: number) => void): void {
    for (let row = this.firstRow; row < this.endRow; row++) {
      for (let col = this.firstCol; col < this.endCol; col++) visit(row * this.maze.cols + col);
    }
  }
}
