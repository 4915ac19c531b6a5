// Draws what lies under every mark: the cells, the lines of the grid and the thin walls.

import { clamp } from "../common/numbers.ts";
import type { View } from "./camera.ts";
import { CellImage, newPen, type Tint } from "./cells.ts";
import { ABOVE, BELOW, LEFT, levelPitch, RIGHT } from "./maze.ts";
import type { Palette } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** The least side of a cell, in CSS pixels, at which the lines of the grid help. */
const ROOM_FOR_LINES = 9;

export class Ground {
  readonly #cells = new CellImage();
  readonly #thinWalls = newPen();
  #thinWallsFor: unknown[] = [];

  draw({ context, view, palette }: Pen, tint: Tint): void {
    const { maze, size, left, top } = view;
    const [pitch, height] = [levelPitch(maze) * size, maze.rows * size];
    this.#cells.draw(context, view, tint, palette);
    context.fillStyle = palette.css.lines;
    const hasLines = view.hasRoom(ROOM_FOR_LINES) && !maze.pixels;
    if (hasLines) {
      for (let col = view.firstCol; col < view.endCol; col++) {
        context.fillRect(left + col * size, top, 1, height);
      }
      for (let row = view.firstRow; row < view.endRow; row++) {
        context.fillRect(left, top + row * size, maze.cols * size, 1);
      }
    }
    // Floor is nearly the colour of the card, so a maze with no outer wall needs an outline.
    context.strokeStyle = hasLines && !maze.hasThinWalls ? palette.css.wall : palette.css.lines;
    context.lineWidth = 1;
    for (let level = 0; level < maze.levels; level++) {
      if (level + 1 < maze.levels)
        context.clearRect(left + (level + 1) * pitch - size, top, size, height);
      context.strokeRect(left + level * pitch - 0.5, top - 0.5, pitch - size + 1, height + 1);
    }
    if (!maze.hasThinWalls || size < 2) return;
    const key = [maze.cells, palette, view.width, view.height, size, left, top];
    if (key.some((part, at) => part !== this.#thinWallsFor[at])) {
      Object.assign(this.#thinWalls.canvas, { width: view.width, height: view.height });
      this.#thinWalls.putImageData(thinWalls(view, palette), 0, 0);
      this.#thinWallsFor = key;
    }
    context.drawImage(this.#thinWalls.canvas, 0, 0);
  }
}

/** Written straight into pixels, since a canvas takes too long over a million rectangles. */
function thinWalls(view: View, { wall }: Palette): ImageData {
  const { width, height, size, maze } = view;
  const image = new ImageData(width, height);
  const out = new Uint32Array(image.data.buffer);
  const fill = (x: number, y: number, across: number, down: number) => {
    const [right, bottom] = [Math.min(x + across, width), Math.min(y + down, height)];
    for (let row = Math.max(y, 0); row < bottom; row++) {
      for (let col = Math.max(x, 0); col < right; col++) out[row * width + col] = wall;
    }
  };
  const thickness = Math.round(clamp(size / 8, 1, 6 * view.ratio));
  const [length, shift] = [size + thickness, Math.floor(thickness / 2)];
  for (let row = view.firstRow; row < view.endRow; row++) {
    for (let col = view.firstCol; col < view.endCol; col++) {
      const sides = maze.cells[row * maze.cols + col];
      const x = view.left + col * size - shift;
      const y = view.top + row * size - shift;
      if (sides & BELOW) fill(x, y + size, length, thickness);
      if (sides & RIGHT) fill(x + size, y, thickness, length);
      if (sides & ABOVE) fill(x, y, length, thickness);
      if (sides & LEFT) fill(x, y, thickness, length);
    }
  }
  return image;
}
