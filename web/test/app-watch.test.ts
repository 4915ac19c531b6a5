// The viewer in the app.

import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "puppeteer-core";

import { appWith, openApp, reload, says, stallEngine, use } from "./app.ts";
import { press, sees } from "./browser.ts";
import { MOUSE } from "./command.ts";
import { readPane } from "./viewer.ts";

async function watch(page: Page): Promise<void> {
  await use(page, "Watch");
  await page.waitForSelector(".pane[data-phase]", { visible: true });
}

test("after a menu the arrows step, and the algorithms outlast an edit and a reload", async () => {
  const { page, at } = await appWith("S..\n...\n..G\n");
  await watch(page);
  await use(page, "Compare");
  await page.focus(".pane:last-child select");
  await press(page, "ArrowDown", "ArrowDown", "ArrowDown");
  await sees(page, ".pane select", "bfs\nbacktrack");
  await sees(page, ".pane:last-child .code", /retreat/);
  await press(page, "Home", "ArrowRight", "ArrowRight");
  await sees(page, ".pane:last-child .sentence", "Advance to (1,0), and push it.");
  await sees(page, ".pane select", "bfs\nbacktrack");
  await use(page, "Edit");
  await page.mouse.click(...at(1, 0));
  await says(page, "4 steps, 2 turns");
  await watch(page);
  await press(page, "Home", "ArrowRight", "ArrowRight");
  assert.equal((await readPane(page, 2)).sentence, "Advance to (0,1), and push it.");
  await reload(page);
  await sees(page, ".pane select", "bfs\nbacktrack");
});

test("the engine's search is the page's", async () => {
  const { page } = await appWith(MOUSE);
  await watch(page);
  await press(page, "Home", ...Array<"ArrowRight">(6).fill("ArrowRight"));
  assert.equal(
    (await readPane(page)).sentence,
    "Add (1,2) and (0,3) at the tail, with (0,2) as predecessor.",
  );
});

test("a search that was cancelled says so, and can be tried again", async () => {
  const page = await openApp();
  await stallEngine(page);
  await use(page, "Watch", "Cancel", "Try again");
  await sees(page, ".pane h2", "queue");
});
