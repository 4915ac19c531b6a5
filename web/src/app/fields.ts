// The settings that the app offers, by the names of the command's flags. A test holds them to
// the table of settings.

import type { Phrase } from "../common/phrase.ts";

export type Field = { name: string; title: Phrase } & (
  | { kind: "switch" }
  /** The first choice is the default. */
  | { kind: "choice"; choices: [string, Phrase | string][] }
  | { kind: Entry; example: string }
);

/** A list holds several values, with spaces between them, and so do positions. */
type Entry = "text" | "number" | "list" | "positions";

export interface Group {
  title: Phrase;
  fields: Field[];
}

const AUTOMATIC: [string, Phrase] = ["", ["Automatic", "自动"]];

function toggle(name: string, ...title: Phrase): Field {
  return { kind: "switch", name, title };
}

function entry(kind: Entry, name: string, example: string, ...title: Phrase): Field {
  return { kind, name, title, example };
}

function choice(name: string, title: Phrase, ...choices: [string, Phrase | string][]): Field {
  return { kind: "choice", name, title, choices };
}

export const MOVES: Group = {
  title: ["Moves", "走法"],
  fields: [
    choice(
      "diagonals",
      ["Diagonal steps", "斜着走"],
      ["", ["As the file says", "按文件（默认不可）"]],
      ["none", ["Never", "不可以"]],
      ["clear", ["Clear of walls", "不擦墙角"]],
      ["corner", ["Past one corner", "可擦一个墙角"]],
      ["any", ["Even between walls", "可穿过两墙之间"]],
    ),
    choice("diagonal-cost", ["A diagonal costs", "斜走的代价"], ["", "√2"], ["1", "1"]),
    choice(
      "algorithm",
      ["Algorithm", "算法"],
      AUTOMATIC,
      ["bfs", ["Breadth-first", "广度优先"]],
      ["dfs", ["Depth-first", "深度优先"]],
      ["backtrack", ["Backtracking", "回溯法"]],
      ["dijkstra", "Dijkstra"],
      ["astar", "A*"],
    ),
    toggle("fewest-turns", "Fewest turns", "转弯最少"),
    toggle("count", "Count the shortest paths", "统计最短路径的条数"),
    toggle("explain", "Show what blocks the way", "显示挡路的墙"),
  ],
};

export const RULES: Group = {
  title: ["Rules", "规则"],
  fields: [
    toggle("levels", "Blocks of rows are levels", "每组行是一层"),
    choice(
      "connectivity",
      ["Neighbours among levels", "多层时的邻格数"],
      AUTOMATIC,
      ["6", "6"],
      ["18", "18"],
      ["26", "26"],
    ),
    entry("text", "keys", "a-f", "Keys (capitals are doors)", "钥匙（大写字母是门）"),
    entry("text", "portals", "1-9", "Portals", "传送门"),
    entry("text", "teleports", "A-Z", "Teleports", "强制传送"),
    toggle("one-way", "Arrows are one-way", "箭头是单行格"),
    toggle("wrap", "Opposite edges join", "对边相连"),
    toggle("wrap-sides", "Only the sides join", "仅左右相连"),
    toggle("visit-all", "Visit every goal", "走遍所有终点"),
    toggle("return", "Then return to the start", "最后回到起点"),
    entry("number", "break", "0", "Walls that may be broken", "可以打破几堵墙"),
    entry("number", "turn-cost", "0", "Cost of a turn", "转弯的代价"),
    choice(
      "facing",
      ["Facing at the start", "起点朝向"],
      ["", ["Any way", "任意"]],
      ["D", "↓"],
      ["R", "→"],
      ["U", "↑"],
      ["L", "←"],
    ),
    choice(
      "moves",
      ["Move by", "移动方式"],
      ["", ["Steps", "逐格走"]],
      ["knight", ["Knight’s jumps", "马走日"]],
      ["slide", ["Sliding", "滑到底"]],
    ),
  ],
};

export const READING: Group = {
  title: ["Reading the file", "读取文件"],
  fields: [
    entry("list", "wall", "# 1", "Wall symbols", "墙的符号"),
    entry("list", "floor", ". 0", "Floor symbols", "通路的符号"),
    entry("list", "start", "S", "Start symbols", "起点的符号"),
    entry("list", "goal", "G", "Goal symbols", "终点的符号"),
    entry("list", "cost", "~=5", "Costs of symbols", "符号的代价"),
    toggle("each", "The file holds several mazes", "文件中有多个迷宫"),
    toggle("weights", "Numbers are costs", "数字是代价"),
    entry("positions", "from", "0,0", "Start position", "起点位置"),
    entry("positions", "to", "7,6", "Goal position", "终点位置"),
    choice(
      "ends",
      ["Ends", "起点和终点"],
      AUTOMATIC,
      ["file", ["Numbers in the file", "文件中的数字"]],
      ["micromouse", ["Micromouse", "电脑鼠"]],
    ),
    choice(
      "input-format",
      ["Format", "格式"],
      AUTOMATIC,
      ["text", ["A grid of symbols", "符号网格"]],
      ["drawing", ["A drawing of walls", "字符画的墙"]],
      ["walls", ["A list of walls", "墙的列表"]],
      ["cells", ["Cells with their walls", "带墙的格子"]],
      ["picture", ["A picture", "图片"]],
      ["esri", "Esri"],
      ["map", "Moving AI"],
      ["maz", ".maz"],
      ["num", ".num"],
      ["npy", "NumPy"],
      ["migong", ".migong"],
      ["ros", "ROS"],
      ["tiled", "Tiled"],
    ),
    entry("text", "encoding", "gbk", "Encoding", "文字编码"),
    entry("text", "layer", "Walls", "Tiled layer of walls", "地图中作为墙的图层"),
    toggle("pixels", "Each pixel is a cell", "每个像素是一格"),
  ],
};

export const ROBOTS: Group = {
  title: ["Games and robots", "游戏与机器人"],
  fields: [
    entry("number", "radius", "0", "Radius of the walker", "行走者的半径"),
    entry("number", "inflate", "0", "Keep off walls within", "尽量离墙多远"),
    entry("number", "footprint", "1", "Cells across the walker", "行走者的边长（格）"),
    choice(
      "step-cost",
      ["A step pays for", "每步的代价"],
      ["", ["The cell entered", "进入的格"]],
      ["mean", ["The mean of its two cells", "两格的平均值"]],
    ),
    entry("text", "spacing", "1,1", "A cell’s height and width", "格的高和宽"),
    entry("number", "max-cost", "", "Greatest cost", "代价上限"),
    toggle("closest", "Else go as near as possible", "到不了就走到最近处"),
    toggle("smooth", "Straight lines at any angle", "任意角度走直线"),
    toggle("metres", "Positions and radii in metres (ROS)", "位置和半径以米计（ROS 地图）"),
    toggle("unknown-free", "Unknown cells are floor", "未知区域可通行"),
  ],
};

export const NOTATION: Group = {
  title: ["Your book’s notation", "课本的写法"],
  fields: [
    entry("text", "order", "DRUL", "Order of directions", "方向顺序"),
    choice(
      "print",
      ["Write", "写成"],
      ["", "(0,0)->(1,0)"],
      ["cells", ["A cell a line", "每行一格"]],
      ["moves", "DRRU"],
      ["steps", ["Number of steps", "步数"]],
      ["cell-count", ["Number of cells", "格数"]],
      ["turns", ["Number of turns", "转弯次数"]],
      ["cost", ["Cost", "代价"]],
    ),
    toggle("one-based", "Count from 1", "从 1 开始编号"),
    toggle("xy", "Column first", "先列后行"),
    toggle("reverse", "From the goal back", "从终点倒着写"),
    toggle("corners", "Only the turns", "只写拐点"),
    entry("text", "cell-format", "(%r, %c)", "Pattern of a cell", "格子的写法"),
  ],
};

export const PICTURE: Group = {
  title: ["Picture", "图片"],
  fields: [
    choice(
      "wall-shade",
      ["Walls are", "墙的颜色"],
      AUTOMATIC,
      ["dark", ["Dark", "深色"]],
      ["light", ["Light", "浅色"]],
    ),
    choice(
      "wall-style",
      ["Style of walls", "墙的样式"],
      AUTOMATIC,
      ["usual", ["Usual", "常规"]],
      ["plain", ["By threshold alone", "只按阈值"]],
      ["faint", ["Faint lines", "浅淡的线条"]],
      ["faintest", ["Very faint lines", "很淡的线条"]],
      ["pale", ["Pale areas", "浅淡的色块"]],
      ["narrow", ["Blurred corridors", "模糊的窄通路"]],
      ["bold", ["Bold strokes only", "只算浓重的笔画"]],
      ["broad", ["Broad areas", "大片区域"]],
      ["dotted", ["Dots and dashes", "点线和虚线"]],
      ["tiles", ["Tiles", "方格"]],
      ["solved", ["Already solved", "已画有答案"]],
    ),
  ],
};

export const THRESHOLD = entry("number", "threshold", "", "Threshold", "明暗阈值");

export const FIELDS = [MOVES, RULES, READING, ROBOTS, NOTATION, PICTURE]
  .flatMap((group) => group.fields)
  .concat(THRESHOLD);
