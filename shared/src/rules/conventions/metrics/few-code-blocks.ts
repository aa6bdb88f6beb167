import { blockQualitiesOf } from '../../../measures/content/block-quality.js';
import { placeOfTitle } from '../../../measures/structure/named-sections.js';
import { metadataOf } from '../../../skill/frontmatter.js';
import type { Skill } from '../../../skill/skill.js';
import { sum } from '../../../text/numbers.js';
import { counted } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';

export const BLOCKS_WANTED = 2;

export const fewCodeBlocks: Rule = {
  id: 'few-code-blocks',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'An implementation skill has fewer than two real code blocks.',
    why: 'The metrics rubric takes a skill without working code for a stub, unless `metadata.role` says that it is not an implementation skill.',
    bad: { body: '# Tide tables\n\nFetch the table and read it.' },
    good: { body: '# Tide tables\n\n```bash\ntides fetch dover\n```\n\n```bash\ntides window --depth 1.2\n```' },
  },
  *check(skill) {
    const real = sum(skill.sections, ({ section }) => sum(blockQualitiesOf(section), ({ hollow }) => (hollow ? 0 : 1)));
    if (real >= BLOCKS_WANTED || !isImplementation(skill)) return;
    yield {
      at: placeOfTitle(skill),
      message: `The body has ${counted(real, 'real code block')}. Show at least ${BLOCKS_WANTED}, or set "metadata.role" if this is not an implementation skill.`,
    };
  },
};

/** A skill that declares no role is taken for one. */
export function isImplementation({ frontmatter }: Skill): boolean {
  const role = metadataOf(frontmatter, 'role');
  return typeof role !== 'string' || ['', 'implementation'].includes(role.trim().toLowerCase());
}
