// Mazes drawn off the screen, always in light colours: printed pages, and thumbnails.

import { Camera, View } from "../board/camera.ts";
import { newPen } from "../board/cells.ts";
import { Ground } from "../board/ground.ts";
import { Palette } from "../board/palette.ts";
import { Pen } from "../board/pen.ts";
import { make } from "../common/dom.ts";
import { type Blank, fill } from "../common/phrase.ts";
import { paintScene } from "./scene.ts";
import { type Outcome, outcome, project } from "./session.ts";
import { withAnswer } from "./toast.ts";
import { isSecret } from "./view.ts";
import { WORDS } from "./words.ts";

/** Widths in the canvas's pixels, and how many of those a mark takes for one on the screen. */
const PAGE = { width: 2000, ratio: 2 };
const HALF_PAGE = { width: 1200, ratio: 2 };
const THUMBNAIL = { width: 144, ratio: 0.5 };
/** A page's height, in widths. */
const TALLEST = 1.3;

/** It is shown in place of the app when that is printed. */
export const paper = make("div", "paper");
let palette: Palette | undefined;
/** A sheet is what prints for as long as the dialog that made it is open. */
let sheetMaker: HTMLDialogElement | undefined;

function drawn(
  solved: Outcome,
  showsPath: boolean,
  { width, ratio }: typeof PAGE,
): HTMLCanvasElement {
  const [context, { maze }] = [newPen(), solved];
  const height = Math.round(width * Math.min(TALLEST, maze.rows / maze.cols + 0.05));
  Object.assign(context.canvas, { width, height });
  const view = new View(maze, new Camera(), width, height, ratio);
  paintScene(new Pen(context, view, (palette ??= new Palette(paper))), new Ground(), solved, {
    showsPath,
  });
  return context.canvas;
}

export function thumbnailOf(solved: Outcome): string {
  return drawn(solved, false, THUMBNAIL).toDataURL();
}

/** The mazes, and from a new page on their solutions. */
function lay(mazes: [Blank, Outcome][], withSolutions: boolean): void {
  const size = mazes.length > 1 ? HALF_PAGE : PAGE;
  const figure = (name: Blank, solved: Outcome, showsPath: boolean) =>
    make("figure", "", make("figcaption", "", name), drawn(solved, showsPath, size));
  const solvable = mazes.filter(([, { verdict }]) => withSolutions && verdict === "found");
  const parts = [
    mazes.map(([name, solved]) => figure(name, solved, false)),
    solvable.map(([name, solved]) => figure(fill(WORDS.solutionOf, { name }), solved, true)),
  ];
  paper.classList.toggle("several", mazes.length > 1);
  paper.replaceChildren(
    ...parts.filter((it) => it.length > 0).map((it) => make("section", "", ...it)),
  );
}

export function printSheet(sheet: Outcome[], maker: HTMLDialogElement): void {
  lay(
    sheet.map((solved, at) => [fill(WORDS.numbered, { number: at + 1 }), solved]),
    true,
  );
  sheetMaker = maker;
  print();
}

export function printMaze(): void {
  void withAnswer(() => print());
}

// The button, Ctrl-P and the browser's own menu all come here.
addEventListener("beforeprint", () => {
  if (sheetMaker?.open) return;
  sheetMaker = undefined;
  lay([[project.value.name, outcome.value]], !isSecret.value);
});
