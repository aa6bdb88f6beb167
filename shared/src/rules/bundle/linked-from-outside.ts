import { firstLineOf } from '../../skill/skill.js';
import { advised, counted, excerpt } from '../../text/wording.js';
import { nothingAround } from '../example.js';
import type { Rule } from '../rule.js';
import { hostsTakingFolderAlone } from './link-leaves-skill.js';

export const linkedFromOutside: Rule = {
  id: 'linked-from-outside',
  severity: 'info',
  docs: {
    summary: 'A bundled file or folder is a symbolic link to a place outside the skill.',
    why: "The skills installer follows such a link when it has the whole repository, but a download or a copy of the skill's folder alone does not, and git on Windows checks it out as a line of text. A skill in a project's own skills folder is checked only when the installer or the upload is named.",
    bad: {
      source: {
        bundle: {
          files: new Map(),
          strayLinks: [{ path: 'charts', target: '../../charts', leads: 'outside' }],
          truncated: false,
          ...nothingAround(),
        },
      },
      shown: 'charts -> ../../charts',
    },
    good: { shown: 'A real folder, charts.' },
  },
  *check(skill, context) {
    const [first, ...rest] = skill.bundle?.strayLinks?.filter(({ leads }) => leads === 'outside') ?? [];
    const hosts = first ? hostsTakingFolderAlone(skill, context) : [];
    if (!first || hosts.length === 0) return;
    const others = rest.length > 0 ? ` So may ${counted(rest.length, 'other link')}.` : '';
    yield {
      at: firstLineOf(skill),
      hosts,
      ...advised(
        `${first.path} is a symbolic link to ${excerpt(first.target, 120)}, outside the skill, and may break where the folder is copied on its own.${others}`,
        'Bundle what the skill cannot do without.',
      ),
    };
  },
};
