// Plays a film: one search, or two side by side.

import { isJump } from "../board/route.ts";
import { button, make } from "../common/dom.ts";
import { NONE } from "../common/numbers.ts";
import { type Blank, fill, type Phrase } from "../common/phrase.ts";
import { Clock } from "./clock.ts";
import type { Algorithm, Film } from "./film.ts";
import { Pane, type Stage } from "./pane.ts";
import type { Run } from "./run.ts";
import { Transport } from "./transport.ts";
import { WORDS } from "./words.ts";

/** What the user has picked. The viewer keeps it up to date, for the host to give the next one. */
export interface Choices {
  /** Whether the second search is in sight. */
  isPair: boolean;
  algorithms: (Algorithm | undefined)[];
}

export class Viewer implements Stage {
  readonly root: HTMLElement;
  /** For the host to place. */
  readonly compareButton = button("compare", () => this.#compare(), WORDS.compare);
  /** The cell that is pointed at, tapped or chosen with the keys. */
  inspected = NONE;
  readonly #panes: Pane[];
  readonly #clock: Clock;
  readonly #transport: Transport;
  #isWaitingForFrame = false;
  /** The beat on the screen, or NONE if something else has changed. */
  #shown = NONE;

  static async open(film: Film, choices: Choices): Promise<Viewer> {
    const algorithms = film.opening.map(
      (usual, at) => film.menu.find(([it]) => it === choices.algorithms[at])?.[0] ?? usual,
    );
    return new Viewer(film, await Promise.all(algorithms.map((it) => film.run(it))), choices);
  }

  private constructor(
    readonly film: Film,
    runs: Run[],
    readonly choices: Choices,
  ) {
    this.#panes = runs.map((run) => new Pane(this, run));
    this.#panes[1].root.hidden = !choices.isPair;
    this.#clock = new Clock(Math.max(...this.#runs.map((run) => run.steps)));
    this.#transport = new Transport(this.#clock, () => this.refresh());
    const panes = make("div", "panes", ...this.#panes.map((pane) => pane.root));
    this.root = make(
      "div",
      "viewer",
      make("div", "stage", panes, key(film, runs[0])),
      this.#transport.root,
    );
    this.root.style.setProperty("--shape", String(film.maze.rows / film.maze.cols));
    this.root.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && !target.closest(".board, footer")) this.inspect(NONE);
    });
    this.#rearrange();
  }

  /** The maze's size, for a heading. */
  get size(): Phrase {
    const { rows, cols, pixels, levels } = this.film.maze;
    const blanks = { rows, cols: (cols + 1) / levels - 1, pixels, levels };
    if (levels > 1) return fill(WORDS.sizeInLevels, blanks);
    return fill(pixels > 1 ? WORDS.sizeReduced : WORDS.size, blanks);
  }

  get #shownPanes(): Pane[] {
    return this.#panes.filter((pane) => !pane.root.hidden);
  }

  get #runs(): Run[] {
    return this.#shownPanes.map((pane) => pane.run);
  }

  /** Puts something of the host's above the panes, to scroll with them. */
  prepend(element: HTMLElement): void {
    this.root.firstElementChild?.prepend(element);
  }

  key(event: KeyboardEvent): void {
    this.#transport.key(event);
  }

  play(): void {
    if (!this.#clock.isPlaying) this.#clock.toggle();
    this.refresh();
  }

  pause(): void {
    this.#clock.seek(this.#clock.beat);
    this.refresh();
  }

  inspect(cell: number): void {
    this.inspected = cell;
    this.refresh();
  }

  choose(pane: Pane, algorithm: Algorithm): void {
    // If the run can't be had, the film has said why, and the menu goes back.
    void this.film
      .run(algorithm)
      .catch(() => pane.run)
      .then((run) => {
        pane.run = run;
        this.choices.algorithms[this.#panes.indexOf(pane)] = run.algorithm;
        this.#rearrange();
      });
  }

  #compare(): void {
    this.choices.isPair = !this.choices.isPair;
    this.#rearrange();
  }

  /** Follows a change of algorithm, or of the number of panes. */
  #rearrange(): void {
    this.#panes[1].root.hidden = !this.choices.isPair;
    const [{ style, classList }, runs] = [this.root, this.#runs];
    this.#clock.end = Math.max(...runs.map((run) => run.end));
    classList.toggle("pair", this.choices.isPair);
    classList.toggle(
      "retreats",
      runs.some((run) => run.retreats),
    );
    this.compareButton.ariaPressed = String(this.choices.isPair);
    // Numbers get the room of their longest, so that nothing shifts as they grow.
    const digits = String(Math.max(...runs.map((run) => run.steps))).length;
    style.setProperty("--count-width", `${digits}ch`);
    style.setProperty("--position-width", `${10 + 2 * digits}ch`);
    this.refresh();
  }

  refresh(leader?: Pane): void {
    for (const { surface } of this.#panes) Object.assign(surface.camera, leader?.surface.camera);
    this.#shown = NONE;
    this.#requestFrame();
  }

  #requestFrame(): void {
    if (this.#isWaitingForFrame) return;
    this.#isWaitingForFrame = true;
    requestAnimationFrame((now) => {
      const [clock, wasPlaying] = [this.#clock, this.#clock.isPlaying];
      this.#isWaitingForFrame = false;
      clock.tick(now);
      if (clock.beat !== this.#shown || clock.isPlaying !== wasPlaying) {
        this.#shown = clock.beat;
        this.#transport.show(this.#runs);
        for (const pane of this.#shownPanes) pane.show(clock);
      }
      if (clock.isPlaying) this.#requestFrame();
    });
  }
}

/** The legend, and the list of keys. */
function key({ maze }: Film, { cell, wayBack }: Run): HTMLElement {
  const item = (look: string, name: Phrase, symbol: Blank = "") =>
    make("li", `for-${look}`, make("i", look, symbol), name);
  const hasJumps =
    wayBack.some((entry, at) => at > 0 && isJump(maze, cell[entry], cell[wayBack[at - 1]])) ||
    maze.levels > 1 ||
    maze.features.some(({ kind }) => /portal|teleport/.test(kind));
  const legend = make(
    "ul",
    "legend",
    item("start", WORDS.start, "S"),
    item("goal", WORDS.goal, "G"),
    item("waiting", WORDS.waiting),
    item("taken", WORDS.taken),
    item("dead-end", WORDS.deadEnd),
    item("current", WORDS.current),
    item("arrow", WORDS.predecessor, "←"),
    item("path", WORDS.path),
    ...(hasJumps ? [item("jump", WORDS.jump)] : []),
    item("wall", WORDS.wall),
    ...(maze.roughness.length > 0 ? [item("costly", WORDS.costly)] : []),
  );
  return make("div", "key", legend, make("p", "", WORDS.keys));
}
