import { bodyBytesOf, bytesIn } from '../../../measures/size.js';
import { placeOfTitle } from '../../../measures/structure/named-sections.js';
import { counted, grouped } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';

const LEAST_BYTES = 3000;

export const stubSize: Rule = {
  id: 'stub-size',
  severity: 'info',
  convention: 'metrics',
  docs: {
    summary: 'SKILL.md is smaller than 3,000 bytes.',
    why: 'The metrics rubric takes so small a file for a stub, whatever it says.',
    bad: { body: '# Tide tables\n\nFind the window.' },
    good: { body: `# Tide tables\n\n${'Go at high tide. '.repeat(180)}`, shown: 'A file of 3,000 bytes or more.' },
  },
  *check(skill) {
    const bytes = bytesIn(skill.frontmatter.text.replace(/^\uFEFF/, '')) + bodyBytesOf(skill);
    if (bytes >= LEAST_BYTES) return;
    yield {
      at: placeOfTitle(skill),
      message: `At ${counted(bytes, 'byte')} this rubric counts the file as a stub. Write it out to ${grouped(LEAST_BYTES)} or more.`,
    };
  },
};
