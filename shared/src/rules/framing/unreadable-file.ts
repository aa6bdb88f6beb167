import { firstLineOf } from '../../skill/skill.js';
import type { Rule } from '../rule.js';

export const unreadableFile: Rule = {
  id: 'unreadable-file',
  severity: 'error',
  runsUnread: true,
  docs: {
    summary: 'SKILL.md cannot be read, or is not text.',
    why: 'No host can load it, and nothing in it can be checked.',
    bad: { text: '', source: { encoding: 'binary' }, shown: 'A zip archive that was renamed to SKILL.md.' },
    good: { shown: 'A text file that everyone who uses the skill may read.' },
  },
  *check(skill) {
    const at = firstLineOf(skill);
    if (skill.unread === 'binary')
      yield { at, message: 'This file holds binary data, not text. Save the skill as UTF-8 Markdown.' };
    if (skill.unread === 'unreadable')
      yield { at, message: `This file cannot be read: ${skill.source.unreadable}. Make it a plain, readable file.` };
  },
};
