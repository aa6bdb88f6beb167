import { sectionsNamed } from '../../../measures/structure/named-sections.js';
import { phrase } from '../../../prose/phrase.js';
import type { Rule } from '../../rule.js';
import { requireTable } from './required-table.js';

export const troubleshootingSectionsOf = sectionsNamed(phrase`troubleshoot~ | ^ common (issues | problems)`);

export const missingTroubleshootingTable: Rule = {
  id: 'missing-troubleshooting-table',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'There is no "Troubleshooting" table.',
    why: 'It leads an agent from what it sees to the cause.',
    bad: { body: '# Tide tables\n\nFetch the table.' },
    good: {
      body: '## Troubleshooting\n\n| Symptom | Cause | Fix |\n| --- | --- | --- |\n| An hour early | The table is in UTC | Add summer time |',
    },
  },
  check: (skill) =>
    requireTable(skill, troubleshootingSectionsOf(skill), 'Troubleshooting', ['Symptom', 'Cause', 'Fix']),
};
