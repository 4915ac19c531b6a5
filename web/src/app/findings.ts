// What else the engine is asked about the maze on the screen, while the user wants to see it.

import { computed } from "@preact/signals-core";

import { inUsualPattern } from "./answers.ts";
import { present } from "./project.ts";
import { fetched } from "./reactive.ts";
import { Distances } from "./scene.ts";
import { engine, outcome, project, report } from "./session.ts";
import { isSecret, showsDistances, tab } from "./view.ts";
import { isSameMaze } from "./work.ts";

const isMeasured = computed(
  () => showsDistances.value && !isSecret.value && outcome.value.maze.starts.length > 0,
);
const measured = fetched(
  () => isMeasured.value && outcome.value,
  async (solved) => {
    const { head, parts } = await engine.ask("distances", {}, solved.work);
    return { farthest: head.farthest, tint: new Distances(parts[0], head.scale, solved) };
  },
);
measured.subscribe((reply) => {
  if (!reply?.error) return;
  [showsDistances.value, measured.value] = [false, undefined];
  report(reply.error);
});

/** During a drag they lag by a stroke, which is better than blinking. */
export const distances = computed(() => {
  const [{ question, answer } = {}, { work, maze }] = [measured.value, outcome.value];
  const fits =
    question?.work.source === work.source && answer?.tint.of.length === maze.cells.length;
  return isMeasured.value && fits ? answer : undefined;
});

const isChecked = computed(() => {
  const { answer } = present(project.value);
  return tab.value === "check" && (typeof answer === "string" ? answer.trim() : answer).length > 0;
});
const checked = fetched(
  () => isChecked.value && present(project.value),
  async (work) => {
    const answer =
      typeof work.answer === "string" ? inUsualPattern(outcome.value, work.answer) : work.answer;
    return (await engine.ask("check", { answer }, work)).head;
  },
);

/** The verdict on the user's own answer, or on what it was a moment ago in the same maze. */
export const rulings = computed(() => {
  const fits = checked.value && isSameMaze(checked.value.question, outcome.value.work);
  return isChecked.value && fits ? checked.value : undefined;
});
