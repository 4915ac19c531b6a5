// Notices at the foot of the screen, and the actions that must wait for the answer.

import { signal } from "@preact/signals-core";

import { button, make, say } from "../common/dom.ts";
import type { Phrase } from "../common/phrase.ts";
import { when } from "./reactive.ts";
import {
  cancel,
  engine,
  isStale,
  type Outcome,
  outcome,
  project,
  report,
  settled,
} from "./session.ts";
import { WORDS } from "./words.ts";

/** In milliseconds. Shorter work needs no notice. */
const PATIENCE = 300;
const READING_TIME = 4000;

const notice = Object.assign(make("p", "toast"), { hidden: true, role: "status" });
let timer: number | undefined;

// A notice is about the maze as it was.
project.subscribe(() => (notice.hidden = true));

export function toast(words: Phrase): void {
  say(notice, words).hidden = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => (notice.hidden = true), READING_TIME);
}

/** Does `action` with the answer to what is on the screen, as soon as there is one. */
export async function withAnswer<T>(action: (answer: Outcome) => T | Promise<T>) {
  await settled();
  if (isStale.value) return void toast(WORDS.optionFirst);
  try {
    return await action(outcome.value);
  } catch (error) {
    return void report(error);
  }
}

/** Copies the text that `write` gives, or else selects it in `shown` for the user to copy. */
export async function copy(
  write: (answer: Outcome) => string | Promise<string>,
  shown: HTMLInputElement | HTMLTextAreaElement,
): Promise<void> {
  const written = withAnswer(write);
  const blob = written.then((text) => new Blob([text ?? fail()], { type: "text/plain" }));
  blob.catch(() => undefined);
  try {
    // A browser lets only the tap itself begin to copy, so it is given the text to come.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    if ((await written) !== undefined) toast(WORDS.copied);
  } catch {
    const text = await written;
    if (text === undefined) return;
    shown.value = text;
    shown.select();
    toast(WORDS.copyByHand);
  }
}

function fail(): never {
  throw new Error("nothing to copy");
}

/** The place for notices, which also tells of long work and offers to cancel it. */
export function toasts(): HTMLElement {
  const isLong = signal(false);
  let delay: number | undefined;
  engine.onBusy = (isBusy) => {
    document.body.ariaBusy = String(isBusy);
    clearTimeout(delay);
    delay = window.setTimeout(() => (isLong.value = isBusy), isBusy ? PATIENCE : 0);
  };
  const busy = make("p", "toast busy", make("i"), WORDS.working, button("", cancel, WORDS.cancel));
  return make(
    "div",
    "toasts",
    notice,
    when(() => isLong.value, busy),
  );
}
