// Checks the user's own answer, and shows it on the maze in place of the true one.

import { nameOf } from "../../board/maze.ts";
import { button, label, make, say } from "../../common/dom.ts";
import { Refusal } from "../../engine/engine.ts";
import type { Ruling } from "../../engine/protocol.ts";
import { corridor } from "../aim.ts";
import type { Desk } from "../desk.ts";
import { showSaying } from "../sayings.ts";
import { WORDS } from "../words.ts";
import type { Tab } from "./tab.ts";

export function checkTab(desk: Desk): Tab {
  const { session } = desk;
  const answer = Object.assign(label(make("textarea"), WORDS.yourAnswer), {
    rows: 4,
    spellcheck: false,
  });
  const verdicts = Object.assign(make("div", "stack rulings"), { ariaLive: "polite" });
  let [isOpen, asked, source] = [false, 0, session.shown?.work.source];
  /** The cells that were tapped, while they are all that the answer holds. */
  let tapped: number[] = [];

  const back = button("", () => write(tapped.slice(0, -1)), WORDS.stepBack);

  const show = (rulings: Ruling[], ...words: HTMLElement[]) => {
    verdicts.replaceChildren(...words);
    back.hidden = tapped.length === 0;
    desk.show({ rulings });
  };
  const check = async () => {
    const [number, work] = [++asked, session.shown?.work];
    if (!isOpen || !work) return;
    if (answer.value.trim() === "") return show([]);
    try {
      const { head } = await session.engine.ask("check", { answer: answer.value }, work);
      const isUnderWay = head[0]?.verdict === "wrong_ends" && desk.maze.starts.includes(tapped[0]);
      if (number === asked)
        show(head, ...(isUnderWay ? [make("p", "notes", WORDS.soFar)] : head.map(inWords)));
    } catch (error) {
      if (number === asked && error instanceof Refusal) show([], showSaying(error.saying));
    }
  };
  const write = (cells: number[]) => {
    tapped = cells;
    answer.value = cells.map((cell) => nameOf(desk.maze, cell)).join(" ");
    void check();
  };
  const mayTurnBack = () =>
    session.shown?.work.settings.some(([name]) => ["keys", "visit-all"].includes(name));
  // Going back to the cell before takes the last one off, unless the answer may need to turn back.
  desk.onAnswer = (cell) => {
    const last = tapped.at(-1);
    if (cell === last) return;
    if (cell === tapped.at(-2) && !mayTurnBack()) return write(tapped.slice(0, -1));
    write([...tapped, ...(last === undefined ? [] : corridor(desk.maze, last, cell)), cell]);
  };
  answer.addEventListener("input", () => {
    tapped = [];
    void check();
  });
  session.onChange(() => {
    if (source === session.shown?.work.source) return void check();
    source = session.shown?.work.source;
    write([]);
  });
  const heading = make(
    "div",
    "row spread",
    make("h3", "", WORDS.yourAnswer),
    make(
      "div",
      "row",
      back,
      button("", () => write([]), WORDS.clear),
    ),
  );
  const help = make("p", "read-as");
  return {
    root: make("div", "stack", verdicts, heading, answer, help),
    enter() {
      // No finger can tap out a path pixel by pixel.
      [isOpen, desk.tool] = [true, desk.maze.pixels ? "look" : "answer"];
      say(help, desk.maze.pixels ? WORDS.howToAnswerPicture : WORDS.howToAnswer);
      desk.show({ rulings: [] });
      void check();
    },
    leave() {
      [isOpen, asked] = [false, asked + 1];
      desk.show({ rulings: undefined });
    },
  };
}

function inWords({ isRight, message, hint }: Ruling): HTMLElement {
  const sayings = [message, ...(hint ? [hint] : [])].map((saying) => showSaying(saying));
  return make(
    "div",
    isRight ? "ruling right" : "ruling",
    make("h3", "", isRight ? WORDS.isRight : WORDS.isWrong),
    ...sayings,
  );
}
