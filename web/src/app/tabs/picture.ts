// What puts right a picture that was misread.

import { computed } from "@preact/signals-core";

import { button, icon, input, label, make, say } from "../../common/dom.ts";
import { fill } from "../../common/phrase.ts";
import type { Reading } from "../../engine/protocol.ts";
import { toolButton } from "../desk.ts";
import { PICTURE, THRESHOLD } from "../fields.ts";
import { ICONS } from "../icons.ts";
import { control } from "../options.ts";
import { latch, live, when } from "../reactive.ts";
import { worded } from "../sayings.ts";
import { adjust, inHand, isStale, outcome, project, trouble } from "../session.ts";
import { isSecret, showsWalls } from "../view.ts";
import { WORDS } from "../words.ts";
import { valuesOf, without, withSettings, withValues } from "../work.ts";

const MOST_RIVALS = 4;

export function pictureTools(): HTMLElement {
  const slider = label(
    input({ type: "range", min: "1", max: "254", name: "threshold" }),
    THRESHOLD.title,
  );
  const level = make("output");
  const threshold = () =>
    valuesOf(inHand.value, "threshold").at(-1) ??
    `${outcome.value.readings.at(0)?.threshold ?? 128}`;
  computed(threshold).subscribe((value) => say(level, (slider.value = value)));
  slider.addEventListener("input", () => say(level, slider.value));
  slider.addEventListener("change", () => {
    showsWalls.value = true;
    adjust(withValues(inHand.value, "threshold", [slider.value]), "threshold");
  });
  const tools = make(
    "div",
    "row",
    latch(
      () => showsWalls.value,
      () => (showsWalls.value = !showsWalls.value),
      WORDS.showWalls,
    ),
    toolButton("crop", icon(ICONS.crop), WORDS.crop),
    toolButton("wall", icon(ICONS.edit), WORDS.mend),
    toolButton("erase", icon(ICONS.erase), WORDS.erase),
  );
  // A file that was refused may be a picture, whose message names these settings.
  const isForRefused = () => trouble.value?.refused && !isStale.value;
  const isRead = () => isForRefused() || outcome.value.readings.length > 0;
  const tone = make(
    "div",
    "",
    ...PICTURE.fields.map(control),
    make("label", "field", THRESHOLD.title, level, slider),
  );
  const root = make(
    "details",
    "card",
    make("summary", "", WORDS.wrongRoute),
    make(
      "div",
      "stack",
      when(() => !isForRefused(), tools),
      when(isRead, tone),
      live(make("div", "row rivals"), rivals, offers),
    ),
  );
  computed(() => project.value.id).subscribe(() => (root.open = false));
  outcome.subscribe(({ verdict, maze }) => {
    if (verdict !== "found" && maze.starts.length > 0 && maze.goals.length > 0) root.open = true;
  });
  return when(() => isForRefused() || (outcome.value.backdrop && !isSecret.value), root);
}

/** The reading in use is offered too, if its route was held back. */
function rivals(): Reading[] {
  const { readings, doubtfulLine } = outcome.value;
  return readings.slice(doubtfulLine ? 0 : 1).slice(0, MOST_RIVALS);
}

function offers(readings: Reading[]): HTMLElement[] {
  const offer = ({ name, remedy, steps }: Reading) => {
    const words =
      steps === null ? worded(name) : fill(WORDS.readingWithSteps, { name: worded(name), steps });
    return button(
      "remedy",
      () => adjust(withSettings(without(inHand.value, "threshold"), remedy)),
      words,
    );
  };
  return readings.length > 0 ? [make("h3", "", WORDS.otherReadings), ...readings.map(offer)] : [];
}
