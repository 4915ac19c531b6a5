// A maze in an address: `#v2.` and then, in URL-safe base64, a gzipped packet whose head is a
// `Linked` and whose parts are the files. Version 1 had no `name`, `answer` or `hidesAnswer`.

import { type Bytes, fromBase64, gunzip, pack, unpack } from "../common/packet.ts";
import { Refusal } from "../engine/engine.ts";
import type { Source, Work } from "../engine/protocol.ts";
import { newProject, present, type Project } from "./project.ts";
import { documentOf, savedWork, titleOf } from "./sources.ts";
import { WORDS } from "./words.ts";

const VERSION = 2;
/** Messengers and servers cut off longer addresses. */
const MOST_CHARACTERS = 8000;
const MOST_BYTES = 4e6;
const FRAGMENT = /(?:^|\w:\/\/\S*?)(#v(\d+)\.([\w-]*))/;

export interface Linked extends Omit<Work, "source" | "answer"> {
  names: string[];
  pixels: Source["pixels"];
  name?: string;
  answer?: Work["answer"];
  hidesAnswer?: boolean;
}

/** Checks only what the page itself reads. The engine refuses anything else that is amiss. */
export function unlinked(head: Linked, contents: Bytes[]): Project {
  const { names, pixels, settings, changes, number, answer = "", hidesAnswer } = head;
  const isText = (it: unknown) => typeof it === "string";
  const isSound =
    [...names, ...settings.flat(), head.name ?? ""].every(isText) &&
    settings.every((setting) => Array.isArray(setting)) &&
    (isText(answer) || answer.every(Number.isInteger)) &&
    names.length === Math.max(1, contents.length);
  if (!isSound) throw new TypeError("not a work");
  const files = names.map((name, at) => ({ name, bytes: contents[at].slice() }));
  const source = { files, pixels: pixels ?? null };
  const work = { source, settings, changes: changes ?? null, number, answer };
  return newProject(head.name ?? titleOf(source), work, hidesAnswer === true);
}

/** It holds a `.migong` file, which every version reads alike, or if that is too big the user's own. */
export async function linkTo(project: Project, isExercise: boolean): Promise<string> {
  const [own, { name }] = [present(project), project];
  const [answer, hidesAnswer] = isExercise ? ["", true] : [own.answer, project.hidesAnswer];
  for (const { source, ...work } of [await savedWork(await documentOf(own)), own]) {
    const { files, pixels } = source;
    const head: Linked = {
      ...work,
      names: files.map((it) => it.name),
      pixels,
      name,
      answer,
      hidesAnswer,
    };
    const packet = pack(
      head,
      files.map((it) => it.bytes),
    );
    if (packet.length > MOST_BYTES) continue;
    const stream = new Blob([packet]).stream().pipeThrough(new CompressionStream("gzip"));
    const zipped = new Uint8Array(await new Response(stream).arrayBuffer());
    if ((zipped.length * 4) / 3 > MOST_CHARACTERS) continue;
    const base64 = btoa(String.fromCharCode(...zipped))
      .replaceAll("+", "-")
      .replaceAll("/", "_");
    return new URL(`#v${VERSION}.${base64.replaceAll("=", "")}`, location.href).href;
  }
  throw new Refusal(WORDS.tooBigToLink);
}

/** Whether `text` has an address in it, or is a fragment, that is meant to hold a maze. */
export function isLink(text: string): boolean {
  return FRAGMENT.test(text.trim());
}

export async function linkedProject(link: string): Promise<Project> {
  const [, fragment, version, base64] = FRAGMENT.exec(link.trim()) ?? [];
  if (Number(version) > VERSION) throw new Refusal(WORDS.newerLink);
  try {
    const zipped = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const { head, parts } = unpack(await gunzip(zipped, MOST_BYTES));
    const linked = unlinked(head as Linked, parts);
    return linked.hidesAnswer ? { ...linked, origin: fragment } : linked;
  } catch {
    throw new Refusal(WORDS.brokenLink);
  }
}
