import { exitsIn } from '../../../measures/code/exits.js';
import { scriptFilesIn } from '../../../measures/code/script-files.js';
import type { Rule } from '../../rule.js';

export const nonstandardExitCode: Rule = {
  id: 'nonstandard-exit-code',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'A script exits with a status other than 0, 1, 2 or 3.',
    why: 'With four statuses that mean the same in every script, an agent knows what to do without reading the source.',
    bad: { files: { 'scripts/fetch.sh': '#!/bin/bash\n[ -n "$1" ] || exit 64\n' } },
    good: { files: { 'scripts/fetch.sh': '#!/bin/bash\n[ -n "$1" ] || exit 2\n' } },
  },
  *check({ bundle }) {
    for (const file of bundle ? scriptFilesIn(bundle) : []) {
      for (const { start, end, status } of exitsIn(file)) {
        if (status >= 0 && status <= 3) continue;
        const message = `This exits with ${status}. Use 0 for success, 1 for failure, 2 for wrong usage or 3 for missing privileges.`;
        yield { file: file.path, at: { start, end }, message };
      }
    }
  },
};
