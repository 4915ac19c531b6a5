// Controls for settings. Each shows the work in hand, and proposes a change as soon as it is made.

import { button, label, make, option } from "../common/dom.ts";
import { fill } from "../common/phrase.ts";
import { type Field, type Group } from "./fields.ts";
import { nameSetting } from "./sayings.ts";
import type { Session } from "./session.ts";
import { WORDS } from "./words.ts";
import { valuesOf, without, withValues } from "./work.ts";

export function control(session: Session, field: Field): HTMLElement {
  const input = field.kind === "choice" ? make("select") : make("input");
  input.name = field.name;
  if (field.kind === "choice") input.append(...field.choices.map((it) => option(...it)));
  else if (field.kind === "switch") input.setAttribute("type", "checkbox");
  else {
    const inputMode = field.kind === "number" ? "decimal" : "text";
    Object.assign(input, {
      placeholder: field.example,
      inputMode,
      autocapitalize: "off",
      spellcheck: false,
    });
  }
  const values = (): string[] => {
    if (input instanceof HTMLInputElement && field.kind === "switch")
      return input.checked ? [""] : [];
    // A lone space is itself a symbol.
    const words =
      field.kind === "list" && input.value.trim() ? input.value.split(/\s+/) : [input.value];
    return words.filter((word) => word !== "");
  };
  input.addEventListener("change", () => {
    if (session.inHand) void session.propose(withValues(session.inHand, field.name, values()));
  });
  let shown = "";
  session.onChange(() => {
    const set = session.inHand ? valuesOf(session.inHand, field.name) : [];
    const text = (field.kind === "list" ? set : set.slice(-1)).join(" ");
    if (field.kind === "switch") Object.assign(input, { checked: set.length > 0 });
    // An answer that arrives while the user types must not wipe the field.
    else if (text !== shown || input !== document.activeElement) input.value = text;
    shown = text;
  });
  return make("label", `field ${field.kind}`, field.title, input);
}

/** A group that opens on demand. */
export function folded(session: Session, { title, fields }: Group): HTMLDetailsElement {
  return make(
    "details",
    "",
    make("summary", "", title),
    ...fields.map((field) => control(session, field)),
  );
}

/** Every setting in force, each a button that takes it off. */
export function inForce(session: Session): HTMLElement {
  const root = make("div", "row in-force");
  session.onChange(() => {
    const { settings = [] } = session.inHand ?? {};
    const chips = settings.map(([name, value]) => {
      const remove = () => session.inHand && void session.propose(without(session.inHand, name));
      const setting = nameSetting(name, value);
      return label(button("tag", remove, setting, "×"), fill(WORDS.remove, { setting }));
    });
    root.replaceChildren(...chips);
    root.hidden = chips.length === 0;
  });
  return root;
}
