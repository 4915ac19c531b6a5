// Drawing a maze, and where the keys go.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  answers,
  appWith,
  CELL,
  cellsOf,
  drag,
  openApp,
  paste,
  PHONE,
  says,
  set,
  type,
  use,
} from "./app.ts";
import { BY_TOUCH, chord, press, sees, text } from "./browser.ts";

const ROOM = "S...G\n.....\n.....\n";

test("each of several quick strokes is one change, and an end is dragged", async () => {
  const { page, at } = await appWith(ROOM);
  await use(page, "Edit");
  await drag(page, at(0, 2), at(1, 2));
  await drag(page, at(0, 0), at(2, 1));
  await page.mouse.click(...at(2, 2));
  await says(page, "No path");
  for (const steps of [5, 8, 4]) {
    await use(page, "Undo");
    await says(page, new RegExp(`^${steps} steps`));
  }
  await use(page, "Redo", "Redo");
  await says(page, /^5 steps/);
});

test("a stroke leaves guessed ends as guesses, and no wall under them", async () => {
  const { page, at } = await appWith("0 0 0 0\n0 0 1 0\n0 0 0 0\n");
  const readAs = await text(page, ".panel > :first-child > .read-as");
  await use(page, "Edit");
  await drag(page, at(1, 0), at(0, 0));
  await use(page, "Solve");
  await answers(page, /^\(0,0\)->\(0,1\)/);
  assert.equal(await text(page, ".panel > :first-child > .read-as"), readAs);
  await drag(page, at(0, 0), at(0, 1), at(2, 0));
  await answers(page, /^\(2,0\)/);
  await drag(page, at(2, 3), at(0, 3), at(0, 0));
  await answers(page, /->\(0,1\)->\(0,0\)$/);
});

test("a tap that finds no floor says so, and the tool stays in hand", async () => {
  const { page, at } = await appWith("S..G\n####\n####\n####\n");
  await use(page, "Edit", "Start");
  await page.mouse.click(...at(3, 1));
  await sees(page, ".toast[role]", /no floor there/);
  await page.mouse.click(...at(1, 2));
  await says(page, /^1 step/);
});

test("an empty grid is made, drawn on, resized and cleared", async () => {
  for (const isThin of [false, true]) {
    const page = await openApp();
    await use(page, "New");
    await set(page, "rows", "2");
    await set(page, "cols", "3");
    if (isThin) await set(page, "thin-walls");
    await use(page, "Start an empty grid");
    await sees(page, ".tabs [aria-current]", "Edit");
    const at = await cellsOf(page);
    await drag(page, at(0, isThin ? 0.5 : 1), at(1, isThin ? 0.5 : 1));
    await says(page, "No path");
    await type(page, "rows", "3");
    await press(page, "Enter");
    await says(page, /^5 steps/);
    await use(page, "Clear the maze");
    await says(page, /^3 steps/);
    await use(page, "Undo", "Undo");
    await says(page, "No path");
  }
});

test("a cost is painted as it was typed, or not at all, and Ctrl-Z then undoes the stroke", async () => {
  const { page, at } = await appWith("S.G\n");
  await use(page, "Edit", "Cost");
  await type(page, "paint", "0");
  await page.mouse.click(...at(0, 1));
  await sees(page, ".toast[role]", /above 0/);
  await type(page, "paint", "2.5");
  await page.mouse.click(...at(0, 1));
  await says(page, /cost 3\.5/);
  await chord(page, "Control", "z");
  await says(page, "2 steps, 0 turns");
  assert.equal(await page.$eval("[aria-label=Undo]", (it) => it.matches(":disabled")), true);
});

test("walls, costs and ends are edited by keys, and the cursor stays when the tool changes", async () => {
  const { page } = await appWith(ROOM);
  await use(page, "Edit");
  await press(page, "ArrowRight", " ");
  await says(page, /^6 steps/);
  await press(page, "ArrowDown", "ArrowRight", "g", "ArrowLeft");
  await page.focus(".tools ::-p-aria(Cost)");
  await press(page, "Enter");
  for (let left = 9; !(await page.$("canvas:focus")); left--) {
    assert.ok(left > 0);
    await chord(page, "Shift", "Tab");
  }
  await press(page, " ");
  await says(page, /^5 steps/);
  await use(page, "Wall");
  await press(page, "ArrowDown", " ");
  await says(page, /cost 7/);
});

test("paste works after a tick box, whether it was clicked or pressed", async () => {
  const page = await openApp();
  await set(page, "one-based");
  await paste(page, "S.G\n");
  await answers(page, "(1,1)->(1,2)->(1,3)");
  await page.focus("[name=one-based]");
  await press(page, " ");
  await paste(page, "S..G\n");
  await answers(page, "(0,0)->(0,1)->(0,2)->(0,3)");
});

test("Esc keeps the edits to the text, and solving them can be undone", async () => {
  const { page } = await appWith("S.G\n");
  await use(page, "Edit", "Edit the text");
  await chord(page, "Control", "a");
  await page.keyboard.type("S...G");
  await press(page, "Escape");
  await use(page, "Edit the text", "Solve this");
  await says(page, /^4 steps/);
  await use(page, "Undo");
  await says(page, /^2 steps/);
});

test("text that is refused comes back to be mended", async () => {
  const { page } = await appWith("S.G\n");
  await use(page, "Edit", "Edit the text");
  await chord(page, "Control", "a");
  await page.keyboard.type("S..#\n#..#\n#.\n#..G");
  await use(page, "Solve this");
  await sees(page, ".trouble", /could not be opened/);
  await use(page, "Close", "Edit the text");
  await sees(page, "dialog textarea", "S..#\n#..#\n#.\n#..G");
});

test("a new grid is made and drawn on by the keys alone", async () => {
  const page = await openApp();
  await press(page, "Tab", "Enter", "Tab", "3", "Tab", "4", "Enter");
  await says(page, /^5 steps/);
  await press(page, "ArrowRight", " ", "ArrowLeft", "ArrowDown", " ");
  await says(page, "No path");
});

test("a finger drags an end", BY_TOUCH, async () => {
  const { page, at } = await appWith(ROOM, PHONE);
  const [x, y] = at(0, 0);
  const finger = await page.touchscreen.touchStart(x + 10, y);
  for (const down of [30, 80, 1.35 * CELL]) await finger.move(x, y + down);
  await finger.end();
  await answers(page, /^\(2,0\)/);
});
