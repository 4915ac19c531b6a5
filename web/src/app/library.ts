// The dialog that lists the user's mazes.

import { signal } from "@preact/signals-core";

import { button, icon, iconButton, input, label, make, spoken } from "../common/dom.ts";
import { fill } from "../common/phrase.ts";
import { dialog } from "./dialog.ts";
import { ICONS } from "./icons.ts";
import { forget, openWelcome, reopen } from "./keeping.ts";
import { live } from "./reactive.ts";
import { ahead, project, report, revise, settled } from "./session.ts";
import * as shelf from "./shelf.ts";
import { toast } from "./toast.ts";
import { WORDS } from "./words.ts";

type Row = shelf.Card & { isDeleted?: boolean };

const cards = signal<Row[]>([]);
/** What was deleted can be brought back for as long as the page is open. */
const deleted = new Map<string, shelf.Entry>();

async function refresh(): Promise<void> {
  await settled();
  const kept = (await shelf.cards()).filter(({ id }) => !deleted.has(id));
  const gone = [...deleted.values()].map((it) => ({ ...shelf.cardOf(it), isDeleted: true }));
  cards.value = [...kept, ...gone].sort((a, b) => b.time - a.time);
}

/** Makes an action of a task, after which the list is read again, and the keys are back at `id`. */
function task(id: string, work: () => Promise<unknown>): () => void {
  const refocus = () => library.querySelector<HTMLElement>(`[data-id="${id}"] button`)?.focus();
  const fail = (error: unknown) => {
    library.close();
    report(error);
  };
  return () => void work().then(refresh).then(refocus, fail);
}

async function choose(id: string): Promise<void> {
  library.close();
  if (id === project.value.id || (await reopen(id))) return;
  toast(WORDS.movedOn);
  library.showModal();
}

async function rename(id: string, name: string): Promise<void> {
  if (id === project.value.id) return revise({ ...ahead.value, name });
  const entry = await shelf.load(id);
  if (entry) await shelf.keep({ ...entry, name });
}

async function remove(id: string): Promise<void> {
  const entry = await shelf.load(id);
  if (!entry) return;
  deleted.set(id, entry);
  await forget(id);
  const next = cards.value.find((card) => !deleted.has(card.id));
  if (id === project.value.id && !(next && (await reopen(next.id)))) await openWelcome();
}

async function restore(id: string): Promise<void> {
  const entry = deleted.get(id);
  deleted.delete(id);
  if (entry) await shelf.keep(entry);
}

function row({ id, time, thumbnail, isDeleted, ...card }: Row): HTMLElement {
  const name = card.name || spoken(WORDS.untitled);
  const item = make("li", "row");
  item.dataset.id = id;
  if (isDeleted) {
    item.append(
      make("p", "read-as", fill(WORDS.deleted, { name })),
      button(
        "",
        task(id, () => restore(id)),
        WORDS.undo,
      ),
    );
    return item;
  }
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const when = new Date(time).toLocaleString(document.documentElement.lang, style);
  const picture = thumbnail
    ? Object.assign(make("img"), { src: thumbnail, alt: "" })
    : icon(ICONS.logo);
  const opens = button(
    "opens",
    task(id, () => choose(id)),
    picture,
    make("span", "", make("b", "", name), make("small", "", when)),
  );
  opens.ariaCurrent = String(id === project.value.id);
  const edit = () => {
    const field = label(input({ value: card.name }), WORDS.name);
    field.addEventListener("keydown", (event) => {
      if (event.key === "Escape") field.value = card.name;
      else if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      field.blur();
      opens.focus();
    });
    field.addEventListener("blur", () => field.replaceWith(opens), { once: true });
    field.addEventListener(
      "change",
      task(id, () => rename(id, field.value.trim())),
    );
    opens.replaceWith(field);
    field.select();
  };
  item.append(
    opens,
    iconButton(ICONS.edit, fill(WORDS.rename, { name }), edit),
    iconButton(
      ICONS.bin,
      fill(WORDS.delete, { name }),
      task(id, () => remove(id)),
    ),
  );
  return item;
}

export const library = dialog(
  WORDS.mazes,
  make("p", "read-as", WORDS.noMazes),
  live(
    make("ul", "stack mazes"),
    () => cards.value,
    (all) => all.map(row),
  ),
);

export function showLibrary(): void {
  cards.value = [];
  library.showModal();
  void refresh();
}
