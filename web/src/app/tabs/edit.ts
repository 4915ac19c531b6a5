// The tools that change the maze.

import { button, icon, make } from "../../common/dom.ts";
import { clamp } from "../../common/numbers.ts";
import type { Desk } from "../desk.ts";
import { ICONS } from "../icons.ts";
import type { Opener } from "../opener.ts";
import { textOf } from "../sources.ts";
import { WORDS } from "../words.ts";
import { type Tab, toolButton } from "./tab.ts";

const TOOLS = ["wall", "erase", "cost", "crop", "start", "goal", "look"] as const;
const DEAREST = 9999;

export function editTab(desk: Desk, opener: Opener): Tab {
  const { session } = desk;
  const tools = new Map(
    TOOLS.map((tool) => [tool, toolButton(desk, tool, icon(ICONS[tool]), WORDS[tool])]),
  );
  const cost = Object.assign(make("input"), {
    type: "number",
    min: 1,
    max: DEAREST,
    value: desk.cost,
  });
  cost.addEventListener(
    "input",
    () => (desk.cost = clamp(Math.round(cost.valueAsNumber) || 1, 1, DEAREST)),
  );
  const brush = Object.assign(make("input"), { type: "range", min: 2, max: 40, value: desk.brush });
  brush.addEventListener("input", () => (desk.brush = brush.valueAsNumber));
  const [costField, brushField] = [
    make("label", "field", WORDS.costToPaint, cost),
    make("label", "field", WORDS.brushSize, brush),
  ];
  const asText = button(
    "",
    () => {
      const work = session.shown?.work;
      if (work) opener.show({ work, text: textOf(work.source) ?? "" });
    },
    WORDS.editText,
  );
  const startOver = button(
    "",
    () => session.latest && void session.propose({ ...session.latest, changes: null }),
    WORDS.startOver,
  );

  desk.onChange(() => {
    const [{ pixels, hasThinWalls }, work] = [desk.maze, session.shown?.work];
    const unfit = [...(pixels || hasThinWalls ? ["cost"] : []), ...(pixels ? [] : ["crop"])];
    for (const [tool, element] of tools) element.hidden = unfit.includes(tool);
    if (unfit.includes(desk.tool)) desk.tool = "look";
    costField.hidden = desk.tool !== "cost";
    brushField.hidden = !pixels;
    startOver.hidden = !work?.changes;
    // The file's text knows nothing of the edits.
    asText.hidden = !work || Boolean(work.changes) || textOf(work.source) === undefined;
  });
  return {
    root: make(
      "div",
      "stack",
      make("div", "tools", ...tools.values()),
      costField,
      brushField,
      make("div", "row", asText, startOver),
      make("p", "read-as if-keys", WORDS.keysToEdit),
    ),
    enter: () => (desk.tool = "wall"),
  };
}
