// The tools that change the maze.

import { computed } from "@preact/signals-core";

import { levelPitch } from "../../board/maze.ts";
import { button, icon, input, make } from "../../common/dom.ts";
import { toolButton } from "../desk.ts";
import { field, form, sizeFields } from "../dialog.ts";
import { ICONS } from "../icons.ts";
import { LONGEST_SIDE } from "../maker.ts";
import { editText } from "../opener.ts";
import { when } from "../reactive.ts";
import { reshape } from "../reshaping.ts";
import { change, dismiss, latest, outcome, project, report } from "../session.ts";
import { isDocument, textOf } from "../sources.ts";
import { brush, cost, fits, tool, typedCost } from "../view.ts";
import { WORDS } from "../words.ts";

const TOOLS = ["wall", "erase", "cost", "crop", "start", "goal", "look"] as const;

export function editTab(): HTMLElement {
  const isPicture = computed(() => outcome.value.maze.pixels > 0);
  const tools = TOOLS.map((name) =>
    when(() => fits(name), toolButton(name, icon(ICONS[name]), WORDS[name])),
  );
  const amount = input({ name: "paint", inputMode: "decimal", value: typedCost.value });
  amount.addEventListener("input", () => (typedCost.value = amount.value));
  const width = input({ type: "range", min: "2", max: "40", value: `${brush.value}` });
  width.addEventListener("input", () => (brush.value = width.valueAsNumber));
  const badCost = when(() => cost.value === undefined, make("p", "notes", WORDS.badCost));
  const source = computed(() => latest.value.source);
  const isText = computed(() => !isDocument(source.value) && textOf(source.value) !== undefined);
  const asText = () => {
    dismiss();
    editText();
  };
  const startOver = () => change({ ...latest.value, changes: null });
  return make(
    "div",
    "stack",
    make("div", "tools", ...tools),
    when(
      () => tool.value === "cost",
      make("div", "stack", field(WORDS.costToPaint, amount), badCost),
    ),
    when(() => isPicture.value, field(WORDS.brushSize, width)),
    when(() => !isPicture.value, resizer()),
    make(
      "div",
      "row",
      // The file's text knows nothing of the edits.
      when(() => isText.value && !latest.value.changes, button("", asText, WORDS.editText)),
      when(() => latest.value.changes, button("", startOver, WORDS.startOver)),
    ),
    make("p", "read-as if-keys", WORDS.keysToEdit),
  );
}

function resizer(): HTMLElement {
  const { root, rows, cols, size } = sizeFields(LONGEST_SIDE);
  const present = () => ({
    rows: outcome.value.maze.rows,
    cols: levelPitch(outcome.value.maze) - 1,
  });
  computed(() => JSON.stringify([project.value.id, present()])).subscribe(() => {
    [rows.valueAsNumber, cols.valueAsNumber] = [present().rows, present().cols];
  });
  const apply = (sides: ReturnType<typeof size>, clears: boolean) =>
    sides && void reshape({ top: 0, left: 0, ...sides, clears }).catch(report);
  const clear = button("", () => apply(present(), true), WORDS.clearWalls);
  return form(
    () => apply(size(), false),
    root,
    make("div", "row", make("button", "", WORDS.resize), clear),
  );
}
