// The dialog that opens a file, a photo, a text or an example.

import { button, icon, input, label, make, spoken } from "../common/dom.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Source } from "../engine/protocol.ts";
import { dialog } from "./dialog.ts";
import { EXAMPLES } from "./examples.ts";
import { ICONS } from "./icons.ts";
import { openFiles, openSource, openText } from "./intake.ts";
import { adjust, inHand, report, settled, trouble } from "./session.ts";
import { textOf } from "./sources.ts";
import { WORDS } from "./words.ts";
import { newWork, textSource } from "./work.ts";

function textBox(name: Phrase, rows: number): HTMLTextAreaElement {
  const properties = { rows, wrap: "off", spellcheck: false, autocapitalize: "off" };
  return Object.assign(label(make("textarea"), name), properties);
}

export function picker(className: string, outline: string, name: Phrase, isCamera = false) {
  const files = input({ type: "file", hidden: true, multiple: !isCamera });
  if (isCamera) Object.assign(files, { accept: "image/*" }).setAttribute("capture", "environment");
  files.addEventListener("change", () => {
    openFiles([...(files.files ?? [])]).catch(report);
    files.value = "";
  });
  return make(
    "span",
    "picker",
    button(className, () => files.click(), icon(outline), name),
    files,
  );
}

/** The buttons for a file and for the camera. */
export function pickers(): HTMLElement {
  const camera = picker("if-touch", ICONS.camera, WORDS.takePhoto, true);
  return make("div", "row pickers", picker("primary", ICONS.file, WORDS.chooseFile), camera);
}

const typed = Object.assign(textBox(WORDS.orPaste, 5), {
  placeholder: "S 0 1 0\n1 0 0 0\n0 0 1 G",
});
const examples = EXAMPLES.map(({ title, work: { source, settings } }) =>
  button("", () => void openSource(source, spoken(title), settings), title),
);

export const opener = dialog(
  WORDS.openTitle,
  pickers(),
  make("h3", "", WORDS.orPaste),
  typed,
  button("", () => void openText(typed.value).catch(report), WORDS.solveText),
  make("h3", "", WORDS.examples),
  make("div", "row", ...examples),
);

const edited = textBox(WORDS.editText, 12);
/** What was typed over each source and not yet solved, so that closing the dialog loses nothing. */
const drafts = new WeakMap<Source, string>();
edited.addEventListener("input", () => drafts.set(inHand.value.source, edited.value));

function solveEdited(): void {
  const { source, settings } = inHand.value;
  editor.close();
  adjust(newWork(textSource(edited.value, source.files[0].name), settings));
  void settled().then(() => trouble.value ?? drafts.delete(source));
}

export const editor = dialog(
  WORDS.editText,
  edited,
  button("primary", solveEdited, WORDS.solveText),
);

/** Edits the text of the maze on the screen, or of the file that was refused. */
export function editText(): void {
  edited.value = drafts.get(inHand.value.source) ?? textOf(inHand.value.source) ?? "";
  editor.showModal();
  edited.focus();
}
