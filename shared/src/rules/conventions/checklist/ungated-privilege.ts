import { exitsIn, privilegeUseIn } from '../../../measures/code/exits.js';
import { scriptFilesIn } from '../../../measures/code/script-files.js';
import type { Rule } from '../../rule.js';

export const ungatedPrivilege: Rule = {
  id: 'ungated-privilege',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'A script needs root but never exits with status 3.',
    why: 'An agent cannot type a password. Status 3 tells it to hand the step to the user instead of trying again.',
    bad: { files: { 'scripts/restart.sh': '#!/bin/bash\nsudo systemctl restart tides\n' } },
    good: { files: { 'scripts/restart.sh': '#!/bin/bash\nsudo -n true || exit 3\nsudo systemctl restart tides\n' } },
  },
  *check({ bundle }) {
    for (const file of bundle ? scriptFilesIn(bundle) : []) {
      const at = privilegeUseIn(file);
      if (!at || exitsIn(file).some(({ status }) => status === 3)) continue;
      yield {
        file: file.path,
        at,
        message: 'This needs root. Test for that first, and exit with 3 when it is lacking.',
      };
    }
  },
};
