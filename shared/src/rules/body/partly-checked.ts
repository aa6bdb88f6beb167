import { LIMITS } from '../../limits.js';
import { blockCommandsOf, scriptCommandsOf } from '../../measures/code/commands.js';
import type { Command } from '../../measures/code/shell.js';
import { isInstructions } from '../../measures/references/roles.js';
import { isTooLargeToParse } from '../../measures/scripts/program.js';
import { usesOf } from '../../measures/scripts/uses.js';
import type { Document } from '../../skill/document.js';
import { suppressionsOf } from '../../suppressions.js';
import { lineAround, shift } from '../../text/span.js';
import { grouped } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles } from '../scopes.js';

export const partlyChecked: Rule = {
  id: 'partly-checked',
  severity: 'warning',
  docs: {
    summary: 'A file has more sections, shell commands or suppression comments than Skillgauge reads.',
    why: `The limits are ${grouped(LIMITS.sections)} sections and ${LIMITS.suppressions} suppressions in a file, and ${grouped(LIMITS.commands)} commands in a script or section. A script is parsed up to ${grouped(LIMITS.scriptChars)} characters, and ${grouped(LIMITS.substitutions)} substitutions or here-documents of a shell. Only generated text reaches them. The safety rules still read all of it.`,
    bad: {
      body: '## High water\n'.repeat(LIMITS.sections + 1),
      shown: 'A SKILL.md with a heading for each tide of ten years.',
    },
    good: { shown: 'A short SKILL.md that says when to read the table in assets/.' },
  },
  *check(skill) {
    yield* extraSections(skill);
    if (mayHoldTooManyCommands(skill))
      for (const { section, start } of skill.sections) yield* extraCommands(blockCommandsOf(section), start);
    yield* inPages(skill);
    yield* inScripts(skill);
    for (const { script } of usesOf(skill)) {
      if (!isTooLargeToParse(script)) continue;
      const message = 'This script is too large to parse, so its syntax, imports and options are not checked.';
      yield { file: script.path, at: { start: 0, end: 1 }, severity: 'info', message };
    }
    for (const { file, start, end, isPastLimit } of suppressionsOf(skill)) {
      if (!isPastLimit) continue;
      const message = `This file has more than ${LIMITS.suppressions} suppressions, so from here on they silence nothing. Switch the rule off in the config instead.`;
      yield { file, at: { start, end }, message };
    }
  },
};

const inPages = inBundledFiles(extraSections, isInstructions);
const inScripts = inBundledFiles((document, file) =>
  mayHoldTooManyCommands(document) ? extraCommands(scriptCommandsOf(file), 0) : [],
);

function extraSections({ sections, text }: Document): Finding[] {
  const first = sections[LIMITS.sections];
  if (!first) return [];
  const message = `This file has more than ${grouped(LIMITS.sections)} sections, so from here on it is checked as one. Split it.`;
  return [{ at: lineAround(text, first.start), message }];
}

function extraCommands(commands: readonly Command[], start: number): Finding[] {
  const first = commands[LIMITS.commands];
  if (!first) return [];
  const message = `More than ${grouped(LIMITS.commands)} commands follow each other, so from here on the programs that they need may go unchecked. Split them up.`;
  return [{ at: shift(first.programAt, start), message }];
}

/** Spares the parse: a command takes a character, and so does what ends it. */
function mayHoldTooManyCommands({ text }: Document): boolean {
  return text.length > 2 * LIMITS.commands;
}
