import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { runsWithoutRunBit } from '../scripts/plugin-runs.js';
import { directRunsOf } from './direct-runs.js';

const FILES = { 'scripts/tides.sh': '#!/bin/sh\ncat "$1.csv"' };

export const scriptNotExecutable: Rule = {
  id: 'script-not-executable',
  severity: 'error',
  docs: {
    summary: 'A bundled script is run directly, but lacks the run bit.',
    why: 'The command fails with "Permission denied". Naming the interpreter also survives installers and archives that drop the bit. It is an error in a hook, a shell block or a command that starts with `./`, and a warning in another sentence, in a listing or in a reference page. It is info in a sentence or a listing that is short for a command given elsewhere with its interpreter, and in a page that nothing leads to. A step that gives the bit to the script or to a copy of it settles the matter.',
    bad: {
      body: '```bash\n./scripts/tides.sh dover\n```',
      files: FILES,
      notExecutable: ['scripts/tides.sh'],
      shown: '```bash\n./scripts/tides.sh dover\n```\n\nwhere scripts/tides.sh has mode 644.',
    },
    good: { body: '```bash\nsh scripts/tides.sh dover\n```', files: FILES, notExecutable: ['scripts/tides.sh'] },
  },
  check: (skill) =>
    directRunsOf(skill)
      .filter(({ script, hasChmod }) => script.executable === false && !hasChmod)
      .map(({ at, file, script, isMoot, isLiteral }): Finding => ({
        at,
        file,
        severity: isMoot ? 'info' : isLiteral && file === undefined ? 'error' : 'warning',
        ...advised(
          `${script.path} is run directly but is not executable.`,
          'Run "chmod +x" on it, or name its interpreter here.',
        ),
      })),
  checkPackage: runsWithoutRunBit,
};
