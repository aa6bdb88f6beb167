import { sectionsNamed } from '../../../measures/structure/named-sections.js';
import { phrase } from '../../../prose/phrase.js';
import type { Rule } from '../../rule.js';
import { requireTable } from './required-table.js';

export const errorSectionsOf = sectionsNamed(phrase`error handling | ^ (errors | (error | exit) codes) $`);

export const missingErrorTable: Rule = {
  id: 'missing-error-table',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'There is no "Error Handling" table.',
    why: 'It tells an agent what each failure means and what to do next.',
    bad: { body: '# Tide tables\n\nFetch the table.' },
    good: {
      body: '## Error Handling\n\n| Error | Meaning | Response |\n| --- | --- | --- |\n| exit 2 | Unknown port | Ask for another |',
    },
  },
  check: (skill) => requireTable(skill, errorSectionsOf(skill), 'Error Handling', ['Error', 'Meaning', 'Response']),
};
