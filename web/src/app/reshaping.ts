// Cropping, resizing and clearing, each of which gives the maze a new source.

import type { Shape, Work } from "../engine/protocol.ts";
import { change, latest, type Outcome, outcome, settled } from "./session.ts";
import { type Box, cropped, reshaped } from "./sources.ts";
import { changesTo, newWork, without } from "./work.ts";

export async function reshape(shape: Shape): Promise<void> {
  await settled();
  const [{ backdrop, readings }, work] = [outcome.value, latest.value];
  // A puzzle is read again without the rest of its page. Any other maze keeps its walls.
  const isReadAgain = backdrop && readings.length > 0;
  const next = isReadAgain
    ? partOf(outcome.value, backdrop.whole, shape)
    : await reshaped(work, shape);
  // Cells that were drawn are no longer the same cells.
  const answer = typeof work.answer === "string" ? work.answer : "";
  if (latest.value === work) change({ ...next, answer });
  await settled();
}

/** The `box` of a picture, with the mends and the ends that are in it. */
function partOf({ work, maze }: Outcome, picture: ImageBitmap, box: Box): Work {
  const { top, left, rows, cols } = box;
  const moved = (cells: number[]) =>
    cells.flatMap((cell) => {
      const [row, col] = [Math.floor(cell / maze.cols) - top, (cell % maze.cols) - left];
      return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : [];
    });
  const before = changesTo(work, maze);
  const [starts, goals] = [moved(before.starts), moved(before.goals)];
  const strokes = before.strokes
    .map((stroke) => ({ ...stroke, cells: moved(stroke.cells) }))
    .filter(({ cells }) => cells.length > 0);
  const awaitsAnEnd = (starts.length === 0) !== (goals.length === 0);
  const { settings } = without(work, "from", "to", "input-format");
  return {
    ...newWork(cropped(picture, box, work.source.files[0].name), settings),
    changes: { rows, cols, starts, goals, strokes, awaitsAnEnd },
  };
}
