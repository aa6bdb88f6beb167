import { privilegeUseIn } from '../../measures/code/exits.js';
import { scriptFilesIn } from '../../measures/code/script-files.js';
import { errorSectionsOf, missingErrorTable } from '../../rules/conventions/checklist/missing-error-table.js';
import {
  missingTroubleshootingTable,
  troubleshootingSectionsOf,
} from '../../rules/conventions/checklist/missing-troubleshooting-table.js';
import { nonstandardExitCode } from '../../rules/conventions/checklist/nonstandard-exit-code.js';
import { ungatedPrivilege } from '../../rules/conventions/checklist/ungated-privilege.js';
import { unlessFound, withoutScripts, type Check } from './check.js';

export const ERROR_CONTRACT_CHECKS: readonly Check[] = [
  {
    id: 'S19',
    severity: 'warning',
    holds: 'The scripts exit with 0, 1, 2 or 3.',
    fix: 'Keep to the four exit statuses.',
    rules: [nonstandardExitCode],
    skip: withoutScripts,
  },
  {
    id: 'S20',
    severity: 'warning',
    holds: 'A table explains the errors.',
    fix: 'Give each error a row with what to do about it.',
    rules: [missingErrorTable],
    skip: unlessFound(errorSectionsOf),
  },
  {
    id: 'S21',
    severity: 'warning',
    holds: 'A table helps with troubleshooting.',
    fix: 'Give each symptom a row with its cause.',
    rules: [missingTroubleshootingTable],
    skip: unlessFound(troubleshootingSectionsOf),
  },
  {
    id: 'S22',
    severity: 'warning',
    holds: 'A script that needs root exits with 3 without it.',
    fix: 'Test for root first, and exit with 3.',
    rules: [ungatedPrivilege],
    skip: ({ skill: { bundle } }) =>
      bundle && scriptFilesIn(bundle).some(privilegeUseIn) ? undefined : 'no script needs root',
  },
];
