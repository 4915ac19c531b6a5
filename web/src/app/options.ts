// Controls for settings. Each shows the work in hand, and changes it as soon as it is set.

import { computed, effect } from "@preact/signals-core";

import { button, input, label, make, option } from "../common/dom.ts";
import { fill } from "../common/phrase.ts";
import type { Field, Group } from "./fields.ts";
import { live } from "./reactive.ts";
import { nameSetting } from "./sayings.ts";
import { adjust, inHand, lastSet, project } from "./session.ts";
import { WORDS } from "./words.ts";
import { valuesOf, without, withValues } from "./work.ts";

/** The values that were typed in a field of this kind. */
function valuesIn(text: string, kind: Field["kind"]): string[] {
  if (kind === "positions") {
    const closedUp = text.trim().replace(/\s*[,，]\s*/g, ",");
    // Without a comma, the spaces part the numbers of one position.
    const all = /[,(]/.test(closedUp) ? closedUp.match(/\([^)]*\)|[^\s;,(][^\s;(]*/g) : [closedUp];
    return (all ?? []).filter(Boolean).map((it) => it.replace(/(?<=\d)\s+(?=[\d-])/g, ","));
  }
  // A lone space is itself a symbol.
  return (kind === "list" && text.trim() ? text.split(/\s+/) : [text]).filter(Boolean);
}

function controlOf(field: Field): HTMLInputElement | HTMLSelectElement {
  if (field.kind === "choice")
    return make("select", "", ...field.choices.map((it) => option(...it)));
  if (field.kind === "switch") return input({ type: "checkbox" });
  const inputMode = field.kind === "number" ? "decimal" : "text";
  return input({ placeholder: field.example, inputMode, autocapitalize: "off", spellcheck: false });
}

export function control(field: Field): HTMLElement {
  const [element, { name, kind }] = [controlOf(field), field];
  element.name = name;
  element.addEventListener("change", () => {
    const ticked = "checked" in element && element.checked ? [""] : [];
    const values = kind === "switch" ? ticked : valuesIn(element.value, kind);
    adjust(withValues(inHand.value, name, values), name);
  });
  // Only a change of the setting is shown, so that an answer can't wipe what is being typed.
  computed(() => JSON.stringify([project.value.id, valuesOf(inHand.value, name)])).subscribe(() => {
    const values = valuesOf(inHand.value, name);
    Object.assign(
      element,
      kind === "switch" ? { checked: values.length > 0 } : { value: values.join(" ") },
    );
    if ("selectedIndex" in element && element.selectedIndex < 0) element.selectedIndex = 0;
  });
  return make("label", `field ${kind}`, field.title, element);
}

/** While `isCaused`, `message` stands under the control that was last set, and otherwise after `home`. */
export function underItsField(
  message: HTMLElement,
  home: HTMLElement,
  isCaused: () => unknown,
): void {
  effect(() => {
    const name = isCaused() ? lastSet.value : undefined;
    const field = name ? document.querySelector(`.field:has([name="${name}"])`) : null;
    (field ?? home).after(message);
    if (field) requestAnimationFrame(() => message.scrollIntoView({ block: "nearest" }));
  });
}

/** A group that opens on demand. */
export function folded({ title, fields }: Group): HTMLDetailsElement {
  return make("details", "", make("summary", "", title), ...fields.map(control));
}

/** Every setting in force, each a button that takes it off. */
export function inForce(): HTMLElement {
  const chip = ([name, value]: [string, string]) => {
    const [setting, remove] = [nameSetting(name, value), () => adjust(without(inHand.value, name))];
    return label(button("tag", remove, setting, "×"), fill(WORDS.remove, { setting }));
  };
  return live(
    make("div", "row in-force"),
    () => inHand.value.settings,
    (all) => all.map(chip),
  );
}
