import type { Section } from '../../markdown/types.js';
import { isMentioned } from '../../measures/mentions.js';
import { proseOf } from '../../measures/prose.js';
import { isInstructions } from '../../measures/references/roles.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { anyOf } from '../../text/pattern.js';
import { matchSpan, slice, type Span } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles, inSections } from '../scopes.js';

const HINT = /TODO|FIXME|TBD|PLACEHOLDER|[Ll]orem ipsum|Replace with|Insert instructions|goes here/;
const BRACKETED = /\[(?:TODO|FIXME|TBD|PLACEHOLDER)(?:[: ][^\]\n]{1,400}\]?|\])(?![([])/;
const LINE_START = /(?<=^[ >]{0,16}(?:[-*+] |\d{1,3}\. |#{1,6} )?(?:\*\*)?)/;
const NOTE = new RegExp(
  `(?=[TF])${LINE_START.source}(?:(?:TODO|FIXME|TBD)(?:\\([\\w@-]{1,40}\\))?:.{0,400}|(?:TODO|TBD)\\.?$)`,
);
const STARTER_TEXT =
  /\b[Ll]orem ipsum dolor\b|Replace with (?:a )?description of the skill|Insert instructions below|\b(?:[Yy]our )?(?:[Dd]escription|[Ii]nstructions|[Cc]ontent) goes here\b/;
const PLACEHOLDER = anyOf([BRACKETED, NOTE, STARTER_TEXT], 'gm');
const IN_FIELD = anyOf(
  [BRACKETED, /(?<=^[\w-]{1,40}: ["']?)(?:TODO|FIXME|TBD)(?::.{0,400}| - .{0,400}|["']?$)/, STARTER_TEXT],
  'gm',
);

export const leftoverPlaceholder: Rule = {
  id: 'leftover-placeholder',
  severity: 'warning',
  docs: {
    summary: 'Text from a template was never filled in.',
    why: 'The agent takes it for part of the instructions, and guesses at what is missing.',
    bad: { body: '# Tide tables\n\n[TODO: describe the margin for spring tides]' },
    good: { body: '# Tide tables\n\nAt spring tides, leave an hour of margin.' },
  },
  check: (skill) => [...inFrontmatter(skill.frontmatter), ...inBody(skill), ...inReferences(skill)],
};

const inFrontmatter = memoize(({ text }: Frontmatter): Finding[] =>
  HINT.test(text) ? Array.from(text.matchAll(IN_FIELD), (match) => findingAt(matchSpan(match), text)) : [],
);

const inBody = inSections(function* (section: Section) {
  if (!HINT.test(section.text)) return;
  for (const match of proseOf(section).matchAll(PLACEHOLDER)) {
    const isBlank = match[0].startsWith('[TODO: ');
    if (isBlank || !isMentioned(section, match.index)) yield findingAt(matchSpan(match), section.text);
  }
});

const inReferences = inBundledFiles((document, { path }) => (isInstructions(path) ? inBody(document) : []));

function findingAt(at: Span, text: string): Finding {
  return { at, message: `"${excerpt(slice(text, at))}" is a placeholder. Write the real text, or remove it.` };
}
