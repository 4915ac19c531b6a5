// Shows the engine's messages. Each setting that one names is a button, there in the sentence.
//
// The engine writes a setting as U+E000, its name, any `=` and value, and U+E001, so that the app
// can call it what its own control is called.

import { button, make, spoken } from "../common/dom.ts";
import { fill, joined, type Phrase } from "../common/phrase.ts";
import type { Saying, Setting } from "../engine/protocol.ts";
import { FIELDS } from "./fields.ts";
import { adjust, inHand } from "./session.ts";
import { goTo, showsWalls } from "./view.ts";
import { WORDS } from "./words.ts";
import { valuesOf, withSettings } from "./work.ts";

const SETTING = /\ue000([\w-]+)=?(.*?)\ue001/g;
const SETTINGS = /(\ue000[^\ue001]*\ue001(?: \+ \ue000[^\ue001]*\ue001)*)/;

/** The flags whose work another control does. */
const STAND_INS: Partial<Record<string, Setting>> = {
  "cell-count": ["print", "cell-count"],
  clearance: ["radius", ""],
  "walls-output": ["show-walls", ""],
};

export function nameSetting(name: string, value: string): Phrase {
  const field = FIELDS.find((field) => field.name === name);
  const title = field?.title ?? (name === "show-walls" ? WORDS.showWalls : ([name, name] as const));
  // A value that is not among the choices is the default, which stands first.
  const choices = field?.kind === "choice" ? field.choices : [];
  const chosen = (choices.find((it) => it[0] === value) ?? choices.at(0))?.[1];
  return value === "" ? title : fill(WORDS.setTo, { title, value: chosen ?? value });
}

function settingsIn(text: string): Setting[] {
  return [...text.matchAll(SETTING)].map(([, name, value]) => STAND_INS[name] ?? [name, value]);
}

function capitalised(text: string): string {
  return text.replace(/^[a-z](?=[a-z ])/, (letter) => letter.toUpperCase());
}

/** The engine's text as a sentence of the app's, without buttons. */
export function worded(text: Phrase): Phrase {
  const inLanguage = (language: 0 | 1) =>
    capitalised(text[language]).replace(
      SETTING,
      (it) => `“${nameSetting(...settingsIn(it)[0])[language]}”`,
    );
  return [inLanguage(0), inLanguage(1)];
}

/** Brings the control of a setting into sight, and gives it the keys. */
export function reveal(name: string): void {
  goTo("solve");
  const control = document.querySelector<HTMLElement>(`.panel [name="${name}"]`);
  control?.closest("details")?.toggleAttribute("open", true);
  control?.scrollIntoView({ block: "center" });
  control?.focus();
}

/** It applies a remedy, or a value that is new. Otherwise it leads to the setting's control. */
function settingsButton(settings: Setting[], remedies: Setting[][]): HTMLElement {
  const [[name, value]] = settings;
  const isRemedy = remedies.some((it) => JSON.stringify(it) === JSON.stringify(settings));
  const applies = isRemedy || (value !== "" && !valuesOf(inHand.peek(), name).includes(value));
  const act = () => {
    if (name === "show-walls") showsWalls.value = true;
    else if (applies) adjust(withSettings(inHand.value, settings));
    else reveal(name);
  };
  const words = joined(
    settings.map((it) => nameSetting(...it)),
    " · ",
  );
  return button(applies ? "remedy" : "mention", act, words);
}

/** It is in the reader's present language, so it belongs in something `live`. */
export function showSaying({ text, quote, remedies }: Saying): HTMLElement {
  const pieces = capitalised(spoken(text)).split(SETTINGS);
  const words = pieces.map((it, at) =>
    at % 2 ? settingsButton(settingsIn(it), remedies) : new Text(it),
  );
  const root = make("div", "saying", make("p", "", ...words));
  if (quote) root.append(make("pre", "", quote[0], make("mark", "", quote[1] || " "), quote[2]));
  return root;
}
