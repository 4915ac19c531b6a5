// The viewer, with a film that the engine records on demand.

import { computed, effect } from "@preact/signals-core";

import { unpackMaze } from "../../board/maze.ts";
import { button, make } from "../../common/dom.ts";
import { Cancelled, reasonFor } from "../../engine/engine.ts";
import type { Algorithm } from "../../viewer/film.ts";
import { Run } from "../../viewer/run.ts";
import { type Choices, Viewer } from "../../viewer/viewer.ts";
import { fetched, live, look, remembered } from "../reactive.ts";
import { showSaying } from "../sayings.ts";
import { engine, inHand, lastSet, type Outcome, outcome, report } from "../session.ts";
import { isSecret, setSecret, tab } from "../view.ts";
import { WORDS } from "../words.ts";

const kept = remembered<Choices>("sessionStorage", "migong watch v1", {
  isPair: false,
  algorithms: [],
});
/** They outlast an edit, a maze and a reload. Only setting the option for the algorithm overrules them. */
const choices = kept.value;
addEventListener("pagehide", () => (kept.value = { ...choices }));
inHand.subscribe(() => lastSet.value === "algorithm" && (choices.algorithms[0] = undefined));

async function viewerOf({ work }: Outcome): Promise<Viewer> {
  const { head, parts } = await engine.ask("film", {}, work);
  const maze = unpackMaze(parts[0]);
  let isOpen = false;
  const run = async (algorithm: Algorithm) => {
    const asked = engine.ask("run", { algorithm }, work);
    if (isOpen) asked.catch(report);
    return new Run((await asked).parts[0], maze);
  };
  const viewer = await Viewer.open({ ...head, maze, run }, choices);
  isOpen = true;
  viewer.prepend(
    make("div", "row spread", make("span", "size", viewer.size), viewer.compareButton),
  );
  if (!matchMedia("(prefers-reduced-motion)").matches) viewer.play();
  return viewer;
}

export function watchTab(): HTMLElement {
  const isWanted = computed(
    () => tab.value === "watch" && !isSecret.value && outcome.value.verdict !== "unasked",
  );
  const filmed = fetched(() => isWanted.value && outcome.value, viewerOf);
  const film = computed(() =>
    isWanted.value && filmed.value?.question === outcome.value ? filmed.value : undefined,
  );
  const facts = () => ({
    isHidden: isSecret.value,
    lacksEnds: outcome.value.verdict === "unasked",
    isCancelled: film.value?.error instanceof Cancelled,
    fault: film.value?.error ? reasonFor(film.value.error) : undefined,
  });
  const notice = live(make("div", "row"), facts, ({ isHidden, lacksEnds, isCancelled, fault }) => {
    if (lacksEnds) return [make("p", "", WORDS.endsFirst)];
    if (isHidden)
      return [
        make("p", "", WORDS.answerHidden),
        button("", () => setSecret(false), WORDS.showAnswer),
      ];
    if (isCancelled)
      return [
        make("p", "", WORDS.cancelled),
        button("", () => (filmed.value = undefined), WORDS.tryAgain),
      ];
    return fault ? [showSaying(fault)] : [];
  });
  const root = make("div", "watch", notice);
  filmed.subscribe((last) => root.replaceChildren(notice, last?.answer?.root ?? ""));
  effect(() => {
    const viewer = filmed.value?.answer;
    if (viewer && (viewer.root.hidden = !film.value)) viewer.pause();
  });
  look.subscribe(() => filmed.value?.answer?.refresh());
  addEventListener("keydown", (event) => film.value?.answer?.key(event));
  return root;
}
