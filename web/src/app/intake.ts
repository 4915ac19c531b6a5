// Takes in whatever is chosen, dropped, pasted or linked to. A maze is always added to the list.

import { isTyping } from "../common/dom.ts";
import type { Setting, Source } from "../engine/protocol.ts";
import { looksLikeAnswer } from "./answers.ts";
import { NOTATION } from "./fields.ts";
import { openLink } from "./keeping.ts";
import { isLink } from "./links.ts";
import { newProject, present } from "./project.ts";
import { remembered } from "./reactive.ts";
import {
  adjust,
  change,
  inHand,
  latest,
  open,
  outcome,
  project,
  report,
  settled,
  trouble,
} from "./session.ts";
import { isDocument, savedWork, sourceOf, titleOf } from "./sources.ts";
import { goTo } from "./view.ts";
import { textSource, valuesOf, without } from "./work.ts";

/** The book's notation as it was last set, which each new maze starts with. */
const notation = remembered<Setting[]>("localStorage", "migong notation v1", []);

let before = project.value;
project.subscribe((now) => {
  for (const { name } of now.id === before.id ? NOTATION.fields : []) {
    const [old, set] = [before, now].map((it) => valuesOf(present(it), name));
    if (JSON.stringify(old) === JSON.stringify(set)) continue;
    const others = notation.value.filter((setting) => setting[0] !== name);
    notation.value = [...others, ...set.map((value): Setting => [name, value])];
  }
  before = now;
});

export function closeDialogs(): void {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

/** A `.migong` file has its own notation. Any other takes the book's, as far as that suits it. */
export async function openSource(source: Source, name = titleOf(source), own: Setting[] = []) {
  closeDialogs();
  const saved = await savedWork(source);
  const inherited = isDocument(source) ? [] : notation.value;
  const settings = [...saved.settings, ...own, ...inherited];
  if (await open(newProject(name, { ...saved, settings }))) return;
  const said = trouble.value?.saying.cause?.[0] ?? "";
  const unsuited = inherited.map(([name]) => name).filter((name) => said.includes(`\ue000${name}`));
  if (unsuited.length > 0) adjust(without(inHand.value, ...unsuited));
  await settled();
}

export async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  closeDialogs();
  const isWaiting = trouble.value?.saying.kind === "choose_both_files";
  await openSource(await sourceOf(files, isWaiting ? inHand.value.source : undefined));
}

export async function openText(text: string): Promise<void> {
  closeDialogs();
  await (isLink(text) ? openLink(text) : openSource(textSource(text)));
}

async function paste(text: string): Promise<void> {
  await settled();
  if (isLink(text) || !looksLikeAnswer(outcome.value, text)) return openText(text);
  closeDialogs();
  change({ ...latest.value, answer: text });
  goTo("check");
}

/** Opens the maze in the address. It is taken out, so that a reload keeps what is done to it. */
export async function takeLink(): Promise<void> {
  const fragment = location.hash;
  if (!isLink(fragment)) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  await openText(fragment).catch(report);
}

export function listenForMazes(): void {
  const { classList } = document.body;
  const take = (event: Event, data: DataTransfer | null) => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
    // A spreadsheet's cells come both as text and as a picture of them.
    const isText = text.trim() !== "" && (files.length === 0 || text.includes("\t"));
    if (isText ? isTyping(event.target) && !isLink(text) : files.length === 0) return;
    event.preventDefault();
    (isText ? paste(text) : openFiles(files)).catch(report);
  };
  addEventListener("hashchange", () => void takeLink());
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
  });
  addEventListener(
    "dragleave",
    ({ relatedTarget }) => relatedTarget ?? classList.remove("dropping"),
  );
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    take(event, event.dataTransfer);
  });
}
