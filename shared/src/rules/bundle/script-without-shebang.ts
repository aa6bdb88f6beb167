import { insert } from '../../text/edits.js';
import { lineAround } from '../../text/span.js';
import { documentOf } from '../../skill/document.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { runsWithoutShebang } from '../scripts/plugin-runs.js';
import { directRunsOf } from './direct-runs.js';

const INTERPRETERS: Readonly<Record<string, string>> = {
  sh: 'bash',
  bash: 'bash',
  zsh: 'zsh',
  py: 'python3',
  js: 'node',
  mjs: 'node',
  cjs: 'node',
  rb: 'ruby',
  pl: 'perl',
  php: 'php',
};
const BODY = '```bash\n./scripts/tides.py dover\n```';

export const scriptWithoutShebang: Rule = {
  id: 'script-without-shebang',
  severity: 'warning',
  docs: {
    summary: 'A bundled script is run directly, but does not start with #!.',
    why: 'Without that line the system cannot tell which interpreter to use, and hands the file to a plain shell.',
    bad: { body: BODY, files: { 'scripts/tides.py': 'print("high water 06:12")' } },
    good: { body: BODY, files: { 'scripts/tides.py': '#!/usr/bin/env python3\nprint("high water 06:12")' } },
  },
  checkPackage: runsWithoutShebang,
  *check(skill) {
    for (const { script, at, file, isMoot } of directRunsOf(skill)) {
      if (isMoot || !script.text || script.text.startsWith('#!')) continue;
      const { text } = documentOf(script);
      const place = { file: script.path, at: lineAround(text, 0), related: [{ file, at, message: 'It is run here.' }] };
      if (/^\s{1,80}#!/.test(text)) {
        const intruder = text.startsWith('\uFEFF') ? 'byte-order mark' : 'white space';
        yield {
          ...place,
          ...advised('This script is run directly, so #! must come first.', `Remove the ${intruder} before it.`),
        };
        continue;
      }
      const interpreter = INTERPRETERS[/\.(\w{1,4})$/.exec(script.path)?.[1] ?? ''];
      const shebang = `#!/usr/bin/env ${interpreter ?? 'INTERPRETER'}`;
      const fix = { title: `Add ${shebang}`, safe: false, edits: () => [insert(0, `${shebang}\n`)] };
      yield {
        ...place,
        ...advised('This script is run directly but names no interpreter.', `Start it with ${shebang}.`),
        fixes: interpreter && !text.startsWith('\uFEFF') ? [fix] : undefined,
      };
    }
  },
};
