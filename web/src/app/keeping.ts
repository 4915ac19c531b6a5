// Keeps each change to a maze, and takes up the work where it was left.

import { openDB } from "idb";

import type { Bytes } from "../common/packet.ts";
import type { Source } from "../engine/protocol.ts";
import { WELCOME } from "./examples.ts";
import { type Linked, unlinked } from "./links.ts";
import { thumbnailOf } from "./paper.ts";
import { advanced, present, type Project, uniqueName } from "./project.ts";
import { remembered } from "./reactive.ts";
import { BUILD, open, type Outcome, outcome, project } from "./session.ts";
import * as shelf from "./shelf.ts";
import { documentOf, savedWork } from "./sources.ts";
import { goTo, LAST_TAB } from "./view.ts";

/** The document is made once the edits have paused for this many milliseconds. */
const LULL = 600;

const lastKey = remembered("sessionStorage", "migong maze v1", "");
/** Those that are on the shelf as they are, or are not worth keeping. */
const unchanged = new WeakSet<Project>([WELCOME]);
const documents = new WeakMap<Outcome, Source>();
/** The last state of each project whose document is yet to be made. */
const awaiting = new Map<string, Project>();

async function keep(kept: Project, solved: Outcome): Promise<boolean> {
  const [thumbnail, document] = [thumbnailOf(solved), documents.get(solved)];
  const isKept = shelf.keep({ ...kept, time: Date.now(), thumbnail, document, build: BUILD });
  if (document) awaiting.delete(kept.id);
  else awaiting.set(kept.id, kept);
  const complete = async () => {
    if (awaiting.get(kept.id) === kept) documents.set(solved, await documentOf(solved.work));
    if (awaiting.get(kept.id) === kept) await keep(kept, solved);
  };
  // Without its document, the work is still kept whole.
  setTimeout(() => void complete().catch(() => undefined), LULL);
  await isKept;
  lastKey.value = shelf.keyOf(project.value.id);
  return isKept;
}

export async function forget(id: string): Promise<void> {
  awaiting.delete(id);
  await shelf.remove(id);
}

/** Shows the first example afresh, as when there is no maze yet. */
export async function openWelcome(): Promise<void> {
  const fresh = { ...WELCOME, id: uniqueName() };
  unchanged.add(fresh);
  await open(fresh);
}

/** Says whether the maze was still there to open. */
export async function reopen(id: string): Promise<boolean> {
  const entry = await shelf.inTime(shelf.load(id));
  if (!entry) return false;
  const { name, steps, at, hidesAnswer, document, build } = entry;
  let kept: Project = { id, name, steps, at, hidesAnswer };
  // Another build may read the file otherwise, but a document holds the maze as it was understood.
  if (document && build !== BUILD)
    kept = advanced(kept, { ...(await savedWork(document)), answer: present(kept).answer });
  else if (document) unchanged.add(kept);
  await open(kept);
  lastKey.value = shelf.keyOf(project.value.id);
  return true;
}

/** Moves the one maze that the first version kept to the shelf. */
async function migrate(): Promise<void> {
  const STORE = "work v1";
  const old = await openDB("migong", 1, { upgrade: (made) => made.createObjectStore(STORE) });
  const head = (await old.get(STORE, "work")) as Linked | undefined;
  if (!head) return;
  const kept = unlinked(head, (await old.get(STORE, "files")) as Bytes[]);
  if (await shelf.keep({ ...kept, time: Date.now(), thumbnail: "", build: "" }))
    await old.clear(STORE);
}

/** Keeps every change from now on. If it `resumes`, it opens this tab's maze or else the latest. */
export async function startKeeping(resumes: boolean): Promise<void> {
  project.subscribe((now) => unchanged.has(now) || void keep(now, outcome.value));
  await shelf.inTime(migrate()).catch(() => undefined);
  const all = await shelf.cards();
  const last = all.find(({ id }) => id === lastKey.value) ?? all.at(0);
  if (!resumes || !last || project.value !== WELCOME) return;
  const isReload = lastKey.value !== "";
  await reopen(last.id);
  if (isReload) goTo(LAST_TAB);
}
