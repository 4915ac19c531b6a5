// The user's own answer: reading it in their pattern, telling it from a maze, and drawing it.

import { isWall, levelPitch, rowOf } from "../board/maze.ts";
import type { Outcome } from "./session.ts";
import { has } from "./work.ts";

/** `text`, with each cell that is in the user's own pattern written in the usual way. */
export function inUsualPattern({ maze, work }: Outcome, text: string): string {
  if (!has(work, "cell-format") || /^\s*\d+\s*$/.test(text)) return text;
  const { pattern, perRow } = maze.labels;
  const literal = (symbol: string) =>
    symbol.trim() ? `\\u{${symbol.codePointAt(0)?.toString(16)}} *` : "\\s*";
  const pieces = pattern.map(([words, axis], at) => {
    // A number that the next one touches, as in `%r%c`, has to leave that its digits.
    const isTouched = pattern[at + 1]?.[0] === "" && pattern[at + 1][1] !== null;
    const number =
      axis === null ? "" : String.raw`(-?\d+(?:\.\d+)?)${isTouched ? "" : "(?!\\d) *"}`;
    return words.replace(/./gsu, literal) + number;
  });
  const axes = pattern.flatMap(([, axis]) => axis ?? []);
  // The level comes first, unless the column does.
  const usual = (perRow[0] === 0 ? [0, 1, 2] : [2, 0, 1]).filter((axis) => axes.includes(axis));
  const groups = usual.map((axis) => `$${axes.indexOf(axis) + 1}`);
  return text.replace(new RegExp(pieces.join(""), "gu"), `(${groups.join()})`);
}

/** Whether `text` is a number, "no path", moves, or cells, none of which a maze would be. */
export function looksLikeAnswer(outcome: Outcome, text: string): boolean {
  const claim = /^(-?[\d.]+ ?(steps?|cells?|turns?|[步格次])?|no path|无解|没有通路)[.。]?$/i;
  const moves = /^([DRUL上下左右↑↓←→,，\s]|->|up|down|left|right)+$/i;
  const groups = inUsualPattern(outcome, text).split(/[()（）[\]{}\n]|->|→/);
  const sizes = groups.map((group) => group.match(/\d+(\.\d+)?/g)?.length ?? 0);
  const cells = sizes.filter((size) => size > 1);
  const isOfCells =
    /[\d)\]}]\s*(->|→)\s*[\d([{]/.test(text) ||
    (cells.length > 1 &&
      cells.every((size) => size === 2) &&
      /[2-9]|[()]/.test(text) &&
      !/#/.test(text));
  const pairs = /^(\d+,\d+[ ;]+)+\d+,\d+$/;
  return [claim, moves, pairs].some((form) => form.test(text.trim())) || isOfCells;
}

/** The cells after `from` up to `to`, if one straight and open line joins them. */
function lineTo({ maze, hasDiagonals }: Outcome, from: number, to: number): number[] | undefined {
  const [down, across] = [
    rowOf(maze, to) - rowOf(maze, from),
    (to % maze.cols) - (from % maze.cols),
  ];
  if (down * across !== 0 && !(hasDiagonals && Math.abs(down) === Math.abs(across))) return;
  const stride = Math.sign(down) * maze.cols + Math.sign(across);
  const length = Math.max(Math.abs(down), Math.abs(across));
  const cells = Array.from({ length }, (_, at) => from + (at + 1) * stride);
  return cells.slice(0, -1).some((cell) => isWall(maze, cell)) ? undefined : cells;
}

/** The answer once the hand has come to `cell`, which `isFirst` if the hand has just come down. */
export function drawnTo(
  outcome: Outcome,
  drawn: number[],
  cell: number,
  isFirst: boolean,
): number[] {
  const { maze, work } = outcome;
  const [isStart, isGoal] = [maze.starts, maze.goals].map((ends) => ends.includes(cell));
  // The first touch need not be on the start itself.
  const inLine = maze.starts.filter((start) => lineTo(outcome, start, cell)).slice(0, 1);
  const begun = drawn.length > 0 || isStart || isGoal ? drawn : inLine;
  const last = begun.at(-1);
  if (last === undefined || last === cell) return last === cell ? drawn : [cell];
  const line = lineTo(outcome, last, cell);
  // Coming back to a cell takes back the steps since, unless a right answer may pass it twice.
  const mayTurnBack = has(work, "keys", "visit-all");
  if (!mayTurnBack && begun.includes(cell)) return begun.slice(0, begun.indexOf(cell) + 1);
  const isAtAnEnd = maze.goals.includes(last) && !has(work, "visit-all");
  if (isFirst && isStart && (!line || isAtAnEnd) && !maze.goals.includes(begun[0])) return [cell];
  // From a portal or an edge, the far side may be meant, and not the way there.
  const spans = (length: number, ...rules: string[]) =>
    line?.length === length - 1 && has(work, ...rules);
  const wraps =
    rowOf(maze, last) === rowOf(maze, cell)
      ? spans(levelPitch(maze) - 1, "wrap", "wrap-sides")
      : spans(maze.rows, "wrap");
  const jumps = wraps || maze.features.some((it) => it.cell === last && /port/.test(it.kind));
  return [...begun, ...(line && !jumps ? line : [cell])];
}
