// Every way out: the whole maze, paper, a link, and the command's formats.

import { signal } from "@preact/signals-core";

import { button, icon, input, label, make } from "../../common/dom.ts";
import type { Blank, Phrase } from "../../common/phrase.ts";
import { preferences } from "../../common/preferences.ts";
import { Refusal } from "../../engine/engine.ts";
import type { Saying } from "../../engine/protocol.ts";
import { ICONS } from "../icons.ts";
import { linkTo } from "../links.ts";
import { maker } from "../maker.ts";
import { printMaze } from "../paper.ts";
import { bind, live, when } from "../reactive.ts";
import { showSaying } from "../sayings.ts";
import { engine, latest, outcome, project } from "../session.ts";
import { copy, toast, withAnswer } from "../toast.ts";
import { isSecret } from "../view.ts";
import { WORDS } from "../words.ts";

/** A format's name for the engine, its button, and its extension if that is not its name. */
type Format = [name: string, title: Blank, extension?: string];

const PICTURES: Format[] = [
  ["png", "PNG"],
  ["svg", "SVG"],
];
const FILES: [what: string, title: Phrase, formats: Format[]][] = [
  ["solution", WORDS.saveSolution, [...PICTURES, ["text", WORDS.text, "txt"], ["json", "JSON"]]],
  [
    "maze",
    WORDS.saveMaze,
    [
      ["text", WORDS.text, "txt"],
      ["digits", "0 1", "txt"],
      ["drawing", "+--+", "txt"],
      ["csv", "CSV"],
      ["json", "JSON"],
      ["c", "C"],
      ["map", "Moving AI"],
      ...PICTURES,
      ["pbm", "PBM"],
      ["npy", "NumPy"],
    ],
  ],
  ["distances", WORDS.saveDistances, [...PICTURES, ["csv", "CSV"], ["json", "JSON"]]],
  [
    "search",
    WORDS.saveSearch,
    [
      ["html", WORDS.webPage],
      ["gif", "GIF"],
    ],
  ],
];

/** The browser needs time to start on a download before its address is given up. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** The last link that was made, and what was said of the last file. A change outdates both. */
const link = signal("");
const notes = signal<Saying[]>([]);
project.subscribe(() => ([link.value, notes.value] = ["", []]));

function download(what: string, [format, , extension = format]: Format): void {
  void withAnswer(async ({ work }) => {
    const { head, parts } = await engine.ask(
      "save",
      { what, format, language: preferences.language },
      work,
    );
    notes.value = head;
    if (format === "migong" && latest.value.answer.length > 0) toast(WORDS.answerNotSaved);
    const href = URL.createObjectURL(new Blob([parts[0]], { type: "application/octet-stream" }));
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    const stem = (project.value.name || "migong") + (format === "migong" ? "" : `-${what}`);
    Object.assign(make("a"), { href, download: `${stem}.${extension}` }).click();
  });
}

export function saveTab(): HTMLElement {
  const address = bind(label(input({ className: "link", readOnly: true }), WORDS.link), () => ({
    value: link.value,
  }));
  const local = when(() => location.protocol === "file:", make("p", "read-as", WORDS.localLink));
  const share = (isExercise: boolean) => () =>
    void copy(async ({ verdict }) => {
      if (isExercise && verdict === "unasked") throw new Refusal(WORDS.endsFirst);
      return (link.value = await linkTo(project.value, isExercise));
    }, address);
  const groups = FILES.map(([what, title, formats]) => {
    const buttons = formats.map((format) => button("", () => download(what, format), format[1]));
    const group = make(
      "div",
      "stack",
      make("h3", "", title),
      make("div", `row files-of-${what}`, ...buttons),
    );
    const hasAnswer = () =>
      !isSecret.value && (what === "distances" || outcome.value.verdict !== "unasked");
    return when(() => what === "maze" || hasAnswer(), group);
  });
  return make(
    "div",
    "stack",
    make(
      "div",
      "row pickers",
      button("primary", () => download("maze", ["migong", ""]), icon(ICONS.save), WORDS.wholeMaze),
      button("", printMaze, icon(ICONS.print), WORDS.print),
      button("", share(false), icon(ICONS.link), WORDS.share),
      button("", share(true), icon(ICONS.check), WORDS.shareExercise),
    ),
    when(() => link.value, make("div", "stack", address, local)),
    make("p", "read-as", WORDS.aboutExercises),
    button("", () => maker.showModal(), WORDS.sheet),
    live(
      make("div", "notes"),
      () => notes.value,
      (all) => all.map(showSaying),
    ),
    ...groups,
  );
}
