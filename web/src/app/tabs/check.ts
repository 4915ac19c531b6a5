// Checks the user's own answer, and shows it on the maze in place of the true one.

import { effect } from "@preact/signals-core";

import { nameOf } from "../../board/maze.ts";
import { button, label, make } from "../../common/dom.ts";
import { fill, joined } from "../../common/phrase.ts";
import { Cancelled, reasonFor } from "../../engine/engine.ts";
import type { Ruling, Saying, Setting } from "../../engine/protocol.ts";
import { MOVES, NOTATION, ROBOTS, RULES } from "../fields.ts";
import { rulings } from "../findings.ts";
import { latch, live, saying } from "../reactive.ts";
import { nameSetting, showSaying } from "../sayings.ts";
import { change, latest, outcome } from "../session.ts";
import { goTo, isLocked, isSecret, setSecret } from "../view.ts";
import { WORDS } from "../words.ts";

export function checkTab(): HTMLElement {
  const field = label(make("textarea", "attempt"), WORDS.yourAnswer);
  Object.assign(field, { rows: 3, spellcheck: false, autocapitalize: "off" });
  /** All that is typed between coming to the field and leaving it is one change. */
  let visit = {};
  field.addEventListener("focus", () => (visit = {}));
  field.addEventListener("input", () => change({ ...latest.value, answer: field.value }, visit));
  effect(() => {
    const [{ answer }, { maze }] = [latest.value, outcome.value];
    const text =
      typeof answer === "string" ? answer : answer.map((it) => nameOf(maze, it)).join(" ");
    if (field.value !== text) field.value = text;
  });
  const clear = button("", () => change({ ...latest.value, answer: "" }), WORDS.clear);
  const verdicts = live(make("div", "stack rulings"), verdict, inWords);
  verdicts.ariaLive = "polite";
  const help = () => (outcome.value.maze.pixels ? WORDS.howToAnswerPicture : WORDS.howToAnswer);
  return make(
    "div",
    "stack",
    verdicts,
    live(make("div", "stack"), () => outcome.value.work.settings, question),
    make("div", "row spread", make("h3", "", WORDS.yourAnswer), clear),
    field,
    saying(make("p", "read-as"), help),
    latch(
      () => !isSecret.value,
      () => (isSecret.value ? setSecret(false) : goTo("check")),
      WORDS.showAnswer,
    ),
  );
}

/** The rules and the notation, which are part of the question. */
function question(settings: Setting[]): HTMLElement[] {
  const fields = [NOTATION, MOVES, RULES, ROBOTS].flatMap((group) => group.fields);
  const asked = settings.filter(([name]) => fields.some((field) => field.name === name));
  const named = joined(
    asked.map((it) => nameSetting(...it)),
    ["; ", "；"],
  );
  const hasOrder = asked.some(([name]) => name === "order") && outcome.value.maze.equalCosts;
  const sentences = [
    fill(WORDS.asked, { settings: named }),
    ...(hasOrder ? [WORDS.onlyInOrder] : []),
  ];
  return asked.length > 0 ? [make("p", "question", joined(sentences, [" ", ""]))] : [];
}

/** In an exercise, a hint must not tell the length, or offer to change what was asked. */
function mayHint({ kind, text }: Saying): boolean {
  return !isLocked.value || !(kind.startsWith("counted_") || text[0].includes("\ue000"));
}

function verdict() {
  const { question, answer = [], error } = rulings.value ?? {};
  const isDrawn =
    Array.isArray(question?.answer) && outcome.value.maze.starts.includes(question.answer[0]);
  const told = ({ isRight, message, discreet, hint }: Ruling) => ({
    isRight,
    sayings: [isSecret.value ? discreet : message, ...(hint && mayHint(hint) ? [hint] : [])],
  });
  return {
    fault: error && !(error instanceof Cancelled) ? reasonFor(error) : undefined,
    isUnderWay: isDrawn && ["wrong_ends", "unfinished"].includes(answer[0]?.verdict),
    all: answer.map(told),
  };
}

function inWords({ fault, isUnderWay, all }: ReturnType<typeof verdict>): HTMLElement[] {
  if (fault || isUnderWay) return [fault ? showSaying(fault) : make("p", "notes", WORDS.soFar)];
  return all.map(({ isRight, sayings }) => {
    const heading = make("h3", "", isRight ? WORDS.isRight : WORDS.isWrong);
    return make("div", isRight ? "ruling right" : "ruling", heading, ...sayings.map(showSaying));
  });
}
