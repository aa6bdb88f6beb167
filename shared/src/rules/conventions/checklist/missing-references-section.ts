import { isEnglish } from '../../../prose/language.js';
import { placeOfTitle, sectionsNamed } from '../../../measures/structure/named-sections.js';
import { phrase } from '../../../prose/phrase.js';
import type { Bundle } from '../../../skill/source.js';
import { memoize } from '../../../text/memo.js';
import type { Rule } from '../../rule.js';
import { addSection } from '../additions.js';

const FILES = { 'references/ports.md': '# Ports\n\nDover has a table.\n' };

export const referencesSectionsOf = sectionsNamed(phrase`references | cross-references | ^ reference`);

export const missingReferencesSection: Rule = {
  id: 'missing-references-section',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'The skill has a references/ folder but no "References" section.',
    why: 'The checklist expects one place that says which reference to read, and when.',
    bad: { body: '# Tide tables\n\nRead the table.', files: FILES },
    good: { body: '## References\n\n- Read `references/ports.md` when the port is unknown.', files: FILES },
  },
  *check(skill) {
    const list = skill.bundle && referenceListFor(skill.bundle);
    if (!list || referencesSectionsOf(skill).length > 0 || !isEnglish(skill)) return;
    yield {
      at: placeOfTitle(skill),
      message: 'Add a "References" section that says when to read each file in references/.',
      fixes: addSection(skill, '## References', list),
    };
  },
};

/** Empty when there is no such folder. */
export const referenceListFor = memoize(({ files }: Bundle): string =>
  [...files.keys()]
    .filter((path) => path.startsWith('references/') && !path.includes('/.'))
    .map((path) => `- Read \`${path}\` when [TODO: the situation that calls for it].`)
    .join('\n'),
);
