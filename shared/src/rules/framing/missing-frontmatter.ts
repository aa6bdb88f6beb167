import { DESCRIPTION_LIMIT } from '../../hosts/fields.js';
import { nameFrom } from '../../hosts/names.js';
import { insert, replace } from '../../text/edits.js';
import { lineAround } from '../../text/span.js';
import { headerRule, severityOf } from '../header.js';
import type { Fix } from '../rule.js';
import { quoted } from '../yaml/quoting.js';
import { isForOwnLoader, isPageOfProject, isWithinSkill } from './pages.js';

/** Fields at the top of the file, perhaps below a line that was meant to open them. */
const BARE_FIELDS = /^(\uFEFF?)(\n*(?:--|[—–]{1,3}-{0,2}|\*\*\*|___) *\n|\n*)(?=(?:name|description):)/;
const FIRST_SENTENCES = /^\p{L}[^\n]*/mu;
const LOOKED_AT = 2_000;

export const missingFrontmatter = headerRule({
  id: 'missing-frontmatter',
  severity: 'error',
  needs: 'library',
  docs: {
    summary: 'The file is empty, or does not start with frontmatter.',
    why: "The name and description between two `---` lines are all that a host shows the model. Without them most hosts do not take the file for a skill. It is a warning where every target host still loads it, as Claude Code does. A page within another skill, or among a project's documentation, gets info. So do a lower-case `skill.md` among a program's source, and the skills of a program that has no plugin, when none of them has frontmatter.",
    bad: { text: '# Tide tables\n\nReads tide tables. Use when the user plans a launch.\n' },
    good: {
      text: '---\nname: tide-tables\ndescription: Reads tide tables. Use when the user plans a launch.\n---\n\n# Tide tables\n\nRead the table.\n',
    },
  },
  *check(header, taken) {
    const { frontmatter, text, hasBody, folder, bundle, harm } = header;
    if (frontmatter.open) return;
    const bare = BARE_FIELDS.exec(text);
    const isWithin = isWithinSkill(bundle);
    const orRename = isWithin ? ' If it is a page of the skill above it, rename it.' : '';
    const harmed = harm(['frontmatter', 'missing']);
    // Fields that were written are lost, whichever host loads the rest.
    const severity = bare || !hasBody ? 'error' : severityOf(harmed, 'error');
    yield {
      at: lineAround(text, 0),
      severity: !bare && (isWithin || isPageOfProject(header) || isForOwnLoader(bundle)) ? 'info' : severity,
      problem: hasBody ? `This file has no ${bare ? 'opening "---"' : 'frontmatter'}.` : 'This file is empty.',
      harm: harmed,
      advice: bare
        ? 'Put the fields between two "---" lines.'
        : `Start it with a name and a description between two "---" lines.${orRename}`,
      fixes: bare ? [opening(bare)] : draft(text, frontmatter.bodyStart, nameFrom(folder ?? '', taken)),
    };
  },
});

function opening([lead, mark = '']: RegExpExecArray): Fix {
  const edits: Fix['edits'] = () => [replace({ start: mark.length, end: lead.length }, '---\n')];
  return { title: 'Open the frontmatter', safe: false, edits };
}

/** The body's first sentences stand in for a description until the author writes one. */
function draft(text: string, start: number, name: string | undefined): Fix[] {
  const [first] = FIRST_SENTENCES.exec(text.slice(0, LOOKED_AT).split('```', 1)[0] ?? '') ?? [];
  if (!name || !first || first.length > DESCRIPTION_LIMIT || first.includes('---')) return [];
  const fields = `---\nname: ${name}\ndescription: ${quoted([first.trim()])}\n---\n\n`;
  return [
    { title: 'Add frontmatter, described by the first paragraph', safe: false, edits: () => [insert(start, fields)] },
  ];
}
