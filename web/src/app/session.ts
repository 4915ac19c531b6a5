// The work on the screen, its history, and the one way in which it changes.
//
// A change is only proposed. It takes the screen if the engine can make a maze of it, and is
// otherwise kept aside with the reason, so that its settings can be put right.

import { type Maze, unpackMaze } from "../board/maze.ts";
import { column } from "../common/packet.ts";
import { Cancelled, type Engine, Refusal } from "../engine/engine.ts";
import type { Changes, Saying, Solved, Work } from "../engine/protocol.ts";
import { Backdrop } from "./backdrop.ts";

/** Undo keeps this many changes, and as many earlier files as hold this many bytes. */
const MOST_UNDONE = 500;
const MOST_KEPT_BYTES = 200e6;

export interface Outcome extends Solved {
  work: Work;
  maze: Maze;
  /** The path's cells, from the start. */
  route: Int32Array;
  backdrop: Backdrop | undefined;
}

export interface Trouble {
  saying: Saying;
  /** The work that was refused, if any was. */
  work?: Work;
}

interface Proposal {
  work: Work;
  /** Puts what was on the screen `before` in the history. */
  record(before: Work): void;
}

export class Session {
  shown: Outcome | undefined;
  trouble: Trouble | undefined;
  readonly #earlier: Work[] = [];
  readonly #undone: Work[] = [];
  readonly #listeners: (() => void)[] = [];
  #running: Proposal | undefined;
  #next: Proposal | undefined;
  #settled: Promise<void> = Promise.resolve();
  #gesture: object | undefined;

  constructor(readonly engine: Engine) {}

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** The work that the next change to the maze builds on. */
  get latest(): Work | undefined {
    const pending = (this.#next ?? this.#running)?.work;
    return pending?.source === this.shown?.work.source
      ? (pending ?? this.shown?.work)
      : this.shown?.work;
  }

  /** The work that the next change of a setting builds on. */
  get inHand(): Work | undefined {
    return (this.#next ?? this.#running ?? this.trouble)?.work ?? this.latest;
  }

  /** The changes to build on. The first pins the ends, so that a new wall can't move them. */
  get changes(): Changes | undefined {
    if (!this.shown) return undefined;
    const { rows, cols, starts, goals } = this.shown.maze;
    const made = this.latest?.changes;
    if (made?.rows !== rows || made.cols !== cols)
      return { rows, cols, starts, goals, strokes: [] };
    const or = (own: number[], shown: number[]) => (own.length > 0 ? own : shown);
    return { ...made, starts: or(made.starts, starts), goals: or(made.goals, goals) };
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Proposals of one `gesture`, such as a drag, are undone together. */
  propose(work: Work, gesture: object = {}): Promise<void> {
    return this.#submit(work, (before) => {
      if (gesture !== this.#gesture) this.#remember(before);
      // A gesture that ends where it began leaves nothing to undo.
      const isVoid = this.#earlier.at(-1) === work;
      if (isVoid) this.#earlier.pop();
      this.#gesture = isVoid ? undefined : gesture;
      this.#undone.length = 0;
    });
  }

  #remember(work: Work): void {
    const earlier = this.#earlier;
    const files = () => [...new Set(earlier.flatMap(({ source }) => source.files))];
    const bytes = () => files().reduce((sum, file) => sum + file.bytes.length, 0);
    earlier.push(work);
    while (earlier.length > MOST_UNDONE || (earlier.length > 1 && bytes() > MOST_KEPT_BYTES))
      earlier.shift();
  }

  undo(): void {
    this.#travel(this.#earlier, this.#undone);
  }

  redo(): void {
    this.#travel(this.#undone, this.#earlier);
  }

  /** Shows why something failed, unless the user cancelled it. */
  report(error: unknown, work?: Work): void {
    if (error instanceof Cancelled) return;
    if (!(error instanceof Refusal)) throw error;
    this.complain({ saying: error.saying, work });
  }

  /** Shows `trouble` in place of any other, and tells the listeners. */
  complain(trouble: Trouble | undefined): void {
    this.trouble = trouble;
    this.#tell();
  }

  cancel(): void {
    this.#next = undefined;
    this.engine.cancel();
  }

  #travel(from: Work[], to: Work[]): void {
    if (this.#running) return void this.#settled.then(() => this.#travel(from, to));
    const work = from.at(-1);
    if (!work) return;
    void this.#submit(work, (before) => {
      from.pop();
      to.push(before);
      this.#gesture = undefined;
    });
  }

  /** Of the proposals made while the engine works, only the last is tried. */
  #submit(work: Work, record: Proposal["record"]): Promise<void> {
    this.#next = { work, record };
    if (!this.#running) this.#settled = this.#run();
    return this.#settled;
  }

  async #run(): Promise<void> {
    while (this.#next) {
      const proposal = (this.#running = this.#next);
      this.#next = undefined;
      try {
        const outcome = await this.#solve(proposal.work);
        if (this.shown) proposal.record(this.shown.work);
        [this.shown, this.trouble] = [outcome, undefined];
      } catch (error) {
        this.report(error, proposal.work);
      } finally {
        this.#running = undefined;
      }
      this.#tell();
    }
  }

  async #solve(work: Work): Promise<Outcome> {
    const { head, parts } = await this.engine.ask("solve", {}, work);
    const [maze, route] = [unpackMaze(parts[0]), new Int32Array(head.cells).map(column(parts[1]))];
    let backdrop =
      head.hasPicture && work.source === this.shown?.work.source ? this.shown.backdrop : undefined;
    if (head.hasPicture && (backdrop?.width !== maze.cols || backdrop.height !== maze.rows)) {
      const picture = await this.engine.ask("picture", {}, work);
      backdrop = await Backdrop.of(picture.parts[0], picture.head.width);
    }
    const isSame = JSON.stringify(head.settings) === JSON.stringify(work.settings);
    return {
      ...head,
      work: isSame ? work : { ...work, settings: head.settings },
      maze,
      route,
      backdrop,
    };
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
