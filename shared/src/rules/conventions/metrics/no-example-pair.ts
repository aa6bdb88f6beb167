import { examplePairsOf } from '../../../measures/content/depth.js';
import { placeOfTitle } from '../../../measures/structure/named-sections.js';
import type { Rule } from '../../rule.js';

export const noExamplePair: Rule = {
  id: 'no-example-pair',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'No bad example is set against a good one.',
    why: 'A pair shows where the line runs, which one example alone does not.',
    bad: { body: '```bash\ntides window --depth 1.2 --margin 30\n```' },
    good: {
      body: '```bash\n# ❌ BAD: no margin\ntides window --depth 1.2\n# ✅ GOOD\ntides window --depth 1.2 --margin 30\n```',
    },
  },
  *check(skill) {
    if (examplePairsOf(skill) > 0) return;
    yield {
      at: placeOfTitle(skill),
      message: 'Show a wrong way beside the right one, labelled "# ❌ BAD" and "# ✅ GOOD".',
    };
  },
};
