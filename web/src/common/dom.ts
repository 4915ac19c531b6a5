// Builds the document. Text is only ever set as text, never as markup.
//
// An element keeps its words in both languages, so a change of language rebuilds nothing.

import { type Blank, phrase, type Phrase } from "./phrase.ts";
import { preferences } from "./preferences.ts";

type Tags = HTMLElementTagNameMap;
export type Child = Node | Blank;

const texts = new WeakMap<Element, Phrase>();
const labels = new WeakMap<Element, Phrase>();

/** The words in the reader's language. */
export function spoken(words: Blank): string {
  return phrase(words)[preferences.language === "zh" ? 1 : 0];
}

/** Sets an element's text. Unchanged text is left alone, or a screen reader would say it again. */
export function say<T extends Element>(element: T, words: Blank): T {
  texts.set(element, phrase(words));
  if (element.textContent !== spoken(words)) element.textContent = spoken(words);
  return element;
}

/** Names an element that has no text of its own. */
export function label<T extends Element>(element: T, words: Phrase): T {
  labels.set(element, words);
  element.setAttribute("aria-label", spoken(words));
  if (element instanceof HTMLButtonElement) element.title = spoken(words);
  return element;
}

preferences.onChange(() => {
  for (const element of document.querySelectorAll("*")) {
    const [text, name] = [texts.get(element), labels.get(element)];
    if (text) say(element, text);
    if (name) label(element, name);
  }
});

export function make<Tag extends keyof Tags>(
  tag: Tag,
  className = "",
  ...children: Child[]
): Tags[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  const [first] = children;
  if (children.length === 1 && !(first instanceof Node)) return say(element, first);
  element.append(
    ...children.map((child) => (child instanceof Node ? child : make("span", "", child))),
  );
  return element;
}

/** `outline` is a path on a square of 24. */
export function icon(outline: string): SVGElement {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

export function button(
  className: string,
  action: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", ({ detail }) => {
    if (detail > 0) releaseKeys();
    action();
  });
  return element;
}

export function iconButton(outline: string, name: Phrase, action: () => void): HTMLButtonElement {
  return label(button("icon", action, icon(outline)), name);
}

export function input(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return Object.assign<HTMLInputElement, object>(make("input"), properties);
}

export function option(value: string, words: Blank): HTMLOptionElement {
  return Object.assign(make("option", "", words), { value });
}

/** Gives the keys back to the page. A field that is left so takes effect, which on a phone it otherwise would not. */
export function releaseKeys(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Whether `target` is a field that is typed in, and so has its own use for every key. */
export function isTyping(target: EventTarget | null): boolean {
  const fields = ":is(textarea, input):not([readonly], [type=range], [type=checkbox])";
  return target instanceof Element && target.matches(fields);
}

export function isInDialog(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("dialog") !== null;
}

// A menu or a tick box that was set by hand does not keep the keys, any more than a button does.
let isByHand = false;
addEventListener("pointerdown", () => (isByHand = true), true);
addEventListener("keydown", () => (isByHand = false), true);
addEventListener("change", ({ target }) => isByHand && !isTyping(target) && releaseKeys());
