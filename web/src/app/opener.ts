// Every way in: files that are picked, photographed, dropped or pasted, text, examples and new mazes.

import { button, icon, iconButton, label, make, option } from "../common/dom.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Source, Work } from "../engine/protocol.ts";
import { EXAMPLES } from "./examples.ts";
import { ICONS } from "./icons.ts";
import type { Session } from "./session.ts";
import { sourceOf } from "./sources.ts";
import { WORDS } from "./words.ts";
import { newWork, textSource } from "./work.ts";

const KINDS: [string, Phrase][] = [
  ["backtracker", ["Winding corridors", "蜿蜒长廊"]],
  ["kruskal", ["Short dead ends (Kruskal)", "短死路（Kruskal）"]],
  ["prim", ["Branching (Prim)", "多分支（Prim）"]],
  ["wilson", ["Evenly random (Wilson)", "均匀随机（Wilson）"]],
  ["eller", ["Row by row (Eller)", "逐行生成（Eller）"]],
  ["division", ["Long straight walls", "长直墙"]],
  ["obstacles", ["Scattered obstacles", "散布的障碍"]],
];
const LONGEST_SIDE = 2001;
const SHARE_OF_LOOPS = 0.1;

export class Opener {
  readonly root = label(make("dialog", "opener"), WORDS.open);
  readonly #session: Session;
  readonly #text = label(make("textarea"), WORDS.orPaste);
  /** The work whose text is being changed, and whose settings are kept. */
  #editing: Work | undefined;

  constructor(session: Session) {
    this.#session = session;
    Object.assign(this.#text, { rows: 5, wrap: "off", spellcheck: false, autocapitalize: "off" });
    this.#text.placeholder = "S 0 1 0\n1 0 0 0\n0 0 1 G";
    const solve = () => {
      const { source, settings } = this.#editing ?? {};
      const typed = textSource(this.#text.value, source?.files[0].name);
      if (settings) this.#open(newWork(typed, settings));
      else void this.#openSource(typed);
    };
    const examples = EXAMPLES.map(({ title, work }) => button("", () => this.#open(work), title));
    const close = iconButton(ICONS.close, WORDS.close, () => this.root.close());
    this.root.append(
      make("div", "row spread", make("h2", "", WORDS.open), close),
      make(
        "div",
        "own",
        this.pickers(),
        make("h3", "", WORDS.orPaste),
        this.#text,
        button("", solve, WORDS.solveText),
      ),
      make(
        "div",
        "made",
        make("h3", "", WORDS.examples),
        make("div", "row", ...examples),
        make("h3", "", WORDS.makeOne),
        this.#generator(),
      ),
    );
    this.#listen();
  }

  show(editing?: { work: Work; text: string }): void {
    if (editing || this.#editing) this.#text.value = editing?.text ?? "";
    this.#editing = editing?.work;
    this.#text.rows = editing ? 12 : 5;
    this.root.showModal();
    (editing ? this.#text : this.root.querySelector<HTMLElement>(".primary"))?.focus();
  }

  /** The buttons for a file and for the camera. */
  pickers(): HTMLElement {
    const picker = (
      className: string,
      outline: string,
      name: Phrase,
      attributes: Record<string, string>,
    ) => {
      const input = Object.assign(make("input"), { type: "file", hidden: true });
      for (const attribute of Object.entries(attributes)) input.setAttribute(...attribute);
      input.addEventListener("change", () => {
        this.#openFiles([...(input.files ?? [])]);
        input.value = "";
      });
      return [button(className, () => input.click(), icon(outline), name), input];
    };
    return make(
      "div",
      "row pickers",
      ...picker("primary", ICONS.file, WORDS.chooseFile, { multiple: "" }),
      ...picker("if-touch", ICONS.camera, WORDS.takePhoto, {
        accept: "image/*",
        capture: "environment",
      }),
    );
  }

  #generator(): HTMLElement {
    const side = (name: string, value: number) =>
      Object.assign(make("input"), {
        type: "number",
        name,
        min: 2,
        max: LONGEST_SIDE,
        value,
        required: true,
      });
    const tick = (checked: boolean) => Object.assign(make("input"), { type: "checkbox", checked });
    const [rows, cols, thinWalls, loops] = [
      side("rows", 15),
      side("cols", 15),
      tick(true),
      tick(false),
    ];
    const kind = make("select", "", ...KINDS.map((it) => option(...it)));
    kind.addEventListener(
      "change",
      () => (thinWalls.disabled = loops.disabled = kind.value === "obstacles"),
    );
    const form = make(
      "form",
      "",
      make(
        "div",
        "pair-of-fields",
        make("label", "field", WORDS.rows, rows),
        make("label", "field", WORDS.cols, cols),
      ),
      make("label", "field", WORDS.kind, kind),
      make("label", "field switch", WORDS.thinWalls, thinWalls),
      make("label", "field switch", WORDS.loops, loops),
      make("button", "", WORDS.generate),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.root.close();
      const isOn = (box: HTMLInputElement) => box.checked && !box.disabled;
      const recipe = {
        ...{ kind: kind.value, rows: rows.valueAsNumber, cols: cols.valueAsNumber },
        ...{ thinWalls: isOn(thinWalls), loops: isOn(loops) ? SHARE_OF_LOOPS : 0 },
        seed: Math.floor(Math.random() * 1e9),
      };
      this.#session.engine.ask("generate", recipe).then(
        ({ parts }) =>
          this.#open(newWork({ files: [{ name: "", bytes: parts[0].slice() }], pixels: null })),
        (error) => this.#session.report(error),
      );
    });
    return form;
  }

  #listen(): void {
    const { classList } = document.body;
    const take = (event: Event, data: DataTransfer | null) => {
      const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
      // A spreadsheet's cells come both as text and as a picture of them.
      const isText = text.trim() !== "" && (files.length === 0 || text.includes("\t"));
      const isField = event.target instanceof Element && event.target.matches("input, textarea");
      if (isText ? isField : files.length === 0) return;
      event.preventDefault();
      if (isText) void this.#openSource(textSource(text));
      else this.#openFiles(files);
    };
    document.addEventListener("paste", (event) => take(event, event.clipboardData));
    document.addEventListener("dragover", (event) => {
      event.preventDefault();
      classList.toggle("dropping", event.dataTransfer?.types.includes("Files"));
    });
    document.addEventListener(
      "dragleave",
      ({ relatedTarget }) => relatedTarget ?? classList.remove("dropping"),
    );
    document.addEventListener("drop", (event) => {
      classList.remove("dropping");
      take(event, event.dataTransfer);
    });
  }

  #openFiles(files: File[]): void {
    if (files.length === 0) return;
    this.root.close();
    sourceOf(files).then(
      (source) => this.#openSource(source),
      (error) => this.#session.report(error),
    );
  }

  /** The settings of a saved maze or a raster become the work's own, to be shown and changed. */
  async #openSource(source: Source): Promise<void> {
    const work = newWork(source);
    const mayHaveSettings = /^\s*\{|^\s*(n(cols|rows)|[xy]llc|cellsize|nodata)/i.test(
      new TextDecoder().decode(source.files[0].bytes.subarray(0, 64)),
    );
    // Whatever is wrong with the file is told when it is solved.
    const saved =
      mayHaveSettings && (await this.#session.engine.ask("settings", {}, work).catch(() => {}));
    this.#open(saved ? newWork(source, saved.head) : work);
  }

  #open(work: Work): void {
    this.root.close();
    this.#session.cancel();
    void this.#session.propose(work);
  }
}
