import { headerRule, openingOf, severityOf } from '../header.js';
import { isPageOfProject, isWithinSkill } from './pages.js';

export const wrongFileName = headerRule({
  id: 'wrong-file-name',
  severity: 'error',
  docs: {
    summary: 'The file is not spelt `SKILL.md`.',
    why: 'Hosts look for exactly that name. Another letter case may work on macOS or Windows, and is never found on Linux.',
    bad: { source: { path: '/skills/tide-tables/skill.md' }, shown: 'tide-tables/skill.md' },
    good: { shown: 'tide-tables/SKILL.md' },
  },
  *check(header) {
    const { bundle, fileName, frontmatter, harm: harmOf } = header;
    if (fileName === 'SKILL.md' || fileName?.toLowerCase() !== 'skill.md') return;
    const harm = harmOf(['file-name']);
    const isPage = isWithinSkill(bundle) || isPageOfProject(header);
    yield {
      at: openingOf(frontmatter),
      severity: isPage ? 'info' : severityOf(harm, 'warning'),
      problem: `This file is named ${fileName}, and letter case counts on Linux.`,
      harm,
      advice: 'Rename it to SKILL.md.',
    };
  },
});
