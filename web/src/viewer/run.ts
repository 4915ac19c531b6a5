// One recorded search, as `Film::run` packs it. Nothing here searches.
//
// An entry is one stay of a state in the frontier. A state is a cell, with whatever the rules have
// the walker carry there.

import type { CentreLine, Maze } from "../board/maze.ts";
import { NONE } from "../common/numbers.ts";
import { type Bytes, column, unpack } from "../common/packet.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Algorithm } from "./film.ts";

const NEVER = 2 ** 31 - 1;

/** What tells apart two states at one cell, in a few symbols and in words. */
export interface Load {
  brief: string;
  words: Phrase;
}

interface Head {
  algorithm: Algorithm;
  steps: number;
  entries: number;
  found: boolean;
  result: Phrase;
  costScale: number;
  /** Empty if a state is just a cell. */
  loads: (Load | { brief: ""; words: null })[];
  line: CentreLine | null;
}

export class Run {
  readonly head: Head;
  readonly algorithm: Algorithm;
  readonly steps: number;
  /** The entry that each step took or, in backtracking, stood at. */
  readonly taken: Int32Array;
  /** After each step, the number of entries, and of states reached. */
  readonly entriesAfter: Int32Array;
  readonly reachedAfter: Int32Array;
  /** Each cell's last entry, and for each entry the one before it at its cell. */
  readonly newest: Int32Array;
  readonly earlier: Int32Array;
  readonly cell: Int32Array;
  readonly load: Int32Array;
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
    const { algorithm, steps, entries, found, costScale, loads } = (this.head = head as Head);
    this.algorithm = algorithm;
    this.steps = steps;
    this.taken = new Int32Array(steps + 1).fill(NONE);
    this.entriesAfter = new Int32Array(steps + 1);
    this.reachedAfter = new Int32Array(steps + 1);
    this.newest = new Int32Array(maze.cells.length).fill(NONE);
    this.earlier = new Int32Array(entries);
    this.cell = new Int32Array(entries);
    this.load = new Int32Array(loads.length > 0 ? entries : 0);
    this.cost = new Float64Array(entries);
    this.priority = algorithm === "astar" ? new Float64Array(entries) : this.cost;
    this.joined = new Int32Array(entries);
    this.left = new Int32Array(entries).fill(NEVER);
    this.isCheaper = new Uint8Array(entries);
    this.#read(parts);
    for (const costs of new Set([this.cost, this.priority])) {
      for (let entry = 0; entry < entries; entry++) costs[entry] /= costScale;
    }
    this.highestCost = this.cost.reduce((most, cost) => Math.max(most, cost), 1);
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
    const [takes, added, cells, costs, priorities, replaces, loads] = parts.map(column);
    const { taken, cell, cost, priority, load, left } = this;
    let [entry, reached] = [0, 0];
    for (let step = 0; step <= this.steps; step++) {
      const parent = step === 0 ? NONE : Math.max(0, taken[step - 1]) + takes();
      const last = entry + added();
      taken[step] = parent;
      if (step > 0 && !this.retreats) left[parent] = 2 * step - 1;
      else if (step > 0 && last === entry) left[parent] = 2 * step;
      for (; entry < last; entry++) {
        cell[entry] = (step > 0 ? cell[parent] : 0) + cells();
        cost[entry] = (step > 0 ? cost[parent] : 0) + costs();
        if (priority !== cost) priority[entry] = (step > 0 ? priority[parent] : 0) + priorities();
        if (load.length > 0) load[entry] = (step > 0 ? load[parent] : 0) + loads();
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

  /** Whether a cell stays on the stack until the search retreats from it. */
  get retreats(): boolean {
    return this.algorithm === "backtrack";
  }

  /** Whether cells wait in order of priority, and not of arrival. */
  get isRanked(): boolean {
    return this.algorithm === "dijkstra" || this.algorithm === "astar";
  }

  predecessor(entry: number): number {
    return this.taken[this.joined[entry] / 2];
  }

  loadOf(entry: number): Load | undefined {
    const load = this.load.length > 0 ? this.head.loads[this.load[entry]] : undefined;
    return load?.words ? load : undefined;
  }
}
