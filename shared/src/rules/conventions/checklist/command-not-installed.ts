import { neededCommandsOf } from '../../../measures/code/needed-commands.js';
import type { Example } from '../../example.js';
import type { Rule } from '../../rule.js';

const example = (installed: boolean): Example => ({
  body: '```bash\ntides --port dover\n```',
  machine: { commands: new Map([['tides', installed]]), shellcheck: new Map() },
  shown: `\`tides --port dover\`, on a machine that ${installed ? 'has' : 'lacks'} \`tides\`.`,
});

export const commandNotInstalled: Rule = {
  id: 'command-not-installed',
  severity: 'info',
  convention: 'checklist',
  needs: 'machine',
  docs: {
    summary: 'A command that the skill runs is not on this machine.',
    why: 'The step fails here, and the name may be misspelt or out of date. The command is only looked up on PATH, never run.',
    bad: example(false),
    good: example(true),
  },
  *check(skill, { machine }) {
    if (!machine) return;
    for (const { name, at, file } of neededCommandsOf(skill)) {
      if (machine.commands.get(name) !== false) continue;
      yield { at, file, message: `"${name}" is not on this machine's PATH. Install it, or correct the name.` };
    }
  },
};
