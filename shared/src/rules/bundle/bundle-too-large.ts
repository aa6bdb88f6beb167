import { LIMITS } from '../../limits.js';
import { firstLineOf } from '../../skill/skill.js';
import { counted } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { nothingAround } from '../example.js';

const LIMIT = `${counted(LIMITS.bundleFiles, 'file')} or ${LIMITS.bundleBytes / 1e6} MB of text`;

export const bundleTooLarge: Rule = {
  id: 'bundle-too-large',
  severity: 'warning',
  runsUnread: true,
  docs: {
    summary: `The skill's folder holds more than ${LIMIT}, so only part of it was checked.`,
    why: 'That is far more than any skill needs, and all of it is copied on install. It is usually a build folder or a virtual environment that git was not told to ignore. Past the limit on text alone, it is info.',
    bad: {
      source: { bundle: { files: new Map(), truncated: true, ...nothingAround() } },
      shown: 'A virtual environment of 9,000 files in scripts/venv.',
    },
    good: { shown: 'The same, with venv/ in .gitignore.' },
  },
  *check(skill) {
    if (!skill.bundle?.truncated) return;
    yield {
      // A whole manual that is searched on demand is large on purpose.
      severity: skill.bundle.files.size > 0 && skill.bundle.files.size < LIMITS.bundleFiles ? 'info' : 'warning',
      at: firstLineOf(skill),
      message: `This folder holds more than ${LIMIT}, and the rest was not checked. Move out what the skill does not need, or list it in .gitignore.`,
    };
  },
};
