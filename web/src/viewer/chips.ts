// The frontier as a row of chips. It shows both ends, and counts the middle if that does not fit.

import { amount, type Maze, nameOf } from "../board/maze.ts";
import { label, make } from "../common/dom.ts";
import type { Moment } from "./moment.ts";
import { WORDS } from "./words.ts";

/** More chips than any screen has room for. */
const MOST_CHIPS = 40;
/** Even an opened list leaves out the middle of more than this. */
const MOST_LISTED = 4000;

export class Chips {
  readonly root = make("ol", "chips");
  /** The chips that fitted before the last one, when they were last shown. */
  #fitted = 0;
  /** What the opened list holds. */
  #listed: Moment | undefined;

  /** The count of the middle is a button, which opens the whole list while the search is paused. */
  constructor(pause: () => void) {
    const open = () => {
      this.root.classList.add("opened");
      this.root.focus();
      pause();
    };
    this.root.tabIndex = -1;
    // The button is made anew in each frame, so while the search plays it is gone before a click ends.
    for (const type of ["pointerdown", "click"]) {
      this.root.addEventListener(
        type,
        ({ target }) => target instanceof HTMLButtonElement && open(),
      );
    }
  }

  show(maze: Maze, moment: Moment, frontier: number[], isPlaying: boolean): void {
    const [{ root }, { run, beat }] = [this, moment];
    const { front, back } = run.script;
    if (isPlaying) root.classList.remove("opened");
    const isOpen = root.classList.contains("opened");
    if (isOpen && this.#listed?.run === run && this.#listed.beat === beat) return;
    this.#listed = isOpen ? moment : undefined;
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
    /** Shows so many from each end, and says whether they fit. */
    const tryWith = (first: number, last = 1) => {
      const rest = frontier.length - first - last;
      const count = isOpen ? `+${rest}` : label(make("button", "", `+${rest}`), WORDS.showAll);
      root.replaceChildren(
        make("li", "end", front),
        ...frontier.slice(0, first).map(chip),
        ...(rest > 0 ? [make("li", "gap", count)] : []),
        ...frontier.slice(-last).map(chip),
        make("li", "end", back),
      );
      return root.scrollHeight <= root.clientHeight;
    };
    if (isOpen) {
      const listed = Math.min(frontier.length, MOST_LISTED);
      return void tryWith(listed >> 1, listed - (listed >> 1));
    }
    const most = Math.min(MOST_CHIPS, frontier.length - 1);
    // Starting near the last frame's number usually saves all but two layouts.
    let count = Math.min(most, this.#fitted + 1);
    while (count < most && tryWith(count)) count++;
    while (!tryWith(count) && count > 1) count--;
    this.#fitted = count;
  }
}
