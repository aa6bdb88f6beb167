import { meantFieldsOf } from '../../hosts/meant.js';
import { isBlank } from '../../hosts/steps/values.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { headerRule, openingOf, valueOrKey } from '../header.js';
import { isPlainlyAbsent } from './keys.js';

export const missingDescription = headerRule({
  id: 'missing-description',
  severity: 'error',
  docs: {
    summary: 'The frontmatter has no description, or an empty one.',
    why: 'The model chooses a skill by its description alone. Without one, hosts skip the skill, hide it, or show the first line of the body.',
    bad: { text: '---\nname: tide-tables\n---\n\nRead the table.\n' },
    good: { header: 'description: Reads tide tables. Use when the user plans a launch.' },
    source: 'https://agentskills.io/specification',
  },
  *check({ frontmatter, harm }) {
    const field = fieldOf(frontmatter, 'description');
    if (
      field
        ? field.broken || !isBlank(meantFieldsOf(frontmatter), field.key)
        : !isPlainlyAbsent(frontmatter, 'description')
    )
      return;
    yield {
      at: field ? valueOrKey(field) : openingOf(frontmatter),
      problem: field ? 'The description is empty.' : 'The skill has no description.',
      harm: harm(['missing'], 'description'),
      advice: 'Say what the skill does and when to use it.',
    };
  },
});
