// Whether a link that leads nowhere certainly breaks the skill.
import type { Severity } from '../../ids.js';
import type { Section } from '../../markdown/types.js';
import { isCarriedOut, isInProcedure } from '../../measures/intent/carried-out.js';
import { leadInAt } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { lineCountOf } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { lastStartingBy } from '../../text/span.js';
import type { Finding } from '../rule.js';

/** A SKILL.md that is no longer than this leaves the work to its files. */
const LINES_OF_AN_INDEX = 60;
const REQUIRED = phrase`required | must | mandatory | always | before | first`;
const ONLY_POINTS = phrase`see | refer to | for (more | details)`;
const TO_COME = phrase`todo | planned | future`;

/** An error stays one only in SKILL.md, and there only if the agent cannot do without the file. */
export function loweredUnlessNeeded({ severity, file, at }: Finding, skill: Skill): Severity | undefined {
  return severity === 'error' && (file !== undefined || !isNeeded(skill, at.start)) ? 'warning' : undefined;
}

export function isCalledRequired(section: Section, offset: number): boolean {
  const around = [titleWordsOf(section), leadInAt(section, offset), wordsOf(section).around(offset)];
  return around.some((words) => words?.has(REQUIRED));
}

function isNeeded(skill: Skill, at: number): boolean {
  const placed = lastStartingBy(skill.sections, at);
  if (!placed || lineCountOf(skill) <= LINES_OF_AN_INDEX) return true;
  const [section, offset] = [placed.section, at - placed.start];
  const words = wordsOf(section);
  if (words.around(offset).has(TO_COME)) return false;
  if (isCalledRequired(section, offset)) return true;
  const block = lastStartingBy(section.blocks, offset);
  const isStep = !!block && isInProcedure(section, block) && isCarriedOut(section, offset);
  return isStep && !words.before(offset).has(ONLY_POINTS);
}
