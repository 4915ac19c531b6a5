// The user's work is a value that is never changed, so undo is a list of them.

import type { Maze } from "../board/maze.ts";
import type { Changes, Setting, Source, Work } from "../engine/protocol.ts";
import { FIELDS } from "./fields.ts";

export type Ends = "starts" | "goals";

/** The setting that gives each kind of end as a position. */
const TYPED = { starts: "from", goals: "to" };

export function newWork(source: Source, settings: Setting[] = []): Work {
  return { source, settings, changes: null, number: 0, answer: "" };
}

export function fileSource(name: string, bytes: Uint8Array): Source {
  return { files: [{ name, bytes: bytes.slice() }], pixels: null };
}

export function textSource(text: string, name = ""): Source {
  return fileSource(name, new TextEncoder().encode(text));
}

/** Whether two works differ in nothing but the user's answer. */
export function isSameMaze(one: Work, other: Work): boolean {
  return (["source", "settings", "changes", "number"] as const).every(
    (it) => one[it] === other[it],
  );
}

export function valuesOf({ settings }: Work, name: string): string[] {
  return settings.filter((setting) => setting[0] === name).map(([, value]) => value);
}

export function has({ settings }: Work, ...names: string[]): boolean {
  return settings.some(([name]) => names.includes(name));
}

export function without(work: Work, ...names: string[]): Work {
  return { ...work, settings: work.settings.filter(([name]) => !names.includes(name)) };
}

/** Adds to a list, and replaces any other setting. One that chooses an end overrules the hand. */
export function withSettings(work: Work, added: Setting[]): Work {
  const names = added.map(([name]) => name);
  const isList = (name: string) => FIELDS.some((it) => it.name === name && it.kind === "list");
  const { settings } = without(work, ...names.filter((name) => !isList(name)));
  let { changes } = work;
  for (const [ends, symbol] of [
    ["starts", "start"],
    ["goals", "goal"],
  ] as const) {
    if (changes && [TYPED[ends], symbol, "ends"].some((name) => names.includes(name)))
      changes = { ...changes, [ends]: [], awaitsAnEnd: false };
  }
  return { ...work, settings: [...settings, ...added], changes };
}

export function withValues(work: Work, name: string, values: string[]): Work {
  return withSettings(
    without(work, name),
    values.map((value) => [name, value]),
  );
}

/** The changes to build on. Those that were made to a maze of another size don't count. */
export function changesTo({ changes }: Work, { rows, cols }: Maze): Changes {
  const fits = changes?.rows === rows && changes.cols === cols;
  return fits ? changes : { rows, cols, starts: [], goals: [], strokes: [] };
}

/** The ends of `maze`, or those that `work` has put since. */
export function endsOf(work: Work, maze: Maze, ends: Ends): number[] {
  const put = changesTo(work, maze)[ends];
  return put.length > 0 ? put : maze[ends];
}

/** Puts the ends of one kind. The others stay where they are, and are never made up. */
export function withEnds(work: Work, maze: Maze, ends: Ends, cells: number[]): Work {
  const other = ends === "starts" ? "goals" : "starts";
  const changes = { ...changesTo(work, maze), [ends]: cells, awaitsAnEnd: false };
  if (!has(work, TYPED[other])) {
    changes[other] = endsOf(work, maze, other);
    changes.awaitsAnEnd = changes[other].length === 0;
  }
  return { ...without(work, TYPED[ends], "ends"), changes };
}
