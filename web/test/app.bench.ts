// Measures the app, for docs/app.md. $PHOTO names a photograph to time in place of a made one.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { loadavg } from "node:os";
import { test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";

import type { Page } from "puppeteer-core";

import { answerOf, choose, openApp, settled, use } from "./app.ts";
import { middleOf, sees, text } from "./browser.ts";
import { file, migong } from "./command.ts";

const SCREEN = { width: 1366, height: 650 };

/** The milliseconds from the first `event` of `action` until the engine's answer has been drawn. */
async function timed(page: Page, event: string, action: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle((event) => {
    let began = 0;
    addEventListener(event, () => (began = performance.now()), { capture: true, once: true });
    const time = new Promise<number>((done) => {
      let frame = 0;
      const stop = () => done(performance.now() - began);
      new MutationObserver(() => {
        cancelAnimationFrame(frame);
        // A task that is set in a frame runs once that frame is painted.
        if (began > 0 && document.body.ariaBusy !== "true")
          frame = requestAnimationFrame(
            () => document.body.ariaBusy !== "true" && setTimeout(stop),
          );
      }).observe(document.body, { attributeFilter: ["aria-busy"] });
    });
    return { time };
  }, event);
  await action();
  const time = await watch.evaluate(({ time }) => time);
  await settled(page);
  return time;
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  const load = loadavg()[0].toFixed(1);
  return `best ${sorted[0]} ms, median ${sorted[sorted.length >> 1]} ms, at a load of ${load}`;
}

/** A 4000 x 3000 JPEG of a maze on paper that is tilted, unevenly lit and grainy. */
async function photograph(page: Page): Promise<string> {
  const rows = migong(["generate", "41", "57", "--seed", "1"]).match(/^.+$/gm) ?? [];
  const address = await page.evaluate(
    (blocks) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      const light = pen.createLinearGradient(0, 0, 4000, 3000);
      ["#eee8dc", "#96928a"].forEach((shade, at) => light.addColorStop(at, shade));
      pen.fillStyle = light;
      pen.fillRect(0, 0, 4000, 3000);
      pen.fillStyle = "#303038";
      pen.rotate(0.02);
      const [solid, edge] = [blocks[0][0], (at: number) => 60 * at - (at % 2) * 48];
      blocks.forEach((line, row) =>
        line.forEach((block, col) => {
          const [x, y] = [edge(col), edge(row)];
          if (block === solid)
            pen.fillRect(330 + x, 260 + y, edge(col + 1) - x + 1, edge(row + 1) - y + 1);
        }),
      );
      const image = pen.getImageData(0, 0, 4000, 3000);
      for (let at = 0; at < image.data.length; at++) image.data[at] += 16 * Math.random();
      pen.putImageData(image, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    rows.map((row) => [...(row.match(/\S/g) ?? [])]),
  );
  return file("photo.jpg", Buffer.from(address.split(",")[1], "base64"));
}

test("the file", (t) => t.diagnostic(`${statSync("dist/migong.html").size} bytes`));

for (const [name, flags] of [
  ["corridors with one long way", ["501", "501"]],
  ["corridors with loops", ["501", "501", "--loops", "0.1"]],
  ["obstacles", ["500", "500", "--kind", "obstacles"]],
] as const) {
  test(`an edit among 500 x 500 ${name}`, async (t) => {
    const page = await openApp(SCREEN);
    await choose(page, file("maze.txt", migong(["generate", ...flags, "--seed", "1"])));
    await sees(page, ".welcome", "");
    await use(page, "Edit");
    const [[x, y], times] = [await middleOf(page, "canvas"), [] as number[]];
    for (let edit = 0; edit < 30; edit++) {
      // Every second click takes back the one before, which may have blocked the way.
      await page.mouse.move(x + 3 * (edit >> 1), y);
      await settled(page);
      times.push(await timed(page, "pointerdown", () => page.mouse.down()));
      await page.mouse.up();
    }
    t.diagnostic(`${await text(page, ".verdict")}: ${summary(times)}`);
  });
}

test("a 12-megapixel photograph", async (t) => {
  const page = await openApp(SCREEN);
  const [photo, times] = [process.env.PHOTO ?? (await photograph(page)), [] as number[]];
  for (let run = 0; run < 5; run++) {
    times.push(await timed(page, "change", () => choose(page, photo)));
    // The maze's document is made in the lull.
    await wait(1000);
    await settled(page);
  }
  assert.match(await answerOf(page), /->/);
  t.diagnostic(`${await text(page, ".verdict")}: ${summary(times)}`);
});
