import { inlineBlocksIn } from '../../../measures/structure/inline-blocks.js';
import { advised, grouped } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';
import { inSections } from '../../scopes.js';

const BULK_LINES = 60;

export const largeInlineBlock: Rule = {
  id: 'large-inline-block',
  severity: 'info',
  convention: 'audit',
  docs: {
    summary: 'A code block or table in SKILL.md has 60 lines or more.',
    why: 'Material of that size is for looking things up, yet it is paid for on every use.',
    bad: {
      body: `| Port | Offset |\n| --- | --- |\n${'| Dover | 12 |\n'.repeat(BULK_LINES)}`,
      shown: 'A table of 60 harbours in SKILL.md.',
    },
    good: {
      body: 'When the user names a harbour, look it up in [the corrections](references/harbours.md).',
      files: { 'references/harbours.md': '| Port | Offset |\n| --- | --- |\n| Dover | 12 |' },
    },
  },
  check: inSections((section) =>
    inlineBlocksIn(section)
      .filter(({ lines }) => lines >= BULK_LINES)
      .map(({ kind, lines, at }) => ({
        at,
        ...advised(`This ${kind} has ${grouped(lines)} lines.`, 'Move it to a bundled file and say when to use it.'),
      })),
  ),
};
