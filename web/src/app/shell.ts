// Lays out the app: its heading, its tabs, and the maze beside them.

import { button, icon, isTyping, make } from "../common/dom.ts";
import { preferences } from "../common/preferences.ts";
import { switches } from "../common/switches.ts";
import { Desk } from "./desk.ts";
import { ICONS } from "./icons.ts";
import { Opener } from "./opener.ts";
import type { Outcome, Session } from "./session.ts";
import { checkTab } from "./tabs/check.ts";
import { editTab } from "./tabs/edit.ts";
import { saveTab } from "./tabs/save.ts";
import { solveTab } from "./tabs/solve.ts";
import type { Tab } from "./tabs/tab.ts";
import { watchTab } from "./tabs/watch.ts";
import { troubleBanner } from "./trouble.ts";
import { WORDS } from "./words.ts";

const NAMES = ["solve", "edit", "watch", "check", "save"] as const;
type Name = (typeof NAMES)[number];

/** The parts of the document's body, for a session whose first maze is `first`. */
export function shell(session: Session, first: Outcome): HTMLElement[] {
  const [desk, opener, paper] = [
    new Desk(session, first),
    new Opener(session),
    make("div", "paper"),
  ];
  const solve = solveTab(desk, opener);
  const tabs: Record<Name, Tab> = {
    solve,
    edit: editTab(desk, opener),
    watch: watchTab(session),
    check: checkTab(desk),
    save: { ...saveTab(session, paper), enter: () => (desk.tool = "look") },
  };
  const panel = make(
    "section",
    "panel",
    ...NAMES.filter((name) => name !== "watch").map((name) => tabs[name].root),
  );
  const bench = make("div", "bench", desk.root, panel);
  const buttons = NAMES.map((name) =>
    button("", () => select(name), icon(ICONS[name]), WORDS[name]),
  );
  let selected: Name = "solve";
  const select = (chosen: Name) => {
    tabs[selected].leave?.();
    selected = chosen;
    NAMES.forEach((name, at) => {
      tabs[name].root.hidden = name !== chosen;
      buttons[at].ariaCurrent = name === chosen ? "page" : null;
    });
    bench.hidden = chosen === "watch";
    bench.scrollTop = panel.scrollTop = 0;
    tabs[chosen].enter?.();
  };
  select("solve");

  let { source } = first.work;
  session.onChange(() => {
    if (!session.shown || session.shown.work.source === source) return;
    source = session.shown.work.source;
    select("solve");
  });
  preferences.onChange(() => desk.redraw());
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event.target) || !/^[zy]$/.test(key)) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) session.undo();
    else session.redo();
  });

  const open = button("primary open", () => opener.show(), icon(ICONS.open), WORDS.open);
  const showOptions = () => {
    select("solve");
    solve.showOptions();
  };
  return [
    make(
      "header",
      "",
      make("h1", "", icon(ICONS.logo), "migong"),
      make("nav", "", open, ...switches()),
    ),
    make("nav", "tabs", ...buttons),
    troubleBanner(session, opener, showOptions),
    make("main", "", bench, tabs.watch.root),
    opener.root,
    make("p", "drop-here", WORDS.dropHere),
    paper,
  ];
}
