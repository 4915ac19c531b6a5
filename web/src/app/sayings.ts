// Shows the engine's messages, with their remedies as buttons.
//
// The engine writes a setting as U+E000, its name, any `=` and value, and U+E001, so that the app
// can call it what its own control is called.

import { button, make } from "../common/dom.ts";
import { fill, joined, type Phrase } from "../common/phrase.ts";
import type { Saying, Setting } from "../engine/protocol.ts";
import { FIELDS } from "./fields.ts";
import { WORDS } from "./words.ts";

/** The buttons that do the work of a flag. */
const BUTTONS: Partial<Record<string, Phrase>> = {
  "walls-output": WORDS.showWalls,
  "input-format": ["Format", "格式"],
};

export function nameSetting(name: string, value: string): Phrase {
  const field = FIELDS.find((field) => field.name === name);
  const title = field?.title ?? BUTTONS[name] ?? ([name, name] as const);
  const chosen =
    field?.kind === "choice" ? field.choices.find((it) => it[0] === value)?.[1] : undefined;
  return value === "" ? title : fill(WORDS.setTo, { title, value: chosen ?? value });
}

/** The engine's text as a sentence of the app's. */
export function worded(text: Phrase): Phrase {
  const inLanguage = (language: 0 | 1) =>
    text[language]
      .replace(
        /\ue000([\w-]+)=?(.*?)\ue001/g,
        (_, name: string, value: string) => `“${nameSetting(name, value)[language]}”`,
      )
      .replace(/^[a-z](?=[a-z ])/, (letter) => letter.toUpperCase());
  return [inLanguage(0), inLanguage(1)];
}

export function showSaying(
  { text, quote, remedies }: Saying,
  apply?: (remedy: Setting[]) => void,
): HTMLElement {
  const root = make("div", "saying", make("p", "", worded(text)));
  if (quote) root.append(make("pre", "", quote[0], make("mark", "", quote[1] || " "), quote[2]));
  if (apply && remedies.length > 0) {
    const buttons = remedies.map((remedy) =>
      button(
        "remedy",
        () => apply(remedy),
        joined(
          remedy.map((it) => nameSetting(...it)),
          " · ",
        ),
      ),
    );
    root.append(make("div", "row", ...buttons));
  }
  return root;
}
