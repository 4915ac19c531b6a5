// A moment in words: its sentence, its pseudocode, and what is known about a cell.

import { amount, isWall, type Maze, nameOf } from "../board/maze.ts";
import { NONE } from "../common/numbers.ts";
import { type Blank, fill, joined, type Phrase } from "../common/phrase.ts";
import type { Algorithm } from "./film.ts";
import type { Moment } from "./moment.ts";
import type { Run } from "./run.ts";
import { WORDS } from "./words.ts";

/** The most cells that a sentence names in one list. */
const MOST_NAMED = 4;

/** What each algorithm's cells wait in, and its own words for taking and adding one. */
const MANNERS = {
  bfs: { frontier: "queue", take: "Take", add: "Enqueue" },
  dfs: { frontier: "stack", take: "Take", add: "Push" },
  backtrack: { frontier: "stack", take: "Look", add: "Advance" },
  dijkstra: { frontier: "heap", take: "TakeCheapest", add: "Add" },
  astar: { frontier: "heap", take: "TakeBest", add: "Add" },
} as const;

export function frontierNames(algorithm: Algorithm): Record<"frontier" | "front" | "back", Phrase> {
  const { frontier } = MANNERS[algorithm];
  return {
    frontier: WORDS[frontier],
    front: WORDS[`${frontier}Front`],
    back: WORDS[`${frontier}Back`],
  };
}

export function pseudocode({
  algorithm,
  retreats,
  isRanked,
}: Run): { depth: number; text: Phrase }[] {
  const { take, add } = MANNERS[algorithm];
  const lines: [number, Phrase][] = [
    [0, WORDS.codeStart],
    [0, WORDS.codeLoop],
    [1, WORDS[`code${take}`]],
    [1, WORDS.codeGoal],
    [2, retreats ? WORDS.codeStackIsPath : WORDS.codeWalk],
    [1, retreats ? WORDS.codeAdvance : isRanked ? WORDS.codeEachCheaper : WORDS.codeEach],
    retreats ? [1, WORDS.codeRetreat] : [2, WORDS[`code${add}`]],
    [0, WORDS.codeNone],
  ];
  return lines.map(([depth, line]) => ({ depth, text: fill(line, frontierNames(algorithm)) }));
}

/** The line of the pseudocode that the moment is at. */
export function currentLine(moment: Moment): number {
  const hasAdded = moment.added().length > 0;
  const add = hasAdded === moment.run.retreats ? 5 : 6;
  return { start: 0, take: 2, goal: 3, walk: 4, found: 4, add, none: 7 }[moment.phase];
}

export function sentence(maze: Maze, moment: Moment): Phrase {
  const { run, phase, walked } = moment;
  if (phase === "found" || phase === "none") return run.head.result;
  const entry = Math.max(0, moment.current);
  const added = moment.added();
  const [fresh, cheaper] = [0, 1].map((flag) => added.filter((it) => run.isCheaper[it] === flag));
  const place = (entry: number) => nameOf(maze, run.cell[entry]);
  const load = phase === "take" ? run.loadOf(entry) : undefined;
  return fill(template(moment, fresh.length > 0, cheaper.length > 0), {
    ...frontierNames(run.algorithm),
    cell: load ? fill(WORDS.withLoad, { cell: place(entry), load: load.words }) : place(entry),
    from: place(walked > 1 ? run.wayBack[walked - 2] : Math.max(0, run.taken[moment.step])),
    cells: list(fresh.map(place)),
    cheaper: list(cheaper.map(place)),
    cost: amount(maze, run.cost[entry]),
    estimate: amount(maze, run.priority[entry] - run.cost[entry]),
  });
}

function template({ phase, run, current }: Moment, anyFresh: boolean, anyCheaper: boolean): Phrase {
  const { take, add } = MANNERS[run.algorithm];
  if (phase === "start") return WORDS.sayStart;
  if (phase === "take") return WORDS[`say${take}`];
  if (phase !== "add") return phase === "goal" ? WORDS.sayGoal : WORDS.sayWalk;
  if (anyCheaper) return anyFresh ? WORDS.sayAddCheaper : WORDS.sayCheaper;
  if (anyFresh) return WORDS[`say${add}`];
  if (run.retreats) return current === NONE ? WORDS.sayGiveUp : WORDS.sayRetreat;
  return WORDS.sayNothing;
}

function list(places: string[]): Phrase {
  const shown = places.length > MOST_NAMED ? MOST_NAMED - 1 : places.length;
  const names: Blank[] = places.slice(0, shown);
  if (shown < places.length) names.push(fill(WORDS.more, { count: places.length - shown }));
  const last = names.splice(-1);
  return joined(names.length > 0 ? [joined(names, WORDS.comma), ...last] : last, WORDS.and);
}

/** Pairs of a name and a value, the first of which is the cell and how far it has got. */
export function facts(maze: Maze, moment: Moment, cell: number): Blank[][] {
  const [{ run }, entry, name] = [moment, moment.entryOf(cell), nameOf(maze, cell)];
  const toEnter = maze.costs[cell] > 1 ? [[WORDS.entering, amount(maze, maze.costs[cell])]] : [];
  if (entry === NONE) return [[name, isWall(maze, cell) ? WORDS.wall : WORDS.open], ...toEnter];
  const [before, load] = [run.predecessor(entry), run.loadOf(entry)];
  const [waiting, taken] = run.retreats
    ? [WORDS.onStack, WORDS.deadEnd]
    : [WORDS.waiting, WORDS.taken];
  const estimate = [WORDS.estimate, amount(maze, run.priority[entry] - run.cost[entry])];
  return [
    [name, moment.isWaiting(entry) ? waiting : taken],
    ...(load ? [[WORDS.state, load.words]] : []),
    [maze.equalCosts ? WORDS.distance : WORDS.cost, amount(maze, run.cost[entry])],
    ...(run.algorithm === "astar" ? [estimate] : []),
    [WORDS.predecessor, before === NONE ? "—" : nameOf(maze, run.cell[before])],
    ...toEnter,
  ];
}
