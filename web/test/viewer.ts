// Drives and reads the viewer, in the page or in the app.

import type { Page } from "puppeteer-core";

import { drawn, text, texts } from "./browser.ts";

export async function seek(page: Page, beat: number): Promise<void> {
  await page.$eval(
    "input.timeline",
    (timeline, beat) => {
      timeline.valueAsNumber = beat;
      timeline.dispatchEvent(new Event("input"));
    },
    beat,
  );
  await drawn(page);
}

/** What the first or the second pane says. */
export async function readPane(page: Page, number: 1 | 2 = 1) {
  const pane = `.pane:nth-child(${number})`;
  return {
    sentence: await text(page, `${pane} .sentence`),
    line: await text(page, `${pane} .code [aria-current]`),
    counts: (await texts(page, `${pane} .count b`)).map(Number),
    frontier: await texts(page, `${pane} :is(.chip span, .gap)`),
    ends: await texts(page, `${pane} .end`),
    note: await texts(page, `${pane} .note > *`),
  };
}

/** The style sheet's colours by these names, as red, green and blue. */
export async function colours(page: Page, names: string[]): Promise<number[][]> {
  const values = await page.evaluate((names) => {
    const style = getComputedStyle(document.documentElement);
    return names.map((name) => style.getPropertyValue(`--${name}`).trim());
  }, names);
  return values.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));
}

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  at(x: number, y: number): number[];
}

/** The first canvas in sight. */
export async function canvasOf(page: Page): Promise<Picture> {
  const { width, height, base64 } = await page.$$eval("canvas", (all) => {
    const [canvas] = all.filter((it) => it.checkVisibility());
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    const bytes = copy?.getImageData(0, 0, width, height).data ?? [];
    return {
      width,
      height,
      base64: btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join("")),
    };
  });
  const bytes = Buffer.from(base64, "base64");
  return { width, height, at: (x, y) => [...bytes.subarray(4 * (y * width + x)).subarray(0, 4)] };
}

/** Where the first canvas in sight has exactly the colour of this name. */
export async function painted(page: Page, name: string): Promise<[number, number][]> {
  const [rgb] = await colours(page, [name]);
  return page.$$eval(
    "canvas",
    (all, rgb) => {
      const [canvas] = all.filter((it) => it.checkVisibility());
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy?.drawImage(canvas, 0, 0);
      const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      const found: [number, number][] = [];
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        const isSame = rgb.every((value, channel) => data[4 * pixel + channel] === value);
        if (isSame) found.push([pixel % canvas.width, Math.floor(pixel / canvas.width)]);
      }
      return found;
    },
    rgb,
  );
}
