// The banner that says why something was refused, and offers ways to put it right.

import { button, iconButton, make } from "../common/dom.ts";
import { ICONS } from "./icons.ts";
import type { Opener } from "./opener.ts";
import { showSaying } from "./sayings.ts";
import type { Session, Trouble } from "./session.ts";
import { textOf } from "./sources.ts";
import { WORDS } from "./words.ts";
import { withSettings } from "./work.ts";

export function troubleBanner(
  session: Session,
  opener: Opener,
  showOptions: () => void,
): HTMLElement {
  const root = Object.assign(make("section", "trouble"), { hidden: true, role: "alert" });
  let shown: Trouble | undefined;
  session.onChange(() => {
    if (shown === session.trouble) return;
    shown = session.trouble;
    root.hidden = !shown;
    if (!shown) return;
    const { saying, work } = shown;
    const body = showSaying(
      saying,
      work && ((remedy) => void session.propose(withSettings(work, remedy))),
    );
    const isNew = work !== undefined && work.source !== session.shown?.work.source;
    if (work) body.prepend(make("h2", "", isNew ? WORDS.notOpened : WORDS.notApplied));
    if (isNew) {
      const [text, row] = [
        textOf(work.source),
        body.querySelector(".row") ?? body.appendChild(make("div", "row")),
      ];
      if (text !== undefined)
        row.append(button("", () => opener.show({ work, text }), WORDS.editText));
      row.append(button("", showOptions, WORDS.options));
    }
    root.replaceChildren(
      body,
      iconButton(ICONS.close, WORDS.close, () => session.complain(undefined)),
    );
  });
  return root;
}
