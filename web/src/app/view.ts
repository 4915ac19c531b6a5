// What the user has chosen to look at, and the tool in their hand.

import { batch, computed, signal } from "@preact/signals-core";

import { remembered } from "./reactive.ts";
import { ahead, latest, outcome, project, revise } from "./session.ts";
import { endsOf } from "./work.ts";

export const TABS = ["solve", "edit", "watch", "check", "save"] as const;
export type TabName = (typeof TABS)[number];
export type Tool = "look" | "wall" | "erase" | "cost" | "start" | "goal" | "crop" | "answer";

export const tab = remembered<TabName>("sessionStorage", "migong tab v1", "solve");
/** The tab that was open before a reload. */
export const LAST_TAB = tab.value;
export const chosenTool = signal<Tool>("look");
/** The cost to paint, as it was typed, and a picture's brush in CSS pixels. */
export const typedCost = signal("5");
export const brush = signal(6);
export const showsWalls = signal(false);
export const showsDistances = signal(false);
/** Whether the answer has been asked for since Check was opened. */
const peeks = signal(false);

export const cost = computed(() => {
  const number = Number(typedCost.value);
  return number > 0 && Number.isFinite(number) ? number : undefined;
});

/** Whether nothing may give the answer away. */
export const isSecret = computed(
  () => project.value.hidesAnswer || (tab.value === "check" && !peeks.value),
);

/** An exercise stays as it was set until its answer has been shown, so that a verdict is about it. */
export const isLocked = computed(
  () => project.value.hidesAnswer && project.value.origin.startsWith("#"),
);

export function setSecret(hidesAnswer: boolean): void {
  peeks.value = !hidesAnswer;
  if (hidesAnswer !== ahead.value.hidesAnswer) revise({ ...ahead.value, hidesAnswer });
}

export function fits(tool: Tool): boolean {
  const { pixels, hasThinWalls } = outcome.value.maze;
  if (isLocked.value && tool !== "answer") return false;
  // No finger can tap out a path pixel by pixel.
  return !(pixels ? ["cost", "answer"] : hasThinWalls ? ["cost", "crop"] : ["crop"]).includes(tool);
}

/** While an end is missing, a tap puts it. */
export const tool = computed((): Tool => {
  const chosen = fits(chosenTool.value) ? chosenTool.value : "look";
  const lacks = (ends: "starts" | "goals") =>
    !endsOf(latest.value, outcome.value.maze, ends).length;
  if (chosen !== "look" && chosen !== "answer") return chosen;
  return lacks("starts") ? "start" : lacks("goals") ? "goal" : chosen;
});

export function goTo(name: TabName): void {
  batch(() => {
    [tab.value, peeks.value] = [name, false];
    chosenTool.value = name === "edit" ? "wall" : name === "check" ? "answer" : "look";
  });
}

computed(() => project.value.id).subscribe(() => {
  // The walls may have been mended before they were saved, which the picture would not show.
  showsWalls.value = outcome.value.verdict === "none" && !project.value.hidesAnswer;
  goTo(project.value.hidesAnswer ? "check" : "solve");
});
