// Makes sources and works of the user's files, of parts of pictures, and of saved mazes.

import { newPen } from "../board/cells.ts";
import { fill, type Phrase } from "../common/phrase.ts";
import { Refusal } from "../engine/engine.ts";
import type { Shape, Source, Work } from "../engine/protocol.ts";
import { engine } from "./session.ts";
import { WORDS } from "./words.ts";
import { fileSource, newWork } from "./work.ts";

const MOST_MEGABYTES = 200;

/** Pictures that the engine can't decode, and some browsers can, by their type or their name. */
const BROWSERS_OWN = /[./](avif|hei[cf]|jxl)$/i;

export type Box = Omit<Shape, "clears">;

/** A ROS map's YAML is the maze, and the other files are there for it to name. It may be `waiting`. */
export async function sourceOf(chosen: File[], waiting?: Source): Promise<Source> {
  const map = chosen.find(({ name }) => /\.ya?ml$/i.test(name));
  if (!map && chosen.length > 1) throw new Refusal(WORDS.oneAtATime);
  const [first] = chosen;
  if (chosen.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Refusal(fill(WORDS.fileTooBig, { most: MOST_MEGABYTES }));
  }
  if (!map && [first.type, first.name].some((it) => BROWSERS_OWN.test(it))) {
    const picture = await createImageBitmap(first).catch(() => refuse(WORDS.undecodable));
    return cropped(
      picture,
      { top: 0, left: 0, rows: picture.height, cols: picture.width },
      first.name,
    );
  }
  const read = async (file: File) => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer().catch(() => refuse(WORDS.unreadable))),
  });
  const inOrder = map ? [map, ...chosen.filter((file) => file !== map)] : chosen;
  const isAwaited = !map && waiting && textOf(waiting)?.includes(first.name);
  const files = [...(isAwaited ? waiting.files : []), ...(await Promise.all(inOrder.map(read)))];
  return { files, pixels: null };
}

function refuse(why: Phrase): never {
  throw new Refusal(why);
}

export function cropped(
  picture: ImageBitmap,
  { top, left, rows, cols }: Box,
  name: string,
): Source {
  const pen = newPen();
  Object.assign(pen.canvas, { width: cols, height: rows });
  pen.drawImage(picture, -left, -top);
  const bytes = new Uint8Array(pen.getImageData(0, 0, cols, rows).data.buffer);
  return { files: [{ name, bytes }], pixels: [cols, rows] };
}

/** The source as text to edit, if it is short and is UTF-8. */
export function textOf({ files: [{ bytes }], pixels }: Source): string | undefined {
  if (pixels || bytes.length > 100_000) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") || text.includes("\0") ? undefined : text;
}

function openingOf({ files }: Source): string {
  return new TextDecoder().decode(files[0].bytes.subarray(0, 256));
}

export function isDocument(source: Source): boolean {
  return /^\s*\{\s*"format"\s*:\s*"migong"/.test(openingOf(source));
}

export function titleOf({ files }: Source): string {
  return files[0].name.replace(/\.[^.]*$/, "");
}

/** The settings of a saved maze or a raster become the work's own, to be shown and changed. */
export async function savedWork(source: Source): Promise<Work> {
  const work = newWork(source);
  if (!/^\s*(\{|n(cols|rows)|[xy]llc|cellsize|nodata)/i.test(openingOf(source))) return work;
  // Whatever is wrong with the file is told when it is solved.
  const saved = await engine.ask("settings", {}, work).catch(() => undefined);
  return newWork(source, saved?.head);
}

/** The work as a `.migong` file. */
export async function documentOf(work: Work): Promise<Source> {
  const { parts } = await engine.ask(
    "save",
    { what: "maze", format: "migong", language: "en" },
    work,
  );
  return fileSource("", parts[0]);
}

export async function reshaped(work: Work, shape: Shape): Promise<Work> {
  return savedWork(fileSource("", (await engine.ask("reshape", shape, work)).parts[0]));
}
