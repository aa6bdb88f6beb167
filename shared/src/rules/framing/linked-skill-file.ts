import { posix } from 'node:path';
import { harmOf } from '../../hosts/harm.js';
import { loadsOf } from '../../hosts/loads.js';
import type { Hosts } from '../../hosts/types.js';
import { twinsOf, type Twin } from '../../measures/library/twins.js';
import { firstLineOf } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { advised } from '../../text/wording.js';
import { nothingAround } from '../example.js';
import { findingOf } from '../header.js';
import type { Rule } from '../rule.js';

const CODEX_HOMES = ['.agents', '.codex'];
const ADVICE = 'Link the whole folder instead, or put the file itself there.';

export const linkedSkillFile: Rule = {
  id: 'linked-skill-file',
  severity: 'error',
  docs: {
    summary: 'SKILL.md is a symbolic link, which Codex skips.',
    why: "Codex follows a link to a skill's folder, but passes over a linked file without a word. Outside a folder that hosts search it is a warning, since an installer may put a copy in the link's place. A link to a skill that is checked too is reported there, as a warning.",
    bad: {
      source: {
        path: '/project/.agents/skills/tide-tables/SKILL.md',
        bundle: { files: new Map(), truncated: false, ...nothingAround(), linkTargetOf: () => '../../../tides.md' },
      },
      shown: '.agents/skills/tide-tables/SKILL.md -> ../../../skills/tide-tables/SKILL.md',
    },
    good: { shown: '.agents/skills/tide-tables -> ../../skills/tide-tables' },
    source: 'https://github.com/openai/codex/issues/15756',
  },
  *check(skill, { catalogue, settings, targets }) {
    const { bundle, source } = skill;
    if (!bundle || !source.path) return;
    const { file, loads } = loadsOf(skill, catalogue);
    const harm = harmOf(loads, targets, ({ cause }) => cause === 'linked-file');
    if (harm.hosts.length > 0) {
      const severity = file.below ? 'error' : 'warning';
      yield findingOf({
        at: firstLineOf(skill),
        severity,
        problem: 'SKILL.md is a symbolic link.',
        harm,
        advice: ADVICE,
      });
    } else if (settings.hosts.length === 0 || settings.hosts.includes('codex')) {
      // A search counts a link and its target as one skill, so the link has no report of its own.
      for (const { shown } of linksTo(bundle, catalogue, source.path, source.repository))
        yield {
          at: firstLineOf(skill),
          severity: 'warning',
          hosts: ['codex'],
          ...advised(`${shown}/SKILL.md is a symbolic link to this file, so Codex skips the skill there.`, ADVICE),
        };
    }
  },
};

const linksTo = memoizeWith((bundle: Bundle, catalogue: Hosts, path: string, repository?: string): Twin[] =>
  twinsOf({ path, repository }, catalogue).filter(({ home, folder }) => {
    const target = CODEX_HOMES.includes(home) && bundle.linkTargetOf(`${folder}/SKILL.md`);
    return !!target && (target === path || posix.join(folder, target) === path);
  }),
);
