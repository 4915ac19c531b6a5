// Ties the document to signals, so that nothing on the screen is kept up to date by hand.

import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals-core";

import { button, type Child, say } from "../common/dom.ts";
import type { Blank } from "../common/phrase.ts";
import { preferences } from "../common/preferences.ts";

/** It changes with the language or the colours. */
export const look = signal(0);
preferences.onChange(() => look.value++);

export function bind<T extends Element>(element: T, properties: () => Partial<T>): T {
  effect(() => void Object.assign(element, properties()));
  return element;
}

export function when<T extends HTMLElement>(isShown: () => unknown, element: T): T {
  effect(() => void (element.hidden = !isShown()));
  return element;
}

export function saying<T extends Element>(element: T, words: () => Blank): T {
  effect(() => void say(element, words()));
  return element;
}

/** Makes the children anew only when `facts` differ, since a button must outlast a click on it. */
export function live<T extends HTMLElement, Facts>(
  element: T,
  facts: () => Facts,
  children: (facts: Facts) => Node[],
): T {
  const now = computed(facts);
  const version = computed(() => JSON.stringify([look.value, now.value]));
  version.subscribe(() => element.replaceChildren(...children(now.value)));
  return element;
}

/** A button that stays pressed while `isOn`. */
export function latch(isOn: () => boolean, action: () => void, ...children: Child[]): HTMLElement {
  return bind(button("", action, ...children), () => ({ ariaPressed: String(isOn()) }));
}

export interface Fetched<Question, Answer> {
  question: Question;
  answer?: Answer;
  error?: unknown;
}

/** The last reply to `question`, if there is one to ask. Those that pass while `ask` works are skipped. */
export function fetched<Question, Answer>(
  question: () => Question | false,
  ask: (question: Question) => Promise<Answer>,
): Signal<Fetched<Question, Answer> | undefined> {
  const [reply, isAsking] = [signal<Fetched<Question, Answer>>(), signal(false)];
  const asked = computed(question);
  effect(() => {
    const question = asked.value;
    if (isAsking.value || question === false || question === reply.value?.question) return;
    const finish = (outcome: object) =>
      batch(() => ([reply.value, isAsking.value] = [{ question, ...outcome }, false]));
    isAsking.value = true;
    untracked(() => ask(question)).then(
      (answer) => finish({ answer }),
      (error: unknown) => finish({ error }),
    );
  });
  return reply;
}

/** A signal that outlasts a reload, if the browser allows. In `localStorage`, all tabs share it. */
export function remembered<T>(
  storage: "localStorage" | "sessionStorage",
  key: string,
  usual: T,
): Signal<T> {
  const kept = signal(usual);
  const attempt = (action: () => void) => {
    try {
      action();
    } catch {
      // It then lasts as long as the page.
    }
  };
  const read = () =>
    (kept.value = (JSON.parse(window[storage].getItem(key) ?? "null") as T) ?? usual);
  attempt(read);
  addEventListener("storage", (event) => event.key === key && attempt(read));
  kept.subscribe((value) => attempt(() => window[storage].setItem(key, JSON.stringify(value))));
  return kept;
}
