// All that the viewer asks of a search: the maze, and any moment of any algorithm's run.

import { type Maze, unpackMaze } from "../board/maze.ts";
import { type Bytes, unpack } from "../common/packet.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Language } from "../common/preferences.ts";
import { type Algorithm, Run } from "./run.ts";

export type { Algorithm };

export interface Programme {
  /** The algorithms that can be shown, with their names. */
  menu: [Algorithm, Phrase][];
  /** The two that the viewer opens with. */
  opening: Algorithm[];
}

/** The page has its runs packed inside it, and the app asks the engine for them. */
export interface Film extends Programme {
  maze: Maze;
  run(algorithm: Algorithm): Promise<Run>;
}

/** The film that `Replay::write_html` packs. */
export function packedFilm(packet: Bytes): Film & { language: Language | null } {
  const { head, parts } = unpack(packet);
  const programme = head as Programme & { language: Language | null };
  const maze = unpackMaze(parts[0]);
  const run = (algorithm: Algorithm) =>
    Promise.resolve(new Run(parts[1 + programme.menu.findIndex(([it]) => it === algorithm)], maze));
  return { ...programme, maze, run };
}
