// The maze on the screen, and what the pointer and the keys do to it.

import { computed, effect, signal } from "@preact/signals-core";

import type { Drag } from "../board/gestures.ts";
import { Ground } from "../board/ground.ts";
import { amountInFull, type Maze, nameOf, type Point } from "../board/maze.ts";
import { Pen } from "../board/pen.ts";
import { type Owner, Surface } from "../board/surface.ts";
import { type Child, iconButton, make } from "../common/dom.ts";
import { NONE } from "../common/numbers.ts";
import { fill, type Phrase } from "../common/phrase.ts";
import { middleOf, nearest, openCellNear, within } from "./aim.ts";
import { distances, rulings } from "./findings.ts";
import { ICONS } from "./icons.ts";
import { bind, latch, look, saying } from "./reactive.ts";
import { reshape } from "./reshaping.ts";
import { worded } from "./sayings.ts";
import { type Extras, paintScene, shownEnds } from "./scene.ts";
import { canRedo, canUndo, outcome, project, redo, report, undo } from "./session.ts";
import { toast } from "./toast.ts";
import { moveEnd, paint, sketch, trace } from "./tools.ts";
import {
  brush,
  chosenTool,
  cost,
  isLocked,
  isSecret,
  showsWalls,
  tab,
  type Tool,
  tool,
} from "./view.ts";
import { HINTS, WORDS } from "./words.ts";
import type { Ends } from "./work.ts";

/** The point of a cell that each key aims at, to build the thin wall there. */
const SIDES: Partial<Record<string, Point>> = {
  h: [-0.45, 0],
  j: [0, 0.45],
  k: [0, -0.45],
  l: [0.45, 0],
};
/** A smaller crop, in CSS pixels, was a slip of the finger. */
const LEAST_CROP = 16;

export class Desk implements Owner {
  readonly root: HTMLElement;
  readonly #surface = new Surface(this, WORDS.board);
  readonly #ground = new Ground();
  readonly #cursor = signal(NONE);
  /** Where the cursor last was, for the keys to go on from. */
  #rest = NONE;
  #isWaitingForFrame = false;

  readonly #extras = computed((): Extras => ({
    ...sketch.value,
    showsPath: !isSecret.value,
    showsWalls: showsWalls.value,
    distances: distances.value?.tint,
    rulings: rulings.value?.answer,
    cursor: this.#cursor.value,
  }));

  constructor() {
    const verdict = bind(saying(make("h2"), headline), () => ({
      className: outcome.value.verdict === "none" && !isSecret.value ? "verdict none" : "verdict",
    }));
    const place = saying(make("span", "place"), () => this.#place());
    verdict.ariaLive = place.ariaLive = "polite";
    const buttons = [
      bind(iconButton(ICONS.undo, WORDS.undo, undo), () => ({ disabled: !canUndo.value })),
      bind(iconButton(ICONS.redo, WORDS.redo, redo), () => ({ disabled: !canRedo.value })),
    ];
    this.root = make(
      "section",
      "desk",
      verdict,
      make("div", "desk-buttons", ...buttons, this.#surface.zoomButtons),
      this.#surface.root,
      make("p", "hint", saying(make("span"), hint), place),
    );
    computed(() => [project.value.id, this.maze.rows, this.maze.cols].join()).subscribe(() => {
      [this.#surface.camera.zoom, this.#cursor.value, this.#rest] = [1, NONE, NONE];
      this.root.style.setProperty("--shape", String(this.maze.rows / this.maze.cols));
    });
    chosenTool.subscribe(() => (sketch.value = {}));
    effect(() => void (this.root.dataset.tool = tool.value));
    computed(() => [outcome.value, this.#extras.value, look.value]).subscribe(() => this.redraw());
    addEventListener("keydown", (event) => this.#key(event));
  }

  get maze(): Maze {
    return outcome.value.maze;
  }

  get pointed(): number {
    return this.#cursor.value;
  }

  get focus(): number {
    if (document.activeElement !== this.#surface.canvas) return NONE;
    return this.#rest === NONE ? (shownEnds(outcome.value, "starts").at(0) ?? 0) : this.#rest;
  }

  pointAt(cell: number): void {
    this.#cursor.value = cell;
    if (document.activeElement === this.#surface.canvas && cell !== NONE) this.#rest = cell;
  }

  tap(point: Point, isTouch: boolean): void {
    if (isTouch) this.pointAt(NONE);
    if (tool.value !== "start" && tool.value !== "goal") return;
    const candidate = nearest(this.#surface.view, outcome.value.candidates, point);
    const isPut = this.#put(
      `${tool.value}s`,
      candidate === NONE ? point : middleOf(this.maze, candidate),
    );
    if (isPut && chosenTool.value !== "answer") chosenTool.value = "look";
  }

  grab(point: Point): Drag | undefined {
    const [{ view }, held] = [this.#surface, tool.value];
    if (view.cellOf(point) !== NONE) this.#rest = view.cellOf(point);
    if (held === "start" || held === "goal") return undefined;
    if (held === "crop") return this.#crop(point);
    if (held === "answer") return started(trace(view), point);
    if (isLocked.value) return undefined;
    const isAtWall =
      this.maze.hasThinWalls &&
      held !== "look" &&
      point.some((at) => Math.abs((at % 1) - 0.5) > 0.3);
    for (const ends of isAtWall ? [] : (["goals", "starts"] as const)) {
      const end = nearest(view, shownEnds(outcome.value, ends), point, held !== "look");
      if (end !== NONE) return moveEnd(view, ends, end);
    }
    return this.#stroke(point);
  }

  redraw(): void {
    if (this.#isWaitingForFrame) return;
    this.#isWaitingForFrame = true;
    requestAnimationFrame(() => {
      this.#isWaitingForFrame = false;
      const pen = new Pen(this.#surface.begin(), this.#surface.view);
      paintScene(pen, this.#ground, outcome.value, this.#extras.value);
    });
  }

  #place(): string {
    const [{ maze, pointed }, distance] = [this, distances.value?.tint.of[this.pointed] ?? -1];
    if (pointed === NONE) return "";
    return nameOf(maze, pointed) + (distance >= 0 ? ` · ${amountInFull(maze, distance)}` : "");
  }

  /** Says whether the end could be put there. */
  #put(ends: Ends, point: Point): boolean {
    const { view } = this.#surface;
    const isUsable = openCellNear(view, point) !== NONE;
    if (isUsable) started(moveEnd(view, ends), point).end(true);
    else toast(WORDS.noFloorThere);
    return isUsable;
  }

  #stroke(point: Point): Drag | undefined {
    const [{ view }, held] = [this.#surface, tool.value];
    if (held !== "wall" && held !== "erase" && held !== "cost") return undefined;
    const amount = { wall: 0, erase: 1, cost: cost.value }[held];
    if (amount === undefined) return void toast(WORDS.badCost);
    const { pixels } = this.maze;
    const radius = pixels ? Math.max(1, Math.round((brush.value * view.ratio) / view.size / 2)) : 0;
    return started(
      paint(view, { cost: amount, radius, toggles: held === "wall" && !pixels }),
      point,
    );
  }

  #crop(from: Point): Drag {
    const move = (to: Point) =>
      (sketch.value = { crop: [within(this.maze, from), within(this.maze, to)] });
    const end = (kept: boolean) => {
      const [corners, { size, ratio }] = [sketch.value.crop ?? [from, from], this.#surface.view];
      const along = (axis: number) => corners.map((corner) => Math.floor(corner[axis]));
      const [left, top] = [0, 1].map((axis) => Math.min(...along(axis)));
      const [cols, rows] = [0, 1].map((axis) => Math.abs(along(axis)[0] - along(axis)[1]) + 1);
      if (!kept || Math.min(rows, cols) * size < LEAST_CROP * ratio) {
        if (kept) toast(HINTS.crop);
        return void (sketch.value = {});
      }
      chosenTool.value = "look";
      reshape({ top, left, rows, cols, clears: false }).catch(report);
    };
    return { move, end };
  }

  #key(event: KeyboardEvent): void {
    const [key, { canvas, view }] = [event.key.toLowerCase(), this.#surface];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Where there is a tool to use, the page's keys are the maze's.
    const isFree =
      event.target instanceof Element && !event.target.matches("canvas, input, textarea, dialog *");
    const isIdle = event.target === document.body && this.#rest !== NONE;
    const isMeant = key === " " ? isIdle : isFree && key.startsWith("arrow");
    if (isMeant && ["edit", "check"].includes(tab.value)) {
      canvas.focus();
      this.#surface.key(event);
    } else if (event.target !== canvas) return;
    if (this.pointed === NONE) this.pointAt(this.focus);
    const [point, side, corner] = [
      middleOf(this.maze, this.pointed),
      SIDES[key],
      sketch.value.crop?.[0],
    ];
    const isPress = key === " " || key === "enter";
    if (/^[sg]$/.test(key) && !isLocked.value) this.#put(key === "s" ? "starts" : "goals", point);
    else if (side && this.maze.hasThinWalls)
      this.#stroke([point[0] + side[0], point[1] + side[1]])?.end(true);
    else if (isPress && tool.value === "crop" && corner) this.#crop(corner).end(true);
    else if (isPress && tool.value === "crop") sketch.value = { crop: [point, point] };
    else if (isPress && tool.value === "answer") started(trace(view), point);
    else if (isPress) (this.#stroke(point) ?? { end: () => this.tap(point, false) }).end(true);
    else if (corner) sketch.value = { crop: [corner, point] };
    if (isPress) event.preventDefault();
  }
}

/** A button that takes up a tool, or puts it down again. */
export function toolButton(name: Tool, ...children: Child[]): HTMLElement {
  const take = () => {
    chosenTool.value = tool.value === name ? "look" : name;
    document.querySelector(".desk")?.scrollIntoView({ block: "nearest" });
  };
  return latch(() => tool.value === name, take, ...children);
}

function started(drag: Drag, point: Point): Drag {
  drag.move(point);
  return drag;
}

function headline(): Phrase {
  const { headline, line, doubtfulLine, route, maze } = outcome.value;
  if (!headline && doubtfulLine && !isSecret.value) return WORDS.doubtful;
  if (!headline) return maze.starts.length && maze.goals.length ? WORDS.noAnswer : WORDS.needsEnds;
  if (isSecret.value) return WORDS.findTheWay;
  if (line) return fill(WORDS.solvedPicture, { steps: route.length - 1 });
  // A heading has no column to line up with, so a cost needs no trailing zeros.
  const [english, chinese] = worded(headline).map((it) =>
    it.replace(/(\.\d*[1-9])0+\b|\.0+\b/, "$1"),
  );
  return [english, chinese];
}

function hint(): Phrase {
  const { pixels, hasThinWalls } = outcome.value.maze;
  const wall = pixels ? WORDS.useBrush : hasThinWalls ? WORDS.useThinWall : WORDS.useWall;
  if (isLocked.value && tool.value === "look") return WORDS.locked;
  return tool.value === "wall" ? wall : HINTS[tool.value];
}
