import { shellSourcesOf } from '../../../measures/code/shell-sources.js';
import { shift } from '../../../text/span.js';
import type { Rule } from '../../rule.js';

const UNSAFE_SCRIPT = '#!/bin/bash\ncd "$1"\n';
const SAFE_SCRIPT = '#!/bin/bash\ncd "$1" || exit 2\n';
const COMMENT = { start: 12, end: 19, code: 2164, message: "Use 'cd ... || exit' in case cd fails." };

export const shellcheckWarning: Rule = {
  id: 'shellcheck-warning',
  severity: 'warning',
  convention: 'checklist',
  needs: 'machine',
  docs: {
    summary: 'shellcheck warns of a shell script or a shell block.',
    why: 'An agent runs these as they stand. The check needs shellcheck on PATH, and is skipped without it.',
    source: 'https://www.shellcheck.net/wiki/',
    bad: {
      files: { 'scripts/enter.sh': UNSAFE_SCRIPT },
      machine: { commands: new Map(), shellcheck: new Map([[UNSAFE_SCRIPT, [COMMENT]]]) },
    },
    good: {
      files: { 'scripts/enter.sh': SAFE_SCRIPT },
      machine: { commands: new Map(), shellcheck: new Map([[SAFE_SCRIPT, []]]) },
    },
  },
  *check(skill, { machine }) {
    if (!machine) return;
    for (const { text, start, file } of shellSourcesOf(skill)) {
      for (const comment of machine.shellcheck.get(text) ?? []) {
        yield {
          file,
          severity: file ? 'warning' : 'info',
          at: shift(comment, start),
          message: `${comment.message} (shellcheck SC${comment.code})`,
        };
      }
    }
  },
};
