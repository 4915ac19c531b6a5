// The maze on the screen, and the one way in which it changes.
//
// A change is made at once to the project that is `wanted`, so the next can build on it. That
// takes the screen when the engine has made a maze of it. If the engine refuses, it stands aside
// with the reason, so that its settings can be put right. All else is derived from these.

import { batch, computed, signal } from "@preact/signals-core";

import { type Maze, unpackMaze } from "../board/maze.ts";
import { column, fromBase64, gunzip } from "../common/packet.ts";
import { Cancelled, Engine, reasonFor } from "../engine/engine.ts";
import type { Saying, Solved, Work } from "../engine/protocol.ts";
import { Backdrop } from "./backdrop.ts";
import { WELCOME } from "./examples.ts";
import { advanced, amended, present, type Project } from "./project.ts";
import { isSameMaze } from "./work.ts";

export interface Outcome extends Solved {
  work: Work;
  maze: Maze;
  /** The path's cells, from the start. */
  route: Int32Array;
  backdrop: Backdrop | undefined;
}

export interface Trouble {
  saying: Saying;
  /** The project that was refused, if any was. */
  refused?: Project;
}

const embedded = (id: string) => document.getElementById(id)?.textContent.trim() ?? "";
export const engine = new Engine(embedded("worker"), await gunzip(fromBase64(embedded("engine"))));
/** Tells one build of the engine from another, since a gzip file ends with its checksum. */
export const BUILD = embedded("engine").slice(-12);

const accepted = signal({ project: WELCOME, outcome: await solve(present(WELCOME)) });
const wanted = signal(WELCOME);
let gesture: object | undefined;
let running: Promise<void> | undefined;

export const trouble = signal<Trouble>();
/** The setting whose control made the last change, if one did. */
export const lastSet = signal<string>();
/** The project on the screen, and the engine's answer to it. */
export const project = computed(() => accepted.value.project);
export const outcome = computed(() => accepted.value.outcome);
/** The work that the options show and change, even if it was refused. */
export const inHand = computed(() => present(wanted.value));
/** The project on the screen, with any changes that are yet to be answered. */
export const ahead = computed(() => {
  const isAside = wanted.value === trouble.value?.refused || wanted.value.id !== project.value.id;
  return isAside ? project.value : wanted.value;
});
export const latest = computed(() => present(ahead.value));
/** Whether an option in sight has been refused, so that the answer is not to what the screen shows. */
export const isStale = computed(() => trouble.value?.refused?.id === project.value.id);

export async function solve(work: Work, last?: Outcome): Promise<Outcome> {
  if (last && isSameMaze(work, last.work)) return last;
  const { head, parts } = await engine.ask("solve", {}, work);
  const [maze, route] = [unpackMaze(parts[0]), new Int32Array(head.cells).map(column(parts[1]))];
  let backdrop = head.hasPicture && work.source === last?.work.source ? last.backdrop : undefined;
  if (head.hasPicture && (backdrop?.width !== maze.cols || backdrop.height !== maze.rows)) {
    const picture = await engine.ask("picture", {}, work);
    backdrop = await Backdrop.of(picture.parts[0], picture.head.width);
  }
  return { ...head, work, maze, route, backdrop };
}

/** Of the projects that are wanted while the engine works, only the last is tried. */
async function run(): Promise<void> {
  for (let tried; (tried = wanted.value) !== project.value && tried !== trouble.value?.refused;) {
    try {
      const answered = { project: tried, outcome: await solve(present(tried), outcome.value) };
      batch(() => ([accepted.value, trouble.value] = [answered, undefined]));
    } catch (error) {
      if (tried === wanted.value) trouble.value = { saying: reasonFor(error), refused: tried };
    }
  }
}

function want(next: Project, by?: object, changed?: string): void {
  batch(() => ([wanted.value, gesture, lastSet.value] = [next, by, changed]));
  running = Promise.resolve(running).then(run);
}

/** Waits until all that has been asked for is on the screen, or has been refused. */
export async function settled(): Promise<void> {
  for (let awaited; awaited !== running;) await (awaited = running);
}

/** Shows another maze, and says whether it could be. */
export async function open(next: Project): Promise<boolean> {
  await settled();
  want(next);
  await settled();
  return project.value.id === next.id;
}

/** Changes the maze on the screen. The changes of one gesture, such as a drag, are undone together. */
export function change(work: Work, by?: object): void {
  revise((by && by === gesture ? amended : advanced)(ahead.value, work), by);
}

/** Changes the project on the screen, unless another is about to take its place. */
export function revise(next: Project, by?: object): void {
  if (wanted.value.id === next.id || wanted.value === trouble.value?.refused) want(next, by);
}

/** Changes the work in hand, by the control of the setting that is `named`, if any. */
export function adjust(work: Work, named?: string): void {
  const isAside = wanted.value !== ahead.value;
  want((isAside ? amended : advanced)(wanted.value, work), undefined, named);
}

export const canUndo = computed(() => isStale.value || ahead.value.at > 0);
export const canRedo = computed(() => ahead.value.at + 1 < ahead.value.steps.length);

export function undo(): void {
  if (isStale.value) dismiss();
  else if (canUndo.value) revise({ ...ahead.value, at: ahead.value.at - 1 });
}

export function redo(): void {
  if (canRedo.value) revise({ ...ahead.value, at: ahead.value.at + 1 });
}

/** Shows why something failed, unless the user cancelled it. */
export function report(error: unknown): void {
  if (error instanceof Cancelled) return;
  dismiss();
  trouble.value = { saying: reasonFor(error) };
}

/** Closes the trouble, and gives up what was refused. */
export function dismiss(): void {
  if (wanted.value === trouble.value?.refused) want(project.value);
  trouble.value = undefined;
}

export function cancel(): void {
  if (trouble.value?.refused) trouble.value = undefined;
  want(project.value);
  engine.cancel();
}
