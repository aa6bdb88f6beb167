import { stubSentinelsOf } from '../../../measures/content/stub-signs.js';
import { slice } from '../../../text/span.js';
import type { Rule } from '../../rule.js';

export const stubPhrase: Rule = {
  id: 'stub-phrase',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'The body holds a phrase that generated stubs are known by.',
    why: 'It stands where the content should be, and the metrics rubric tolerates none, even in an example.',
    bad: { body: '```python\ntable = load("dover")\n# your code here\n```' },
    good: { body: '```python\ntable = load("dover")\nprint(table.windows(depth=1.2))\n```' },
  },
  check: (skill) =>
    stubSentinelsOf(skill).map((at) => ({
      at,
      message: `"${slice(skill.text, at)}" marks a stub. Put the real content in its place.`,
    })),
};
