import { isTemplate } from '../../measures/references/roles.js';
import { programOf } from '../../measures/scripts/program.js';
import { documentOf } from '../../skill/document.js';
import { lineAround, slice } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { failureOf, isRunLeniently } from './failure.js';
import { inScripts } from './plugin-scripts.js';

const BLANK = /\{\{ ?[\w.]+ ?\}\}|\{%|<%|<[A-Za-z][\w -]{1,40}>|\$\{?[A-Z_]{3}/;
const TEMPLATE_TAG = /\{\{ ?[\w.]+ ?\}\}|\{%|<%/;
const BODY = 'Run `python3 scripts/tides.py dover`.';

export const scriptSyntaxError: Rule = {
  id: 'script-syntax-error',
  severity: 'error',
  docs: {
    summary: 'A Python, JavaScript or shell script does not parse.',
    why: "The command fails, and the agent is left to mend or rewrite the script. The scripts that the instructions or a plugin's hooks and servers run or name are checked, with all that they import; one that is only named gets a warning. Templates, TypeScript and zsh are left alone. Python is checked for its brackets, strings, indentation, blocks and missing operators, and not against the whole grammar of one version.",
    bad: { body: BODY, files: { 'scripts/tides.py': 'print(round(6.2)' } },
    good: { body: BODY, files: { 'scripts/tides.py': 'print(round(6.2))' } },
  },
  ...inScripts(function* (use) {
    const fault = programOf(use.script)?.fault;
    if (!fault || isRunLeniently(use)) return;
    const { text } = documentOf(use.script);
    const { start, end } = fault.at;
    if (isTemplate(use.script.path) ? BLANK.test(text) : TEMPLATE_TAG.test(slice(text, lineAround(text, start))))
      return;
    yield {
      ...failureOf(use),
      at: { start, end },
      ...advised(`This script does not parse: ${excerpt(fault.cause, 120)}.`, 'Mend it, and run it once.'),
    };
  }),
};
