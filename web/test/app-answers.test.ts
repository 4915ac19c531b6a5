// What the app reads, says and saves must be what the command does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { answerOf, choose, openApp, paste, saved, set, settled, use, verdictOf } from "./app.ts";
import { press, text, texts } from "./browser.ts";
import { file, folder, migong, MOUSE, picture, WORKSPACE } from "./command.ts";
import { readPane, seek } from "./viewer.ts";

const sample = (name: string) => join(WORKSPACE, "mazes", name);
const solve = (...args: string[]) => migong(["solve", ...args, "--print", "path"]).trim();

test("each kind of file gives the command's path", async () => {
  const page = await openApp();
  const converted = ["maze.csv", "maze.c", "maze.map"].map((name) => {
    migong(["convert", sample("mouse.txt"), "-o", join(folder, name)]);
    return join(folder, name);
  });
  const photo = file("photo.pgm", picture([6, 7], 14, 3));
  for (const maze of [sample("garden.txt"), sample("queue.txt"), ...converted, photo]) {
    await choose(page, maze);
    assert.equal(await answerOf(page), solve(maze), maze);
  }
});

test("a raster's cell size is its spacing", async () => {
  const page = await openApp();
  await choose(page, sample("valley.asc"));
  assert.match(await verdictOf(page), /^6 steps, cost 210\b/);
});

const OPTIONS: [string, Record<string, string>][] = [
  [MOUSE, { diagonals: "corner", "one-based": "", xy: "" }],
  [MOUSE, { order: "上左下右", algorithm: "backtrack", "cell-format": "[%r %c]" }],
  ["1 1 4\n1 9 1.5\n2 1 1\n", { weights: "" }],
  ["S#a\n...\n#A#\n.G.\n", { keys: "a" }],
  ["S#.\n.#G\n\n...\n.#.\n", { levels: "", "turn-cost": "2" }],
  ["S#.#G\n", { break: "2" }],
];

test("each option gives the command's path, even for a file that is refused without it", async () => {
  const page = await openApp();
  for (const [maze, options] of OPTIONS) {
    await paste(page, maze);
    for (const [name, value] of Object.entries(options)) await set(page, name, value);
    const flags = Object.entries(options).flatMap(([name, value]) =>
      [`--${name}`, value].filter(Boolean),
    );
    assert.equal(await answerOf(page), solve(file("maze.txt", maze), ...flags), flags.join(" "));
    assert.equal(await text(page, ".trouble"), "");
  }
});

test("every control is a flag of the command", async () => {
  const names = await (
    await openApp()
  ).$$eval(".panel details [name]", (all) => all.map((it) => it.getAttribute("name")));
  const help = migong(["solve", "--help"]);
  assert.ok(names.length > 30);
  assert.deepEqual(
    names.filter((name) => !help.includes(`--${name}`)),
    [],
  );
});

test("every example is solved", async () => {
  const page = await openApp();
  for (const name of [
    "A book’s matrix",
    "Mud",
    "Keys and doors",
    "Portals",
    "Two levels",
    "Hedges",
    "Generate",
  ]) {
    await use(page, "Open a maze", name);
    assert.match(await verdictOf(page), /^\d+ steps/, name);
    assert.equal(await text(page, ".trouble, .notes"), "", name);
  }
});

test("a ROS map asks for its picture, and is solved with it", async () => {
  const page = await openApp();
  await choose(page, sample("office.yaml"));
  assert.match(await text(page, ".trouble"), /together with office\.png/);
  await choose(page, sample("office.png"), sample("office.yaml"));
  await set(page, "from", "10,10");
  await set(page, "to", "11,20");
  assert.equal(
    await answerOf(page),
    solve(sample("office.yaml"), "--from", "10,10", "--to", "11,20"),
  );
});

test("each maze of an exercise can be picked", async () => {
  const page = await openApp();
  await paste(page, "2\n1 3\nS.E\n2 2\nS#\n.E\n");
  await set(page, "each");
  await set(page, "number", "2");
  assert.equal(await answerOf(page), "(0,0)->(1,0)->(1,1)");
});

test("saved files are the command's, byte for byte", async () => {
  const [page, maze] = [await openApp(), sample("mouse.txt")];
  await choose(page, maze);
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
    const [given, bytes] = await saved(page, what, button);
    assert.equal(given, name);
    assert.ok(bytes.equals(readFileSync(join(folder, name))), name);
  }
});

test("an answer gets the command's verdict, typed or tapped", async () => {
  const page = await openApp();
  await paste(page, "S.#\n..G\n");
  await use(page, "Check");
  await page.type("textarea:not([readonly], dialog *)", "RR");
  await settled(page);
  const verdict = migong(["check", file("maze.txt", "S.#\n..G\n"), "-"], "RR").split("\n")[0];
  assert.equal((await texts(page, ".ruling p"))[0].toLowerCase(), verdict.toLowerCase());
  await use(page, "Clear");
  await page.focus("canvas");
  await press(page, " ", "ArrowDown", " ");
  await settled(page);
  assert.match(await text(page, ".rulings"), /^Keep going/);
  await press(page, "ArrowRight", " ", "ArrowRight", " ");
  await settled(page);
  assert.equal(await text(page, ".ruling h3"), "Right!");
});

test("the viewer plays the engine's searches, and distances are shown", async () => {
  const page = await openApp();
  await paste(page, MOUSE);
  await use(page, "Distances");
  assert.match(await text(page, ".farthest"), /\d+/);
  await use(page, "Watch");
  await page.waitForSelector(".pane[data-phase]");
  await use(page, "Compare");
  await page.select(".pane:last-child select", "backtrack");
  await settled(page);
  await seek(page, 6);
  assert.equal(
    (await readPane(page)).sentence,
    "Add (1,2) and (0,3) at the tail, with (0,2) as predecessor.",
  );
  assert.equal((await readPane(page, 2)).sentence, "Advance to (1,2), and push it.");
});

test("a saved maze opens with its rules, options and edits, in the app and the command", async () => {
  const page = await openApp();
  await use(page, "Open a maze", "Keys and doors");
  await set(page, "one-based");
  await page.focus("canvas");
  await press(page, "ArrowRight", "s");
  await settled(page);
  const answer = await answerOf(page);
  await use(page, "Save");
  const [name, bytes] = await saved(page, "maze", "Everything (.migong)");
  assert.match(name, /\.migong$/);
  assert.equal(solve(file(name, bytes)), answer);

  const other = await openApp();
  await choose(other, file(name, bytes));
  await settled(other);
  assert.equal(await answerOf(other), answer);
  assert.equal(await other.$eval("input[name=keys]", (input) => input.value), "ab");
});
