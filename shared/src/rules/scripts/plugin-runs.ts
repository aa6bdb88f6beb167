// What keeps a script from starting when a plugin's hook, server, agent or command runs it.
import { posix } from 'node:path';
import { isShellScript } from '../../measures/code/commands.js';
import { within } from '../../plugins/files.js';
import { documentAt } from '../../plugins/package.js';
import { documentOf } from '../../skill/document.js';
import { firstLineOf } from '../../skill/skill.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { pluginRunsOf, type PluginRun } from './plugin-scripts.js';

/** `caller` is the file that runs the script. */
type Check = (run: PluginRun, caller: { name: string; text: string }) => Omit<Finding, 'at'> | undefined;

const SUREST_FIRST = [undefined, 'called', 'named'] as const;
const LEVELS = { called: 'warning', named: 'info' } as const;

/** One finding for each script, on its first line. */
function inPluginRuns(check: Check): NonNullable<Rule['checkPackage']> {
  return function* (pack, wants) {
    const reported = new Set<string>();
    const runs = wants('claude-code') ? pluginRunsOf(pack) : [];
    for (const run of SUREST_FIRST.flatMap((way) => runs.filter(({ loosely }) => loosely === way))) {
      const { script, file, loosely } = run;
      const finding = check(run, { name: posix.relative(pack.root, file), text: documentAt(pack, file).text });
      if (!finding || reported.has(script.path)) continue;
      reported.add(script.path);
      const isShorthand = runs.some((other) => other.script === script && other.file === file && other.interpreter);
      yield {
        severity: loosely && (isShorthand ? 'info' : LEVELS[loosely]),
        ...finding,
        file: within(pack.root, script.path),
        at: firstLineOf(documentOf(script)),
      };
    }
  };
}

export const runsWithoutRunBit = inPluginRuns(({ script, interpreter }, { name, text }) => {
  if (interpreter || script.executable !== false || text.includes('chmod')) return undefined;
  return advised(
    `${name} runs this script directly, but it is not executable.`,
    'Run "chmod +x" on it, or name its interpreter there.',
  );
});

export const runsWithoutShebang = inPluginRuns(({ script: { path, text }, interpreter }, { name }) => {
  if (interpreter || !text || text.startsWith('#!') || !/\.(?:py|[cm]?js)$/.test(path)) return undefined;
  return advised(`${name} runs this script directly, but it names no interpreter.`, 'Start it with a #! line.');
});

export const runsWithCrlf = inPluginRuns(({ script, interpreter }) => {
  const breaks = isShellScript(script) ? /\r\n/ : !interpreter && /^#!.*\r\n/;
  // A disk without run bits is a Windows one, where git may have converted only this checkout.
  if (!breaks || script.executable === undefined || !breaks.test(script.text ?? '')) return undefined;
  return {
    severity: 'error',
    ...advised('This script has CRLF line ends, which break it on Linux and macOS.', 'Save it with LF.'),
  };
});
