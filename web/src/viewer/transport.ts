// The buttons, timeline and keys that move the clock.

import {
  icon,
  iconButton,
  isInDialog,
  isTyping,
  label,
  make,
  option,
  say,
  spoken,
} from "../common/dom.ts";
import { fill, type Phrase } from "../common/phrase.ts";
import type { Clock } from "./clock.ts";
import { Moment } from "./moment.ts";
import type { Run } from "./run.ts";
import { WORDS } from "./words.ts";

const ICONS = {
  first: "M7 6v12M18 6v12l-8-6z",
  back: "M14.5 6l-6 6 6 6",
  play: "M8 5.5v13L18.5 12z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  forward: "M9.5 6l6 6-6 6",
  last: "M17 6v12M6 6v12l8-6z",
};

const ACTIONS = {
  first: (clock: Clock) => clock.seek(0),
  back: (clock: Clock) => clock.seek(clock.beat - 1),
  play: (clock: Clock) => clock.toggle(),
  forward: (clock: Clock) => clock.seek(clock.beat + 1),
  last: (clock: Clock) => clock.seek(clock.end),
  faster: (clock: Clock) => clock.shiftSpeed(1),
  slower: (clock: Clock) => clock.shiftSpeed(-1),
};

const KEYS: Partial<Record<string, keyof typeof ACTIONS>> = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  // A presenter's remote control sends these two.
  PageUp: "back",
  PageDown: "forward",
  Home: "first",
  End: "last",
  "+": "faster",
  "=": "faster",
  "-": "slower",
};

export class Transport {
  readonly root: HTMLElement;
  readonly #clock: Clock;
  readonly #changed: () => void;
  readonly #play: HTMLButtonElement;
  readonly #timeline = label(make("input", "timeline"), WORDS.timeline);
  readonly #position = make("span", "position");
  readonly #speed = label(make("select"), WORDS.speed);

  constructor(clock: Clock, changed: () => void) {
    [this.#clock, this.#changed] = [clock, changed];
    const buttons = (["first", "back", "play", "forward", "last"] as const).map((action) =>
      iconButton(ICONS[action], WORDS[action], () => this.#act(action)),
    );
    this.#play = buttons[2];
    this.#play.classList.add("play", "primary");
    this.#timeline.type = "range";
    this.#timeline.addEventListener("input", () => {
      clock.seek(this.#timeline.valueAsNumber);
      changed();
    });
    const rateName = (rate: number) => (rate === 1 ? WORDS.oneRate : fill(WORDS.rate, { rate }));
    this.#speed.append(...clock.rates.map((rate) => option(String(rate), rateName(rate))));
    this.#speed.addEventListener("change", () => (clock.speed = this.#speed.selectedIndex));
    const transport = make("div", "transport", ...buttons);
    this.root = make("footer", "", transport, this.#timeline, this.#position, this.#speed);
  }

  key(event: KeyboardEvent): void {
    const { key, target, ctrlKey, altKey, metaKey, defaultPrevented } = event;
    const action = KEYS[key];
    // A menu needs only Space and the arrows that go up and down.
    const isPress = key === " " && target instanceof Element && target.matches("button, select");
    const isTaken = isTyping(target) || isInDialog(target) || isPress;
    if (!action || isTaken || ctrlKey || altKey || metaKey || defaultPrevented) return;
    event.preventDefault();
    this.#act(action);
  }

  #act(action: keyof typeof ACTIONS): void {
    ACTIONS[action](this.#clock);
    this.#changed();
  }

  show(runs: Run[]): void {
    const { beat, end, isPlaying, speed } = this.#clock;
    const where = position(runs, beat);
    say(this.#position, where);
    this.#timeline.max = String(end);
    Object.assign(this.#timeline, { valueAsNumber: beat, ariaValueText: spoken(where) });
    if (this.#speed.selectedIndex !== speed) this.#speed.selectedIndex = speed;
    const action = isPlaying ? "pause" : "play";
    if (this.#play.dataset.action === action) return;
    this.#play.dataset.action = action;
    label(this.#play, WORDS[action]).replaceChildren(icon(ICONS[action]));
  }
}

/** Counts the steps while any run searches, and then those of the last walk back. */
function position(runs: Run[], beat: number): Phrase {
  const steps = Math.max(...runs.map((run) => run.steps));
  const last = new Moment(
    runs.reduce((latest, run) => (run.end > latest.end ? run : latest)),
    beat,
  );
  if (beat > 2 * steps && last.phase === "walk") {
    return fill(WORDS.walkingBack, { step: last.walked - 1, steps: last.run.wayBack.length - 1 });
  }
  return fill(WORDS.position, { step: Math.min(steps, Math.ceil(beat / 2)), steps });
}
