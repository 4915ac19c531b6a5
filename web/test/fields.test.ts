// The app's fields, against the table of settings.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { FIELDS } from "../src/app/fields.ts";

const TABLE = JSON.parse(
  readFileSync("../crates/migong-problem/tests/settings.json", "utf8"),
) as Record<string, { kind: string; choices: string[] }>;

/** The settings that have no field, since a tab does their job or only the command needs them. */
const ELSEWHERE = "clearance versus by paths all-paths no-path cell-count".split(" ");
/** A field's first choice is to leave the setting unset, which stands for these. */
const DEFAULTS = ["auto", "sqrt2", "step", "path", "enter"];
/** The controls that suit each kind. Few texts have a meaning for some, which are then listed. */
const CONTROLS: Record<string, string[]> = {
  count: ["number"],
  text: ["text", "choice"],
  list: ["list", "text", "positions"],
};

test("each setting has one field, of its kind and with its choices", () => {
  const names = [...FIELDS.map(({ name }) => name), ...ELSEWHERE];
  assert.deepEqual(names.sort(), Object.keys(TABLE).sort());
  for (const field of FIELDS) {
    const { kind, choices } = TABLE[field.name];
    assert.ok((CONTROLS[kind] ?? [kind]).includes(field.kind), field.name);
    if (kind !== "choice" || field.kind !== "choice") continue;
    const offered = field.choices.slice(1).map(([value]) => value);
    const wanted = choices.filter((choice) => !DEFAULTS.includes(choice));
    assert.deepEqual(offered.sort(), wanted.sort(), field.name);
  }
});
