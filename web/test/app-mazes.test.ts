// The list of mazes, links, and what the release kept.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import type { Page } from "puppeteer-core";

import {
  answerOf,
  answers,
  appWith,
  choose,
  copied,
  drag,
  openApp,
  paste,
  reload,
  says,
  set,
  stallEngine,
  use,
} from "./app.ts";
import { press, sees, text } from "./browser.ts";
import { file, MOUSE } from "./command.ts";

const ROOM = "S...G\n.....\n.....\n";

/** Looks at the list. That waits for all that is being written, so a reload may follow. */
async function lists(page: Page, ...names: string[]): Promise<void> {
  await use(page, "My mazes");
  await sees(page, ".mazes b", names.join("\n"));
}

/** A page on which a wall has been drawn, which makes the way 8 steps long. */
async function withDrawing(screen = {}) {
  const { page, at } = await appWith(ROOM, screen);
  await use(page, "Edit");
  await drag(page, at(0, 2), at(1, 2));
  return { page, at };
}

test("opening adds to the list, and each maze has its own undo, even after a reload", async () => {
  const { page } = await withDrawing();
  await use(page, "Open", "Mud");
  await says(page, /^16 steps/);
  await lists(page, "Mud", "Untitled");
  assert.ok(await page.$$eval(".mazes img", (all) => all.every((it) => it.naturalWidth > 0)));
  await reload(page);
  await says(page, /^16 steps/);
  assert.ok(await page.$("[aria-label=Undo]:disabled"));
  await use(page, "My mazes", "Untitled");
  await says(page, /^8 steps/);
  await use(page, "中文");
  await reload(page);
  await says(page, /^8 步/);
  await use(page, "撤销");
  await says(page, /^4 步/);
  assert.ok(await page.$("[aria-label=撤销]:disabled"));
});

test("a stroke outlasts a reload that comes before it is answered", async () => {
  const { page, at } = await appWith(ROOM);
  await use(page, "Edit");
  await stallEngine(page);
  await drag(page, at(0, 2), at(1, 2));
  await reload(page);
  await says(page, /^8 steps/);
  await lists(page, "Untitled");
});

test("an edited maze of a file of several stays in the list when another is picked", async () => {
  const page = await openApp();
  await choose(page, file("set.txt", "2\n1 3\nS.E\n2 2\nS#\n.E\n"));
  await page.waitForSelector(".welcome[hidden], .trouble:not([hidden])");
  await set(page, "each");
  await page.waitForSelector("[name=number]", { visible: true });
  await page.focus("canvas");
  await press(page, "ArrowRight", "s");
  await set(page, "number", "2");
  await use(page, "My mazes");
  await sees(page, ".mazes b", "set #2\nset");
  await use(page, "set");
  await says(page, /^1 step/);
});

test("two tabs that change one maze each keep theirs", async () => {
  const { page, at } = await withDrawing();
  await lists(page, "Untitled");
  await use(page, "Close");
  const other = await openApp({ beside: page });
  await says(other, /^8 steps/);
  await drag(other, at(0, 0), at(2, 0));
  await says(other, /^6 steps/);
  await page.bringToFront();
  await page.mouse.click(...at(2, 2));
  await says(page, "No path");
  await lists(page, "Untitled", "Untitled");
  await reload(page);
  await says(page, "No path");
  await other.bringToFront();
  await reload(other);
  await says(other, /^6 steps/);
});

test("a maze is renamed, and deleting it is undone with its history", async () => {
  const { page } = await withDrawing();
  await use(page, "My mazes", "Rename Untitled");
  await page.keyboard.type("Room");
  await press(page, "Enter");
  await use(page, "Delete Room");
  await sees(page, ".mazes", "Deleted Room.Undo");
  await says(page, /^40 steps/);
  await use(page, "Undo", "Room");
  await says(page, /^8 steps/);
  await use(page, "Undo");
  await says(page, /^4 steps/);
  await use(page, "My mazes", "Delete Room");
  await sees(page, ".mazes", /^Deleted/);
  await reload(page);
  await says(page, /^40 steps/);
});

const FAILURES = {
  "is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "never answers": () => {
    const real = indexedDB.open.bind(indexedDB);
    IDBFactory.prototype.open = (name) =>
      Object.assign(real(`${name} aside`), { addEventListener: () => undefined });
  },
};

for (const [failure, prepare] of Object.entries(FAILURES)) {
  test(`storage that ${failure} gets a message, and the mazes last while the page does`, async () => {
    const { page } = await appWith(ROOM, { prepare });
    await sees(page, ".unkept", /Save your work before you leave/);
    await use(page, "Open", "Mud");
    await says(page, /^16 steps/);
    await use(page, "My mazes", "Untitled");
    await says(page, /^4 steps/);
  });
}

test("a link holds the maze with its options and edits, and a bad one is refused", async () => {
  const { page } = await appWith(MOUSE);
  await set(page, "one-based");
  await page.focus("canvas");
  await press(page, "ArrowRight", "s");
  await use(page, "Save", "Copy a link");
  const link = await copied(page);
  const { hash: fragment } = new URL(link);
  const other = await openApp({ fragment });
  await answers(other, /^\(1,2\)->/);
  const answer = await answerOf(other);
  await use(other, "Open", "Mud");
  await says(other, /^16 steps/);
  await paste(other, `Try this: ${link}.\n`);
  await answers(other, answer);
  const bomb = `#v1.${gzipSync(Buffer.alloc(5e6)).toString("base64url")}`;
  for (const [bad, why] of [
    [fragment.slice(0, -9), /damaged/],
    [bomb, /damaged/],
    ["#v3.x", /newer/],
  ] as const) {
    await other.evaluate((bad) => (location.hash = bad), bad);
    await sees(other, ".trouble", why);
    await use(other, "Close");
  }
  await lists(other, "Untitled", "Mud", "Untitled");
});

interface Released {
  link: string;
  /** The values of the object store, with the files in base64. */
  kept: { work: object; files: string[]; key: string };
  answer: string;
}

/** The app of version 0.1.0 wrote these. */
const RELEASED = JSON.parse(readFileSync("test/fixtures/release-0.1.0.json", "utf8")) as Released[];

test("the release's links open", async () => {
  for (const { link, answer } of RELEASED) await answers(await openApp({ fragment: link }), answer);
});

test("the release's kept work joins the list, once", async () => {
  for (const { kept, answer } of RELEASED) {
    const page = await openApp();
    await page.evaluate(async ({ work, files, key }) => {
      const opening = indexedDB.open("migong");
      await new Promise((done) => (opening.onsuccess = done));
      const store = opening.result.transaction("work v1", "readwrite").objectStore("work v1");
      const bytes = files.map((it) => Uint8Array.from(atob(it), (byte) => byte.charCodeAt(0)));
      Object.entries({ work, files: bytes, key }).forEach(([name, value]) =>
        store.put(value, name),
      );
      await new Promise((done) => (store.transaction.oncomplete = done));
    }, kept);
    for (let visit = 0; visit < 2; visit++) {
      await reload(page);
      await answers(page, answer);
      await use(page, "My mazes");
      await sees(page, ".mazes b", /^.+$/);
    }
  }
});

test("another build opens a maze's document, and Undo leads back to its file", async () => {
  const { page } = await withDrawing();
  await says(page, /^8 steps/);
  await page.waitForFunction(
    async () => {
      const opening = indexedDB.open("migong mazes");
      await new Promise((done) => (opening.onsuccess = done));
      const stores = opening.result.transaction(["mazes", "files"], "readwrite");
      const [files, mazes] = [
        stores.objectStore("files").count(),
        stores.objectStore("mazes").openCursor(),
      ];
      await new Promise((done) => (mazes.onsuccess = done));
      mazes.result?.update({ ...(mazes.result.value as object), build: "older" });
      await new Promise((done) => (stores.oncomplete = done));
      return files.result === 2;
    },
    { polling: 100 },
  );
  await reload(page);
  await use(page, "Solve");
  await says(page, /^8 steps/);
  assert.match(await text(page, ".read-as"), /migong/);
  await use(page, "Undo", "Undo");
  await says(page, /^4 steps/);
});
