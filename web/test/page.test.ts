// The page itself: its controls, languages, layout and colours.

import assert from "node:assert/strict";
import { test } from "node:test";

import { box, click, open, press, spills, text, texts } from "./browser.ts";
import { makePage, MOUSE } from "./command.ts";
import { colours, painted, readPane, seek } from "./viewer.ts";

test("space plays and pauses, even after a click on a button", async () => {
  const page = await open(makePage(MOUSE));
  await click(page, "Step forward");
  await press(page, "-", " ");
  assert.equal(await page.$eval("footer select", (speed) => speed.value), "1");
  await page.waitForFunction(
    () => !/Step [01] /.test(document.querySelector(".position")?.textContent ?? ""),
  );
  await click(page, "Pause");
  await click(page, "Go to the start");
  assert.equal(await text(page, ".position"), "Step 0 of 39");
});

test("pressing Compare twice keeps the step", async () => {
  const page = await open(makePage(MOUSE, ["--algorithm", "astar", "--versus", "dfs"]));
  await seek(page, 76);
  await click(page, "Compare");
  assert.equal((await texts(page, ".pane")).length, 1);
  assert.notEqual(await text(page, ".position"), "Step 38 of 39");
  await click(page, "Compare");
  assert.equal(await text(page, ".position"), "Step 38 of 39");
});

test("the count goes on during the walk back", async () => {
  const page = await open(makePage(MOUSE));
  await click(page, "Compare");
  await seek(page, 2 * 34 + 3);
  assert.equal(await text(page, ".position"), "Back 3 of 13");
});

test("the maze is painted, and painted again for the other theme", async () => {
  const page = await open(makePage(MOUSE));
  const goalAlone = (await painted(page, "path")).length;
  await seek(page, 20);
  await click(page, "Light or dark");
  assert.ok((await colours(page, ["paper"]))[0].every((value) => value < 40));
  for (const name of ["wall", "floor", "waiting", "current"]) {
    assert.ok((await painted(page, name)).length > 100, name);
  }
  await press(page, "End");
  assert.ok((await painted(page, "path")).length > 5 * goalAlone);
});

for (const algorithm of ["dijkstra", "backtrack"]) {
  test(`painting only the changes gives the same picture as painting afresh: ${algorithm}`, async () => {
    const flags = ["--weights", "--diagonals", "clear", "--algorithm", algorithm];
    const page = await open(makePage("1 1 4 1\n1 0 9 1\n2 0 1 1\n", flags));
    const picture = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
    for (const beat of [1, 2, 11, 5, 6, 3, 16, 0]) {
      await seek(page, beat);
      const patched = await picture();
      await click(page, "Light or dark");
      await click(page, "Light or dark");
      assert.ok(patched === (await picture()), `at beat ${beat}`);
    }
  });
}

test("the words follow the browser, and a button switches them", async () => {
  const page = await open(makePage(MOUSE), { language: "zh-TW" });
  assert.equal((await readPane(page)).sentence, "把起点 (0,0) 放入队列。");
  assert.equal(await page.$eval("html", (html) => html.lang), "zh-Hans");
  await seek(page, 6);
  const english = (await page.$eval("body", (body) => body.innerText)).match(/[a-z]{3,}/gi) ?? [];
  assert.deepEqual(
    english.filter((word) => !/^(maze|txt|English|Dijkstra|Home|End)$/.test(word)),
    [],
  );
  await click(page, "English");
  assert.match((await readPane(page)).sentence, /^Add \(1,2\)/);
  const other = await open(makePage(MOUSE), { language: "fr-FR" });
  assert.match((await readPane(other)).sentence, /^Put/);
});

test("a file's name stays text", async () => {
  const name = `<img src=x onerror=alert(1)><!--<script>"&amp;'{cell}$&.txt`;
  const page = await open(makePage(MOUSE, [], name));
  assert.deepEqual([await page.title(), await text(page, "h1")], [name, name]);
  assert.equal(await page.$("img"), null);
});

test("nothing spills at any size, and a wide screen shows everything at once", async () => {
  const maze = `${"0 ".repeat(40)}\n`.repeat(40);
  const page = await open(makePage(maze, ["--versus", "astar"], `${"a-long-name-".repeat(9)}.txt`));
  await seek(page, 2401);
  for (const [width, height] of [
    [320, 568],
    [375, 667],
    [667, 375],
    [768, 1024],
    [1024, 768],
    [1366, 650],
    [1920, 1080],
  ]) {
    await page.setViewport({ width, height });
    await press(page);
    assert.deepEqual(await spills(page), [], `at ${width}`);
    const scrolls = await page.$eval(".stage", (stage) => stage.scrollHeight > stage.clientHeight);
    assert.ok(!scrolls || width < 1000, `at ${width}`);
  }
});

test("a phone has big zoom buttons and rulers, and on its side shows the queue", async () => {
  const page = await open(makePage(MOUSE), { width: 360, height: 640 });
  const zoom = await box(page, ".zoom button");
  assert.ok(zoom.width >= 44 && zoom.height >= 44);
  const inked = await page.$eval("canvas", (canvas) => {
    const strip = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, 22).data ?? [];
    return [...strip].some((value) => value > 0);
  });
  assert.ok(
    inked && (await painted(page, "wall")).every(([, y]) => y > 22),
    "numbers above the maze",
  );
  await page.setViewport({ width: 667, height: 340 });
  await press(page);
  assert.ok((await box(page, ".chips")).bottom <= (await box(page, "footer")).y);
});

/** Relative luminance, as WCAG defines it. */
function luminance(rgb: number[]): number {
  const linear = rgb
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

test("in both themes the colours differ in lightness, or as blue does from yellow", async () => {
  const page = await open(makePage(MOUSE));
  const names = ["floor", "wall", "near", "far", "waiting", "path", "current"];
  for (const theme of ["light", "dark"]) {
    const rgbs = await colours(page, names);
    // Red and green count alike here, as they do to most colour-blind readers.
    const yellowness = rgbs.map(([red, green, blue]) => (red + green) / 2 - blue);
    const light = rgbs.map((rgb) => luminance(rgb) + 0.05);
    for (const [a, b] of names.flatMap((_, a) => names.slice(0, a).map((_, b) => [a, b]))) {
      const contrast = Math.max(light[a] / light[b], light[b] / light[a]);
      const differs = contrast >= 1.4 || Math.abs(yellowness[a] - yellowness[b]) >= 60;
      assert.ok(differs, `${theme}: ${names[a]} and ${names[b]} have a contrast of ${contrast}`);
    }
    await click(page, "Light or dark");
  }
});
