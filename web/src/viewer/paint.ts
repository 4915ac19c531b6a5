// Paints a moment over the cells' colours, in as much detail as there is room for.

import { drawFeatures } from "../board/features.ts";
import { amount, isWall } from "../board/maze.ts";
import type { Pen } from "../board/pen.ts";
import { drawCentreLine, drawRoute, isJump, needsLanes } from "../board/route.ts";
import { NONE } from "../common/numbers.ts";
import type { Moment } from "./moment.ts";

/** The least side of a cell, in CSS pixels, at which each detail is legible. */
const ROOM_FOR = { arrows: 12, tags: 18, numbers: 30, longNumbers: 54 };
/** A tag only counts more states than this, and the cell's note lists them. */
const MOST_TAGS = 3;

export function paintMoment(pen: Pen, moment: Moment, frontier: number[]): void {
  const [{ view }, { run, walked }] = [pen, moment];
  const { maze } = view;
  const areShort = run.hasWholeCosts && run.highestCost < 1000 && maze.labels.costUnit === 1;
  const hasNumbers = view.hasRoom(areShort ? ROOM_FOR.numbers : ROOM_FOR.longNumbers);
  const cellsOf = (entries: number[]) => entries.map((entry) => run.cell[entry]).reverse();
  if (moment.current !== NONE) pen.ring(run.cell[moment.current], "current", 0.09);
  const route = cellsOf(run.wayBack.slice(0, walked));
  // A path in two lanes has arrowheads of its own, which point the other way.
  const laned = new Set(needsLanes(view, route) ? route : []);
  if (view.hasRoom(ROOM_FOR.arrows) && !run.retreats) arrows(pen, moment, hasNumbers, laned);
  if (run.retreats) drawRoute(pen, cellsOf(wayTo(moment, frontier.at(0) ?? NONE)), "current", 0.1);
  else if (walked === 0) jumpsJustMade(pen, moment);
  if (run.head.line && walked > 0) drawCentreLine(pen, run.head.line, walked / run.wayBack.length);
  else drawRoute(pen, route, "path", hasNumbers ? 0.24 : 0.36);
  pen.ownCosts((cell) => moment.entryOf(cell) !== NONE);
  if (hasNumbers) numbers(pen, moment, laned.size > 0);
  drawFeatures(pen);
  // A picture's opening is a row of ends, of which one stands for all.
  const shown = (ends: number[]) => (maze.pixels ? ends.slice(ends.length >> 1).slice(0, 1) : ends);
  pen.ends(shown(maze.starts), shown(maze.goals));
  if (view.hasRoom(ROOM_FOR.tags)) stateTags(pen, moment);
  pen.rulers();
}

/** The entries from `entry` back to its start. */
function wayTo({ run }: Moment, entry: number): number[] {
  const way = [];
  for (; entry !== NONE; entry = run.predecessor(entry)) way.push(entry);
  return way;
}

function jumpsJustMade(pen: Pen, moment: Moment): void {
  const { cell } = moment.run;
  for (const entry of moment.current === NONE ? [] : moment.added()) {
    const move = [cell[moment.current], cell[entry]];
    if (isJump(pen.view.maze, move[0], move[1])) drawRoute(pen, move, "current", 0.15);
  }
}

/**
 * Gives the states of a cell that its arrows and number are about. On the path it is the one that
 * the walk back last passed, or will first. Elsewhere they are those in play, or else the last.
 */
function statesShown(moment: Moment): (cell: number) => number[] {
  const { run, walked, current } = moment;
  const coming = walked > 0 ? run.wayBack.slice(walked).reverse() : [];
  const path = new Map(
    [...coming, ...run.wayBack.slice(0, walked)].map((it) => [run.cell[it], it]),
  );
  return (cell) => {
    const [onPath, all] = [path.get(cell), moment.statesOf(cell)];
    const live = all.filter((entry) => entry === current || moment.isWaiting(entry));
    return onPath !== undefined ? [onPath] : live.length > 0 ? live : all.slice(-1);
  };
}

function arrows(pen: Pen, moment: Moment, hasNumber: boolean, bare: Set<number>): void {
  const [{ view, palette }, { run }, shown] = [pen, moment, statesShown(moment)];
  // Beside a number, the arrow moves out to the edge that it points at.
  const [tail, fullTip, barb] = hasNumber ? [0.33, 0.62, 0.1] : [-0.2, 0.2, 0.15];
  const [onTaken, onWaiting] = [new Path2D(), new Path2D()];
  const draw = (entry: number) => {
    if (run.predecessor(entry) === NONE) return;
    const [cell, before] = [run.cell[entry], run.cell[run.predecessor(entry)]];
    const [x, y] = [view.x(cell), view.y(cell)];
    const gap = [view.x(before) - x, view.y(before) - y];
    const [dx, dy] = gap.map((along) => (along * view.size) / Math.max(...gap.map(Math.abs), 1));
    const short = (barb * view.size) / Math.hypot(dx, dy);
    const isWaiting = moment.isWaiting(entry);
    const [path, tip] = isWaiting ? [onWaiting, Math.min(fullTip, 0.48)] : [onTaken, fullTip];
    // After a jump, the arrow has only its head.
    const shaft = isJump(view.maze, before, cell) ? [] : [[tail, 0]];
    for (const [ahead, aside] of [...shaft, [tip - short, short], [tip - short, -short]]) {
      path.moveTo(x + ahead * dx - aside * dy, y + ahead * dy + aside * dx);
      path.lineTo(x + tip * dx, y + tip * dy);
    }
  };
  view.eachCell((cell) => bare.has(cell) || shown(cell).forEach(draw));
  const width = Math.max(view.ratio, view.size / 28);
  pen.stroke(palette.css.arrow, width, onTaken);
  pen.stroke(palette.css["on-waiting"], width, onWaiting);
}

/** Each reached cell's cost so far, unless it has a mark. */
function numbers(pen: Pen, moment: Moment, hasLanes: boolean): void {
  const [{ run }, { maze }, shown] = [moment, pen.view, statesShown(moment)];
  const walked = new Set(run.wayBack.slice(0, moment.walked).map((entry) => run.cell[entry]));
  const marked = new Set(maze.features.map(({ cell }) => cell));
  pen.view.eachCell((cell) => {
    const [entry = NONE] = shown(cell);
    const isCovered = walked.has(cell) && (hasLanes || isWall(maze, cell));
    if (entry === NONE || marked.has(cell) || isCovered) return;
    const isWaiting = moment.isWaiting(entry);
    if (walked.has(cell)) pen.badge(cell, "", "path");
    else if (run.retreats && isWaiting) pen.badge(cell, "", "waiting");
    const colour = walked.has(cell) ? "card" : isWaiting ? "on-waiting" : "ink";
    pen.number(cell, amount(maze, run.cost[entry]), colour);
  });
}

/** A tag in the corner of each waiting cell, with what each walker there carries. */
function stateTags(pen: Pen, moment: Moment): void {
  const [{ context, view, palette }, { run }] = [pen, moment];
  if (run.tag.length === 0) return;
  view.eachCell((cell) => {
    const waiting = moment.statesOf(cell).filter((entry) => moment.isWaiting(entry));
    const all = waiting.map((entry) => run.tagOf(entry)?.brief || "–");
    const brief = all.length > MOST_TAGS ? `×${all.length}` : all.join(" ");
    if (brief === "" || brief === "–") return;
    const height = Math.max(9 * view.ratio, view.size * 0.24);
    const width = height * (0.6 * brief.length + 0.6);
    const [x, y] = [
      view.x(cell) + (view.size - width) / 2,
      view.y(cell) - view.size / 2 + height * 0.4,
    ];
    context.fillStyle = palette.css.ink;
    context.beginPath();
    context.roundRect(x - width / 2, y - height * 0.65, width, height * 1.3, height / 3);
    context.fill();
    pen.text(brief, x, y, height, palette.css.card, 700);
  });
}
