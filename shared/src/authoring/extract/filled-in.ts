// A host fills in variables and runs commands only in SKILL.md. In a reference file they are plain text.
import type { Report } from '../../analyze.js';
import { VARIABLES } from '../../hosts/variables.js';
import { substitutionsOf } from '../../measures/portability/substitutions.js';
import { accidentalArgument } from '../../rules/portability/accidental-argument.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { literally, spansOf } from '../../text/pattern.js';
import { contains, shift, type Span } from '../../text/span.js';

/** The first such thing in a span of SKILL.md. */
export function filledInWithin({ skill, context, findingsOf }: Report, span: Span): Span | undefined {
  const declared = [fieldOf(skill.frontmatter, 'arguments')?.value].flat();
  const names = declared.flatMap((each) => (typeof each === 'string' ? (each.match(/\w+/g) ?? []) : []));
  const forms = [...VARIABLES.map(({ text }) => literally(text)), ...names.map((name) => `\\$${name}\\b`), '```!$'];
  const variables = spansOf(skill.text, new RegExp(`(?<!\\\\)(?:${forms.join('|')})`, 'gm'));

  // A price or a shell's own `$1` is better off where nothing replaces it.
  const accidents = findingsOf(accidentalArgument);
  const substitutions = skill.sections.flatMap(({ section, start }) =>
    substitutionsOf(section)
      .filter(({ kind, block }) => {
        const isAccident = block && accidents.some(({ at }) => contains(block, at.start - start));
        return kind === 'command' || (context.targets.includes('claude-code') && !isAccident);
      })
      .map((each) => shift(each, start)),
  );
  return [...variables, ...substitutions].sort((a, b) => a.start - b.start).find(({ start }) => contains(span, start));
}
