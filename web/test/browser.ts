// Opens pages in a headless browser: Chromium, or Firefox if $BROWSER is `firefox`.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";

import {
  type BrowserContext,
  type ElementHandle,
  type KeyInput,
  launch,
  type Page,
} from "puppeteer-core";

export const IS_FIREFOX = process.env.BROWSER === "firefox";
/** For tests that play at being a phone, which Firefox can't be made to do. */
export const BY_TOUCH = { skip: IS_FIREFOX };

function findOnPath(names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`These tests need ${names[0]} on PATH`);
}

const PATIENCE = 60_000;
const browser = await launch({
  timeout: PATIENCE,
  ...(IS_FIREFOX
    ? {
        browser: "firefox",
        executablePath: findOnPath(["firefox-esr", "firefox"]),
      }
    : {
        executablePath: findOnPath(["chromium", "chromium-browser", "google-chrome"]),
        args: [
          ...["--disable-gpu", "--disable-quic", "--disable-component-update"],
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
      }),
});
const contexts: BrowserContext[] = [];
const faults: string[] = [];

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(() => browser.close());

export interface Screen {
  width?: number;
  height?: number;
  hasTouch?: boolean;
  language?: string;
  /** Follows the file's address. */
  fragment?: string;
  /** Another tab of the same browser. */
  beside?: Page;
  /** Runs in the page before its own script. */
  prepare?: () => void;
}

/** Opens a file, with fresh storage unless it is `beside` another page. Any error or request fails the test. */
export async function open(
  file: string,
  screen: Screen = {},
  ready = ".pane[data-phase]",
): Promise<Page> {
  const { width = 1280, height = 720, hasTouch = false, language = "en-GB" } = screen;
  const { fragment = "", beside, prepare } = screen;
  if (!beside) contexts.push(await browser.createBrowserContext());
  const page = await (beside?.browserContext() ?? contexts[contexts.length - 1]).newPage();
  if (prepare) await page.evaluateOnNewDocument(prepare);
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport({ width, height, ...(hasTouch && { hasTouch, isMobile: true }) });
  await page.evaluateOnNewDocument((language) => {
    Object.defineProperty(navigator, "languages", { value: [language] });
  }, language);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  await page.goto(pathToFileURL(file).href + fragment);
  await page.waitForSelector(ready);
  await drawn(page);
  return page;
}

export async function drawn(page: Page): Promise<void> {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

export async function resize(page: Page, width: number, height: number): Promise<void> {
  await page.setViewport({ width, height });
  await drawn(page);
}

export async function press(page: Page, ...keys: KeyInput[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
  await drawn(page);
}

export async function chord(page: Page, modifier: KeyInput, key: KeyInput): Promise<void> {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

/** Clicks or taps the first button or summary in sight that has this text or name, or begins with it in bold. */
export async function hit(page: Page, name: string): Promise<void> {
  const found = await page.waitForFunction(
    (name) =>
      [
        ...document.querySelectorAll(
          `${document.querySelector("dialog[open]") ? "dialog" : ""} :is(button, summary)`,
        ),
      ].find(
        (it) =>
          it.checkVisibility() &&
          [it.textContent, it.ariaLabel, it.querySelector("b")?.textContent].includes(name),
      ),
    {},
    name,
  );
  const element = found.asElement() as ElementHandle;
  await (page.viewport()?.hasTouch ? element.tap() : element.click());
}

export async function click(page: Page, name: string): Promise<void> {
  await hit(page, name);
  await drawn(page);
}

/** Waits until the text in sight that `selector` matches is `wanted`, and fails with what it is instead. */
export async function sees(page: Page, selector: string, wanted: string | RegExp): Promise<void> {
  const fits = (seen: string) => (typeof wanted === "string" ? seen === wanted : wanted.test(seen));
  let seen = await text(page, selector);
  for (const end = Date.now() + PATIENCE / 3; !fits(seen) && Date.now() < end;) {
    await drawn(page);
    seen = await text(page, selector);
  }
  assert.ok(fits(seen), `${selector} shows ${JSON.stringify(seen)}, not ${String(wanted)}`);
}

/** The text of each element in sight that matches. */
export function texts(page: Page, selector: string): Promise<string[]> {
  // Not `$$eval`, whose elements may be replaced between finding and reading them.
  return page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((it) => it.checkVisibility())
        .map((it) =>
          it.matches("input, textarea, select") ? (it as HTMLInputElement).value : it.textContent,
        ),
    selector,
  );
}

export async function text(page: Page, selector: string): Promise<string> {
  return (await texts(page, selector)).join("\n");
}

export function box(
  page: Page,
  selector: string,
): Promise<Record<"x" | "y" | "width" | "height" | "bottom", number>> {
  return page.evaluate((selector) => {
    const { x, y, width, height, bottom } = [...document.querySelectorAll(selector)]
      .filter((it) => it.checkVisibility())[0]
      .getBoundingClientRect();
    return { x, y, width, height, bottom };
  }, selector);
}

export async function middleOf(page: Page, selector: string): Promise<[number, number]> {
  const { x, y, width, height } = await box(page, selector);
  return [x + width / 2, y + height / 2];
}

/** The elements in sight whose content is wider than they are. */
export function spills(page: Page): Promise<string[]> {
  return page.$$eval(
    "html, header, footer, dialog, nav, section, .stage, .code, .chips, .counts",
    (all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className || it.tagName),
  );
}
