import { headerRule, openingOf, severityOf } from '../header.js';

export const wrongEncoding = headerRule({
  id: 'wrong-encoding',
  severity: 'error',
  docs: {
    summary: 'SKILL.md is saved as UTF-16 or Latin-1.',
    why: 'Hosts read it as UTF-8. In UTF-16 they find no frontmatter; in Latin-1 every accent and typographic mark is garbled, and Codex refuses the file.',
    bad: {
      source: { encoding: 'utf-16le' },
      shown: 'A file written by a redirection in Windows PowerShell 5, which saves UTF-16.',
    },
    good: { shown: 'The same file saved as UTF-8.' },
  },
  *check({ encoding = 'utf-8', frontmatter, harm: harmOf }) {
    if (encoding === 'utf-8') return;
    const isLatin = encoding === 'latin-1';
    const harm = harmOf(isLatin && !frontmatter.valid ? ['encoding'] : ['encoding', 'frontmatter']);
    yield {
      at: openingOf(frontmatter),
      severity: isLatin ? severityOf(harm, 'warning') : 'error',
      problem: isLatin
        ? 'This file is not valid UTF-8; it is damaged, or in another encoding such as Latin-1.'
        : 'This file is saved as UTF-16.',
      harm,
      advice: 'Save it as UTF-8.',
    };
  },
});
