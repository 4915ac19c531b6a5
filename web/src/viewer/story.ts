// A moment in words: its sentence, and what is known about a cell.

import { amountInFull, isWall, type Maze, nameOf } from "../board/maze.ts";
import { NONE } from "../common/numbers.ts";
import { type Blank, fill, type Phrase } from "../common/phrase.ts";
import type { Moment } from "./moment.ts";
import type { Script } from "./script.ts";
import { WORDS } from "./words.ts";

/** Fills in the blanks of the moment's sentence, which `Blanks` in `story.rs` describes. */
export function sentence(maze: Maze, moment: Moment): Phrase {
  const { run, walked, step } = moment;
  const name = (entry: number) => (entry === NONE ? "" : nameOf(maze, run.cell[entry]));
  const entry = walked > 1 ? run.wayBack[walked - 2] : Math.max(0, run.taken[step]);
  const [cell, state] = [name(entry), run.tagOf(entry)?.words];
  const [added, cheaper] = [0, 1].map((again) => {
    const entries = moment.added().filter((it) => run.isCheaper[it] === again);
    return list(run.script, entries.map(name));
  });
  return fill(moment.caption.sentence, {
    cell,
    cellInState: state ? fill(run.script.inState, { cell, state }) : cell,
    predecessor: name(run.predecessor(entry)),
    cost: amountInFull(maze, run.cost[entry]),
    estimate: amountInFull(maze, run.priority[entry] - run.cost[entry]),
    added,
    cheaper,
  });
}

function list({ comma, and, more, mostNamed }: Script, names: Blank[]): Blank {
  if (names.length > mostNamed)
    names.push(fill(more, { count: names.splice(mostNamed - 1).length }));
  const join = (first: Blank, second: Blank, at: number) =>
    fill(at + 1 < names.length ? comma : and, { first, second });
  return names.length > 0 ? names.reduce(join) : "";
}

/** Pairs of a name and a value, the first of which is the cell and how far it has got. */
export function facts(maze: Maze, moment: Moment, cell: number): Blank[][] {
  const [{ run }, entry, name] = [moment, moment.entryOf(cell), nameOf(maze, cell)];
  const costFact = (words: Phrase, cost: number) => [words, amountInFull(maze, cost)];
  const hasOwnCost = maze.costs.length > 0 && maze.costs[cell] !== 1 && !isWall(maze, cell);
  const toEnter = hasOwnCost ? [costFact(WORDS.entering, maze.costs[cell])] : [];
  if (entry === NONE) return [[name, isWall(maze, cell) ? WORDS.wall : WORDS.open], ...toEnter];
  const [before, tag] = [run.predecessor(entry), run.tagOf(entry)];
  const [waiting, taken] = run.retreats
    ? [WORDS.onStack, WORDS.deadEnd]
    : [WORDS.waiting, WORDS.taken];
  const estimate = costFact(WORDS.estimate, run.priority[entry] - run.cost[entry]);
  return [
    [name, moment.isWaiting(entry) ? waiting : taken],
    ...(tag ? [[WORDS.state, tag.words]] : []),
    costFact(maze.equalCosts ? WORDS.distance : WORDS.cost, run.cost[entry]),
    ...(run.head.hasEstimates ? [estimate] : []),
    [WORDS.predecessor, before === NONE ? "—" : nameOf(maze, run.cell[before])],
    ...toEnter,
  ];
}
