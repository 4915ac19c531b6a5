// Checking an answer, exercise links, and paper.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "puppeteer-core";

import {
  answers,
  appWith,
  CELL,
  cellsOf,
  copied,
  drag,
  openApp,
  paste,
  PHONE,
  reload,
  says,
  set,
  use,
} from "./app.ts";
import { box, BY_TOUCH, chord, drawn, press, sees, text, texts } from "./browser.ts";
import { file, migong } from "./command.ts";
import { painted } from "./viewer.ts";

const BEND = "S....\n####.\nG....\n";

const isRight = (page: Page) => sees(page, ".ruling h3", "Right!");

async function write(page: Page, answer: string): Promise<void> {
  await use(page, "Clear");
  await page.type(".attempt", answer);
}

test("an answer gets the command's verdict, whether typed, pasted or made with the keys", async () => {
  const maze = "S.#\n..G\n";
  const { page } = await appWith(maze);
  await use(page, "Check");
  await write(page, "RR");
  const verdict = migong(["check", file("maze.txt", maze), "-"], "RR").split("\n")[0];
  await sees(page, ".ruling p", `I${verdict.slice(1)}`);
  await use(page, "Clear");
  await press(page, "ArrowDown", " ");
  await sees(page, ".rulings", /^Keep going/);
  await press(page, "ArrowRight", " ", "ArrowRight", " ");
  await isRight(page);
  for (const answer of [
    "3",
    "DRR",
    "(0,0)->(0,1)->(1,1)->(1,2)",
    "0 0\n1 0\n1 1\n1 2\n",
    "0,0 1,0 1,1 1,2",
    "3步",
    "4",
  ]) {
    await use(page, "Solve");
    await paste(page, answer);
    await sees(page, ".attempt", answer);
    await isRight(page);
  }
  await use(page, "My mazes");
  await sees(page, ".mazes b", "Untitled");
});

test("an answer is drawn by a hand that is quick and cuts corners, or taps only the turns", async () => {
  const { page, at } = await appWith(BEND);
  await use(page, "Check");
  await drag(page, at(0, 0), at(0, 3));
  await drag(page, at(0, 0), at(0.3, 3), at(1.2, 4), at(2, 4), at(2, 0));
  await isRight(page);
  await use(page, "Clear");
  for (const spot of [at(0, 0), at(0, 4), at(2, 4), at(2, 0)]) await page.mouse.click(...spot);
  await isRight(page);
  await use(page, "Undo");
  await sees(page, ".attempt", /\(1,4\) \(2,4\)$/);
  await sees(page, ".rulings", /^Keep going/);
});

test("a tap on the far edge is one step where the edges join, and Check says that they do", async () => {
  const { page, at } = await appWith("S....\n.....\n....G\n");
  await set(page, "wrap");
  await use(page, "Check");
  await sees(page, ".question", "In force: Opposite edges join.");
  for (const spot of [at(0, 0), at(2, 0), at(2, 4)]) await page.mouse.click(...spot);
  await isRight(page);
});

test("a diagonal is dragged by an unsteady hand", async () => {
  const { page, at } = await appWith("S...\n....\n...G\n");
  await set(page, "diagonals", "clear");
  await says(page, /^3 steps/);
  await use(page, "Check");
  await drag(page, at(0.1, -0.1), at(0.7, 0.4), at(1.1, 0.9), at(1.4, 1.7), at(2, 2), at(2.2, 2.6));
  await isRight(page);
});

test("the user's own pattern is read, whether typed or drawn", async () => {
  const { page, at } = await appWith("S..\n##G\n");
  await set(page, "cell-format", "x=%c y=%r;");
  await use(page, "Check");
  await drag(page, at(0, 0), at(0, 2), at(1, 2));
  await isRight(page);
  const drawing = await text(page, ".attempt");
  assert.equal(drawing, "x=0 y=0; x=1 y=0; x=2 y=0; x=2 y=1;");
  await use(page, "Clear");
  await sees(page, ".rulings", "");
  await write(page, drawing);
  await isRight(page);
});

test("a pattern with nothing between its numbers is read, and a lone number is still a length", async () => {
  const { page } = await appWith("S..........G\n");
  await set(page, "cell-format", "%c%r");
  await use(page, "Check");
  for (const answer of [Array.from({ length: 12 }, (_, col) => `${col}0`).join("->"), "11"]) {
    await use(page, "Clear");
    await sees(page, ".rulings", "");
    await paste(page, answer);
    await isRight(page);
  }
});

test("a path that turns back has two lanes, and can be tapped out, or dragged twice", async () => {
  const { page, at } = await appWith("..S.G\n");
  await paste(page, "a.SAG\n");
  await page.waitForSelector(".trouble:not([hidden]), [aria-label=Undo]:disabled");
  await set(page, "keys", "a");
  await says(page, /^6 steps/);
  await drawn(page);
  const [[x, y], canvas] = [at(0, -1), await box(page, "canvas")];
  const between = (await painted(page, "path")).filter(
    ([across]) => across === Math.round(x - canvas.x),
  );
  const lanes = between.map(([, down]) => Math.round((down + canvas.y - y) / (CELL / 6)));
  assert.deepEqual(new Set(lanes), new Set([-1, 1]));
  await use(page, "Check");
  for (const col of [0, -1, -2, -1, 2]) await page.mouse.click(...at(0, col));
  await isRight(page);
  await drag(page, at(0, 0), at(0, -2), at(0, 2));
  await sees(page, ".attempt", "(0,2) (0,1) (0,0) (0,1) (0,2) (0,3) (0,4)");
});

test("an exercise link hides the answer everywhere until it is asked for", async () => {
  const { page: teacher } = await appWith("S......G\n........\n");
  await set(teacher, "count");
  await use(teacher, "Save", "Copy an exercise link");
  const link = await copied(teacher);
  const page = await openApp({ fragment: new URL(link).hash });
  await sees(page, ".tabs [aria-current]", "Check");
  const at = await cellsOf(page);
  const goalAlone = (await painted(page, "path")).length;
  for (const claim of ["0", "no path"]) {
    await write(page, claim);
    await sees(page, ".ruling p", /^Wrong: the answer (is not 0|says .* there is one)$/);
  }
  await drag(page, at(0, 0), at(0, 2), at(1, 2), at(1, 7), at(0, 7));
  await sees(page, ".ruling p", "Too long: the path is legal, but it goes astray at (1,2)");
  assert.ok((await painted(page, "wrong")).length > 0);
  await use(page, "Undo", "My mazes");
  await sees(page, ".mazes b", "Untitled");
  await reload(page);
  await sees(page, ".attempt", /^\(0,0\) .* \(1,7\)$/);
  await use(page, "Open", "Mud");
  await says(page, /^16 steps/);
  await paste(page, link);
  await sees(page, ".attempt", /^\(0,0\) .* \(1,7\)$/);
  await use(page, "Solve");
  await drag(page, at(0, 7), at(0, 1));
  for (const name of ["Watch", "Save", "Edit", "Solve"]) {
    await use(page, name);
    await drawn(page);
    assert.doesNotMatch(
      await page.$eval("main", (it) => it.innerText),
      /\b7 steps|1 shortest|The solution/,
      name,
    );
    if (name !== "Watch") assert.equal((await painted(page, "path")).length, goalAlone, name);
  }
  await use(page, "Check", "Show the answer");
  await says(page, /^7 steps/);
  await use(page, "Solve");
  await answers(page, /^\(0,0\)->\(0,1\)/);
});

test("neither Check nor a hidden path gives the answer away", async () => {
  const page = await openApp();
  for (const buttons of [["Check"], ["Solve", "Hide the path"]]) {
    await use(page, ...buttons);
    await says(page, "Can you find the way?");
    assert.equal((await texts(page, ".answer")).length, 0);
  }
  await use(page, "Hide the path");
  await says(page, /^40 steps/);
});

test("a finger draws an answer", BY_TOUCH, async () => {
  const { page, at } = await appWith("S..\n##G\n", PHONE);
  await use(page, "Check");
  const finger = await page.touchscreen.touchStart(...at(0, 0));
  for (const spot of [at(0, 1), at(0, 2), at(1, 2)]) await finger.move(...spot);
  await finger.end();
  await isRight(page);
});

/** In place of the browser's dialog, which sends this event, it notes the pages and all text on them. */
function printQuietly(): void {
  let words: string[] = [];
  CanvasRenderingContext2D.prototype.fillText = function (text) {
    if (this.canvas.width > 1000) words.push(text);
  };
  window.print = () => {
    words = [];
    dispatchEvent(new Event("beforeprint"));
    const pages = [...document.querySelectorAll(".paper section")];
    const printed = [pages.map((it) => [...it.children].map((it) => it.textContent)), words];
    document.body.dataset.printed = JSON.stringify(printed);
  };
}

async function printed(page: Page): Promise<[captions: string[][], words: string[]]> {
  await page.waitForSelector("[data-printed]");
  const json = await page.evaluate(() => {
    const { printed = "" } = document.body.dataset;
    delete document.body.dataset.printed;
    return printed;
  });
  return JSON.parse(json) as [string[][], string[]];
}

test("the button and Ctrl-P print the same maze and solution, with the costs as numbers", async () => {
  const page = await openApp({ prepare: printQuietly });
  await use(page, "Open", "Mud");
  await says(page, /^16 steps/);
  await chord(page, "Control", "p");
  const [captions, words] = await printed(page);
  assert.deepEqual(captions, [["Mud"], ["Solution: Mud"]]);
  assert.equal(words.filter((it) => it === "+5").length, 2 * 26);
  await use(page, "Save", "Print");
  assert.deepEqual(await printed(page), [captions, words]);
});

test("a sheet has its mazes, and then their solutions", async () => {
  const page = await openApp({ prepare: printQuietly });
  await use(page, "Save", "Print a sheet of new mazes…");
  await set(page, "count", "3");
  await use(page, "Print a sheet, with the solutions");
  const names = ["Maze 1", "Maze 2", "Maze 3"];
  assert.deepEqual((await printed(page))[0], [names, names.map((it) => `Solution: ${it}`)]);
  const pictures = await page.$$eval(".paper canvas", (all) => all.map((it) => it.toDataURL()));
  assert.equal(new Set(pictures).size, 6);
  await use(page, "Close");
  await chord(page, "Control", "p");
  assert.deepEqual((await printed(page))[0], [["Hedges"], ["Solution: Hedges"]]);
});
