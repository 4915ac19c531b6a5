// A moment in words: its sentence, and what is known about a cell.

import { amountInFull, isWall, type Maze, nameOf } from "../board/maze.ts";
import { NONE } from "../common/numbers.ts";
import { type Blank, fill, type Phrase } from "../common/phrase.ts";
import type { Moment } from "./moment.ts";
import type { Run } from "./run.ts";
import type { Script } from "./script.ts";
import { WORDS } from "./words.ts";

/** Fills in the blanks of the moment's sentence, which `Blanks` in `story.rs` describes. */
export function sentence(maze: Maze, moment: Moment): Phrase {
  const { run, walked, step } = moment;
  const name = (entry: number) => stateName(maze, run, entry);
  const entry = walked > 1 ? run.wayBack[walked - 2] : Math.max(0, run.taken[step]);
  const [cell, state] = [nameOf(maze, run.cell[entry]), run.tagOf(entry)?.words];
  const [added, cheaper] = [0, 1].map((again) => {
    const entries = moment.added().filter((it) => run.isCheaper[it] === again);
    return list(run.script, entries.map(name));
  });
  return fill(moment.caption.sentence, {
    cell: name(entry),
    cellInState: state ? fill(run.script.inState, { cell, state }) : cell,
    predecessor: name(run.predecessor(entry)),
    cost: amountInFull(maze, run.cost[entry]),
    estimate: amountInFull(maze, run.priority[entry] - run.cost[entry]),
    added,
    cheaper,
  });
}

/** The entry's cell, with what the walker carries there, as `trace` writes it. */
function stateName(maze: Maze, run: Run, entry: number): string {
  const brief = run.tagOf(entry)?.brief;
  return entry === NONE ? "—" : nameOf(maze, run.cell[entry]) + (brief ? `[${brief}]` : "");
}

function list({ comma, and, more, mostNamed }: Script, names: Blank[]): Blank {
  if (names.length > mostNamed)
    names.push(fill(more, { count: names.splice(mostNamed - 1).length }));
  const join = (first: Blank, second: Blank, at: number) =>
    fill(at + 1 < names.length ? comma : and, { first, second });
  return names.length > 0 ? names.reduce(join) : "";
}

/** Rows of a name and its value in each of the cell's states. The first says how far each has got. */
export function facts(maze: Maze, moment: Moment, cell: number): Blank[][] {
  const [{ run }, states, name] = [moment, moment.statesOf(cell), nameOf(maze, cell)];
  const hasOwnCost = maze.costs.length > 0 && maze.costs[cell] !== 1 && !isWall(maze, cell);
  const toEnter = hasOwnCost ? [[WORDS.entering, amountInFull(maze, maze.costs[cell])]] : [];
  if (states.length === 0)
    return [[name, isWall(maze, cell) ? WORDS.wall : WORDS.open], ...toEnter];
  const [waiting, taken] = run.retreats
    ? [WORDS.onStack, WORDS.deadEnd]
    : [WORDS.waiting, WORDS.taken];
  const row = (title: Blank, value: (entry: number) => Blank) => [title, ...states.map(value)];
  const estimate = (entry: number) => amountInFull(maze, run.priority[entry] - run.cost[entry]);
  return [
    row(name, (entry) => (moment.isWaiting(entry) ? waiting : taken)),
    ...(run.tag.length > 0 ? [row(WORDS.state, (entry) => run.tagOf(entry)?.words ?? "—")] : []),
    row(maze.equalCosts ? WORDS.distance : WORDS.cost, (it) => amountInFull(maze, run.cost[it])),
    ...(run.head.hasEstimates ? [row(WORDS.estimate, estimate)] : []),
    row(WORDS.predecessor, (entry) => stateName(maze, run, run.predecessor(entry))),
    ...toEnter,
  ];
}
