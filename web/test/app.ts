// Drives the app, which `web/build` must have built, with a real mouse, finger and keyboard.
//
// Nothing here waits for the app to catch up, so a test acts as quickly as a user could.

import { resolve } from "node:path";

import type { ElementHandle, Page } from "puppeteer-core";

import { box, chord, drawn, hit, open, type Screen, sees, text } from "./browser.ts";
import { painted } from "./viewer.ts";

export type Spot = readonly [x: number, y: number];

export const PHONE = { width: 375, height: 667, hasTouch: true };
/** The side of a cell in a maze that is small enough to be drawn at its largest. */
export const CELL = 96;

export function openApp(screen: Screen = {}): Promise<Page> {
  return open(resolve("dist/migong.html"), screen, "body[data-ready]");
}

/** Opens the app on a maze, and gives the place of each cell of it, counted from the start. */
export async function appWith(maze: string, screen: Screen = {}) {
  const page = await openApp(screen);
  await paste(page, maze);
  await sees(page, ".welcome", "");
  return { page, at: await cellsOf(page) };
}

export async function cellsOf(page: Page): Promise<(down: number, across: number) => Spot> {
  await drawn(page);
  const [x, y] = await startOf(page);
  return (down, across) => [x + across * CELL, y + down * CELL];
}

/** Waits until the engine has been idle for two frames, for a test that then measures something. */
export async function settled(page: Page): Promise<void> {
  do {
    await page.waitForSelector("body:not([aria-busy=true])");
    await drawn(page);
  } while (await page.$("body[aria-busy=true]"));
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForSelector("body[data-ready]");
}

export async function choose(page: Page, ...files: string[]): Promise<void> {
  await ((await page.$("input[type=file]")) as ElementHandle<HTMLInputElement>).uploadFile(
    ...files,
  );
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await chord(page, "Control", "v");
}

/** What has been copied, as another program would get it. */
export async function copied(page: Page): Promise<string> {
  await sees(page, ".toast[role]", "Copied.");
  const field = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement("textarea")),
  );
  await field.evaluate((it) => (it.onpaste = (event) => event.stopPropagation()));
  await field.focus();
  await chord(page, "Control", "v");
  return field.evaluate((it) => (it.remove(), it.value));
}

export async function use(page: Page, ...buttons: string[]): Promise<void> {
  for (const name of buttons) await hit(page, name);
}

/** The control in sight of this name, with its group opened. */
async function controlOf(page: Page, name: string): Promise<ElementHandle> {
  const scope = (await page.$("dialog[open]")) ? "dialog[open]" : ".panel";
  await (await page.$(`${scope} details:not([open]):has([name=${name}]) summary`))?.click();
  return (await page.waitForSelector(`${scope} [name=${name}]`, {
    visible: true,
  })) as ElementHandle;
}

/** Types over a field, and stays in it. */
export async function type(page: Page, name: string, value: string): Promise<void> {
  await (await controlOf(page, name)).click();
  await chord(page, "Control", "a");
  await (value ? page.keyboard.type(value) : page.keyboard.press("Backspace"));
}

/** Ticks a box, picks from a menu by its arrows, or types in a field and leaves it. */
export async function set(page: Page, name: string, value = ""): Promise<void> {
  const control = await controlOf(page, name);
  const [isBox, distance] = await control.evaluate((it, value) => {
    const menu = it instanceof HTMLSelectElement ? it : undefined;
    const place = [...(menu?.options ?? [])].findIndex((option) => option.value === value);
    return [it.matches("[type=checkbox]"), menu && place - menu.selectedIndex] as const;
  }, value);
  if (isBox) return control.click();
  if (typeof distance !== "number") await type(page, name, value);
  else {
    await control.focus();
    for (let left = Math.abs(distance); left > 0; left--)
      await page.keyboard.press(distance > 0 ? "ArrowDown" : "ArrowUp");
  }
  await control.evaluate((it) => (it as HTMLElement).blur());
}

export function answerOf(page: Page): Promise<string> {
  return text(page, ".answer");
}

export function answers(page: Page, wanted: string | RegExp): Promise<void> {
  return sees(page, ".answer", wanted);
}

export function says(page: Page, wanted: string | RegExp): Promise<void> {
  return sees(page, ".verdict", wanted);
}

/** Where the start's badge is on the screen. */
export async function startOf(page: Page): Promise<Spot> {
  const [pixels, { x, y }] = [await painted(page, "start"), await box(page, "canvas")];
  const mean = (axis: number) =>
    pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  return [x + mean(0), y + mean(1)];
}

export async function drag(page: Page, from: Spot, ...through: Spot[]): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const spot of through) await page.mouse.move(...spot, { steps: 3 });
  await page.mouse.up();
}

/** The name and the bytes of the file that a button offers. It may be in a row of the Save tab. */
export async function saved(page: Page, button: string, row = ""): Promise<[string, Buffer]> {
  const offered = await page.evaluateHandle(() => {
    const [made, named] = [Promise.withResolvers<Blob>(), Promise.withResolvers<string>()];
    URL.createObjectURL = (blob) => (made.resolve(blob as Blob), "blob:saved");
    HTMLAnchorElement.prototype.click = function () {
      named.resolve(this.download);
    };
    return { both: Promise.all([named.promise, made.promise]) };
  });
  await (row ? page.click(`.files-of-${row} ::-p-text(${button})`) : hit(page, button));
  const [name, bytes] = await offered.evaluate(async ({ both }) => {
    const [name, blob] = await both;
    return [name, [...new Uint8Array(await blob.arrayBuffer())]] as const;
  });
  return [name, Buffer.from(bytes)];
}

/** The engine's next question gets no answer, as if it were very long. */
export async function stallEngine(page: Page): Promise<void> {
  await page.evaluate(() => {
    const real = Object.getOwnPropertyDescriptors(Worker.prototype);
    Worker.prototype.postMessage = () => void Object.defineProperties(Worker.prototype, real);
  });
}
