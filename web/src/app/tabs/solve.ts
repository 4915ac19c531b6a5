// The answer, how the file was read, and the options.

import { button, label, make, say } from "../../common/dom.ts";
import { fill } from "../../common/phrase.ts";
import type { Saying, Setting } from "../../engine/protocol.ts";
import type { Desk } from "../desk.ts";
import { EXAMPLES } from "../examples.ts";
import { MOVES, NOTATION, READING, ROBOTS, RULES } from "../fields.ts";
import type { Opener } from "../opener.ts";
import { folded, inForce } from "../options.ts";
import { showSaying, worded } from "../sayings.ts";
import { Distances } from "../scene.ts";
import type { Outcome, Session } from "../session.ts";
import { copy } from "../toast.ts";
import { WORDS } from "../words.ts";
import { valuesOf, withSettings } from "../work.ts";
import { pictureTools } from "./picture.ts";
import { latch, type Tab, toolButton } from "./tab.ts";

/** The box shows only this much of a long answer, though all of it is copied. */
const MOST_SHOWN = 4000;

export function solveTab(desk: Desk, opener: Opener): Tab & { showOptions(): void } {
  const { session } = desk;
  const apply = (remedy: Setting[]) =>
    session.latest && void session.propose(withSettings(session.latest, remedy));
  const welcome = make(
    "div",
    "welcome",
    make("h2", "", WORDS.welcome),
    make("p", "", WORDS.invitation),
    opener.pickers(),
  );
  const [readAs, notes, farthest] = [
    make("p", "read-as"),
    make("div", "notes"),
    make("p", "read-as farthest"),
  ];
  const why = button("remedy", () => apply([["explain", ""]]), WORDS.whatBlocks);
  const answer = Object.assign(label(make("textarea", "answer"), WORDS.answer), {
    readOnly: true,
    rows: 4,
  });
  const copyButton = button("", () => void copy(session.shown?.answer ?? "", answer), WORDS.copy);
  const answerBox = make(
    "div",
    "stack",
    make("div", "row spread", make("h3", "", WORDS.answer), copyButton),
    answer,
    folded(session, NOTATION),
  );
  const groups = [MOVES, RULES, READING, ROBOTS].map((group) => folded(session, group));
  const hide = () => desk.show({ hidesPath: !desk.extras.hidesPath });
  const ends = [toolButton(desk, "start", WORDS.putStart), toolButton(desk, "goal", WORDS.putGoal)];

  session.onChange(() => {
    if (!session.shown) return;
    const { work, verdict, backdrop, ...shown } = session.shown;
    welcome.hidden = work.source !== EXAMPLES[0].work.source;
    say(readAs, worded(shown.readAs));
    notes.replaceChildren(...notesOf(session.shown).map((note) => showSaying(note, apply)));
    if (verdict === "none" && valuesOf(work, "explain").length === 0) notes.append(why);
    notes.hidden = notes.childElementCount === 0;
    for (const element of ends) element.hidden = !backdrop;
    answer.value =
      shown.answer.length > MOST_SHOWN ? `${shown.answer.slice(0, MOST_SHOWN)}…` : shown.answer;
  });
  desk.onChange(() => {
    answerBox.hidden = desk.extras.hidesPath || session.shown?.verdict === "unasked";
  });
  return {
    root: make(
      "div",
      "stack",
      welcome,
      mazeChooser(session),
      notes,
      make(
        "div",
        "row",
        ...ends,
        distancesButton(desk, farthest),
        latch(desk, () => desk.extras.hidesPath, hide, WORDS.hidePath),
      ),
      farthest,
      pictureTools(desk),
      readAs,
      answerBox,
      make("h3", "", WORDS.options),
      inForce(session),
      make("div", "", ...groups),
    ),
    enter: () => (desk.tool = "look"),
    showOptions() {
      groups[2].open = true;
      groups[2].scrollIntoView();
    },
  };
}

/** The command asks for a picture's ends as numbers, but here they are tapped. */
function notesOf({ notes, backdrop, maze, verdict, work }: Outcome): Saying[] {
  const lacksAnEnd = maze.starts.length === 0 || maze.goals.length === 0;
  const isTyped = work.settings.some(([name]) => name === "from" || name === "to");
  if (!backdrop || verdict !== "unasked" || !lacksAnEnd || isTyped) return notes;
  return notes.with(0, { ...notes[0], text: WORDS.tapBothEnds });
}

/** Picks one of the mazes in a file of several. */
function mazeChooser(session: Session): HTMLElement {
  const [title, input] = [
    make("span"),
    Object.assign(make("input"), { type: "number", name: "number", min: 1 }),
  ];
  const root = make("label", "field", title, input);
  input.addEventListener("change", () => {
    if (!session.latest || !input.reportValidity()) return;
    void session.propose({ ...session.latest, number: input.valueAsNumber - 1, changes: null });
  });
  session.onChange(() => {
    const { mazes = 1, work } = session.shown ?? {};
    root.hidden = mazes < 2;
    say(title, fill(WORDS.whichMaze, { mazes }));
    Object.assign(input, {
      required: true,
      max: mazes,
      value: Math.min(mazes, (work?.number ?? 0) + 1),
    });
  });
  return root;
}

/** While it is pressed, the distances follow each change of the maze. */
function distancesButton(desk: Desk, farthest: HTMLElement): HTMLElement {
  const { session } = desk;
  let isOn = false;
  let measured: Outcome | undefined;
  const measure = async () => {
    const outcome = isOn && session.shown?.maze.starts.length ? session.shown : undefined;
    farthest.hidden = !outcome;
    if (outcome === measured) return desk.show({});
    measured = outcome;
    if (!outcome) return desk.show({ distances: undefined });
    try {
      const { head, parts } = await session.engine.ask("distances", {}, outcome.work);
      if (measured !== outcome) return;
      say(farthest, worded(head.farthest));
      desk.show({ distances: new Distances(parts[0], head.scale, outcome) });
    } catch (error) {
      isOn = false;
      void measure();
      session.report(error);
    }
  };
  session.onChange(() => void measure());
  const toggle = () => {
    isOn = !isOn;
    void measure();
  };
  return latch(desk, () => isOn, toggle, WORDS.distances);
}
