// The cells' colours and walls, as an image with at most one pixel for each cell.
//
// Where cells share a pixel, it is as much wall as they are, and never so little that a thin wall
// would vanish. Its other colour is that of its first open cell.

import { clamp } from "../common/numbers.ts";
import type { View } from "./camera.ts";
import { BELOW, type Maze, RIGHT, rowOf, SOLID } from "./maze.ts";
import { FLOOR, LOOKS, type Palette } from "./palette.ts";

/** Shares of a pixel, out of 256. */
const WHOLE = 256;
const FAINTEST_WALL = 120;
const BROKEN_WALL = 150;

/** What colours the cells. */
export interface Tint {
  /** A shade, or one of the palette's other looks. */
  lookOf(cell: number): number;
  /** Visits the cells that may look different in `earlier`, or returns false if it can't tell. */
  eachChange?(earlier: Tint, visit: (cell: number) => void): boolean;
}

export const PLAIN: Tint = { lookOf: () => FLOOR };

export function newPen(): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
}

export class CellImage {
  readonly #pen = newPen();
  #bins: Bins | undefined;
  #shown: { tint: Tint; palette: Palette } | undefined;

  draw(pen: CanvasRenderingContext2D, view: View, tint: Tint, palette: Palette): void {
    if (!this.#bins?.covers(view)) {
      this.#bins = new Bins(view);
      this.#shown = undefined;
      Object.assign(this.#pen.canvas, { width: this.#bins.width, height: this.#bins.height });
    }
    const [bins, shown] = [this.#bins, this.#shown?.palette === palette ? this.#shown : undefined];
    if (shown?.tint !== tint) {
      const paint = bins.brush(tint, palette);
      if (!shown || !tint.eachChange?.(shown.tint, (cell) => paint(bins.pixelOf(cell)))) {
        for (let pixel = 0; pixel < bins.width * bins.height; pixel++) paint(pixel);
      }
      this.#pen.putImageData(bins.image, 0, 0);
      this.#shown = { tint, palette };
    }
    const scale = view.size * bins.span;
    const [x, y] = [view.left + bins.left * scale, view.top + bins.top * scale];
    pen.imageSmoothingEnabled = view.maze.pixels > 0 && scale < 3;
    pen.drawImage(this.#pen.canvas, x, y, bins.width * scale, bins.height * scale);
  }
}

/** The cells along a pixel's side. For a picture it changes in steps, to keep zooming smooth. */
function spanOf({ size, maze }: View): number {
  if (size >= 1) return 1;
  return maze.pixels ? 2 ** (Math.ceil(-4 * Math.log2(size)) / 4) : Math.round(1 / size);
}

/** The cells in and around a view, sorted into pixels. */
class Bins {
  readonly span: number;
  /** In pixels, from the maze's corner. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly image: ImageData;
  readonly #maze: Maze;
  readonly #holdsThinWalls: boolean;
  /** For each pixel, the cell that colours it, and how much of it is wall. */
  readonly #samples: Int32Array;
  readonly #walls: Uint16Array;

  constructor(view: View) {
    const { maze } = view;
    const span = (this.span = spanOf(view));
    const stretch = (first: number, end: number, cells: number) => {
      const margin = (end - first) / 8;
      const [from, to] = [first - margin, end + margin].map((at) =>
        Math.floor(clamp(at, 0, cells - 1)),
      );
      return [Math.floor(from / span), Math.floor(to / span) + 1 - Math.floor(from / span)];
    };
    [this.left, this.width] = stretch(view.firstCol, view.endCol, maze.cols);
    [this.top, this.height] = stretch(view.firstRow, view.endRow, maze.rows);
    this.image = new ImageData(this.width, this.height);
    this.#maze = maze;
    this.#holdsThinWalls = maze.hasThinWalls && view.size < 2;
    this.#samples = new Int32Array(this.width * this.height);
    this.#walls = new Uint16Array(this.width * this.height);
    this.#measure();
  }

  #measure(): void {
    const { cells, rows, cols } = this.#maze;
    const edges = (first: number, count: number, most: number) =>
      new Int32Array(count + 1).map((_, at) => Math.min(most, Math.ceil((first + at) * this.span)));
    const [xs, ys] = [edges(this.left, this.width, cols), edges(this.top, this.height, rows)];
    // In quarters of a cell. Each of a cell's thin walls is one, and so is the post between them.
    const quarters = new Uint8Array(2 * SOLID).map((_, bits) => {
      const thin = Number((bits & BELOW) > 0) + Number((bits & RIGHT) > 0) + 1;
      return bits & SOLID ? 4 : this.#holdsThinWalls ? thin : 0;
    });
    const [samples, shares] = [this.#samples, this.#walls];
    for (let y = 0, pixel = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++, pixel++) {
        let walls = 0;
        let sample = ys[y] * cols + xs[x];
        for (let row = ys[y + 1] - 1; row >= ys[y]; row--) {
          for (let cell = row * cols + xs[x + 1] - 1; cell >= row * cols + xs[x]; cell--) {
            walls += quarters[cells[cell]];
            if (cells[cell] < SOLID) sample = cell;
          }
        }
        const share = (WHOLE * walls) / (4 * (xs[x + 1] - xs[x]) * (ys[y + 1] - ys[y]));
        samples[pixel] = sample;
        shares[pixel] = walls > 0 && !this.#holdsThinWalls ? Math.max(share, FAINTEST_WALL) : share;
      }
    }
  }

  covers(view: View): boolean {
    const { maze, firstCol, firstRow, endCol, endRow } = view;
    const corners = [firstRow * maze.cols + firstCol, (endRow - 1) * maze.cols + endCol - 1];
    return (
      maze.cells === this.#maze.cells &&
      spanOf(view) === this.span &&
      this.#holdsThinWalls === (maze.hasThinWalls && view.size < 2) &&
      corners.every((cell) => this.pixelOf(cell) >= 0)
    );
  }

  /** Negative for a cell that is not in the image. */
  pixelOf(cell: number): number {
    const x = Math.floor((cell % this.#maze.cols) / this.span) - this.left;
    const y = Math.floor(rowOf(this.#maze, cell) / this.span) - this.top;
    return x >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  /** What paints one pixel. */
  brush(tint: Tint, { pixels, wall }: Palette): (pixel: number) => void {
    const [out, { roughness }] = [new Uint32Array(this.image.data.buffer), this.#maze];
    const [samples, walls, isRough] = [this.#samples, this.#walls, roughness.length > 0];
    return (pixel) => {
      if (pixel < 0) return;
      const look = tint.lookOf(samples[pixel]);
      const colour = pixels[isRough ? roughness[samples[pixel]] * LOOKS + look : look];
      const share = walls[pixel] === WHOLE && look !== FLOOR ? BROKEN_WALL : walls[pixel];
      out[pixel] = share === 0 ? colour : blend(colour, wall, share);
    };
  }
}

/** Mixes two pixels, two of their channels at a time. */
function blend(under: number, over: number, share: number): number {
  const ALTERNATE = 0x00ff00ff;
  const even = (under & ALTERNATE) * (WHOLE - share) + (over & ALTERNATE) * share;
  const odd = ((under >>> 8) & ALTERNATE) * (WHOLE - share) + ((over >>> 8) & ALTERNATE) * share;
  return ((even >>> 8) & ALTERNATE) | (odd & ~ALTERNATE);
}
