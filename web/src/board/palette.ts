// The colours of the maze, taken from the style sheet.

import { preferences } from "../common/preferences.ts";
import { ROUGHNESSES } from "./maze.ts";

export const SHADES = 64;
/** How a cell can look, after the shades of a taken cell. */
export const [FLOOR, WAITING, DEAD_END, LOOKS] = [SHADES, SHADES + 1, SHADES + 2, SHADES + 3];

const NAMES = [
  ...["card", "ink", "muted", "floor", "lines", "wall", "terrain", "near", "far", "waiting"],
  ...["on-waiting", "dead-end", "arrow", "current", "path", "start", "wrong"],
] as const;
export type Colour = (typeof NAMES)[number];

function mix(from: number[], to: number[], share: number): number[] {
  return from.map((value, at) => value + (to[at] - value) * share);
}

function pixelsOf(colours: number[][]): Uint32Array {
  return new Uint32Array(new Uint8Array(colours.flatMap((rgb) => [...rgb, 255])).buffer);
}

export class Palette {
  readonly font: string;
  readonly css: Record<Colour, string>;
  /** A pixel for each roughness and look. */
  readonly pixels: Uint32Array;
  readonly wall: number;

  constructor(element = document.documentElement) {
    const style = getComputedStyle(element);
    const values = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
    this.font = style.fontFamily;
    this.css = Object.fromEntries(values) as Record<Colour, string>;
    const rgb = (name: Colour) =>
      [1, 3, 5].map((at) => parseInt(this.css[name].slice(at, at + 2), 16));
    const shades = Array.from({ length: SHADES }, (_, at) =>
      mix(rgb("near"), rgb("far"), at / SHADES),
    );
    const looks = [...shades, rgb("floor"), rgb("waiting"), rgb("dead-end")];
    const roughened = Array.from({ length: ROUGHNESSES }, (_, roughness) =>
      looks.map((look, at) =>
        mix(look, rgb("terrain"), at === WAITING ? 0 : (0.6 * roughness) / ROUGHNESSES),
      ),
    );
    this.pixels = pixelsOf(roughened.flat());
    [this.wall] = pixelsOf([rgb("wall")]);
  }
}

let current: Palette | undefined;
preferences.onChange(() => (current = undefined));

/** The palette for the reader's colours. It is a new value whenever they change. */
export function currentPalette(): Palette {
  return (current ??= new Palette());
}
