// The frontier as a row of chips. It shows both ends, and counts the middle if that does not fit.

import { amount, type Maze, nameOf } from "../board/maze.ts";
import { make } from "../common/dom.ts";
import type { Moment } from "./moment.ts";
import { WORDS } from "./words.ts";

/** More chips than any screen has room for. */
const MOST_CHIPS = 40;

export class Chips {
  readonly root = make("ol", "chips");
  /** The chips that fitted before the last one, when they were last shown. */
  #fitted = 0;

  show(maze: Maze, { run, beat }: Moment, frontier: number[]): void {
    const { root } = this;
    const { front, back } = run.script;
    if (frontier.length === 0) return root.replaceChildren(make("li", "gap", WORDS.empty));
    const chip = (entry: number) => {
      const tag = run.tagOf(entry)?.brief;
      return make(
        "li",
        run.joined[entry] === beat ? "chip new" : "chip",
        make("span", "", nameOf(maze, run.cell[entry])),
        ...(tag ? [make("b", "state-tag", tag)] : []),
        ...(run.head.isRanked ? [make("small", "", amount(maze, run.priority[entry]))] : []),
      );
    };
    const items = frontier.slice(0, Math.min(MOST_CHIPS, frontier.length - 1)).map(chip);
    const last = chip(frontier[frontier.length - 1]);
    /** Shows `count` before the last, and says whether they fit. */
    const tryWith = (count: number) => {
      const rest = frontier.length - 1 - count;
      const middle = [
        ...items.slice(0, count),
        ...(rest > 0 ? [make("li", "gap", `+${rest}`)] : []),
      ];
      root.replaceChildren(make("li", "end", front), ...middle, last, make("li", "end", back));
      return root.scrollHeight <= root.clientHeight;
    };
    // Starting near the last frame's number usually saves all but two layouts.
    let count = Math.min(items.length, this.#fitted + 1);
    while (count < items.length && tryWith(count)) count++;
    while (!tryWith(count) && count > 1) count--;
    this.#fitted = count;
  }
}
