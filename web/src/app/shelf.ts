// The user's mazes, in the browser's own storage.
//
// A record is never changed. A newer one is put under a new key, and the one that it was made from
// is deleted. So two tabs that change the same maze end with one each, and neither loses anything.
// What can't be written stays in memory, and is tried again with the next change.

import { signal } from "@preact/signals-core";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Source, Work } from "../engine/protocol.ts";
import { type Project, sourcesOf, uniqueName } from "./project.ts";

/** In milliseconds. Storage that takes longer is not waited for, and less so once it has failed. */
const PATIENCE = 4000;

/** What the list shows of a maze. */
export interface Card {
  id: string;
  origin: string;
  name: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  /** A picture's `data:` address. */
  thumbnail: string;
}

export interface Entry extends Project, Card {
  /** The present work as a `.migong` file, once there is one, and the engine's build that made it. */
  document?: Source;
  build: string;
}

/** Files are kept apart, so that they are written once and not at every edit. */
interface Stored extends Omit<Entry, "id" | "steps" | "document"> {
  steps: (Omit<Work, "source"> & { source: string })[];
}

/** A record's document is the file with the record's own key. A change needs a new version. */
interface Version1 extends DBSchema {
  mazes: { key: string; value: Stored };
  files: { key: string; value: Source };
}

/** Whether some of the work is only in memory. */
export const isFailing = signal(false);

let database: Promise<IDBPDatabase<Version1>> | undefined;
const unwritten = new Map<string, Entry>();
/** The key of each project that this page has written. That of any other is its id. */
const keys = new Map<string, string>();
const fileKeys = new WeakMap<Source, string>();
let queue = Promise.resolve();

addEventListener("beforeunload", (event) => {
  if (isFailing.value && unwritten.size > 0) event.preventDefault();
});

export function keyOf(id: string): string {
  return keys.get(id) ?? id;
}

/** Fails if `work` takes too long. */
export function inTime<T>(work: Promise<T>): Promise<T> {
  const late = new Promise<never>((_, fail) =>
    setTimeout(fail, isFailing.peek() ? PATIENCE / 8 : PATIENCE, new Error("no answer")),
  );
  return Promise.race([work, late]);
}

async function begin() {
  database ??= openDB<Version1>("migong mazes", 1, {
    upgrade: (made) => (["mazes", "files"] as const).forEach((it) => made.createObjectStore(it)),
  });
  const transaction = (await database).transaction(["mazes", "files"], "readwrite");
  // Whoever needs the outcome awaits it.
  transaction.done.catch(() => undefined);
  return {
    mazes: transaction.objectStore("mazes"),
    files: transaction.objectStore("files"),
    transaction,
  };
}

async function write({ id, steps, document, ...rest }: Entry): Promise<void> {
  const [{ mazes, files, transaction }, key] = [await begin(), uniqueName()];
  for (const source of sourcesOf(steps)) {
    const name = fileKeys.get(source) ?? uniqueName();
    fileKeys.set(source, name);
    // Another tab may have deleted it, with its maze.
    if (!(await files.getKey(name))) await files.put(source, name);
  }
  const stored = steps.map((work) => ({ ...work, source: fileKeys.get(work.source) ?? "" }));
  await Promise.all([
    document && files.put(document, key),
    mazes.put({ ...rest, steps: stored }, key),
    mazes.delete(keyOf(id)),
    files.delete(keyOf(id)),
    transaction.done,
  ]);
  keys.set(id, key);
}

/** Does `task` after those before it, and says whether it was done in time. */
function inTurn(task: () => Promise<void>): Promise<boolean> {
  const done = queue.then(task);
  queue = done.then(
    () => void (isFailing.value = false),
    () => void (isFailing.value = true),
  );
  return inTime(done).then(
    () => true,
    () => !(isFailing.value = true),
  );
}

export function keep(entry: Entry): Promise<boolean> {
  unwritten.set(entry.id, entry);
  return inTurn(async () => {
    for (const [id, entry] of [...unwritten].reverse()) {
      await write(entry);
      if (unwritten.get(id) === entry) unwritten.delete(id);
    }
  });
}

export function remove(id: string): Promise<boolean> {
  unwritten.delete(id);
  return inTurn(async () => {
    const { mazes, files, transaction } = await begin();
    await mazes.delete(keyOf(id));
    const used = new Set(await mazes.getAllKeys());
    for (const { steps } of await mazes.getAll()) steps.forEach(({ source }) => used.add(source));
    for (const name of await files.getAllKeys()) if (!used.has(name)) await files.delete(name);
    await transaction.done;
  });
}

/** Every maze, with the last changed first. */
export async function cards(): Promise<Card[]> {
  const stored = async () => {
    await queue;
    const { mazes } = await begin();
    const [all, records] = await Promise.all([mazes.getAllKeys(), mazes.getAll()]);
    const ids = new Map([...keys].map(([id, key]) => [key, id]));
    return records.map((record, at) => ({ ...record, id: ids.get(all[at]) ?? all[at] }));
  };
  const kept = (await inTime(stored()).catch(() => void (isFailing.value = true))) ?? [];
  return [...unwritten.values(), ...kept.filter(({ id }) => !unwritten.has(id))]
    .map(cardOf)
    .sort((a, b) => b.time - a.time);
}

export function cardOf({ id, origin, name, time, thumbnail }: Card): Card {
  return { id, origin, name, time, thumbnail };
}

export function isUnwritten(id: string): boolean {
  return unwritten.has(id);
}

/** There is none if another tab has since changed it, or deleted it. */
export async function load(id: string): Promise<Entry | undefined> {
  if (unwritten.has(id)) return unwritten.get(id);
  const { mazes, files } = await begin();
  const stored = await mazes.get(keyOf(id));
  if (!stored) return undefined;
  const sources = new Map<string, Source>();
  for (const name of new Set(stored.steps.map(({ source }) => source))) {
    const source = (await files.get(name)) as Source;
    sources.set(name, source);
    fileKeys.set(source, name);
  }
  const steps = stored.steps.map((work) => ({
    ...work,
    source: sources.get(work.source) as Source,
  }));
  return { ...stored, id, steps, document: await files.get(keyOf(id)) };
}
