// Starts the app on an example, and then takes up the work of a link or of the last visit.

import { spoken } from "../common/dom.ts";
import { fromBase64, gunzip } from "../common/packet.ts";
import { preferences } from "../common/preferences.ts";
import { Engine } from "../engine/engine.ts";
import type { Work } from "../engine/protocol.ts";
import { EXAMPLES } from "./examples.ts";
import { linkedWork, Shelf } from "./keeping.ts";
import { Session } from "./session.ts";
import { shell } from "./shell.ts";
import { toast, toasts } from "./toast.ts";
import { WORDS } from "./words.ts";

function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** The language and colours outlast a reload once they have been switched, if storage allows. */
function keepPreferences(): void {
  const KEY = "migong preferences v1";
  try {
    const [language, colours] = localStorage.getItem(KEY)?.split(" ") ?? [];
    if (language === "en" || language === "zh")
      preferences.set({ language, isDark: colours === "dark" });
    preferences.onChange(() =>
      localStorage.setItem(KEY, `${preferences.language} ${preferences.isDark ? "dark" : "light"}`),
    );
  } catch {
    // They then follow the browser.
  }
}

/** The work in the address. It is taken out, so that a reload keeps what is done to it. */
async function takeLink(session: Session): Promise<Work | undefined> {
  const fragment = location.hash;
  if (fragment) history.replaceState(null, "", location.href.split("#")[0]);
  return linkedWork(fragment).catch((error) => void session.report(error));
}

function keepWork(session: Session, shelf: Shelf): void {
  let [kept, hasWarned] = [session.shown?.work, false];
  session.onChange(() => {
    if (!session.shown || session.shown.work === kept) return;
    kept = session.shown.work;
    void shelf.save(kept).then((isKept) => {
      if (!isKept && !hasWarned) toast(WORDS.notKept);
      hasWarned ||= !isKept;
    });
  });
}

keepPreferences();
const entitle = () => (document.title = spoken(WORDS.title));
preferences.onChange(entitle);
entitle();

const session = new Session(
  new Engine(embedded("worker"), await gunzip(fromBase64(embedded("engine")))),
);
const shelf = new Shelf();
const [saved] = await Promise.all([shelf.load(), session.propose(EXAMPLES[0].work)]);
if (session.shown) {
  document.body.replaceChildren(...shell(session, session.shown), toasts(session));
  session.complain(undefined);
  keepWork(session, shelf);
  const linked = await takeLink(session);
  const { trouble } = session;
  // The last visit's work comes first even so, for undo to go back to.
  if (saved) await session.propose(saved);
  if (linked) await session.propose(linked);
  if (trouble) session.complain(trouble);
  addEventListener(
    "hashchange",
    () => void takeLink(session).then((work) => work && session.propose(work)),
  );
  document.body.dataset.ready = "";
}
