// The maze on the screen, and the tool in the user's hand.

import type { Drag } from "../board/gestures.ts";
import { Ground } from "../board/ground.ts";
import { amountInFull, type Maze, nameOf, type Point } from "../board/maze.ts";
import { Pen } from "../board/pen.ts";
import { type Owner, Surface } from "../board/surface.ts";
import { iconButton, make, say } from "../common/dom.ts";
import { NONE } from "../common/numbers.ts";
import { fill, type Phrase } from "../common/phrase.ts";
import { middleOf, nearest, within } from "./aim.ts";
import { ICONS } from "./icons.ts";
import { worded } from "./sayings.ts";
import { type Extras, paintScene, shownEnds } from "./scene.ts";
import type { Outcome, Session } from "./session.ts";
import { cropped } from "./sources.ts";
import { type Ends, type Hand, moveEnd, paint, trace } from "./tools.ts";
import { WORDS } from "./words.ts";
import { newWork, without } from "./work.ts";

export type Tool = "look" | "wall" | "erase" | "cost" | "start" | "goal" | "crop" | "answer";

/** The point of a cell that each key aims at, to build the thin wall there. */
const SIDES: Partial<Record<string, Point>> = {
  h: [-0.45, 0],
  j: [0, 0.45],
  k: [0, -0.45],
  l: [0.45, 0],
};
/** A smaller crop, in pixels, was a slip of the finger. */
const LEAST_CROP = 16;

export class Desk implements Owner {
  readonly root: HTMLElement;
  /** The cost that the cost tool paints, and a picture's brush in CSS pixels. */
  cost = 5;
  brush = 6;
  /** Is told of each cell that the answer tool touches. */
  onAnswer: (cell: number) => void = () => undefined;
  readonly #extras: Extras = { hidesPath: false, showsWalls: false, cursor: NONE };
  readonly #surface = new Surface(this, WORDS.board);
  readonly #ground = new Ground();
  readonly #verdict = make("h2", "verdict");
  readonly #hint = make("span");
  readonly #place = make("span", "place");
  readonly #listeners: (() => void)[] = [];
  #tool: Tool = "look";
  #outcome: Outcome;
  #isWaitingForFrame = false;

  constructor(
    readonly session: Session,
    outcome: Outcome,
  ) {
    this.#outcome = outcome;
    const undo = iconButton(ICONS.undo, WORDS.undo, () => session.undo());
    const redo = iconButton(ICONS.redo, WORDS.redo, () => session.redo());
    this.#verdict.ariaLive = this.#place.ariaLive = "polite";
    this.root = make(
      "section",
      "desk",
      this.#verdict,
      make("div", "desk-buttons", undo, redo, this.#surface.zoomButtons),
      this.#surface.root,
      make("p", "hint", this.#hint, this.#place),
    );
    this.#surface.canvas.addEventListener("keydown", (event) => this.#key(event));
    session.onChange(() => {
      [undo.disabled, redo.disabled] = [!session.canUndo, !session.canRedo];
      this.#follow(session.shown ?? outcome);
    });
  }

  get maze(): Maze {
    return this.#outcome.maze;
  }

  get pointed(): number {
    return this.#extras.cursor;
  }

  get focus(): number {
    const isByKeys = document.activeElement === this.#surface.canvas;
    return isByKeys ? (shownEnds(this.#outcome, "starts").at(0) ?? 0) : NONE;
  }

  get extras(): Readonly<Extras> {
    return this.#extras;
  }

  /** While an end is missing, a tap puts it. */
  get tool(): Tool {
    const { starts, goals } = this.maze;
    if (this.#tool !== "look" || (starts.length > 0 && goals.length > 0)) return this.#tool;
    return starts.length === 0 ? "start" : "goal";
  }

  set tool(tool: Tool) {
    this.#tool = tool;
    this.show({ crop: undefined });
  }

  /** `listener` is told of each change of the maze, the tool or the extras. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  show(extras: Partial<Extras>): void {
    Object.assign(this.#extras, extras);
    const isSecret = this.#extras.hidesPath || this.#extras.rulings !== undefined;
    const { verdict } = this.#outcome;
    say(this.#verdict, headlineOf(this.#outcome, isSecret)).dataset.verdict = isSecret
      ? ""
      : verdict;
    for (const listener of this.#listeners) listener();
    this.redraw();
  }

  pointAt(cursor: number): void {
    this.#extras.cursor = cursor;
    this.redraw();
  }

  tap(point: Point, isTouch: boolean): void {
    const { tool, view } = { tool: this.tool, view: this.#surface.view };
    if (tool !== "start" && tool !== "goal") return void (isTouch && this.pointAt(NONE));
    const candidate = nearest(view, this.#outcome.candidates, point);
    this.#put(`${tool}s`, candidate === NONE ? point : middleOf(this.maze, candidate));
    this.tool = "look";
  }

  grab(point: Point): Drag | undefined {
    const { tool, maze } = this;
    if (tool === "crop") return this.#crop(point);
    if (tool === "answer") return started(trace(this.#surface.view, this.onAnswer), point);
    for (const ends of tool === "start" || tool === "goal" ? [] : (["goals", "starts"] as const)) {
      const held = nearest(this.#hand.view, shownEnds(this.#outcome, ends), point, tool !== "look");
      const isAtWall =
        maze.hasThinWalls && tool !== "look" && point.some((at) => Math.abs((at % 1) - 0.5) > 0.3);
      if (held !== NONE && !isAtWall) return moveEnd(this.#hand, ends, held);
    }
    return this.#stroke(point);
  }

  redraw(): void {
    if (this.#isWaitingForFrame) return;
    this.#isWaitingForFrame = true;
    requestAnimationFrame(() => {
      this.#isWaitingForFrame = false;
      const [{ maze, pointed, tool }, { distances }] = [this, this.#extras];
      const distance =
        distances && distances.of[pointed] >= 0
          ? ` · ${amountInFull(maze, distances.of[pointed])}`
          : "";
      say(this.#place, pointed === NONE ? "" : nameOf(maze, pointed) + distance);
      say(this.#hint, hintFor(tool, maze));
      this.root.dataset.tool = tool;
      paintScene(
        new Pen(this.#surface.begin(), this.#surface.view),
        this.#ground,
        this.#outcome,
        this.#extras,
      );
    });
  }

  get #hand(): Hand {
    const sketch: Hand["sketch"] = ({ end, stroke }) => this.show({ end, stroke });
    return { session: this.session, view: this.#surface.view, sketch };
  }

  #follow(outcome: Outcome): void {
    const { maze, work } = outcome;
    if (work.source !== this.#outcome.work.source || maze.cells.length !== this.maze.cells.length) {
      this.#surface.camera.zoom = 1;
      Object.assign(this.#extras, {
        cursor: NONE,
        distances: undefined,
        crop: undefined,
        showsWalls: false,
      });
    }
    this.#outcome = outcome;
    this.root.style.setProperty("--shape", String(maze.rows / maze.cols));
    this.show({});
  }

  #put(ends: Ends, point: Point): void {
    started(moveEnd(this.#hand, ends), point).end(true);
  }

  #stroke(point: Point): Drag | undefined {
    const [{ tool, maze }, { size, ratio }] = [this, this.#surface.view];
    if (tool !== "wall" && tool !== "erase" && tool !== "cost") return undefined;
    const radius = maze.pixels ? Math.max(1, Math.round((this.brush * ratio) / size / 2)) : 0;
    const cost = { wall: 0, erase: 1, cost: this.cost }[tool];
    return started(
      paint(this.#hand, { cost, radius, toggles: tool === "wall" && !maze.pixels }),
      point,
    );
  }

  #crop(from: Point): Drag {
    const { backdrop, work } = this.#outcome;
    const move = (to: Point) =>
      this.show({ crop: [within(this.maze, from), within(this.maze, to)] });
    const end = (kept: boolean) => {
      const corners = this.#extras.crop ?? [from, from];
      const [x, y] = [0, 1].map((axis) => Math.floor(Math.min(corners[0][axis], corners[1][axis])));
      const [width, height] = [0, 1].map((axis) =>
        Math.ceil(Math.abs(corners[0][axis] - corners[1][axis])),
      );
      if (!kept || !backdrop || Math.min(width, height) < LEAST_CROP)
        return this.show({ crop: undefined });
      const source = cropped(backdrop.whole, [x, y, width, height], work.source.files[0].name);
      const { settings } = without(work, "from", "to", "metres", "unknown-free");
      void this.session.propose(newWork(source, settings)).then(() => (this.tool = "look"));
    };
    return { move, end };
  }

  #key(event: KeyboardEvent): void {
    const [key, { maze, tool, pointed }] = [event.key.toLowerCase(), this];
    if (pointed === NONE || event.ctrlKey || event.metaKey || event.altKey) return;
    const [point, side, corner] = [middleOf(maze, pointed), SIDES[key], this.#extras.crop?.[0]];
    const isPress = key === " " || key === "enter";
    if (key === "s" || key === "g") this.#put(key === "s" ? "starts" : "goals", point);
    else if (side && maze.hasThinWalls)
      this.#stroke([point[0] + side[0], point[1] + side[1]])?.end(true);
    else if (isPress && tool === "crop" && corner) this.#crop(corner).end(true);
    else if (isPress && tool === "crop") this.show({ crop: [point, point] });
    else if (isPress && tool === "answer") this.onAnswer(pointed);
    else if (isPress) (this.#stroke(point) ?? { end: () => this.tap(point, false) }).end(true);
    else if (corner) this.show({ crop: [corner, point] });
    if (isPress) event.preventDefault();
  }
}

function started(drag: Drag, point: Point): Drag {
  drag.move(point);
  return drag;
}

/** It must not give away an answer that `isSecret`. */
function headlineOf({ headline, line, doubtfulLine, route }: Outcome, isSecret: boolean): Phrase {
  if (!headline) return doubtfulLine && !isSecret ? WORDS.doubtful : WORDS.needsEnds;
  if (isSecret) return WORDS.findTheWay;
  return line ? fill(WORDS.solvedPicture, { steps: route.length - 1 }) : worded(headline);
}

function hintFor(tool: Tool, { pixels, hasThinWalls }: Maze): Phrase {
  const { dragEnds, useEraser, useCost, tapStart, tapGoal, useCrop, tapAnswer } = WORDS;
  const wall = pixels ? WORDS.useBrush : hasThinWalls ? WORDS.useThinWall : WORDS.useWall;
  const hints = {
    look: dragEnds,
    erase: useEraser,
    cost: useCost,
    crop: useCrop,
    answer: tapAnswer,
  };
  return { ...hints, wall, start: tapStart, goal: tapGoal }[tool];
}
