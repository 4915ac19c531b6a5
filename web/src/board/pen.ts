// Draws marks and words on the cells of one frame.

import { spoken } from "../common/dom.ts";
import { clamp } from "../common/numbers.ts";
import { fill } from "../common/phrase.ts";
import type { View } from "./camera.ts";
import { amount, levelPitch, lineNumber } from "./maze.ts";
import { type Colour, currentPalette } from "./palette.ts";

/** The least side of a cell, in CSS pixels, at which its own cost is legible. */
const ROOM_FOR_COSTS = 22;

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: View,
    readonly palette = currentPalette(),
  ) {
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** `colour` is any CSS colour, and `height` is in the canvas's pixels. */
  text(words: string, x: number, y: number, height: number, colour: string, weight = 400): void {
    this.context.fillStyle = colour;
    this.context.font = `${weight} ${Math.round(height)}px ${this.palette.font}`;
    this.context.fillText(words, x, y + height * 0.05);
  }

  /** A number that fills its cell. */
  number(cell: number, digits: string, colour: Colour): void {
    const { view } = this;
    const height = view.size * Math.min(0.36, 0.92 / digits.length);
    this.text(digits, view.x(cell), view.y(cell), height, this.palette.css[colour], 600);
  }

  /** A disc, which is never smaller than `least` CSS pixels in radius. */
  badge(cell: number, letter: string, colour: Colour, least = 7): void {
    const { context, view, palette } = this;
    const [x, y, radius] = [
      view.x(cell),
      view.y(cell),
      Math.max(least * view.ratio, view.size * 0.35),
    ];
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    if (letter) this.stroke(palette.css.card, 2.5 * view.ratio);
    context.fillStyle = palette.css[colour];
    context.fill();
    this.text(letter, x, y, radius * 1.25, palette.css.card, 700);
  }

  ends(starts: number[], goals: number[], least?: number): void {
    for (const cell of starts) this.badge(cell, "S", "start", least);
    for (const cell of goals) this.badge(cell, "G", "path", least);
  }

  /** `thickness` is a share of the cell. */
  ring(cell: number, colour: Colour, thickness: number): void {
    const { context, view } = this;
    const side = Math.max(view.size, 8 * view.ratio);
    context.beginPath();
    context.roundRect(view.x(cell) - side / 2, view.y(cell) - side / 2, side, side, side / 6);
    this.stroke(this.palette.css[colour], Math.max(2.5 * view.ratio, side * thickness));
  }

  cross(x: number, y: number, colour: Colour): void {
    const { context, view } = this;
    const arm = Math.max(5 * view.ratio, view.size * 0.26);
    context.beginPath();
    for (const slope of [-1, 1]) {
      context.moveTo(x - arm, y - slope * arm);
      context.lineTo(x + arm, y + slope * arm);
    }
    this.stroke(this.palette.css.card, arm * 0.9);
    this.stroke(this.palette.css[colour], arm * 0.45);
  }

  /** Strokes `path`, or else the context's own. */
  stroke(colour: string, width: number, path?: Path2D): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width });
    if (path) this.context.stroke(path);
    else this.context.stroke();
  }

  /** What each cell that does not cost 1 would add, but for the ends and those that are `covered`. */
  ownCosts(covered: (cell: number) => boolean): void {
    const { view } = this;
    if (view.maze.costs.length === 0 || !view.hasRoom(ROOM_FOR_COSTS)) return;
    const ends = new Set([...view.maze.starts, ...view.maze.goals]);
    view.eachCell((cell) => {
      if ([0, 1].includes(view.maze.costs[cell]) || ends.has(cell) || covered(cell)) return;
      const words = `+${amount(view.maze, view.maze.costs[cell])}`;
      const height = Math.min(
        Math.max(view.size * 0.3, 10 * view.ratio),
        (1.3 * view.size) / words.length,
      );
      this.text(words, view.x(cell), view.y(cell), height, this.palette.css.ink);
    });
  }

  /** The names of the levels, and as many numbers of rows and columns as there is room for. */
  rulers(): void {
    const { context, view, palette } = this;
    const { ruler, caption, size, maze, ratio } = view;
    if (ruler + caption === 0) return;
    const [left, top] = [Math.max(view.left, ruler), Math.max(view.top, ruler + caption)];
    if (view.top < top) context.clearRect(0, 0, view.width, top);
    if (view.left < left) context.clearRect(0, 0, left, view.height);
    const stride = [1, 2, 5, 10].find((stride) => stride * size >= ruler) ?? 20;
    const height = clamp(size * 0.3, ruler * 0.6, ruler * 0.75);
    const write = (words: string, x: number, y: number) =>
      this.text(words, x, y, height, palette.css.muted);
    const pitch = levelPitch(maze);
    for (let level = 0; level < maze.levels; level++) {
      for (let col = 0; ruler > 0 && col < pitch - 1; col += stride) {
        write(lineNumber(maze, "perCol", col), view.x(level * pitch + col), top - ruler * 0.55);
      }
      if (caption === 0) continue;
      const number = maze.labels.firstLevel + level;
      const name =
        pitch * size > 56 * ratio ? fill(["Level {number}", "第 {number} 层"], { number }) : number;
      const x = view.left + (level * pitch + (pitch - 1) / 2) * size;
      this.text(spoken(name), x, top - ruler - caption / 2, caption * 0.72, palette.css.ink, 600);
    }
    for (let row = 0; ruler > 0 && row < maze.rows; row += stride) {
      write(lineNumber(maze, "perRow", row), left - ruler * 0.65, view.y(row * maze.cols));
    }
  }
}
