// The answer, how the file was read, and the options.

import { button, label, make } from "../../common/dom.ts";
import { fill } from "../../common/phrase.ts";
import type { Saying } from "../../engine/protocol.ts";
import { toolButton } from "../desk.ts";
import { counter } from "../dialog.ts";
import { EXAMPLES } from "../examples.ts";
import { MOVES, NOTATION, READING, ROBOTS, RULES } from "../fields.ts";
import { distances } from "../findings.ts";
import { pickers } from "../opener.ts";
import { folded, inForce, underItsField } from "../options.ts";
import { newProject } from "../project.ts";
import { bind, latch, live, saying, when } from "../reactive.ts";
import { showSaying, worded } from "../sayings.ts";
import { adjust, change, inHand, isStale, latest, open, outcome, trouble } from "../session.ts";
import { titleOf } from "../sources.ts";
import { copy } from "../toast.ts";
import { isLocked, isSecret, setSecret, showsDistances } from "../view.ts";
import { WORDS } from "../words.ts";
import { has, withValues } from "../work.ts";
import { pictureTools } from "./picture.ts";

/** The box shows only this much of a long answer, though all of it is copied. */
const MOST_SHOWN = 4000;
/** The command's advice on these is to type pixels, but here the ends are tapped. */
const ABOUT_PICTURES = /^(picture_|route_in_doubt|no_path_in_doubt|put_the_other_end)/;

export function solveTab(): HTMLElement {
  const welcome = make(
    "div",
    "welcome",
    make("h2", "", WORDS.welcome),
    make("p", "", WORDS.invitation),
    pickers(),
  );
  const ends = [toolButton("start", WORDS.putStart), toolButton("goal", WORDS.putGoal)];
  const measure = () => (showsDistances.value = !showsDistances.value);
  const farthest = saying(make("p", "read-as farthest"), () =>
    distances.value ? worded(distances.value.farthest) : "",
  );
  const [chooser, remarks] = [mazeChooser(), live(make("div", "notes"), notes, inWords)];
  const groups = make("div", "", ...[MOVES, RULES, READING, ROBOTS].map(folded));
  const options = make(
    "div",
    "stack",
    folded(NOTATION),
    make("h3", "", WORDS.options),
    inForce(),
    groups,
  );
  const root = make(
    "div",
    "stack",
    when(() => outcome.value.work.source === EXAMPLES[0].work.source, welcome),
    chooser,
    make(
      "div",
      "row",
      ...ends.map((end) => when(() => outcome.value.backdrop && !isLocked.value, end)),
      when(
        () => !isSecret.value,
        latch(() => showsDistances.value, measure, WORDS.distances),
      ),
      latch(
        () => isSecret.value,
        () => setSecret(!isSecret.value),
        WORDS.hidePath,
      ),
    ),
    when(() => distances.value, farthest),
    pictureTools(),
    saying(make("p", "read-as"), () => worded(outcome.value.readAs)),
    answerBox(),
    when(() => !isLocked.value || trouble.value?.refused, options),
  );
  underItsField(
    remarks,
    chooser,
    () =>
      outcome.value.verdict === "unasked" && !trouble.value && outcome.value.work === inHand.value,
  );
  return root;
}

function answerBox(): HTMLElement {
  const box = bind(label(make("textarea", "answer"), WORDS.answer), () => {
    const answer = isStale.value || isSecret.value ? "" : outcome.value.answer;
    return {
      readOnly: true,
      rows: 4,
      value: answer.length > MOST_SHOWN ? `${answer.slice(0, MOST_SHOWN)}…` : answer,
    };
  });
  const copies = button("", () => void copy(({ answer }) => answer, box), WORDS.copy);
  const root = make(
    "div",
    "stack",
    make("div", "row spread", make("h3", "", WORDS.answer), copies),
    box,
  );
  return when(() => !isSecret.value && outcome.value.verdict !== "unasked", root);
}

function notes(): { sayings: Saying[]; mayExplain: boolean } {
  const { notes, maze, verdict, work } = outcome.value;
  if (verdict !== "unasked") {
    const mayExplain = verdict === "none" && !has(work, "explain");
    return isSecret.value ? { sayings: [], mayExplain: false } : { sayings: notes, mayExplain };
  }
  const [doubt, ...rest] = notes;
  const hasEnds = maze.starts.length > 0 && maze.goals.length > 0;
  const advice = hasEnds ? WORDS.moveOrMend : WORDS.tapBothEnds;
  // On a map, the ends that the command tried and could not use are none of the user's.
  const isUnput =
    maze.pixels && !hasEnds && !has(work, "from", "to") && doubt.kind !== "end_too_tight";
  const texts = ABOUT_PICTURES.test(doubt.kind)
    ? [doubt.cause ?? doubt.text, advice]
    : [isUnput ? advice : doubt.text];
  return { sayings: [...texts.map((text) => ({ ...doubt, text })), ...rest], mayExplain: false };
}

function inWords({ sayings, mayExplain }: ReturnType<typeof notes>): HTMLElement[] {
  const why = button(
    "remedy",
    () => adjust(withValues(inHand.value, "explain", [""])),
    WORDS.whatBlocks,
  );
  return [...sayings.map(showSaying), ...(mayExplain ? [why] : [])];
}

/** Picks one of the mazes in a file of several. */
function mazeChooser(): HTMLElement {
  const number = bind(counter("number", 1, 1, 1), () => ({
    max: `${outcome.value.mazes}`,
    value: `${Math.min(outcome.value.mazes, latest.value.number + 1)}`,
  }));
  number.addEventListener("change", () => {
    if (!number.reportValidity()) return;
    const work = { ...latest.value, number: number.valueAsNumber - 1, changes: null, answer: "" };
    // A maze that has been worked on stays in the list.
    if (!latest.value.changes && latest.value.answer.length === 0) change(work);
    else void open(newProject(`${titleOf(work.source)} #${number.value}`, work));
  });
  const title = saying(make("span"), () => fill(WORDS.whichMaze, { mazes: outcome.value.mazes }));
  return when(() => outcome.value.mazes > 1, make("label", "field", title, number));
}
