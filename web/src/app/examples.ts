// Mazes to try. The app opens on the first.

import { spoken } from "../common/dom.ts";
import type { Phrase } from "../common/phrase.ts";
import type { Setting, Work } from "../engine/protocol.ts";
import { newProject } from "./project.ts";
import { newWork, textSource } from "./work.ts";

function example(
  title: Phrase,
  settings: Setting[],
  ...rows: string[]
): { title: Phrase; work: Work } {
  return { title, work: newWork(textSource(`${rows.join("\n")}\n`), settings) };
}

export const EXAMPLES = [
  example(
    ["Hedges", "树篱"],
    [],
    "###############",
    "#S..#.....#...#",
    "###.#.###.#.#.#",
    "#...#...#...#.#",
    "#.###.#.#####.#",
    "#.....#.#.....#",
    "#.#####.#.###.#",
    "#.#...#.#.#...#",
    "#.#.#.###.#.###",
    "#...#.....#..G#",
    "###############",
  ),
  example(
    ["A book’s matrix", "书上的矩阵"],
    [],
    "int maze[6][7] = {",
    "  {0, 0, 1, 0, 0, 0, 1},",
    "  {1, 0, 1, 0, 1, 0, 0},",
    "  {0, 0, 0, 0, 1, 1, 0},",
    "  {0, 1, 1, 0, 0, 1, 0},",
    "  {0, 0, 0, 1, 0, 0, 0},",
    "  {1, 1, 0, 0, 0, 1, 0},",
    "};",
  ),
  example(
    ["Mud", "泥地"],
    [["cost", "~=5"]],
    "...........",
    "..##~~~##..",
    "...~~~~~...",
    "S..~~~~~..G",
    "...~~~~~...",
    "..#~~~~~#..",
    "....~~~....",
  ),
  example(
    ["Keys and doors", "钥匙和门"],
    [["keys", "ab"]],
    "###########",
    "#a..#...#G#",
    "###.#.#.#.#",
    "#S..A.#.B.#",
    "#.###.#####",
    "#...#....b#",
    "###########",
  ),
  example(
    ["Portals", "传送门"],
    [["portals", "12"]],
    "S..#...#...",
    ".#.#.#2#.#.",
    ".#1#.###.#G",
    ".###.1.#2#.",
    "...#...#...",
  ),
  example(
    ["Two levels", "两层楼"],
    [["levels", ""]],
    ...["S..#.", "##.#.", "...##", ".###.", "..#.G", ""],
    ...["###..", "..###", "####.", "###.#", "#...#"],
  ),
];

/** It joins the list of mazes only if it is changed. */
export const WELCOME = newProject(spoken(EXAMPLES[0].title), EXAMPLES[0].work);
