// A run at one time.
//
// Time is counted in beats: step n takes a cell at beat 2n - 1 and adds its neighbours at beat 2n.
// Backtracking looks round at the first, and advances or retreats at the second. After the last
// step, each beat walks back one cell, and the final beat shows the result.

import type { Tint } from "../board/cells.ts";
import { DEAD_END, FLOOR, SHADES, WAITING } from "../board/palette.ts";
import { clamp, NONE } from "../common/numbers.ts";
import type { Run } from "./run.ts";
import type { Caption } from "./script.ts";

export type Phase = "start" | "take" | "add" | "goal" | "walk" | "found" | "none";

export class Moment implements Tint {
  readonly beat: number;
  /** The number of steps begun. */
  readonly step: number;
  readonly entries: number;
  readonly reached: number;
  /** How many of the path's cells have been walked back over. */
  readonly walked: number;
  /** The entry that the search stands at, or NONE. */
  readonly current: number;

  constructor(
    readonly run: Run,
    beat: number,
  ) {
    this.beat = Math.min(beat, run.end);
    this.step = Math.min(run.steps, Math.ceil(this.beat / 2));
    const finishedSteps = Math.min(run.steps, Math.floor(this.beat / 2));
    this.entries = run.entriesAfter[finishedSteps];
    this.reached = run.reachedAfter[finishedSteps];
    this.walked = clamp(this.beat + 1 - 2 * run.steps, 0, run.wayBack.length);
    this.current = this.walked > 0 ? run.wayBack[this.walked - 1] : run.taken[this.step];
    if (run.retreats && this.phase === "add") {
      this.current = this.added()[0] ?? run.predecessor(this.current);
    }
    if (this.beat === run.end) this.current = NONE;
  }

  get phase(): Phase {
    if (this.beat === 0) return "start";
    if (this.beat === this.run.end) return this.walked > 0 ? "found" : "none";
    if (this.walked > 0) return this.walked > 1 ? "walk" : "goal";
    return this.beat % 2 === 1 ? "take" : "add";
  }

  get caption(): Caption {
    const { script, outcome, end } = this.run;
    if (this.beat === end) return script.result;
    if (this.walked > 1) return script.walkBack;
    return this.beat % 2 === 1 ? script.take : script.beats[outcome[this.step]];
  }

  /** The entry that colours `cell` now, or NONE. Of several states, a waiting one is chosen. */
  entryOf(cell: number): number {
    const { newest, earlier, tag } = this.run;
    let entry = newest[cell];
    while (entry >= this.entries) entry = earlier[entry];
    for (let other = entry; tag.length > 0 && other !== NONE; other = earlier[other]) {
      if (this.isWaiting(other)) return other;
    }
    return entry;
  }

  /** An entry for each state in which `cell` has been reached, in the order of reaching. */
  statesOf(cell: number): number[] {
    const { newest, earlier, tag } = this.run;
    const states = new Map<number, number>();
    for (let entry = newest[cell]; entry !== NONE; entry = earlier[entry]) {
      if (entry < this.entries && !states.has(tag[entry])) states.set(tag[entry], entry);
    }
    return [...states.values()].reverse();
  }

  isWaiting(entry: number): boolean {
    const { left, retreats, wayBack } = this.run;
    return left[entry] > this.beat || (retreats && entry === wayBack[0]);
  }

  /** The entries that joined at this beat. */
  added(): number[] {
    let first = this.entries;
    while (first > 0 && this.run.joined[first - 1] === this.beat) first--;
    return Array.from({ length: this.entries - first }, (_, at) => first + at);
  }

  /** The waiting entries, with the next one to be taken first. */
  frontier(): number[] {
    const { head, priority, left, retreats, wayBack } = this.run;
    const [{ entries, beat }, kept] = [this, retreats ? wayBack[0] : NONE];
    const waiting = [];
    for (let entry = 0; entry < entries; entry++) {
      if (left[entry] > beat || entry === kept) waiting.push(entry);
    }
    if (head.takesNewestFirst) waiting.reverse();
    if (!head.isRanked) return waiting;
    waiting.sort((a, b) => priority[a] - priority[b]);
    // Rounding can make a tie where the search saw none, as of 0.3 with 0.1 + 0.2. So the entries
    // that no cheaper one will replace trade places, into the order in which they are taken.
    const stays = (entry: number) => left[entry] % 2 === 1;
    const inTurn = waiting.filter(stays).sort((a, b) => left[a] - left[b]);
    let turn = 0;
    return waiting.map((entry) => (stays(entry) ? inTurn[turn++] : entry));
  }

  lookOf(cell: number): number {
    const { cost, highestCost, retreats } = this.run;
    const entry = this.entryOf(cell);
    if (entry === NONE) return FLOOR;
    if (this.isWaiting(entry)) return WAITING;
    return retreats ? DEAD_END : Math.floor(((SHADES - 1) * cost[entry]) / highestCost);
  }

  eachChange(other: Tint, visit: (cell: number) => void): boolean {
    if (!(other instanceof Moment) || other.run !== this.run) return false;
    const [early, late] = this.beat < other.beat ? [this, other] : [other, this];
    const { cell, taken } = this.run;
    for (let entry = early.entries; entry < late.entries; entry++) visit(cell[entry]);
    for (let step = Math.max(1, early.step); step <= late.step; step++) visit(cell[taken[step]]);
    return true;
  }
}
