import { blockQualitiesOf, type BlockQuality, type CodeFault } from '../../../measures/content/block-quality.js';
import { listed } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';
import { inSections } from '../../scopes.js';

const REMEDIES: Readonly<Record<CodeFault, string>> = {
  types: 'add type hints',
  comments: 'say in a comment what it is for',
  guards: 'check its input with a guard clause',
  placeholder: 'replace its placeholder with real code',
};

export const weakCodeBlock: Rule = {
  id: 'weak-code-block',
  severity: 'hint',
  convention: 'metrics',
  docs: {
    summary: 'A code block lacks type hints, a comment or a guard clause, or holds a placeholder.',
    why: "An agent copies the examples it is given, with their faults. A test that makes no sense in the block's language is left out.",
    bad: { body: '```python\ndef margin(depth):\n    pass\n```' },
    good: {
      body: '```python\ndef margin(depth: float) -> float:\n    """Metres to spare."""\n    assert depth > 0\n    return depth - 1.2\n```',
    },
  },
  check: inSections(function* (section) {
    for (const block of blockQualitiesOf(section)) {
      if (block.share === 1) continue;
      yield {
        at: block.at,
        severity: block.share < 0.5 || block.faults.includes('placeholder') ? 'info' : 'hint',
        message: `This block scores ${Math.round(block.share * 100)}/100: ${remedyFor(block)}.`,
      };
    }
  }),
};

export function remedyFor({ faults, hollow }: BlockQuality): string {
  return hollow ? 'it does nothing, so write the real code' : listed(faults.map((fault) => REMEDIES[fault]));
}
