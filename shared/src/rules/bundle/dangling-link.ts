import { firstLineOf } from '../../skill/skill.js';
import { advised, excerpt } from '../../text/wording.js';
import { nothingAround } from '../example.js';
import type { Rule } from '../rule.js';
import { fromReferences } from './scopes.js';

export const danglingLink: Rule = {
  id: 'dangling-link',
  severity: 'warning',
  docs: {
    summary: 'A symbolic link leads to nothing.',
    why: 'What it stood for is missing for everyone, and a tool that copies the skill skips the link or stops at it. Where the text links to it, `missing-file` reports it instead.',
    bad: {
      source: {
        bundle: {
          files: new Map(),
          strayLinks: [{ path: 'charts', target: '../old-charts', leads: 'nowhere' }],
          truncated: false,
          ...nothingAround(),
        },
      },
      shown: 'charts -> ../old-charts, which was deleted.',
    },
    good: { shown: 'A real folder, charts.' },
  },
  *check(skill) {
    for (const { path, target, leads } of skill.bundle?.strayLinks ?? []) {
      if (leads !== 'nowhere' || deadPaths(skill).some(({ value, file }) => value === path && !file)) continue;
      yield {
        at: firstLineOf(skill),
        ...advised(
          `${path} is a symbolic link to ${excerpt(target, 120)}, which leads to nothing.`,
          'Put the real thing in its place, or delete the link.',
        ),
      };
    }
  },
};

const deadPaths = fromReferences(({ form, target }) =>
  form === 'link' && target.kind === 'missing' ? target.path : undefined,
);
