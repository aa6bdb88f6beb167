import { blockQualitiesOf } from '../../measures/content/block-quality.js';
import { placeOfTitle } from '../../measures/structure/named-sections.js';
import { remedyFor, weakCodeBlock } from '../../rules/conventions/metrics/weak-code-block.js';
import { sum } from '../../text/numbers.js';
import { shift } from '../../text/span.js';
import { counted } from '../../text/wording.js';
import type { Criterion } from '../rubric.js';

/** One criterion, because each block is scored on its own set of tests before the mean is taken. */
export const CODE_QUALITY: Criterion = {
  label: 'Typed, explained, guarded and complete code',
  points: 100,
  basis: 'measured',
  rules: [weakCodeBlock],
  award({ skill }) {
    const blocks = skill.sections.flatMap(({ section, start }) =>
      blockQualitiesOf(section).map((quality) => ({ quality, start })),
    );
    if (blocks.length === 0)
      return { share: 0, text: 'No code blocks. Show the work in code that runs.', at: placeOfTitle(skill) };
    const weak = blocks.filter(({ quality }) => quality.share < 1);
    if (weak.length === 0) return { share: 1, text: 'Every code block passes the tests that apply to its language.' };
    const worst = weak.reduce((a, b) => (b.quality.share < a.quality.share ? b : a));
    return {
      share: sum(blocks, ({ quality }) => quality.share) / blocks.length,
      text: `Points are lost in ${weak.length} of ${counted(blocks.length, 'code block')}. The weakest is this one: ${remedyFor(worst.quality)}.`,
      at: shift(worst.quality.at, worst.start),
      rule: weakCodeBlock,
    };
  },
};
