// Passing notices at the foot of the screen.

import { button, make, say } from "../common/dom.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Session } from "./session.ts";
import { WORDS } from "./words.ts";

/** In milliseconds. Shorter work needs no notice. */
const PATIENCE = 300;
const READING_TIME = 4000;

const notice = Object.assign(make("p", "toast"), { hidden: true, role: "status" });
let timer: number | undefined;

export function toast(words: Phrase): void {
  say(notice, words).hidden = false;
  clearTimeout(timer);
  timer = window.setTimeout(() => (notice.hidden = true), READING_TIME);
}

/** Copies `text`, or else selects `shown` for the user to copy. */
export async function copy(
  text: string,
  shown: HTMLInputElement | HTMLTextAreaElement,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(WORDS.copied);
  } catch {
    shown.value = text;
    shown.select();
    toast(WORDS.copyByHand);
  }
}

/** The place for notices, which also tells of long work and offers to cancel it. */
export function toasts(session: Session): HTMLElement {
  const cancel = button("", () => session.cancel(), WORDS.cancel);
  const busy = Object.assign(make("p", "toast busy", make("i"), WORDS.working, cancel), {
    hidden: true,
  });
  let delay: number | undefined;
  session.engine.onBusy = (isBusy) => {
    document.body.ariaBusy = String(isBusy);
    clearTimeout(delay);
    delay = window.setTimeout(() => (busy.hidden = !isBusy), isBusy ? PATIENCE : 0);
  };
  return make("div", "toasts", notice, busy);
}
