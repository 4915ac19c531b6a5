// Lays out the app: its heading, its tabs, and the maze beside them.

import { button, icon, isInDialog, isTyping, make, releaseKeys } from "../common/dom.ts";
import { switches } from "../common/switches.ts";
import { Desk } from "./desk.ts";
import { ICONS } from "./icons.ts";
import { library, showLibrary } from "./library.ts";
import { maker } from "./maker.ts";
import { editor, opener } from "./opener.ts";
import { paper, printMaze } from "./paper.ts";
import { bind, when } from "./reactive.ts";
import { redo, undo } from "./session.ts";
import { checkTab } from "./tabs/check.ts";
import { editTab } from "./tabs/edit.ts";
import { saveTab } from "./tabs/save.ts";
import { solveTab } from "./tabs/solve.ts";
import { watchTab } from "./tabs/watch.ts";
import { toasts } from "./toast.ts";
import { banners } from "./trouble.ts";
import { goTo, isLocked, tab, type TabName, TABS } from "./view.ts";
import { WORDS } from "./words.ts";

function shortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isInDialog(event.target)) return;
  if (key === "p") {
    releaseKeys();
    printMaze();
  } else if (isTyping(event.target) || !/^[zy]$/.test(key)) return;
  else (key === "z" && !event.shiftKey ? undo : redo)();
  event.preventDefault();
}

/** The parts of the document's body. */
export function shell(): HTMLElement[] {
  const only = (name: TabName, root: HTMLElement) => when(() => tab.value === name, root);
  const panel = make(
    "section",
    "panel",
    only("solve", solveTab()),
    when(() => tab.value === "edit" && !isLocked.value, editTab()),
    only("check", checkTab()),
    only("save", saveTab()),
  );
  const bench = when(() => tab.value !== "watch", make("div", "bench", new Desk().root, panel));
  tab.subscribe(() => (bench.scrollTop = panel.scrollTop = 0));
  const tabs = TABS.map((name) =>
    bind(
      button("", () => goTo(name), icon(ICONS[name]), WORDS[name]),
      () => ({
        ariaCurrent: tab.value === name ? "page" : null,
      }),
    ),
  );
  const ways = [
    button("", () => maker.showModal(), icon(ICONS.new), WORDS.new),
    button("primary", () => opener.showModal(), icon(ICONS.file), WORDS.open),
    button("", showLibrary, icon(ICONS.mazes), WORDS.mazes),
  ];
  addEventListener("keydown", shortcut);
  return [
    make(
      "header",
      "",
      make("h1", "", icon(ICONS.logo), "migong"),
      make("nav", "ways", ...ways, ...switches()),
    ),
    make("nav", "tabs", ...tabs),
    banners(),
    make("main", "", bench, only("watch", watchTab())),
    ...[opener, editor, maker, library],
    make("p", "drop-here", WORDS.dropHere),
    toasts(),
    paper,
  ];
}
