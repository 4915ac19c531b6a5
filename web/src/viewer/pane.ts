// Everything about one algorithm: its maze, counts, sentence, frontier and pseudocode.

import { Ground } from "../board/ground.ts";
import type { Maze, Point } from "../board/maze.ts";
import { Pen } from "../board/pen.ts";
import { type Owner, Surface } from "../board/surface.ts";
import { label, make, option, say } from "../common/dom.ts";
import { clamp, NONE } from "../common/numbers.ts";
import { Chips } from "./chips.ts";
import type { Clock } from "./clock.ts";
import type { Algorithm, Film } from "./film.ts";
import { Moment } from "./moment.ts";
import { paintMoment } from "./paint.ts";
import type { Run } from "./run.ts";
import { facts, sentence } from "./story.ts";
import { WORDS } from "./words.ts";

/** At speed the view stays put for this many milliseconds, since it would otherwise flicker. */
const CALM = 150;

/** What panes share. */
export interface Stage {
  readonly film: Film;
  readonly inspected: number;
  inspect(cell: number): void;
  pause(): void;
  /** Draws again, with every pane's camera set like that of `leader`. */
  refresh(leader?: Pane): void;
  choose(pane: Pane, algorithm: Algorithm): void;
}

export class Pane implements Owner {
  readonly root: HTMLElement;
  readonly surface: Surface;
  readonly #stage: Stage;
  readonly #ground = new Ground();
  readonly #chips = new Chips(() => this.#stage.pause());
  readonly #menu = label(make("select"), WORDS.algorithm);
  readonly #countNames = [make("span"), make("span"), make("span")];
  readonly #counts = [make("b"), make("b"), make("b")];
  readonly #note = make("dl", "note");
  readonly #sentence = make("p", "sentence");
  readonly #frontierName = make("h2");
  readonly #code = label(make("ol", "code"), WORDS.pseudocode);
  #moment: Moment;
  /** The beat whose cell was last brought into sight, and when. */
  #followed = 0;
  #followedAt = 0;

  constructor(stage: Stage, run: Run) {
    this.#stage = stage;
    this.#moment = new Moment(run, 0);
    this.surface = new Surface(this, WORDS.board);
    this.surface.root.append(Object.assign(this.#note, { hidden: true, ariaLive: "polite" }));
    this.#note.addEventListener("click", () => stage.inspect(NONE));
    this.#menu.append(...stage.film.menu.map(([algorithm, name]) => option(algorithm, name)));
    this.#menu.addEventListener("change", () => stage.choose(this, this.#menu.value));
    const counts = this.#counts.map((count, at) =>
      make("span", "count", this.#countNames[at], count),
    );
    this.root = make(
      "section",
      "pane",
      make("div", "top", this.#menu, make("div", "counts", ...counts)),
      this.surface.zoomButtons,
      this.surface.root,
      this.#sentence,
      make("div", "frontier", this.#frontierName, this.#chips.root),
      this.#code,
    );
    this.run = run;
  }

  get run(): Run {
    return this.#moment.run;
  }

  set run(run: Run) {
    this.#moment = new Moment(run, this.#moment.beat);
    this.#menu.value = run.algorithm;
    const names = run.retreats ? [WORDS.deadEnds, WORDS.onStack] : [WORDS.taken, WORDS.waiting];
    [...names, WORDS.reached].forEach((name, at) => say(this.#countNames[at], name));
    say(this.#frontierName, run.script.frontier);
    this.#code.replaceChildren(
      ...run.script.code.map(([depth, text]) => make("li", `depth-${depth}`, text)),
    );
  }

  get maze(): Maze {
    return this.#stage.film.maze;
  }

  get pointed(): number {
    return this.#stage.inspected;
  }

  get focus(): number {
    return this.run.cell[Math.max(0, this.#moment.current)];
  }

  pointAt(cell: number): void {
    this.#stage.inspect(cell);
  }

  /** A finger can't hover, so one tap opens a cell's note and another closes it. */
  tap(point: Point, isTouch: boolean): void {
    const { view } = this.surface;
    const cell = view.cellOf(point);
    const gap = Math.hypot(
      view.x(cell) - view.x(this.pointed),
      view.y(cell) - view.y(this.pointed),
    );
    const isSame = this.pointed !== NONE && (cell === this.pointed || gap < 12 * view.ratio);
    this.#stage.inspect(isTouch && isSame ? NONE : cell);
  }

  redraw(byHand: boolean): void {
    this.#stage.refresh(byHand ? this : undefined);
  }

  show({ beat, isFast, isPlaying }: Clock): void {
    const [moment, { maze, run }] = [new Moment(this.run, beat), this];
    if (moment.beat !== this.#moment.beat) this.#moment = moment;
    const frontier = moment.frontier();
    this.root.dataset.phase = moment.phase;
    const done = run.retreats ? moment.reached - frontier.length : moment.step;
    [done, frontier.length, moment.reached].forEach((count, at) => say(this.#counts[at], count));
    say(this.#sentence, sentence(maze, moment)).ariaLive = isPlaying ? "off" : "polite";
    const isLooping = isFast && (moment.phase === "take" || moment.phase === "add");
    const lit = isLooping ? 1 : moment.caption.line;
    [...this.#code.children].forEach((line, at) => (line.ariaCurrent = at === lit ? "step" : null));
    this.#chips.show(maze, moment, frontier, isPlaying);

    const context = this.surface.begin();
    const mayFollow = !isFast || performance.now() - this.#followedAt > CALM;
    if (this.#followed !== moment.beat && mayFollow) {
      [this.#followed, this.#followedAt] = [moment.beat, performance.now()];
      if (moment.current !== NONE || moment.beat === 0) this.surface.reveal(this.focus);
    }
    const pen = new Pen(context, this.surface.view);
    this.#ground.draw(pen, this.#moment);
    paintMoment(pen, moment, frontier);
    this.#showNote(pen);
  }

  #showNote(pen: Pen): void {
    const [note, { pointed, maze }, { view }] = [this.#note, this, pen];
    note.hidden = pointed === NONE || !view.shows(pointed);
    if (note.hidden) return;
    pen.ring(pointed, "ink", 0.04);
    const known = facts(maze, this.#moment, pointed);
    note.replaceChildren(
      ...known.flatMap(([name, ...values]) => [
        make("dt", "", name),
        ...values.map((value) => make("dd", "", value)),
      ]),
    );
    note.style.setProperty("--states", String(known[0].length - 1));
    const [x, y, half, width] = [view.x(pointed), view.y(pointed), view.size / 2, view.width].map(
      (at) => at / view.ratio,
    );
    const above = y - half - 8 - note.offsetHeight;
    note.style.left = `${clamp(x - note.offsetWidth / 2, 0, width - note.offsetWidth)}px`;
    note.style.top = `${above >= 0 ? above : y + half + 8}px`;
  }
}
