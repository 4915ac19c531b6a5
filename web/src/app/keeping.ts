// Keeps each change to a maze, and takes up the work where it was left.

import { openDB } from "idb";

import type { Bytes } from "../common/packet.ts";
import type { Source, Work } from "../engine/protocol.ts";
import { WELCOME } from "./examples.ts";
import { type Linked, linkedProject, unlinked } from "./links.ts";
import { thumbnailOf } from "./paper.ts";
import { advanced, newProject, present, type Project } from "./project.ts";
import { remembered } from "./reactive.ts";
import { ahead, BUILD, change, latest, open, type Outcome, outcome, project } from "./session.ts";
import * as shelf from "./shelf.ts";
import { documentOf, savedWork, textOf } from "./sources.ts";
import { goTo, LAST_TAB } from "./view.ts";
import { newWork, textSource } from "./work.ts";

/** The document is made once the edits have paused for this many milliseconds. */
const LULL = 600;

/** Where this tab was when it was last left. */
interface Bookmark {
  key: string;
  origin: string;
  name: string;
  /** A change that there was no time to write, with the size of its file, and any text. */
  unwritten?: { work: Partial<Work>; size: number; text?: string };
}

const bookmark = remembered<Bookmark | null>("sessionStorage", "migong maze v1", null);
/** Those that are on the shelf as they are, or are not worth keeping. */
const unchanged = new WeakSet<Project>([WELCOME]);
const documents = new WeakMap<Outcome, Source>();
/** The last state of each project whose document is yet to be made. */
const awaiting = new Map<string, Project>();

function keep(kept: Project, solved: Outcome, time = Date.now()): void {
  const [thumbnail, document] = [thumbnailOf(solved), documents.get(solved)];
  void shelf.keep({ ...kept, time, thumbnail, document, build: BUILD });
  if (document) awaiting.delete(kept.id);
  else awaiting.set(kept.id, kept);
  const complete = async () => {
    if (awaiting.get(kept.id) === kept) documents.set(solved, await documentOf(solved.work));
    if (awaiting.get(kept.id) === kept) keep(kept, solved, time);
  };
  // Without its document, the work is still kept whole.
  setTimeout(() => void complete().catch(() => undefined), LULL);
}

export async function forget(id: string): Promise<void> {
  awaiting.delete(id);
  await shelf.remove(id);
}

/** Shows the first example afresh, as when there is no maze yet. */
export async function openWelcome(): Promise<void> {
  const fresh = newProject(WELCOME.name, present(WELCOME));
  unchanged.add(fresh);
  await open(fresh);
}

/** Says whether the maze was still there to open. */
export async function reopen(id: string): Promise<boolean> {
  const entry = await shelf.inTime(shelf.load(id));
  if (!entry) return false;
  const { origin, name, steps, at, hidesAnswer, document, build } = entry;
  let kept: Project = { id, origin, name, steps, at, hidesAnswer };
  // Another build may read the file otherwise, but a document holds the maze as it was understood.
  if (document && build !== BUILD)
    kept = advanced(kept, { ...(await savedWork(document)), answer: present(kept).answer });
  else if (document) unchanged.add(kept);
  await open(kept);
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

/** A student who comes back by the same link finds their answer. Any other link adds a maze. */
export async function openLink(link: string): Promise<void> {
  const linked = await linkedProject(link);
  const isIts = ({ origin }: shelf.Card) => origin === linked.origin;
  const begun = linked.hidesAnswer ? (await shelf.cards()).find(isIts) : undefined;
  if (begun?.id !== project.value.id && !(begun && (await reopen(begun.id)))) await open(linked);
}

function leaveBookmark(): void {
  const [{ id, origin, name }, { source, ...work }] = [ahead.value, latest.value];
  const isWritten = ahead.value === project.value && !shelf.isUnwritten(id);
  const unwritten = { work, size: source.files[0].bytes.length, text: textOf(source) };
  bookmark.value = { key: shelf.keyOf(id), origin, name, ...(!isWritten && { unwritten }) };
}

/** Opens this tab's maze, as another tab may have left it, or else the latest. */
async function resume(all: shelf.Card[]): Promise<void> {
  const { key, origin, name = "", unwritten } = bookmark.value ?? {};
  const own = all.find(({ id }) => id === key) ?? all.find((card) => card.origin === origin);
  if (!own && unwritten?.text !== undefined) {
    await open(newProject(name, { ...newWork(textSource(unwritten.text)), ...unwritten.work }));
  } else if (all.length > 0) await reopen((own ?? all[0]).id);
  const { source, ...work } = latest.value;
  const fits = own && unwritten?.size === source.files[0].bytes.length;
  if (fits && JSON.stringify(work) !== JSON.stringify(unwritten.work))
    change({ ...latest.value, ...unwritten.work });
  if (bookmark.value) goTo(LAST_TAB);
}

/** Keeps every change from now on. If it `resumes`, it takes up the last work, unless the user has begun. */
export async function startKeeping(resumes: boolean): Promise<void> {
  project.subscribe((now) => unchanged.has(now) || keep(now, outcome.value));
  await shelf.inTime(migrate()).catch(() => undefined);
  const all = await shelf.cards();
  if (resumes && project.value === WELCOME) await resume(all);
  addEventListener("pagehide", leaveBookmark);
}
