// One of the user's mazes, with its own history.

import type { Source, Work } from "../engine/protocol.ts";

/** Undo keeps this many changes, and as many earlier files as hold this many bytes. */
const MOST_UNDONE = 500;
const MOST_KEPT_BYTES = 200e6;

export interface Project {
  id: string;
  /** What its copies in other tabs share. That of an exercise is its link's fragment. */
  origin: string;
  name: string;
  /** Each state of the work, and the place of the present one. Those after it were undone. */
  steps: Work[];
  at: number;
  /** Whether the answer is kept back until it is asked for, as in an exercise. */
  hidesAnswer: boolean;
}

export function uniqueName(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function newProject(name: string, work: Work, hidesAnswer = false): Project {
  return { id: uniqueName(), origin: uniqueName(), name, steps: [work], at: 0, hidesAnswer };
}

export function present({ steps, at }: Project): Work {
  return steps[at];
}

export function sourcesOf(steps: Work[]): Source[] {
  return [...new Set(steps.map(({ source }) => source))];
}

/** With `work` as a new step. */
export function advanced(project: Project, work: Work): Project {
  const earlier = project.steps.slice(0, project.at + 1).slice(-MOST_UNDONE);
  const files = () => sourcesOf(earlier).flatMap((source) => source.files);
  const bytes = () => files().reduce((sum, file) => sum + file.bytes.length, 0);
  while (earlier.length > 1 && bytes() > MOST_KEPT_BYTES) earlier.shift();
  return { ...project, steps: [...earlier, work], at: earlier.length };
}

/** With `work` in place of the present step. If that leads back to the one before, it is no step. */
export function amended(project: Project, work: Work): Project {
  const steps = project.steps.slice(0, project.at);
  if (steps.at(-1) !== work) steps.push(work);
  return { ...project, steps, at: steps.length - 1 };
}
