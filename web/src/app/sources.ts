// Makes sources of the user's files, and of parts of pictures.

import { newPen } from "../board/cells.ts";
import { fill } from "../common/phrase.ts";
import { Refusal } from "../engine/engine.ts";
import type { Source } from "../engine/protocol.ts";
import { WORDS } from "./words.ts";

const MOST_MEGABYTES = 200;

/** Pictures that the engine can't decode, and some browsers can. */
const BROWSERS_OWN = /^image\/(avif|hei[cf]|jxl)$/;

export type Box = [x: number, y: number, width: number, height: number];

/** Of several files, a ROS map's YAML is the maze, and the others are there for it to name. */
export async function sourceOf(chosen: File[]): Promise<Source> {
  const map = chosen.find(({ name }) => /\.ya?ml$/i.test(name));
  if (!map && chosen.length > 1) throw new Refusal(WORDS.oneAtATime);
  const files = map ? [map, ...chosen.filter((file) => file !== map)] : chosen;
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Refusal(fill(WORDS.fileTooBig, { most: MOST_MEGABYTES }));
  }
  if (BROWSERS_OWN.test(files[0].type)) {
    // If the browser can't decode it either, the engine says what to do.
    const picture = await createImageBitmap(files[0]).catch(() => undefined);
    if (picture) return cropped(picture, [0, 0, picture.width, picture.height], files[0].name);
  }
  try {
    const read = async (file: File) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    });
    return { files: await Promise.all(files.map(read)), pixels: null };
  } catch {
    throw new Refusal(WORDS.unreadable);
  }
}

export function cropped(picture: ImageBitmap, [x, y, width, height]: Box, name: string): Source {
  const pen = newPen();
  Object.assign(pen.canvas, { width, height });
  pen.drawImage(picture, -x, -y);
  const bytes = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  return { files: [{ name, bytes }], pixels: [width, height] };
}

/** The source as text to edit, if it is short and is UTF-8. */
export function textOf({ files: [{ bytes }], pixels }: Source): string | undefined {
  if (pixels || bytes.length > 100_000) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") || text.includes("\0") ? undefined : text;
}
