import { triggerTermsOf } from '../../measures/description/trigger-terms.js';
import { placeOfMetadata } from '../../rules/conventions/additions.js';
import { fewCodeBlocks, isImplementation } from '../../rules/conventions/metrics/few-code-blocks.js';
import { genericTrigger } from '../../rules/conventions/metrics/generic-trigger.js';
import { genericWorkflow } from '../../rules/conventions/metrics/generic-workflow.js';
import { stubPhrase } from '../../rules/conventions/metrics/stub-phrase.js';
import { stubSize } from '../../rules/conventions/metrics/stub-size.js';
import { cappedBy, freeOf } from '../criteria.js';
import type { Cap, Criterion } from '../rubric.js';

const CAP = 20;
const NOISE_WORDS = new Set(['code', 'data', 'risk']);

export const STUB_RESISTANCE: readonly Criterion[] = [
  freeOf({ label: 'Size', points: 1, rules: [stubSize], praise: 'The file has 3,000 bytes or more.' }),
  freeOf({ label: 'No stub phrases', points: 1, rules: [stubPhrase], praise: 'No stub phrases.' }),
  freeOf({
    label: 'Real code',
    points: 1,
    rules: [fewCodeBlocks],
    praise: 'Two or more real code blocks.',
    applies: isImplementation,
  }),
  freeOf({ label: 'Its own workflow', points: 1, rules: [genericWorkflow], praise: 'No stock workflow.' }),
  {
    label: 'No catch-all trigger',
    points: 1,
    basis: 'measured',
    rules: [genericTrigger],
    award({ skill }) {
      const word = triggerTermsOf(skill.frontmatter).generic.find((term) => NOISE_WORDS.has(term.toLowerCase()));
      if (!word) return { share: 1, text: 'No catch-all trigger.' };
      const at = placeOfMetadata(skill, 'triggers');
      return { share: 0, text: `The trigger "${word}" catches everything. Narrow it.`, at, rule: genericTrigger };
    },
  },
];

export const STUB_CAP: Cap = {
  rules: [stubSize, stubPhrase],
  limit(evidence, score) {
    const text = `A file under 3,000 bytes, or with a stub phrase, earns ${CAP} at most.`;
    if (evidence.skill.unread) return { most: CAP, text: 'The body could not be read.' };
    const limit = cappedBy([stubSize, stubPhrase], CAP).limit(evidence, score);
    return limit && { ...limit, text, advice: undefined };
  },
};
