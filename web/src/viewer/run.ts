// One recorded search, as `Film::run` packs it. Nothing here searches.
//
// An entry is one stay of a state in the frontier. A state is a cell, with whatever the rules have
// the walker carry there.

import type { CentreLine, Maze } from "../board/maze.ts";
import { NONE } from "../common/numbers.ts";
import { type Bytes, column, unpack } from "../common/packet.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Script } from "./script.ts";

const NEVER = 2 ** 31 - 1;

/** Its name in `--algorithm`. */
export type Algorithm = string;

/** What tells apart two states at one cell, in a few symbols and in words. */
interface StateTag {
  brief: string;
  words: Phrase;
}

interface Head {
  algorithm: Algorithm;
  /** Whether a cell stays on the stack until the search retreats from it. */
  retreats: boolean;
  /** Whether cells wait in order of priority, and not of arrival. */
  isRanked: boolean;
  takesNewestFirst: boolean;
  hasEstimates: boolean;
  steps: number;
  entries: number;
  found: boolean;
  script: Script;
  costScale: number;
  /** Empty if a state is just a cell. */
  tags: StateTag[];
  line: CentreLine | null;
}

export class Run {
  readonly head: Head;
  readonly algorithm: Algorithm;
  readonly retreats: boolean;
  readonly script: Script;
  readonly steps: number;
  /** The entry that each step took or, in backtracking, stood at. */
  readonly taken: Int32Array;
  /** The last beat of each step, as its place in the script. */
  readonly outcome: Uint8Array;
  /** After each step, the number of entries, and of states reached. */
  readonly entriesAfter: Int32Array;
  readonly reachedAfter: Int32Array;
  /** Each cell's last entry, and for each entry the one before it at its cell. */
  readonly newest: Int32Array;
  readonly earlier: Int32Array;
  readonly cell: Int32Array;
  readonly tag: Int32Array;
  readonly cost: Float64Array;
  readonly priority: Float64Array;
  /** The beats at which each entry joined the frontier, and left it. */
  readonly joined: Int32Array;
  readonly left: Int32Array;
  /** 1 for an entry that replaced a dearer one. */
  readonly isCheaper: Uint8Array;
  readonly highestCost: number;
  readonly hasWholeCosts: boolean;
  /** The path's entries, from the goal back. */
  readonly wayBack: number[] = [];
  /** The last beat. */
  readonly end: number;

  constructor(packet: Bytes, maze: Maze) {
    const { head, parts } = unpack(packet);
    const { steps, entries, found, hasEstimates, costScale, tags } = (this.head = head as Head);
    this.algorithm = this.head.algorithm;
    this.retreats = this.head.retreats;
    this.script = this.head.script;
    this.steps = steps;
    this.taken = new Int32Array(steps + 1).fill(NONE);
    this.outcome = new Uint8Array(steps + 1);
    this.entriesAfter = new Int32Array(steps + 1);
    this.reachedAfter = new Int32Array(steps + 1);
    this.newest = new Int32Array(maze.cells.length).fill(NONE);
    this.earlier = new Int32Array(entries);
    this.cell = new Int32Array(entries);
    this.tag = new Int32Array(tags.length > 0 ? entries : 0);
    this.cost = new Float64Array(entries);
    this.priority = hasEstimates ? new Float64Array(entries) : this.cost;
    this.joined = new Int32Array(entries);
    this.left = new Int32Array(entries).fill(NEVER);
    this.isCheaper = new Uint8Array(entries);
    this.#read(parts);
    for (const costs of new Set([this.cost, this.priority])) {
      for (let entry = 0; entry < entries; entry++) costs[entry] /= costScale;
    }
    this.highestCost = this.cost.reduce((most, cost) => Math.max(most, cost), 0) || 1;
    this.hasWholeCosts = this.cost.every(Number.isInteger);
    for (
      let entry = found ? this.taken[steps] : NONE;
      entry !== NONE;
      entry = this.predecessor(entry)
    ) {
      this.wayBack.push(entry);
    }
    this.end = 2 * steps + Math.max(1, this.wayBack.length);
  }

  #read(parts: Bytes[]): void {
    const [takes, outcomes, cells, costs, priorities, replaces, tags] = parts.map(column);
    const { taken, cell, cost, priority, tag, left } = this;
    let [entry, reached] = [0, 0];
    for (let step = 0; step <= this.steps; step++) {
      const parent = step === 0 ? NONE : Math.max(0, taken[step - 1]) + takes();
      const [outcome, beats] = [outcomes(), this.script.beats.length];
      const last = entry + Math.floor(outcome / beats);
      this.outcome[step] = outcome % beats;
      taken[step] = parent;
      if (step > 0 && !this.retreats) left[parent] = 2 * step - 1;
      else if (step > 0 && last === entry) left[parent] = 2 * step;
      for (; entry < last; entry++) {
        cell[entry] = (step > 0 ? cell[parent] : 0) + cells();
        cost[entry] = (step > 0 ? cost[parent] : 0) + costs();
        if (priority !== cost) priority[entry] = (step > 0 ? priority[parent] : 0) + priorities();
        if (tag.length > 0) tag[entry] = (step > 0 ? tag[parent] : 0) + tags();
        this.joined[entry] = 2 * step;
        this.earlier[entry] = this.newest[cell[entry]];
        this.newest[cell[entry]] = entry;
        const back = replaces();
        if (back === 0) reached++;
        else [this.isCheaper[entry], left[entry - back]] = [1, 2 * step];
      }
      this.entriesAfter[step] = entry;
      this.reachedAfter[step] = reached;
    }
  }

  predecessor(entry: number): number {
    return this.taken[this.joined[entry] / 2];
  }

  tagOf(entry: number): StateTag | undefined {
    return this.head.tags[this.tag[entry]];
  }
}
