// Draws keys, doors, portals and one-way cells as what they are.

import { type Feature } from "./maze.ts";
import type { Pen } from "./pen.ts";

/** Outlines on a square from -12 to 12. */
const KEY = "M-2 0a4 4 0 1 0-8 0 4 4 0 0 0 8 0H10v4M5.5 0v3.5";
const DOOR = "M-9 11V-3a9 8 0 0 1 18 0V11z";
const RING = "M9 0a9 9 0 1 0-18 0A9 9 0 0 0 9 0";
const CHEVRONS = "M-7-6l6 6-6 6M1-6l6 6-6 6";
const TURNS: Partial<Record<string, number>> = { v: 1, "<": 2, "^": 3 };

/** Dark enough for white letters. A key and its door share one, and so do twins. */
const HUES = ["#b4530a", "#8a3ffc", "#007d79", "#c2187a", "#1565c0", "#5c7a00"];

export function colourOf(symbol: string): string {
  return HUES[(symbol.toLowerCase().charCodeAt(0) + HUES.length - 1) % HUES.length];
}

export function drawFeatures(pen: Pen): void {
  for (const feature of pen.view.maze.features) drawFeature(pen, feature);
}

function drawFeature(pen: Pen, { cell, kind, symbol }: Feature): void {
  const { context, view, palette } = pen;
  const [colour, scale] = [colourOf(symbol), Math.max(view.size, 9 * view.ratio) / 26];
  context.save();
  context.translate(view.x(cell), view.y(cell));
  context.scale(scale, scale);
  if (kind === "oneWay") {
    context.rotate(((TURNS[symbol] ?? 0) * Math.PI) / 2);
    pen.stroke(palette.css.ink, 1.8, new Path2D(CHEVRONS));
  } else if (kind === "door") {
    context.fillStyle = colour;
    context.fill(new Path2D(DOOR));
    pen.text(symbol, 0, 1, 14, "#ffffff", 700);
  } else {
    context.fillStyle = "#ffffff";
    context.fill(new Path2D(RING));
    if (kind === "teleport") context.setLineDash([2, 4.3]);
    if (kind !== "key") pen.stroke(colour, 3, new Path2D(RING));
    pen.text(symbol, 0, kind === "key" ? -4.5 : 0, kind === "key" ? 11 : 12, colour, 700);
    context.transform(0.7, 0, 0, 0.7, 0, 3.5);
    if (kind === "key") pen.stroke(colour, 2.4, new Path2D(KEY));
  }
  context.restore();
}
