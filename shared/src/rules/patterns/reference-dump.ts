import type { Section } from '../../markdown/types.js';
import { statementsOf, WORDS_PER_CODE_LINE } from '../../measures/statements.js';
import { lineCountOf } from '../../skill/document.js';
import { sum } from '../../text/numbers.js';
import { lineAround } from '../../text/span.js';
import type { Rule } from '../rule.js';
import { inSections } from '../scopes.js';

const MOST_LOOKUP_LINES = 80;
const SHORT_SKILL_LINES = 200;

export const referenceDump: Rule = {
  id: 'reference-dump',
  severity: 'hint',
  docs: {
    summary: 'A section of a long skill is a listing to look things up in ("The Dump").',
    why: 'The whole body is loaded on every use. A listing that one task in ten needs belongs in a reference file, with a line that says when to read it.',
    bad: {
      get body() {
        const rows = Array.from({ length: 200 }, (_, i) => `| Harbour ${i} | chart datum ${i} m |`);
        return `## Ports\n\n| Port | Datum |\n| --- | --- |\n${rows.join('\n')}`;
      },
      shown: '## Ports\n\n(a table of 200 rows)',
    },
    good: {
      body: '## Ports\n\nRead [the list of ports](references/ports.md) when the user names a port without its datum.',
      files: { 'references/ports.md': '| Port | Datum |\n| --- | --- |\n| Dover | 3.67 m |' },
    },
    source: 'skill-judge, failure patterns',
  },
  check: (skill) => (lineCountOf(skill) > SHORT_SKILL_LINES ? listings(skill) : []),
};

const listings = inSections(function* (section) {
  const lines = lookupLinesIn(section);
  if (lines <= MOST_LOOKUP_LINES) return;
  yield {
    at: lineAround(section.text, section.blocks[0]?.start ?? 0),
    message: `This section holds ${lines} lines of code or table. Keep the few that most tasks need, and move the rest to a reference file.`,
  };
});

function lookupLinesIn(section: Section): number {
  return sum(statementsOf(section), ({ kind, words }) => {
    if (kind === 'code') return words / WORDS_PER_CODE_LINE;
    return kind === 'row' ? 1 : 0;
  });
}
