// Every way out: paper, a link, and the command's formats.

import { button, icon, label, make, spoken } from "../../common/dom.ts";
import type { Blank, Phrase } from "../../common/phrase.ts";
import { preferences } from "../../common/preferences.ts";
import type { Work } from "../../engine/protocol.ts";
import { ICONS } from "../icons.ts";
import { linkTo } from "../keeping.ts";
import { showSaying } from "../sayings.ts";
import type { Outcome, Session } from "../session.ts";
import { copy } from "../toast.ts";
import { WORDS } from "../words.ts";
import type { Tab } from "./tab.ts";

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
      ["migong", WORDS.wholeMaze],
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

/** `paper` is shown in place of the app when it is printed. */
export function saveTab(session: Session, paper: HTMLElement): Tab {
  const notes = Object.assign(make("div", "notes"), { hidden: true });
  const link = Object.assign(label(make("input", "link"), WORDS.link), { readOnly: true });
  const linkBox = Object.assign(make("div", "stack", link), { hidden: true });
  if (location.protocol === "file:") linkBox.append(make("p", "read-as", WORDS.localLink));

  const fileOf = async (work: Work, what: string, format: string) => {
    const { head, parts } = await session.engine.ask(
      "save",
      { what, format, language: preferences.language },
      work,
    );
    notes.replaceChildren(...head.map((note) => showSaying(note)));
    notes.hidden = head.length === 0;
    const type = { svg: "image/svg+xml", png: "image/png" }[format] ?? "application/octet-stream";
    const address = URL.createObjectURL(new Blob([parts[0]], { type }));
    setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
    return address;
  };
  const act = (action: (outcome: Outcome) => Promise<void>) => () => {
    if (session.shown) action(session.shown).catch((error) => session.report(error));
  };
  const download = (what: string, [format, , extension = format]: Format) =>
    act(async ({ work }) => {
      const stem = work.source.files[0].name.replace(/\.[^.]*$/, "") || "migong";
      const href = await fileOf(work, what, format);
      Object.assign(make("a"), { href, download: `${stem}-${what}.${extension}` }).click();
    });
  const printBoth = act(async ({ work, backdrop, verdict }) => {
    const page = async (what: string, title: Blank) => {
      const picture = Object.assign(make("img"), {
        src: await fileOf(work, what, backdrop ? "png" : "svg"),
        alt: spoken(title),
      });
      await picture.decode();
      return make("figure", "", make("figcaption", "", title), picture);
    };
    const pages = [await page("puzzle", work.source.files[0].name)];
    if (verdict === "found") pages.push(await page("solution", WORDS.solution));
    paper.replaceChildren(...pages);
    document.documentElement.classList.add("printing");
    print();
  });
  const share = act(async ({ work }) => {
    link.value = await linkTo(work);
    linkBox.hidden = false;
    await copy(link.value, link);
  });
  session.onChange(() => {
    linkBox.hidden = notes.hidden = true;
    paper.replaceChildren();
    document.documentElement.classList.remove("printing");
  });
  const groups = FILES.flatMap(([what, title, formats]) => [
    make("h3", "", title),
    make(
      "div",
      `row files-of-${what}`,
      ...formats.map((format) => button("", download(what, format), format[1])),
    ),
  ]);
  const ways = [
    button("primary", printBoth, icon(ICONS.print), WORDS.print),
    button("", share, icon(ICONS.link), WORDS.share),
  ];
  return {
    root: make("div", "stack", make("div", "row pickers", ...ways), linkBox, notes, ...groups),
  };
}
