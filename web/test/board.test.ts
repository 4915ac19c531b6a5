// The maze on its canvas: shrinking, zooming, and pointing by mouse, keys and fingers.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "puppeteer-core";

import { box, BY_TOUCH, click, drawn, middleOf, open, press, text } from "./browser.ts";
import { makePage, migong, picture } from "./command.ts";
import { canvasOf, painted, type Picture, readPane, seek } from "./viewer.ts";

const LAPTOP = { width: 1366, height: 650 };
const PHONE = { width: 375, height: 667, hasTouch: true };
const FIELD = `${"0 ".repeat(90)}\n`.repeat(70);

/** The places along the middle column, or row, where the maze is. */
function extent({ width, height, ...canvas }: Picture, axis: 0 | 1): number[] {
  const places = [...Array(axis ? height : width).keys()];
  return places.filter(
    (it) => canvas.at(axis ? width >> 1 : it, axis ? it : height >> 1)[3] === 255,
  );
}

test("shrinking keeps every thin wall", async () => {
  const rows = Array.from({ length: 1200 }, (_, row) => (row % 30 === 15 ? "#" : ".").repeat(900));
  const canvas = await canvasOf(await open(makePage(rows.join("\n")), LAPTOP));
  const isDark = extent(canvas, 1).map((y) => canvas.at(canvas.width >> 1, y)[0] < 180);
  assert.equal(isDark.filter((dark, at) => dark && !isDark[at - 1]).length, 40);
});

test("a 501 x 501 maze shows no tartan", async () => {
  const page = await open(makePage(migong(["generate", "501", "501", "--seed", "1"])), LAPTOP);
  for (const height of [650, 1100]) {
    await page.setViewport({ ...LAPTOP, height });
    await drawn(page);
    const canvas = await canvasOf(page);
    const [xs, ys] = [extent(canvas, 0).slice(12, -12), extent(canvas, 1).slice(12, -12)];
    // A tartan is bands of light and dark that are wider than the maze's own pair of lines.
    const light = (y: number) => xs.reduce((sum, x) => sum + canvas.at(x, y)[0], 0) / xs.length;
    const bands = ys.map((y) => (light(y) + light(y + 1)) / 2);
    assert.ok(Math.max(...bands) - Math.min(...bands) < 22, `at ${height}`);
  }
});

test("a picture's route is thick, and keeps off the walls", async () => {
  const page = await open(makePage(picture([8, 8], 60, 4), [], "maze.pgm"), LAPTOP);
  await click(page, "Compare");
  const bare = await canvasOf(page);
  const badge = new Set((await painted(page, "path")).map(String));
  await press(page, "End");
  const route = (await painted(page, "path")).filter((pixel) => !badge.has(String(pixel)));
  const isNearWall = ([x, y]: number[]) =>
    [-5, 5].some((by) => Math.min(bare.at(x + by, y)[2], bare.at(x, y + by)[2]) < 128);
  assert.ok(route.length > 3 * extent(bare, 1).length);
  assert.ok(route.filter(isNearWall).length < route.length / 20);
});

test("a phone's photograph is searched in squares of pixels", async () => {
  const page = await open(makePage(picture([30, 40], 90, 6), [], "photo.pgm"));
  assert.match(await text(page, ".size"), /each of 4 × 4 pixels/);
  await press(page, "End");
  assert.match((await readPane(page)).sentence, /^The shortest path has \d+ steps. Pixel by pixel/);
});

test("a cell tells its distance and predecessor to the pointer and to the keys", async () => {
  const page = await open(makePage("0 0 0\n0 0 0\n1 0 0\n"));
  await page.hover("canvas");
  await drawn(page);
  assert.deepEqual((await readPane(page)).note, ["(1,1)", "not reached"]);
  await press(page, "End");
  const note = ["distance", "2", "predecessor"];
  assert.deepEqual((await readPane(page)).note, ["(1,1)", "taken", ...note, "(1,0)"]);
  assert.deepEqual((await readPane(page, 2)).note, ["(1,1)", "waiting", ...note, "(0,1)"]);
  await page.focus("canvas");
  await press(page, "ArrowDown", "ArrowDown");
  assert.deepEqual((await readPane(page)).note, ["(2,0)", "wall"]);
  await press(page, "Escape");
  assert.deepEqual((await readPane(page)).note, []);
});

test("zoomed in, a step brings the current cell back", async () => {
  const page = await open(makePage(FIELD));
  for (let zooms = 0; zooms < 3; zooms++) await click(page, "Zoom in");
  for (const beat of [1, 9001, 11]) {
    await seek(page, beat);
    assert.ok((await painted(page, "current")).length > 50, `at beat ${beat}`);
  }
});

test("Ctrl with the wheel keeps to the cell pointed at", async () => {
  const page = await open(makePage(FIELD));
  const [x, y] = await middleOf(page, "canvas");
  const pointed = async () => {
    await page.mouse.move(x + 70, y - 60);
    await drawn(page);
    return (await readPane(page)).note[0];
  };
  const before = await pointed();
  await page.keyboard.down("Control");
  for (let turns = 0; turns < 14; turns++) await page.mouse.wheel({ deltaY: -30 });
  await page.keyboard.up("Control");
  await page.waitForSelector(".zoomed");
  await page.mouse.move(x, y);
  assert.equal(await pointed(), before);
});

async function pinch(page: Page, [x, y]: [number, number]): Promise<void> {
  const fingers = [
    await page.touchscreen.touchStart(x - 20, y),
    await page.touchscreen.touchStart(x + 20, y),
  ];
  for (const reach of [40, 70, 100]) {
    await fingers[0].move(x - reach, y);
    await fingers[1].move(x + reach, y);
  }
  for (const finger of fingers) await finger.end();
  await drawn(page);
}

test("pinching zooms the maze, and not the page", BY_TOUCH, async () => {
  const page = await open(makePage(FIELD), PHONE);
  await pinch(page, await middleOf(page, "canvas"));
  assert.notEqual(await page.$(".zoomed"), null);
  assert.equal(await page.evaluate(() => visualViewport?.scale), 1);
  assert.deepEqual((await readPane(page)).note, []);
});

test("a tap opens a note, another closes it, and scrolling opens none", BY_TOUCH, async () => {
  const page = await open(makePage("0 0 0\n0 0 0\n1 0 0\n"), PHONE);
  const [x, y] = await middleOf(page, "canvas");
  const noteAfterTap = async (x: number, y: number) => {
    await page.touchscreen.tap(x, y);
    await drawn(page);
    return (await readPane(page)).note[0];
  };
  assert.equal(await noteAfterTap(x, y), "(1,1)");
  assert.equal(await noteAfterTap(x, y), undefined);
  assert.equal(await noteAfterTap(x, y), "(1,1)");
  assert.equal(await noteAfterTap(...(await middleOf(page, ".sentence"))), undefined);
  const top = (await box(page, "canvas")).y;
  const finger = await page.touchscreen.touchStart(x, y);
  for (const up of [20, 50, 90]) await finger.move(x, y - up);
  await finger.end();
  await drawn(page);
  assert.ok((await box(page, "canvas")).y < top);
  assert.deepEqual((await readPane(page)).note, []);
});
