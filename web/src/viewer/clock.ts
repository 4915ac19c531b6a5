// The time that all panes show, and its passing.

import { clamp } from "../common/numbers.ts";

/** The seconds that a search should last at the opening speed. */
const PLEASANT_LENGTH = 30;
/** Above this many steps a second, single lines of the pseudocode would only flicker. */
const MOST_READABLE_RATE = 2;

export class Clock {
  isPlaying = false;
  end = 0;
  /** The speeds on offer, in steps a second, and the place of the chosen one. */
  readonly rates: number[];
  speed: number;
  /** With a fraction, so that slow play adds up. It outlasts an earlier `end`, until it is moved. */
  #time = 0;
  #lastTick: number | undefined;

  /** `steps` are those of the longest search. */
  constructor(steps: number) {
    const rates = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((scale) => [scale, 2 * scale, 5 * scale]);
    this.rates = [0.5, ...rates.filter((rate) => rate <= Math.max(20, steps / 2))];
    const tooSlow = this.rates.filter((rate) => rate < Math.max(1, steps / PLEASANT_LENGTH));
    this.speed = Math.min(tooSlow.length, this.rates.length - 1);
  }

  get isFast(): boolean {
    return this.isPlaying && this.rates[this.speed] > MOST_READABLE_RATE;
  }

  get beat(): number {
    const beat = Math.min(Math.floor(this.#time), this.end);
    return this.isFast ? beat - (beat % 2) : beat;
  }

  seek(beat: number): void {
    this.#time = clamp(beat, 0, this.end);
    this.isPlaying = false;
  }

  toggle(): void {
    const wasPlaying = this.isPlaying;
    this.seek(this.beat === this.end ? 0 : this.beat);
    this.isPlaying = !wasPlaying;
    this.#lastTick = undefined;
  }

  shiftSpeed(change: number): void {
    this.speed = clamp(this.speed + change, 0, this.rates.length - 1);
  }

  /** `now` is in milliseconds. */
  tick(now: number): void {
    if (!this.isPlaying) return;
    // A hidden tab gets no frames, and should not leap ahead when it is shown again.
    const seconds = Math.min((now - (this.#lastTick ?? now)) / 1000, 0.25);
    this.#lastTick = now;
    this.#time += 2 * this.rates[this.speed] * seconds;
    if (this.#time >= this.end) this.seek(this.end);
  }
}
