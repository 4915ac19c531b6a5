// The viewer, with a film that the engine records on demand.

import { unpackMaze } from "../../board/maze.ts";
import { make } from "../../common/dom.ts";
import { preferences } from "../../common/preferences.ts";
import { Refusal } from "../../engine/engine.ts";
import type { Work } from "../../engine/protocol.ts";
import type { Algorithm, Film } from "../../viewer/film.ts";
import { Run } from "../../viewer/run.ts";
import { Viewer } from "../../viewer/viewer.ts";
import { showSaying } from "../sayings.ts";
import type { Session } from "../session.ts";
import { WORDS } from "../words.ts";
import type { Tab } from "./tab.ts";

async function engineFilm(session: Session, work: Work): Promise<Film> {
  const { head, parts } = await session.engine.ask("film", {}, work);
  const maze = unpackMaze(parts[0]);
  const run = async (algorithm: Algorithm) => {
    const asked = session.engine.ask("run", { algorithm }, work);
    asked.catch((error) => session.report(error));
    return new Run((await asked).parts[0], maze);
  };
  return { ...head, maze, run };
}

export function watchTab(session: Session): Tab {
  const root = make("div", "watch");
  let isOpen = false;
  let viewer: Viewer | undefined;
  let filmed: Work | undefined;

  const refresh = async () => {
    const [work, last] = [session.shown?.work, viewer];
    if (!isOpen || !work || work === filmed) return;
    [filmed, viewer] = [work, undefined];
    last?.pause();
    root.replaceChildren();
    if (session.shown?.verdict === "unasked")
      return root.append(make("p", "saying", WORDS.endsFirst));
    try {
      const next = await Viewer.open(await engineFilm(session, work), last?.isPair ?? false);
      if (filmed !== work) return;
      viewer = next;
      next.prepend(make("div", "row spread", make("span", "size", next.size), next.compareButton));
      root.replaceChildren(next.root);
      if (isOpen && !matchMedia("(prefers-reduced-motion)").matches) next.play();
    } catch (error) {
      if (filmed === work && error instanceof Refusal)
        root.replaceChildren(showSaying(error.saying));
    }
  };
  session.onChange(() => void refresh());
  preferences.onChange(() => viewer?.refresh());
  document.addEventListener("keydown", (event) => isOpen && viewer?.key(event));
  return {
    root,
    enter() {
      isOpen = true;
      if (!viewer) filmed = undefined;
      void refresh();
    },
    leave() {
      isOpen = false;
      viewer?.pause();
    },
  };
}
