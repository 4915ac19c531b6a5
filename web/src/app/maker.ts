// The dialog that starts an empty grid, generates a maze, or prints a sheet of them.

import { button, icon, input, make, option, releaseKeys, spoken } from "../common/dom.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Source } from "../engine/protocol.ts";
import { counter, dialog, field, form, sizeFields } from "./dialog.ts";
import { ICONS } from "./icons.ts";
import { openSource } from "./intake.ts";
import { printSheet } from "./paper.ts";
import { engine, report, solve } from "./session.ts";
import { goTo } from "./view.ts";
import { WORDS } from "./words.ts";
import { fileSource, newWork, textSource } from "./work.ts";

const KINDS: [string, Phrase][] = [
  ["backtracker", ["Winding corridors", "蜿蜒长廊"]],
  ["kruskal", ["Short dead ends (Kruskal)", "短死路（Kruskal）"]],
  ["prim", ["Branching (Prim)", "多分支（Prim）"]],
  ["wilson", ["Evenly random (Wilson)", "均匀随机（Wilson）"]],
  ["eller", ["Row by row (Eller)", "逐行生成（Eller）"]],
  ["division", ["Long straight walls", "长直墙"]],
  ["obstacles", ["Scattered obstacles", "散布的障碍"]],
];
export const LONGEST_SIDE = 2001;
const SHARE_OF_LOOPS = 0.1;
const MOST_ON_A_SHEET = 24;

type Size = Record<"rows" | "cols", number>;

const { root: sides, size } = sizeFields(LONGEST_SIDE);
const thinWalls = input({ type: "checkbox", name: "thin-walls" });
const loops = input({ type: "checkbox", name: "loops" });
const kind = make("select", "", ...KINDS.map((it) => option(...it)));
const count = counter("count", 6, 1, MOST_ON_A_SHEET);
kind.addEventListener("change", () => (loops.disabled = kind.value === "obstacles"));

function emptyGrid({ rows, cols }: Size): Source {
  const cells = Array.from({ length: rows }, () =>
    Array<string>(cols).fill(thinWalls.checked ? " " : "."),
  );
  [cells[0][0], cells[rows - 1][cols - 1]] = ["S", "G"];
  if (!thinWalls.checked) return textSource(cells.map((row) => `${row.join("")}\n`).join(""));
  const [wall, posts] = ["---", "   "].map((it) => `${`+${it}`.repeat(cols)}+\n`);
  return textSource(wall + cells.map((row) => `| ${row.join("   ")} |\n`).join(posts) + wall);
}

async function generated(size: Size): Promise<Source> {
  const hasWalls = kind.value !== "obstacles";
  const { parts } = await engine.ask("generate", {
    ...size,
    kind: kind.value,
    thinWalls: hasWalls && thinWalls.checked,
    loops: hasWalls && loops.checked ? SHARE_OF_LOOPS : 0,
    seed: Math.floor(Math.random() * 1e9),
  });
  return fileSource("", parts[0]);
}

async function startEmpty(size: Size): Promise<void> {
  await openSource(emptyGrid(size), `${size.rows} × ${size.cols}`);
  goTo("edit");
  // The dialog has given the keys back to the button that opened it.
  releaseKeys();
}

async function startGenerated(size: Size): Promise<void> {
  maker.close();
  await openSource(await generated(size), spoken(KINDS[kind.selectedIndex][1]));
}

async function printGenerated(size: Size): Promise<void> {
  if (!count.reportValidity()) return;
  const sheet = [];
  while (sheet.length < count.valueAsNumber)
    sheet.push(await solve(newWork(await generated(size))));
  printSheet(sheet, maker);
}

function withSize(action: (size: Size) => Promise<void>): () => void {
  return () => {
    const chosen = size();
    if (!chosen) return;
    action(chosen).catch((error) => {
      maker.close();
      report(error);
    });
  };
}

export const maker = dialog(
  WORDS.newTitle,
  form(
    withSize(startEmpty),
    sides,
    field(WORDS.thinWalls, thinWalls),
    make("button", "primary", WORDS.emptyGrid),
  ),
  make("h3", "", WORDS.orGenerate),
  make("div", "", field(WORDS.kind, kind), field(WORDS.loops, loops)),
  button("", withSize(startGenerated), WORDS.generate),
  field(WORDS.sheetCount, count),
  button("", withSize(printGenerated), icon(ICONS.print), WORDS.printSheet),
);
