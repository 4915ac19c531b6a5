// Drives the app, which `web/build` must have built.

import { resolve } from "node:path";

import type { ElementHandle, Page } from "puppeteer-core";

import { box, click, drawn, open, type Screen, text } from "./browser.ts";
import { painted } from "./viewer.ts";

export function openApp(screen: Screen = {}): Promise<Page> {
  return open(resolve("dist/migong.html"), screen, "body[data-ready]");
}

/** Waits until the engine has been idle for two frames. */
export async function settled(page: Page): Promise<void> {
  do {
    await page.waitForSelector("body:not([aria-busy=true])");
    await drawn(page);
  } while (await page.$("body[aria-busy=true]"));
}

/** Does something that the app answers only after reading a file, and waits for that answer. */
export async function untilAnswered(page: Page, action: () => Promise<unknown>): Promise<void> {
  const answered = await page.evaluateHandle(() => ({
    promise: new Promise((done) => {
      new MutationObserver(done).observe(document.body, { attributeFilter: ["aria-busy"] });
    }).then(() => undefined),
  }));
  await action();
  await answered.evaluate(({ promise }) => promise);
  await settled(page);
}

export async function choose(page: Page, ...files: string[]): Promise<void> {
  const input = (await page.$("input[type=file]")) as ElementHandle<HTMLInputElement>;
  await untilAnswered(page, () => input.uploadFile(...files));
}

export async function paste(page: Page, text: string): Promise<void> {
  await untilAnswered(page, () =>
    page.evaluate((text) => {
      const clipboardData = { files: [], getData: () => text };
      document.body.dispatchEvent(
        Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
      );
    }, text),
  );
}

export async function use(page: Page, ...buttons: string[]): Promise<void> {
  for (const name of buttons) {
    await click(page, name);
    await settled(page);
  }
}

/** Sets the control of a flag, or turns its switch on. */
export async function set(page: Page, name: string, value = ""): Promise<void> {
  await page.$eval(
    `:is(input, select)[name=${name}]`,
    (control, value) => {
      Object.assign(control, { value, checked: true }).dispatchEvent(new Event("change"));
    },
    value,
  );
  await settled(page);
}

export function answerOf(page: Page): Promise<string> {
  return page.$eval("textarea.answer", (answer) => answer.value);
}

export function verdictOf(page: Page): Promise<string> {
  return text(page, ".verdict");
}

/** Where the start's badge is on the screen. */
export async function startOf(page: Page): Promise<[number, number]> {
  const [pixels, { x, y }] = [await painted(page, "start"), await box(page, "canvas")];
  const mean = (axis: number) =>
    pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  return [x + mean(0), y + mean(1)];
}

export async function drag(
  page: Page,
  from: [number, number],
  to: [number, number],
): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
  await settled(page);
}

/** The name and the bytes of the file that a button in a row of the Save tab offers. */
export async function saved(page: Page, what: string, button: string): Promise<[string, Buffer]> {
  const [name, bytes] = await page.$$eval(
    `.files-of-${what} button`,
    async (buttons, title) => {
      const made = Promise.withResolvers<Blob>();
      const named = Promise.withResolvers<string>();
      URL.createObjectURL = (blob) => (made.resolve(blob as Blob), "blob:saved");
      HTMLAnchorElement.prototype.click = function () {
        named.resolve(this.download);
      };
      buttons.find((it) => it.textContent === title)?.click();
      return [
        await named.promise,
        [...new Uint8Array(await (await made.promise).arrayBuffer())],
      ] as const;
    },
    button,
  );
  return [name, Buffer.from(bytes)];
}
