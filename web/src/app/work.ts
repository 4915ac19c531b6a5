// The user's work is a value that is never changed, so undo is a list of them.

import type { Setting, Source, Work } from "../engine/protocol.ts";

/** The settings that choose the ends, which a start or a goal placed by hand overrules. */
const ABOUT_ENDS = ["from", "to", "ends"];

export function newWork(source: Source, settings: Setting[] = []): Work {
  return { source, settings, changes: null, number: 0 };
}

export function textSource(text: string, name = ""): Source {
  return { files: [{ name, bytes: new TextEncoder().encode(text) }], pixels: null };
}

export function valuesOf({ settings }: Work, name: string): string[] {
  return settings.filter((setting) => setting[0] === name).map(([, value]) => value);
}

export function without(work: Work, ...names: string[]): Work {
  return { ...work, settings: work.settings.filter(([name]) => !names.includes(name)) };
}

/** Adds settings, as the engine's remedies are meant to be. */
export function withSettings(work: Work, added: Setting[]): Work {
  const choosesEnds = added.some(([name]) => [...ABOUT_ENDS, "start", "goal"].includes(name));
  const changes =
    work.changes && choosesEnds ? { ...work.changes, starts: [], goals: [] } : work.changes;
  return { ...work, settings: [...work.settings, ...added], changes };
}

export function withValues(work: Work, name: string, values: string[]): Work {
  return withSettings(
    without(work, name),
    values.map((value) => [name, value]),
  );
}

export function withChanges(work: Work, changes: NonNullable<Work["changes"]>): Work {
  const hasBoth = changes.starts.length > 0 && changes.goals.length > 0;
  const overruled = hasBoth
    ? ABOUT_ENDS
    : changes.starts.length > 0
      ? ["from"]
      : changes.goals.length > 0
        ? ["to"]
        : [];
  return { ...without(work, ...overruled), changes };
}
