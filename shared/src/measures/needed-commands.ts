import type { Skill } from '../skill/skill.js';
import { matchSpan, type Span } from '../text/span.js';
import { shellSourcesOf } from './shell-sources.js';

/** A program that the skill expects on PATH, at its first use. */
export interface NeededCommand {
  readonly name: string;
  readonly at: Span;
  readonly file?: string;
}

const PROBED = /(?<=\b(?:command -v|which) )[a-z][\w.+-]{0,40}/g;

export function neededCommandsOf(skill: Skill): NeededCommand[] {
  return shellSourcesOf(skill).flatMap(({ text, start, file }) =>
    Array.from(text.matchAll(PROBED), (match) => ({ name: match[0], at: matchSpan(match, start), file })),
  );
}
