// What the app asks the engine, and what it answers. crates/migong-wasm is the other side.
//
// Every question carries the whole work, so the engine can be stopped and started at any time.

import type { CentreLine } from "../board/maze.ts";
import type { Bytes } from "../common/packet.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Language } from "../common/preferences.ts";
import type { Algorithm, Programme } from "../viewer/film.ts";

/** A maze's file and any that it names, or else one picture's raw pixels. */
export interface Source {
  files: { name: string; bytes: Bytes }[];
  /** The width and height, if the file is rows of red, green, blue and alpha. */
  pixels: [number, number] | null;
}

/** The name and the value of one of the command's flags. A switch has an empty value. */
export type Setting = [string, string];

export interface Stroke {
  /** The cost that it paints, or 0 for wall. */
  cost: number;
  radius: number;
  cells: number[];
  /** Where walls are thin, the side of each cell: 0 below, 1 right, 2 above or 3 left. */
  sides: number[];
}

/** What the user has done to a maze of this size. */
export interface Changes {
  rows: number;
  cols: number;
  /** The ends that were put by hand. Without any, they are worked out. */
  starts: number[];
  goals: number[];
  strokes: Stroke[];
  /** Whether one end has been put and the other is to be, so that it must not be guessed. */
  awaitsAnEnd?: boolean;
}

export interface Work {
  source: Source;
  settings: Setting[];
  changes: Changes | null;
  /** Which of the file's mazes is meant, from 0. */
  number: number;
  /** The user's own answer: as it was typed, or the cells that were drawn. */
  answer: string | number[];
}

/** A message of the engine's. `sayings.ts` tells how its text names settings. */
export interface Saying {
  kind: string;
  text: Phrase;
  /** Of a refusal, the text without its advice. */
  cause?: Phrase;
  remedies: Setting[][];
  /** The line of the file that is at fault: before the fault, the fault, and after it. */
  quote: [string, string, string] | null;
}

/** One way to read a picture. */
export interface Reading {
  name: Phrase;
  remedy: Setting[];
  steps: number | null;
  threshold: number;
}

/** Its parts are the maze, and a column of the path's cells. */
export interface Solved {
  verdict: "found" | "none" | "unasked";
  headline: Phrase | null;
  readAs: Phrase;
  notes: Saying[];
  /** The answer as it is to be copied. */
  answer: string;
  cells: number;
  line: CentreLine | null;
  /** The best guess at a picture that was refused, which is no answer. */
  doubtfulLine: CentreLine | null;
  /** The ends of the straight lines, if the path is made of them. */
  waypoints: number[] | null;
  hasDiagonals: boolean;
  hasPicture: boolean;
  /** The number of mazes in the file. */
  mazes: number;
  /** Cells that might be the ends. */
  candidates: number[];
  /** The reading in use, and then its rivals. */
  readings: Reading[];
  /** The walls in the way, each as the two cells that it lies between, or one cell twice. */
  blockers: [number, number][];
}

export interface Ruling {
  isRight: boolean;
  /** Its name in the command's JSON. */
  verdict: string;
  message: Saying;
  /** The same, with nothing of the true length. */
  discreet: Saying;
  hint: Saying | null;
  cells: number[];
  illegalStep: number | null;
  /** Of a path that is too long, the place of the first cell that no shortest one follows it to. */
  astray: number | null;
}

/** The part of a maze to keep, which may reach beyond it, or with `clears` the whole maze bare. */
export interface Shape {
  top: number;
  left: number;
  rows: number;
  cols: number;
  clears: boolean;
}

export interface Recipe {
  kind: string;
  rows: number;
  cols: number;
  seed: number;
  loops: number;
  thinWalls: boolean;
}

/** Each question's own fields, and the head of its answer. */
export interface Questions {
  /** Those that a `.migong` file was saved with, or that a raster implies. */
  settings: [object, Setting[]];
  solve: [object, Solved];
  /** Its part is the pixels. */
  picture: [object, { width: number; height: number }];
  /** Its part is a column of each cell's distance times `scale`, or -1. */
  distances: [object, { farthest: Phrase; scale: number }];
  check: [Pick<Work, "answer">, Ruling[]];
  /** Its part is a `.migong` file. */
  reshape: [Shape, object];
  /** Its part is the maze, and that of `run` is the run. */
  film: [object, Programme];
  run: [{ algorithm: Algorithm }, object];
  /** Its part is the file. */
  save: [{ what: string; format: string; language: Language }, Saying[]];
  /** Its part is the maze as text. */
  generate: [Recipe, object];
}

export type Reply<Answer> = { answer: Answer } | { refusal: Saying };
