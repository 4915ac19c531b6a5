// The app in use: editing, pictures, refusals, keeping work, and small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import type { Page } from "puppeteer-core";

import {
  answerOf,
  choose,
  drag,
  openApp,
  paste,
  set,
  settled,
  startOf,
  use,
  verdictOf,
} from "./app.ts";
import { box, BY_TOUCH, click, middleOf, press, resize, spills, text, texts } from "./browser.ts";
import { file, MOUSE, picture } from "./command.ts";
import { painted } from "./viewer.ts";

/** Its cells are drawn at their largest. */
const ROOM = "S...G\n.....\n.....\n";
const CELL = 96;

async function reload(page: Page): Promise<void> {
  // A write that has begun is finished before a later reader starts.
  await page.evaluate(
    () =>
      new Promise((done) => {
        const opening = indexedDB.open("migong");
        opening.onsuccess = () =>
          (opening.result.transaction("work v1").objectStore("work v1").count().onsuccess =
            done.bind(null, 0));
      }),
  );
  await page.reload();
  await page.waitForSelector("body[data-ready]");
  await settled(page);
}

test("a stroke is one change, an end is dragged, and both outlast undo, redo and a reload", async () => {
  const page = await openApp();
  await paste(page, ROOM);
  const [x, y] = await startOf(page);
  await use(page, "Edit");
  await drag(page, [x + 2 * CELL, y], [x + 2 * CELL, y + CELL]);
  assert.match(await verdictOf(page), /^8 steps/);
  await drag(page, [x, y], [x + CELL, y + 2 * CELL]);
  assert.match(await verdictOf(page), /^5 steps/);
  await use(page, "Undo", "Undo");
  assert.match(await verdictOf(page), /^4 steps/);
  await use(page, "Redo", "Redo", "中文");
  await reload(page);
  assert.match(await verdictOf(page), /^5 步/);
});

test("walls, costs and ends are edited by keyboard alone", async () => {
  const page = await openApp();
  await paste(page, ROOM);
  await use(page, "Edit");
  await page.focus("canvas");
  await press(page, "ArrowRight", " ");
  await settled(page);
  assert.match(await verdictOf(page), /^6 steps/);
  await press(page, "ArrowDown", "g");
  await settled(page);
  assert.equal(await answerOf(page), "(0,0)->(1,0)->(1,1)");
  await use(page, "Cost");
  await page.focus("canvas");
  await press(page, "ArrowDown", " ");
  await settled(page);
  assert.match(await verdictOf(page), /cost 6/);
});

test("a refused file leaves the maze, and its remedy is a button", async () => {
  const page = await openApp();
  const before = await answerOf(page);
  await choose(page, file("cut.png", Buffer.from("89504e470d0a1a0a0000", "hex")));
  assert.match(await text(page, ".trouble"), /could not be opened/);
  await paste(page, "S#a\n...\n#A#\n.G.\n");
  assert.equal(await answerOf(page), before);
  assert.doesNotMatch(await text(page, ".trouble"), /--|\ue000/);
  await use(page, "中文");
  assert.doesNotMatch(await text(page, ".trouble"), /[a-z]{4}/i);
  await page.click(".trouble .remedy");
  await settled(page);
  assert.equal(await text(page, ".trouble"), "");
  assert.notEqual(await answerOf(page), before);
});

test("a file in GBK, and a list of walls, are each read by one button", async () => {
  const page = await openApp();
  const squares = Buffer.from("a1f5a1f5a1f60aa1f6a1f5a1f50a", "hex");
  for (const [contents, steps] of [
    [squares, /^3 steps/],
    ["3 4\n0 2\n1 0\n1 2\n", /^5 steps/],
  ] as const) {
    await choose(page, file("maze.txt", contents));
    await page.click(".trouble .remedy");
    await settled(page);
    assert.match(await verdictOf(page), steps);
  }
});

test("text from a file stays text", async () => {
  const page = await openApp();
  await choose(page, file("<img src=x>.txt", "0 0 0\n0 <img/src=x> 0\n0 0 1\n"));
  assert.match(await text(page, ".trouble"), /<img/);
  assert.equal(await page.$("img"), null);
});

test("long work is cancelled, and the maze survives", async () => {
  const page = await openApp();
  const before = await answerOf(page);
  // The next question gets no answer, as if it were very long.
  await page.evaluate(() => {
    const real = Object.getOwnPropertyDescriptors(Worker.prototype);
    Worker.prototype.postMessage = () => void Object.defineProperties(Worker.prototype, real);
  });
  await click(page, "Open a maze");
  await click(page, "Mud");
  await use(page, "Cancel");
  assert.equal(await answerOf(page), before);
  await set(page, "print", "steps");
  assert.equal(await answerOf(page), String(before.split("->").length - 1));
});

test("a link holds the maze with its options and edits, and a bad one is refused", async () => {
  const page = await openApp();
  await paste(page, MOUSE);
  await set(page, "one-based");
  await page.focus("canvas");
  await press(page, "ArrowRight", "s");
  await settled(page);
  await use(page, "Save", "Copy a link");
  await page.waitForSelector("input.link", { visible: true });
  const fragment = new URL(await page.$eval("input.link", (link) => link.value)).hash;
  const other = await openApp({ fragment });
  assert.match(await answerOf(other), /^\(1,2\)->/);
  assert.equal(await answerOf(other), await answerOf(page));
  const bomb = `#v1.${gzipSync(Buffer.alloc(5e6)).toString("base64url")}`;
  for (const [bad, why] of [
    [fragment.slice(0, -9), /damaged/],
    [bomb, /damaged/],
    ["#v2.x", /newer/],
  ] as const) {
    await other.evaluate((bad) => (location.hash = bad), bad);
    await other.waitForSelector(".trouble p", { visible: true });
    assert.match(await text(other, ".trouble"), why);
    await use(other, "Close");
  }
});

test("a link of the first version still opens", async () => {
  const part = (text: string) =>
    Buffer.concat([Buffer.from(new Uint32Array([text.length]).buffer), Buffer.from(text)]);
  const changes = {
    rows: 2,
    cols: 3,
    starts: [0],
    goals: [2],
    strokes: [{ cost: 0, radius: 0, cells: [1], sides: [] }],
  };
  const head = { names: [""], pixels: null, settings: [["print", "moves"]], changes, number: 0 };
  const packet = Buffer.concat([part(JSON.stringify(head)), part("S.G\n...\n")]);
  assert.equal(
    await answerOf(await openApp({ fragment: `#v1.${gzipSync(packet).toString("base64url")}` })),
    "DRRU",
  );
});

test("on a picture the ends are tapped, a brush closes the way, and a crop is undone", async () => {
  const page = await openApp();
  await choose(page, file("photo.pgm", picture([5, 5], 40, 6)));
  const whole = await answerOf(page);
  const [[x, y], { height }] = [await middleOf(page, "canvas"), await box(page, "canvas")];
  await use(page, "Put the goal");
  await page.mouse.click(x, y);
  await settled(page);
  assert.match(await answerOf(page), /\(1[56]\d,1[56]\d\)$/);
  await use(page, "Undo", "Wrong route?", "Show walls", "Mend a gap");
  await drag(page, [x - height / 2, y], [x + height / 2, y]);
  assert.equal(await verdictOf(page), "No path");
  await use(page, "Crop");
  await drag(page, [x - 150, y - 150], [x + 150, y + 150]);
  assert.match(await text(page, ".read-as"), /1\d\d x 1\d\d/);
  await use(page, "Undo", "Undo");
  assert.equal(await answerOf(page), whole);
});

test("a picture without ends asks for two taps, and not for numbers", async () => {
  const page = await openApp();
  await choose(page, file("shut.pgm", picture([5, 5], 40, 6, false)));
  assert.match(await text(page, ".notes"), /^The way .* Tap where it starts/);
  assert.equal(await page.$("details.card[open]"), null);
  await use(page, "Watch");
  assert.match(await text(page, ".watch"), /needs a start and a goal/);
  await use(page, "Solve");
  await set(page, "from", "9999,9999");
  assert.match(await text(page, ".notes, .trouble"), /9999/);
  await set(page, "from");
  const [x, y] = await middleOf(page, "canvas");
  for (const across of [0, 150]) {
    await page.mouse.click(x + across, y);
    await settled(page);
  }
  assert.match(await verdictOf(page), /^Solved, in \d+ pixels$/);
});

test("a doubtful route is shown as a guess, and is no answer", async () => {
  // Two doors side by side, and a step between them, can't be the way through a large maze.
  const [page, pixels, side] = [await openApp(), picture([40, 40], 12, 2, false), 586];
  const at = (row: number, col: number) => pixels.length - side * (side - row) + col;
  for (let row = 12; row < 26; row++) {
    pixels.fill(255, at(row, 14), at(row, 68));
    if (row < 14) pixels.fill(0, at(row, 26), at(row, 56));
  }
  await choose(page, file("doubtful.pgm", pixels));
  assert.match(await verdictOf(page), /^Doubtful/);
  assert.equal(await answerOf(page), "");
});

test("neither Check nor a hidden path gives the answer away", async () => {
  const page = await openApp();
  for (const buttons of [["Check"], ["Solve", "Hide the path"]]) {
    await use(page, ...buttons);
    assert.equal(await verdictOf(page), "Can you find the way?");
    assert.equal((await texts(page, ".answer")).length, 0);
  }
  await use(page, "Hide the path");
  assert.match(await verdictOf(page), /^40 steps/);
});

test("an answer is drawn by a hand that is quick and cuts corners, or taps only the turns", async () => {
  const page = await openApp();
  await paste(page, "S....\n####.\nG....\n");
  const [x, y] = await startOf(page);
  const at = (row: number, col: number) => [x + col * CELL, y + row * CELL] as const;
  await use(page, "Check");
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const point of [at(0.3, 3), at(1.2, 4), at(2, 4), at(2, 0)]) await page.mouse.move(...point);
  await page.mouse.up();
  await settled(page);
  assert.equal(await text(page, ".ruling h3"), "Right!");
  await use(page, "Clear");
  for (const point of [at(0, 0), at(0, 4), at(2, 4), at(2, 0)]) await page.mouse.click(...point);
  await settled(page);
  assert.equal(await text(page, ".ruling h3"), "Right!");
  await use(page, "Step back");
  assert.match(await text(page, ".rulings"), /^Keep going/);
});

test("a path that turns back has two lanes, and can be tapped out", async () => {
  const page = await openApp();
  await paste(page, "a.SAG\n");
  await set(page, "keys", "a");
  const [[x, y], canvas] = [await startOf(page), await box(page, "canvas")];
  const between = (await painted(page, "path")).filter(
    ([across]) => across === Math.round(x - CELL - canvas.x),
  );
  assert.deepEqual(
    new Set(between.map(([, down]) => Math.round((down + canvas.y - y) / (CELL / 6)))),
    new Set([-1, 1]),
  );
  await use(page, "Check");
  for (const col of [0, -1, -2, -1, 2]) await page.mouse.click(x + col * CELL, y);
  await settled(page);
  assert.equal(await text(page, ".ruling h3"), "Right!");
});

test("the search, the dialog and a remedy are in sight without scrolling", async () => {
  const page = await openApp({ width: 1366, height: 650 });
  const isAbove = async (part: string, limit: number) =>
    assert.ok((await box(page, part)).bottom <= limit + 1, part);
  await use(page, "Open a maze");
  await isAbove("dialog form button", (await box(page, "dialog")).bottom);
  await use(page, "Close", "Watch");
  await page.waitForSelector(".pane[data-phase]");
  await isAbove(".key", (await box(page, "footer")).y);
  await resize(page, 320, 568);
  await isAbove(".chips li", (await box(page, "footer")).y);
  await use(page, "Solve");
  for (const [width, height] of [
    [844, 390],
    [568, 320],
  ]) {
    await resize(page, width, height);
    const tabs = await box(page, ".tabs");
    assert.ok(tabs.x + tabs.width <= (await box(page, ".open")).x, `tabs at ${width}`);
  }
  await paste(page, "0 0 0\n0 l 0\n0 0 1\n");
  await isAbove(".trouble .remedy", (await box(page, ".trouble")).bottom);
});

test("printing gives a page with the maze and one with its solution", async () => {
  const page = await openApp();
  await page.evaluate(() => (window.print = () => document.body.classList.add("printed")));
  await use(page, "Save", "Print the maze and its solution");
  await page.waitForSelector(".printed");
  assert.deepEqual(await page.$$eval(".paper img", (all) => all.map((it) => it.naturalWidth > 0)), [
    true,
    true,
  ]);
});

test("a finger drags an end", BY_TOUCH, async () => {
  const page = await openApp({ width: 375, height: 667, hasTouch: true });
  await paste(page, ROOM);
  const [x, y] = await startOf(page);
  const finger = await page.touchscreen.touchStart(x + 10, y);
  for (const down of [30, 80, 130]) await finger.move(x, y + down);
  await finger.end();
  await settled(page);
  assert.match(await answerOf(page), /^\(2,0\)/);
});

test("no tab spills on a small phone or one on its side, and none has English in Chinese", async () => {
  const page = await openApp({ language: "zh-CN" });
  await page.$$eval("details", (all) => all.forEach((it) => (it.open = true)));
  const NAMES =
    /^(migong|English|Dijkstra|Kruskal|Prim|Wilson|Eller|DRRU|Home|Shift|Ctrl|JSON|Moving|NumPy)$/;
  for (const [width, height] of [
    [320, 568],
    [667, 340],
    [1280, 720],
  ]) {
    await resize(page, width, height);
    for (const name of ["编辑", "演示", "检查", "保存", "求解", "打开迷宫"]) {
      await use(page, name);
      assert.deepEqual(await spills(page), [], `${name} at ${width}`);
      const words = (await page.$eval("body", (body) => body.innerText)).match(/[a-z]{4,}/gi) ?? [];
      assert.deepEqual(
        words.filter((word) => !NAMES.test(word)),
        [],
        name,
      );
    }
    await use(page, "关闭");
  }
});
