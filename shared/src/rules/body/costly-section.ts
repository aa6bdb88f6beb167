import { sectionTokensOf } from '../../measures/size.js';
import { shift } from '../../text/span.js';
import { advised, counted } from '../../text/wording.js';
import { optionOf, type Rule } from '../rule.js';

export const costlySection: Rule = {
  id: 'costly-section',
  severity: 'hint',
  options: { tokens: 1_500 },
  docs: {
    summary: 'One section of SKILL.md takes more than 1,500 tokens.',
    why: 'It is paid for on every use of the skill. Most sections of that size are needed by only some tasks.',
    bad: {
      body: `# Tide tables\n\n## Harbours\n\n${'- Dover: add 12 minutes to each high water.\n'.repeat(150)}`,
      shown: 'A "Harbours" section with the corrections for 150 harbours.',
    },
    good: {
      body: '## Harbours\n\nWhen the user names a harbour, look it up in [the corrections](references/harbours.md).',
      files: { 'references/harbours.md': '- Dover: add 12 minutes to each high water.' },
    },
  },
  *check({ sections }, context) {
    const most = optionOf(costlySection, 'tokens', context);
    for (const { section, start } of sections) {
      const tokens = sectionTokensOf(section);
      if (tokens <= most || !section.heading) continue;
      yield {
        at: shift(section.heading, start),
        ...advised(
          `This section costs about ${counted(tokens, 'token')} on every use.`,
          'If only some tasks need it, move it to a reference file and say when to read it.',
        ),
      };
    }
  },
};
