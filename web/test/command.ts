// Runs the real command, whose answers the pages must give.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

/** The tests run in `web/`. */
const WORKSPACE = resolve("..");
const MIGONG = resolve(WORKSPACE, process.env.MIGONG || "target/debug/migong");

export const sample = (name: string) => join(WORKSPACE, "mazes", name);
export const MOUSE = readFileSync(sample("mouse.txt"), "utf8");

export const folder = mkdtempSync(join(tmpdir(), "migong-web-"));
after(() => rmSync(folder, { recursive: true }));

/** Runs migong, which may find no path but must not fail, and returns what it prints. */
export function migong(args: string[], input?: string): string {
  const { status, stdout, stderr, error } = spawnSync(MIGONG, args, { input, encoding: "utf8" });
  assert.ok(status === 0 || status === 1, `${MIGONG} failed: ${error?.message ?? stderr}`);
  return stdout;
}

export function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

let pagesMade = 0;

/** The page that `trace` writes for a maze in a file called `name`. */
export function makePage(
  maze: string | Uint8Array,
  flags: string[] = [],
  name = "maze.txt",
): string {
  const output = join(folder, `${++pagesMade}.html`);
  migong(["trace", file(name, maze), "-o", output, "--print", "path", ...flags]);
  return output;
}

/** A generated maze as a grey picture, with this many pixels to a corridor and to a wall. */
export function picture(
  rooms: [number, number],
  corridor: number,
  wall: number,
  isOpen = true,
): Buffer {
  const size = rooms.map((count) => String(2 * count + 1));
  const rows = migong(["generate", ...size, "--seed", "1"]).match(/^.+$/gm) ?? [];
  const blocks = rows.map((row) => row.match(/\S/g) ?? []);
  const solid = blocks[0][0];
  // The entrance and the exit.
  blocks[0][1] = blocks[2 * rooms[0]][2 * rooms[1] - 1] = isOpen ? "" : solid;
  const stretch = <T>(line: T[], margin: T) => [
    ...Array<T>(corridor).fill(margin),
    ...line.flatMap((block, at) => Array<T>(at % 2 ? corridor : wall).fill(block)),
    ...Array<T>(corridor).fill(margin),
  ];
  const lines = blocks.map((row) =>
    Buffer.from(
      stretch(
        row.map((it) => (it === solid ? 0 : 255)),
        255,
      ),
    ),
  );
  const pixels = stretch(lines, Buffer.alloc(lines[0].length, 255));
  return Buffer.concat([Buffer.from(`P5 ${lines[0].length} ${pixels.length} 255\n`), ...pixels]);
}
