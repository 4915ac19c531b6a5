// What the app reads, shows, copies and saves must be the command's answer to what is on the screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  answerOf,
  answers,
  appWith,
  choose,
  copied,
  openApp,
  paste,
  PHONE,
  saved,
  says,
  set,
  type,
  use,
} from "./app.ts";
import { BY_TOUCH, press, sees, text } from "./browser.ts";
import { file, folder, migong, MOUSE, picture, sample } from "./command.ts";
import { painted } from "./viewer.ts";

const solve = (...args: string[]) => migong(["solve", ...args, "--print", "path"]).trim();

test("each kind of file gives the command's path", async () => {
  const page = await openApp();
  const converted = ["maze.csv", "maze.c", "maze.map"].map((name) => {
    migong(["convert", sample("mouse.txt"), "-o", join(folder, name)]);
    return join(folder, name);
  });
  const photo = file("photo.pgm", picture([6, 7], 14, 3));
  for (const maze of [sample("queue.txt"), ...converted, photo]) {
    // Several have the same path, so another maze comes between.
    for (const next of [sample("garden.txt"), maze]) {
      await choose(page, next);
      await answers(page, solve(next));
    }
  }
});

test("a raster's cell size is its spacing", async () => {
  const page = await openApp();
  await choose(page, sample("valley.asc"));
  await says(page, /^6 steps, cost 210\b/);
});

const OPTIONS: [string, Record<string, string>][] = [
  ["1 1 4\n1 9 1.5\n2 1 1\n", { weights: "" }],
  ["S#a\n...\n#A#\n.G.\n", { keys: "a" }],
  ["S#.\n.#G\n\n...\n.#.\n", { levels: "", "turn-cost": "2" }],
  ["S#.#G\n", { break: "2" }],
  [MOUSE, { diagonals: "corner", "one-based": "", xy: "" }],
  [MOUSE, { order: "上左下右", algorithm: "backtrack", "cell-format": "[%r %c]" }],
];

test("each option gives the command's path, even for a file that is refused without it", async () => {
  for (const [maze, options] of OPTIONS) {
    const page = await openApp();
    await paste(page, maze);
    await page.waitForSelector(".welcome[hidden], .trouble:not([hidden])");
    for (const [name, value] of Object.entries(options)) await set(page, name, value);
    const flags = Object.entries(options).flatMap(([name, value]) =>
      [`--${name}`, value].filter(Boolean),
    );
    await answers(page, solve(file("maze.txt", maze), ...flags));
    assert.equal(await text(page, ".trouble"), "");
  }
});

test("every control is a flag of the command", async () => {
  const page = await openApp();
  const names = await page.$$eval(".panel details [name]", (all) =>
    all.map((it) => it.getAttribute("name")),
  );
  const help = migong(["solve", "--help"]);
  assert.ok(names.length > 30);
  assert.deepEqual(
    names.filter((name) => !help.includes(`--${name}`)),
    [],
  );
});

test("every example is solved, and so is a generated maze", async () => {
  const page = await openApp();
  for (const [name, steps] of Object.entries({
    "A book’s matrix": 11,
    Mud: 16,
    "Keys and doors": 34,
    Portals: 18,
    "Two levels": 14,
    Hedges: 40,
  })) {
    await use(page, "Open", name);
    await says(page, new RegExp(`^${steps} steps`));
    assert.equal(await text(page, ".trouble, .notes"), "", name);
  }
  await use(page, "New", "Generate");
  await sees(page, ".read-as", /15 x 15/);
  await says(page, /^\d+ steps/);
});

test("each maze of an exercise can be picked", async () => {
  const page = await openApp();
  await paste(page, "2\n1 3\nS.E\n2 2\nS#\n.E\n");
  await page.waitForSelector(".welcome[hidden], .trouble:not([hidden])");
  await set(page, "each");
  await set(page, "number", "2");
  await answers(page, "(0,0)->(1,0)->(1,1)");
});

test("saved files are the command's, byte for byte", async () => {
  const [page, maze] = [await openApp(), sample("mouse.txt")];
  await choose(page, maze);
  await says(page, /^13 steps/);
  await use(page, "Save");
  for (const [what, button, command, name] of [
    ["solution", "SVG", "solve", "mouse-solution.svg"],
    ["solution", "JSON", "solve", "mouse-solution.json"],
    ["maze", "CSV", "convert", "mouse-maze.csv"],
    ["maze", "PBM", "convert", "mouse-maze.pbm"],
    ["distances", "CSV", "distances", "mouse-distances.csv"],
    ["search", "GIF", "trace", "mouse-search.gif"],
  ]) {
    migong([command, maze, "-o", join(folder, name)]);
    const [given, bytes] = await saved(page, button, what);
    assert.equal(given, name);
    assert.ok(bytes.equals(readFileSync(join(folder, name))), name);
  }
});

test("a saved maze opens with its rules, options and edits, in the app and the command", async () => {
  const page = await openApp();
  await use(page, "Open", "Keys and doors");
  await says(page, /^34 steps/);
  await set(page, "one-based");
  await page.focus("canvas");
  await press(page, "ArrowRight", "s");
  await use(page, "Save");
  const [name, bytes] = await saved(page, "Save everything (.migong)");
  assert.equal(name, "Keys and doors.migong");
  const answer = solve(file(name, bytes));
  assert.match(answer, /^\(4,3\)->/);

  const other = await openApp();
  await choose(other, file(name, bytes));
  await answers(other, answer);
  assert.equal(await other.$eval("input[name=keys]", (input) => input.value), "ab");
});

for (const [hand, screen, options] of [
  ["click", {}, {}],
  ["tap", PHONE, BY_TOUCH],
] as const) {
  test(`a ${hand} on Copy copies the answer to what has just been typed`, options, async () => {
    const { page } = await appWith("S.\n.G\n", screen);
    await type(page, "order", "RDLU");
    await use(page, "Copy");
    assert.equal(await copied(page), "(0,0)->(0,1)->(1,1)");
  });
}

test("while an option is refused there is no answer to show or copy, and Undo takes it back", async () => {
  const { page } = await appWith("S.\n.G\n");
  await type(page, "order", "RDLX");
  await use(page, "Copy");
  await sees(page, ".toast[role]", /refused/);
  assert.equal(await answerOf(page), "");
  assert.ok(await page.$(".field:has([name=order]) + .trouble"));
  await use(page, "Undo");
  await answers(page, "(0,0)->(1,0)->(1,1)");
  assert.equal(await text(page, "[name=order], .trouble"), "");
});

test("typing one end keeps the other, however the position is spaced", async () => {
  const { page } = await appWith("S...G\n.....\n");
  await page.focus("canvas");
  await press(page, "ArrowDown", "g");
  for (const [typed, wanted] of [
    ["1, 3", 3],
    ["1 2", 2],
    ["(1, 4)", 4],
    ["0,4  1，1", 1],
  ] as const) {
    await set(page, "from", typed);
    await answers(page, new RegExp(`^\\(1,${wanted}\\)->.*\\(1,0\\)$`));
  }
});

test("a straightened path is drawn straight", async () => {
  const { page, at } = await appWith("S....\n.....\n....G\n");
  await set(page, "smooth");
  await answers(page, "(0,0)->(2,4)");
  await page.mouse.move(...at(0, 4));
  await sees(page, ".place", "(0,4)");
  const [goal, ...line] = (await painted(page, "path")).reverse();
  const [x, y] = line[line.length - 1];
  const offLine = line.filter(
    (it) => it[0] < goal[0] - 60 && Math.abs(it[1] - y - (it[0] - x) / 2) > 30,
  );
  assert.deepEqual([line.length > 1000, offLine.length], [true, 0]);
});

test("distances are shown, and follow the start", async () => {
  const { page } = await appWith("S...G\n");
  await use(page, "Distances");
  await sees(page, ".farthest", /\b4\b/);
  await page.focus("canvas");
  await press(page, "ArrowRight", "s");
  await sees(page, ".farthest", /\b3\b/);
});

test("the book's notation outlasts a maze and a reload, as far as it suits the next", async () => {
  const { page } = await appWith("S.\n.G\n");
  await set(page, "order", "RDLU");
  await set(page, "print", "moves");
  await answers(page, "RD");
  const other = await openApp({ beside: page });
  await paste(other, "S..\n..G\n");
  await answers(other, "RRD");
  await use(other, "Open", "Portals");
  await answers(other, /^\(0,0\)->\(0,1\)/);
});
