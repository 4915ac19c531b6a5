// Work that outlasts the page: in a link, or in the browser's own storage.
//
// Both carry VERSION. A link is `#v1.` and then, in URL-safe base64, a gzipped packet whose head is
// a `Kept` and whose parts are the files.

import { type Bytes, fromBase64, gunzip, pack, unpack } from "../common/packet.ts";
import { Refusal } from "../engine/engine.ts";
import type { Source, Work } from "../engine/protocol.ts";
import { WORDS } from "./words.ts";

const VERSION = 1;
/** Messengers and servers cut off longer addresses. */
const MOST_LINK_CHARACTERS = 8000;
const MOST_LINKED_BYTES = 4e6;

interface Kept extends Omit<Work, "source"> {
  names: string[];
  pixels: Source["pixels"];
}

function keep({ source: { files, pixels }, settings, changes, number }: Work): Kept {
  return { names: files.map(({ name }) => name), pixels, settings, changes, number };
}

/** Checks only what the page itself reads. The engine refuses anything else that is amiss. */
function restore({ names, pixels, settings, changes, number }: Kept, contents: Bytes[]): Work {
  const areTexts = (list: unknown) =>
    Array.isArray(list) && list.every((it) => typeof it === "string");
  if (
    !areTexts(names) ||
    !settings.every(areTexts) ||
    names.length !== Math.max(1, contents.length)
  ) {
    throw new TypeError("not a work");
  }
  const files = names.map((name, at) => ({ name, bytes: contents[at].slice() }));
  return { source: { files, pixels: pixels ?? null }, settings, changes: changes ?? null, number };
}

export async function linkTo(work: Work): Promise<string> {
  const packet = pack(
    keep(work),
    work.source.files.map(({ bytes }) => bytes),
  );
  if (packet.length > MOST_LINKED_BYTES) throw new Refusal(WORDS.tooBigToLink);
  const stream = new Blob([packet]).stream().pipeThrough(new CompressionStream("gzip"));
  const zipped = new Uint8Array(await new Response(stream).arrayBuffer());
  if ((zipped.length * 4) / 3 > MOST_LINK_CHARACTERS) throw new Refusal(WORDS.tooBigToLink);
  const base64 = btoa(String.fromCharCode(...zipped))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
  return new URL(`#v${VERSION}.${base64.replaceAll("=", "")}`, location.href).href;
}

/** The work in an address's fragment, if it is meant to hold one. */
export async function linkedWork(fragment: string): Promise<Work | undefined> {
  const [, version, base64] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (!version) return undefined;
  if (Number(version) !== VERSION) throw new Refusal(WORDS.newerLink);
  try {
    const zipped = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const { head, parts } = unpack(await gunzip(zipped, MOST_LINKED_BYTES));
    return restore(head as Kept, parts);
  } catch {
    throw new Refusal(WORDS.brokenLink);
  }
}

function outcomeOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("no storage"));
  });
}

/** The last work, kept in IndexedDB under its version. A browser may refuse to keep anything. */
export class Shelf {
  #database: Promise<IDBDatabase> | undefined;
  /** Names the files of each source, so that they are written once and not at every edit. */
  readonly #keys = new WeakMap<Source, string>();

  async #begin(mode: IDBTransactionMode): Promise<IDBObjectStore> {
    if (!this.#database) {
      const opening = indexedDB.open("migong");
      opening.onupgradeneeded = () => opening.result.createObjectStore(`work v${VERSION}`);
      this.#database = outcomeOf(opening);
    }
    return (await this.#database)
      .transaction(`work v${VERSION}`, mode)
      .objectStore(`work v${VERSION}`);
  }

  async load(): Promise<Work | undefined> {
    try {
      const store = await this.#begin("readonly");
      const [kept, contents] = await Promise.all([
        outcomeOf(store.get("work") as IDBRequest<Kept>),
        outcomeOf(store.get("files") as IDBRequest<Bytes[]>),
      ]);
      return restore(kept, contents);
    } catch {
      return undefined;
    }
  }

  /** Says whether the work was kept. */
  async save(work: Work): Promise<boolean> {
    const key = this.#keys.get(work.source) ?? String(Math.random());
    this.#keys.set(work.source, key);
    try {
      const store = await this.#begin("readwrite");
      // Another tab may have put its own files there since.
      if ((await outcomeOf(store.get("key"))) !== key) {
        store.put(
          work.source.files.map(({ bytes }) => bytes),
          "files",
        );
        store.put(key, "key");
      }
      store.put(keep(work), "work");
      return await new Promise((resolve) => {
        store.transaction.oncomplete = () => resolve(true);
        store.transaction.onabort = () => resolve(false);
      });
    } catch {
      return false;
    }
  }
}
