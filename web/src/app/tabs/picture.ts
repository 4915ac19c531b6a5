// What puts right a picture that was misread.

import { button, icon, label, make, say } from "../../common/dom.ts";
import { fill } from "../../common/phrase.ts";
import type { Reading } from "../../engine/protocol.ts";
import type { Desk } from "../desk.ts";
import { PICTURE, THRESHOLD } from "../fields.ts";
import { ICONS } from "../icons.ts";
import { control } from "../options.ts";
import { worded } from "../sayings.ts";
import { WORDS } from "../words.ts";
import { valuesOf, without, withSettings, withValues } from "../work.ts";
import { latch, toolButton } from "./tab.ts";

const MOST_RIVALS = 4;

export function pictureTools(desk: Desk): HTMLElement {
  const { session } = desk;
  const slider = Object.assign(label(make("input"), THRESHOLD.title), {
    type: "range",
    min: 1,
    max: 254,
    name: "threshold",
  });
  const [level, rivals] = [make("output"), make("div", "row rivals")];
  slider.addEventListener("input", () => say(level, slider.value));
  slider.addEventListener("change", () => {
    desk.show({ showsWalls: true });
    if (session.inHand)
      void session.propose(withValues(session.inHand, "threshold", [slider.value]));
  });
  const rival = ({ name, remedy, steps }: Reading) => {
    const choose = () =>
      session.latest &&
      void session.propose(withSettings(without(session.latest, "threshold"), remedy));
    return button(
      "remedy",
      choose,
      steps === null ? worded(name) : fill(WORDS.readingWithSteps, { name: worded(name), steps }),
    );
  };
  const toggleWalls = () => desk.show({ showsWalls: !desk.extras.showsWalls });
  const others = make("div", "stack", make("h3", "", WORDS.otherReadings), rivals);
  const tone = make(
    "div",
    "",
    ...PICTURE.fields.map((field) => control(session, field)),
    make("label", "field", THRESHOLD.title, level, slider),
  );
  const root = make(
    "details",
    "card",
    make("summary", "", WORDS.wrongRoute),
    make(
      "div",
      "stack",
      make(
        "div",
        "row",
        latch(desk, () => desk.extras.showsWalls, toggleWalls, WORDS.showWalls),
        toolButton(desk, "crop", icon(ICONS.crop), WORDS.crop),
        toolButton(desk, "wall", icon(ICONS.edit), WORDS.mend),
        toolButton(desk, "erase", icon(ICONS.erase), WORDS.erase),
      ),
      tone,
      others,
    ),
  );
  // A crop is a new source, but keeps its file's name.
  let name = "";
  session.onChange(() => {
    if (!session.shown) return;
    const { backdrop, readings, verdict, work } = session.shown;
    root.hidden = !backdrop;
    const isNewFile = work.source.files[0].name !== name;
    root.open = (root.open && !isNewFile) || (Boolean(backdrop) && verdict === "none");
    name = work.source.files[0].name;
    slider.value = valuesOf(work, "threshold").at(-1) ?? String(readings.at(0)?.threshold ?? 128);
    say(level, slider.value);
    rivals.replaceChildren(...readings.slice(1, 1 + MOST_RIVALS).map(rival));
    others.hidden = readings.length < 2;
  });
  return root;
}
