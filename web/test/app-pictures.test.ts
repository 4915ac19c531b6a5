// Pictures and maps: tapping the ends, mending, and cropping.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "puppeteer-core";

import {
  answerOf,
  answers,
  choose,
  copied,
  drag,
  openApp,
  says,
  set,
  settled,
  use,
} from "./app.ts";
import { box, middleOf, sees, text } from "./browser.ts";
import { file, migong, picture, sample } from "./command.ts";

async function appShowing(...files: string[]): Promise<[Page, number, number]> {
  const page = await openApp();
  await choose(page, ...files);
  await sees(page, ".welcome", "");
  return [page, ...(await middleOf(page, "canvas"))];
}

/** A maze of 5 x 5 rooms, whose outer wall has only its entrance. */
function oneDoor(): string {
  const [open, shut] = [true, false].map((isOpen) => picture([5, 5], 40, 6, isOpen));
  return file(
    "door.pgm",
    Buffer.concat([open.subarray(0, open.length >> 1), shut.subarray(open.length >> 1)]),
  );
}

test("the first of two taps makes up no goal, and a quick second one puts it", async () => {
  const [page, x, y] = await appShowing(oneDoor());
  await says(page, "Where are the ends?");
  assert.match(await text(page, ".notes"), /Tap where the path starts, and then where it ends\.$/);
  await page.mouse.click(x, y);
  await settled(page);
  assert.deepEqual(
    [await text(page, ".verdict"), await answerOf(page)],
    ["Where are the ends?", ""],
  );
  await use(page, "Watch");
  await sees(page, ".watch", /needs a start and a goal/);
  await use(page, "Solve", "Undo");
  await settled(page);
  for (const across of [0, 160]) await page.mouse.click(x + across, y);
  await says(page, /^Solved/);
  await use(page, "Copy");
  assert.match(await copied(page), /^\(1[56]\d,1[56]\d\)->.*\(1[56]\d,2\d\d\)$/);
});

test("a typed end that is outside the picture is refused", async () => {
  const [page] = await appShowing(oneDoor());
  await set(page, "from", "9999,9999");
  await sees(page, ".notes, .trouble", /9999/);
});

test("a brush closes the way, a crop keeps that mend, and both are undone", async () => {
  const [page, x, y] = await appShowing(file("photo.pgm", picture([5, 5], 40, 6)));
  const [whole, half] = [await answerOf(page), (await box(page, "canvas")).height / 2];
  await use(page, "Put the goal");
  await page.mouse.click(x, y);
  await answers(page, /\(1[56]\d,1[56]\d\)$/);
  await use(page, "Undo", "Wrong route?", "Show walls", "Mend a gap");
  await drag(page, [x - half, y], [x + half, y]);
  await says(page, "No path");
  await use(page, "Crop");
  await drag(page, [x - 0.85 * half, y - 0.85 * half], [x + 0.85 * half, y + 0.85 * half]);
  await sees(page, ".read-as", /2\d\d x 2\d\d/);
  await says(page, "No path");
  await use(page, "Undo", "Undo");
  await answers(page, whole);
});

test("a doubtful route is shown as a guess, and is no answer", async () => {
  // Two doors side by side, and a step between them, can't be the way through a large maze.
  const [pixels, side] = [picture([40, 40], 12, 2, false), 586];
  const at = (row: number, col: number) => pixels.length - side * (side - row) + col;
  for (let row = 12; row < 26; row++) {
    pixels.fill(255, at(row, 14), at(row, 68));
    if (row < 14) pixels.fill(0, at(row, 26), at(row, 56));
  }
  const [page] = await appShowing(file("doubtful.pgm", pixels));
  await says(page, /^Doubtful/);
  assert.equal(await answerOf(page), "");
});

test("a lone YAML waits for its picture, and the map is still a map when it is cropped", async () => {
  const page = await openApp();
  await choose(page, sample("office.yaml"));
  await sees(page, ".trouble", /waiting for its picture.*office\.png.*Choose its picture/);
  await choose(page, sample("office.png"));
  await sees(page, ".welcome", "");
  const flags = { metres: "", from: "0.5,2", to: "1.2,2.5" };
  for (const [name, value] of Object.entries(flags)) await set(page, name, value);
  const line = Object.entries(flags).flatMap(([name, value]) =>
    [`--${name}`, value].filter(Boolean),
  );
  const wanted = migong(["solve", sample("office.yaml"), ...line, "--print", "path"]).trim();
  await answers(page, wanted);
  await use(page, "Edit", "Crop");
  const { x, y, width, height } = await box(page, "canvas");
  await drag(page, [x + 5, y + 5], [x + 0.7 * width, y + 0.7 * height]);
  await use(page, "Solve");
  await sees(page, ".read-as", /migong/);
  assert.equal(await answerOf(page), wanted);
});

test("a robot that is too near a wall is told so, and a button moves it", async () => {
  const [page] = await appShowing(sample("office.yaml"), sample("office.png"));
  await set(page, "from", "1,1");
  await set(page, "to", "5,20");
  await set(page, "radius", "3");
  await sees(page, ".notes", /^The start \(1,1\) is too near a wall for Radius of the walker/);
  await use(page, "Start position: 4,4");
  await answers(page, /^\(4,4\)->.*\(5,20\)$/);
});
