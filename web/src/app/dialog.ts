// The parts that dialogs and forms share.

import { type Child, iconButton, input, label, make, releaseKeys } from "../common/dom.ts";
import type { Phrase } from "../common/phrase.ts";
import { ICONS } from "./icons.ts";
import { WORDS } from "./words.ts";

export function dialog(title: Phrase, ...children: Child[]): HTMLDialogElement {
  const close = iconButton(ICONS.close, WORDS.close, () => root.close());
  const heading = make("div", "row spread", make("h2", "", title), close);
  const root: HTMLDialogElement = make("dialog", "", make("div", "stack", heading, ...children));
  return label(root, title);
}

/** Enter in any of its fields does the `action`, and the keys then go back to the page. */
export function form(action: () => void, ...children: Child[]): HTMLFormElement {
  const root = make("form", "stack", ...children);
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    releaseKeys();
    action();
  });
  return root;
}

export function field(title: Phrase, control: HTMLElement): HTMLElement {
  return make("label", "field", title, control);
}

export function counter(name: string, value: number, min: number, max: number): HTMLInputElement {
  return input({
    type: "number",
    name,
    required: true,
    value: `${value}`,
    min: `${min}`,
    max: `${max}`,
  });
}

/** The fields for a maze's rows and columns. */
export function sizeFields(most: number) {
  const [rows, cols] = ["rows", "cols"].map((name) => counter(name, 15, 2, most));
  const root = make("div", "pair-of-fields", field(WORDS.rows, rows), field(WORDS.cols, cols));
  const size = () => {
    const isSound = rows.reportValidity() && cols.reportValidity();
    return isSound ? { rows: rows.valueAsNumber, cols: cols.valueAsNumber } : undefined;
  };
  return { root, rows, cols, size };
}
