// The words of one search, as `script.rs` packs them.

import type { Phrase } from "../common/phrase.ts";

/** A sentence with blanks, and the line of the pseudocode that it is at. */
export interface Caption {
  sentence: Phrase;
  line: number;
}

export interface Script {
  /** What the cells wait in, the end from which they are taken, and its other end. */
  frontier: Phrase;
  front: Phrase;
  back: Phrase;
  code: [depth: number, line: Phrase][];
  /** By the numbers in `Run.outcome`. */
  beats: Caption[];
  take: Caption;
  walkBack: Caption;
  result: Caption;
  inState: Phrase;
  /** The joints of a list of cells, and the most that it names. */
  comma: Phrase;
  and: Phrase;
  more: Phrase;
  mostNamed: number;
}
