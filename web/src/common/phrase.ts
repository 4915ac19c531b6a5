// Words in both languages at once, so that a missing translation does not compile.

/** English, then Chinese. `{name}` is a blank to fill in. */
export type Phrase = readonly [string, string];

export type Blank = Phrase | string | number;

export function phrase(words: Blank): Phrase {
  return typeof words === "object" ? words : [String(words), String(words)];
}

export function fill(template: Phrase, blanks: Record<string, Blank>): Phrase {
  const filled = (language: 0 | 1) =>
    template[language].replace(/\{(\w+)\}/g, (_, name: string) => phrase(blanks[name])[language]);
  return [filled(0), filled(1)];
}

export function joined(parts: Blank[], between: Blank): Phrase {
  const all = (language: 0 | 1) =>
    parts.map((part) => phrase(part)[language]).join(phrase(between)[language]);
  return [all(0), all(1)];
}
