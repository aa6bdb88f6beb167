import { nameAsYaml, nameProblem } from '../../hosts/names.js';
import { plainTitleOf } from '../../prose/plain.js';
import { isInCode } from '../../skill/document.js';
import type { Cursor, Suggestion, Suggestions } from './suggestion.js';

const SECTIONS: Readonly<Record<string, string>> = {
  'When to use':
    '- [TODO: a request that calls for this skill]\n\nNot for [TODO: the nearest thing that it does not do].',
  Workflow: '1. [TODO: the first step]\n2. [TODO: the next step]\n3. Check that [TODO: what shows that it worked].',
  Decisions: '| When | Do | Because |\n| --- | --- | --- |\n| [TODO: a situation] | [TODO: the choice] | [TODO: why] |',
  'Anti-patterns': '- Never [TODO: a mistake that looks right], because [TODO: what it breaks].',
  Examples: 'Request: [TODO: what the user says]\n\nResult: [TODO: what a good answer holds]',
  'Output format': '```text\n[TODO: the shape of the answer]\n```',
  Troubleshooting: '- If [TODO: an error or a symptom], [TODO: how to recover].',
  References: '- Read [TODO: a link to a bundled file] when [TODO: the situation that calls for it].',
};

/** On an empty line or in a new heading: the usual sections that the skill lacks. */
export function completeSection({ skill, offset, before, after }: Cursor): Suggestions | undefined {
  if (after.trim() || !/^(?:#{1,2}|## [\w -]*)?$/.test(before) || isInCode(skill, offset)) return undefined;
  const present = skill.sections.map(({ section }) => plainTitleOf(section).toLowerCase());
  const items = Object.entries(SECTIONS)
    .filter(([title]) => !present.includes(title.toLowerCase()))
    .map(([title, body]): Suggestion => {
      const text = `## ${title}\n\n${body}\n`;
      return { kind: 'snippet', label: `## ${title}`, documentation: text, text };
    });
  return { typed: before, items };
}

/** At the top of a file that has none. */
export function completeFrontmatterBlock({ skill, offset, before, after }: Cursor): Suggestions | undefined {
  if (offset !== before.length || after || !/^-{0,2}$/.test(before) || skill.frontmatter.open) return undefined;
  const name = skill.folder && !nameProblem(skill.folder) ? nameAsYaml(skill.folder) : '[TODO: name]';
  const text = `---\nname: ${name}\ndescription: "[TODO: what it does]. Use when [TODO: what calls for it]."\n---\n`;
  return { typed: before, items: [{ kind: 'snippet', label: '--- frontmatter', documentation: text, text }] };
}
