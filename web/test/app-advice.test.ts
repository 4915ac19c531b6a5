// Refusals with their remedies, things that go wrong, and small screens.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  answerOf,
  answers,
  choose,
  openApp,
  paste,
  says,
  set,
  settled,
  stallEngine,
  use,
} from "./app.ts";
import { box, resize, sees, spills, text } from "./browser.ts";
import { file, sample } from "./command.ts";

test("a refused file leaves the maze, and its remedy is a button in the sentence", async () => {
  const page = await openApp();
  const before = await answerOf(page);
  await choose(page, file("cut.png", Buffer.from("89504e470d0a1a0a0000", "hex")));
  await sees(page, ".trouble", /could not be opened/);
  await paste(page, "S#a\n...\n#A#\n.G.\n");
  await sees(page, ".trouble p .remedy", /^Keys/);
  assert.equal(await answerOf(page), before);
  assert.doesNotMatch(await text(page, ".trouble"), /--|\ue000/);
  await use(page, "中文");
  assert.doesNotMatch(await text(page, ".trouble"), /[a-z]{4}/i);
  await page.click(".trouble .remedy");
  await says(page, /^8 步/);
  assert.equal(await text(page, ".trouble"), "");
});

test("a file in GBK, and a list of walls, are each read by one button", async () => {
  const page = await openApp();
  const squares = Buffer.from("a1f5a1f5a1f60aa1f6a1f5a1f50a", "hex");
  for (const [contents, steps] of [
    [squares, /^3 steps/],
    ["3 4\n0 2\n1 0\n1 2\n", /^5 steps/],
  ] as const) {
    await choose(page, file("maze.txt", contents));
    await (await page.waitForSelector(".trouble .remedy"))?.click();
    await says(page, steps);
  }
});

test("a setting that a message only names is a button that leads to its control", async () => {
  const page = await openApp();
  await choose(page, file("blank.pgm", `P2 40 40 255 ${"200 ".repeat(1600)}`));
  await use(page, "Threshold");
  assert.ok(await page.$eval("[name=threshold]:focus", (it) => it.checkVisibility()));
});

test("an end in a wall is told under the field that put it there", async () => {
  const page = await openApp();
  await set(page, "from", "0,0");
  await sees(page, ".field:has([name=from]) + .notes", /\(0,0\) is a wall/);
});

test("a picture that the browser can't decode gets a message, and the page goes on", async () => {
  const page = await openApp();
  await choose(page, file("photo.HEIC", "\0\0\0\x18ftypheic"));
  await sees(page, ".trouble", /can’t decode/);
  await page.evaluate(
    () => (window.createImageBitmap = () => Promise.reject(new Error("no memory"))),
  );
  await choose(page, sample("office.yaml"), sample("office.png"));
  await sees(page, ".trouble", /no memory/);
  await paste(page, "S.G\n");
  await says(page, /^2 steps/);
});

test("text from a file, and its name, stay text", async () => {
  const page = await openApp();
  await choose(page, file("maze.txt", "0 0 0\n0 <img/src=x> 0\n0 0 1\n"));
  await sees(page, ".trouble", /<img/);
  await choose(page, file("<img src=x>.txt", "S.G\n"));
  await says(page, /^2 steps/);
  await use(page, "My mazes");
  await sees(page, ".mazes b", "<img src=x>");
  assert.equal(await page.$("img[src=x]"), null);
});

test("long work is cancelled, and the maze survives", async () => {
  const page = await openApp();
  const before = await answerOf(page);
  await stallEngine(page);
  await use(page, "Open", "Mud", "Cancel");
  assert.equal(await answerOf(page), before);
  await set(page, "print", "steps");
  await answers(page, String(before.split("->").length - 1));
});

test("the search, the dialogs and a remedy are in sight without scrolling", async () => {
  const page = await openApp({ width: 1366, height: 650 });
  const isAbove = async (part: string, limit: number) =>
    assert.ok((await box(page, part)).bottom <= limit + 1, part);
  for (const name of ["New", "Open"]) {
    await use(page, name);
    await isAbove("dialog > .stack", (await box(page, "dialog")).bottom);
    await use(page, "Close");
  }
  await use(page, "Watch");
  await page.waitForSelector(".pane[data-phase]");
  await isAbove(".key", (await box(page, "footer")).y);
  await resize(page, 320, 568);
  await isAbove(".chips li", (await box(page, "footer")).y);
  await use(page, "Solve");
  for (const [width, height] of [
    [1240, 700],
    [844, 390],
    [740, 360],
    [568, 320],
  ]) {
    await resize(page, width, height);
    const tabs = await box(page, ".tabs");
    assert.ok(tabs.x + tabs.width <= (await box(page, ".ways")).x, `tabs at ${width}`);
  }
  await paste(page, "0 0 0\n0 l 0\n0 0 1\n");
  await page.waitForSelector(".trouble .remedy");
  await isAbove(".trouble .remedy", (await box(page, ".trouble")).bottom);
});

test("nothing spills on a small phone or one on its side, and nothing has English in Chinese", async () => {
  const page = await openApp({ language: "zh-CN" });
  await page.$$eval("details", (all) => all.forEach((it) => (it.open = true)));
  await set(page, "one-based");
  const NAMES =
    /^(migong|English|Dijkstra|Kruskal|Prim|Wilson|Eller|DRRU|Home|Shift|Ctrl|JSON|Moving|NumPy|Esri|Tiled)$/;
  for (const [width, height] of [
    [320, 568],
    [667, 340],
    [1280, 720],
  ]) {
    await resize(page, width, height);
    for (const name of ["编辑", "演示", "检查", "保存", "求解", "打开", "新建", "我的迷宫"]) {
      await use(page, name);
      await settled(page);
      assert.deepEqual(await spills(page), [], `${name} at ${width}`);
      const words = (await page.$eval("body", (body) => body.innerText)).match(/[a-z]{4,}/gi) ?? [];
      assert.deepEqual(
        words.filter((word) => !NAMES.test(word)),
        [],
        name,
      );
      if (await page.$("dialog[open]")) await use(page, "关闭");
    }
  }
});
