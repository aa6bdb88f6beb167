import type { Severity } from '../../ids.js';
import { isShellScript } from '../../measures/code/commands.js';
import { isStranded } from '../../measures/references/reach.js';
import { isHousekeeping, isAmongTemplates } from '../../measures/references/roles.js';
import { runsOf } from '../../measures/scripts/uses.js';
import { firstLineOf, type Skill } from '../../skill/skill.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles } from '../scopes.js';
import { runsWithCrlf } from '../scripts/plugin-runs.js';

const CRLF_SHEBANG = /^#!.{0,200}\r/;
const BODY = 'Run `sh scripts/tides.sh dover`.';

export const scriptWithCrlf: Rule = {
  id: 'script-with-crlf',
  severity: 'warning',
  docs: {
    summary: 'A script has Windows line ends.',
    why: 'A shell takes the carriage return for part of each command, and the system takes it for part of the interpreter\'s name: "bad interpreter". It is an error if the instructions run the script, and otherwise a warning for a shell script that they lead to and that is no template.',
    bad: {
      body: BODY,
      files: { 'scripts/tides.sh': '#!/bin/sh\r\ncat "$1.csv"\r\n' },
      shown: 'scripts/tides.sh, saved with CRLF line ends.',
    },
    good: {
      body: BODY,
      files: { 'scripts/tides.sh': '#!/bin/sh\ncat "$1.csv"\n' },
      shown: 'The same with LF line ends, kept so by `*.sh text eol=lf` in .gitattributes.',
    },
  },
  checkPackage: runsWithCrlf,
  check: (skill) => withCrlf(skill).map((finding) => ({ ...finding, severity: severityOf(skill, finding) })),
};

function severityOf(skill: Skill, { file = '' }: Finding): Severity {
  const script = skill.bundle?.files.get(file);
  // A disk without run bits is a Windows one, where git may have converted only this checkout.
  if (script?.executable === undefined) return 'info';
  if (breaksRun(skill, file)) return 'error';
  return isShellScript(script) && !isStranded(skill, file) && !isAmongTemplates(file) ? 'warning' : 'info';
}

/** Python and Node mind only a first line that the system reads. */
function breaksRun(skill: Skill, path: string): boolean {
  return runsOf(skill).some(
    ({ script, interpreter }) => script.path === path && (!interpreter || isShellScript(script)),
  );
}

const withCrlf = inBundledFiles(
  function* (document, file) {
    const { text = '', executable } = file;
    const breaks = isShellScript(file) ? text.includes('\r\n') : executable !== false && CRLF_SHEBANG.test(text);
    if (!breaks) return;
    yield {
      at: firstLineOf(document),
      ...advised('This script has CRLF line ends, which break it on Linux and macOS.', 'Save it with LF.'),
    };
  },
  (path, referred) => !isHousekeeping(path, referred),
);
