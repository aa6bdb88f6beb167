import { folderOf, pathFrom } from '../../measures/references/paths.js';
import { loadsOf } from '../../measures/scripts/loads.js';
import { replace } from '../../text/edits.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { failureOf, isRunByNode } from './failure.js';
import { inScripts } from './plugin-scripts.js';

const BODY = 'Run `node scripts/tides.mjs dover`.';
const PORTS = { 'scripts/ports.mjs': 'export const ports = [];' };

export const missingImport: Rule = {
  id: 'missing-import',
  severity: 'error',
  docs: {
    summary: 'A script imports a local file that is not there.',
    why: 'The script stops before it does any work. An import in a function, a condition or a `try` is left alone, and so are build output and a bare Python name, which may be an installed package; it gets a warning if it is like `utils`, if a file beside the script has what is taken from it, or if a folder was put on the search path for it alone. A script that the instructions only name gets a warning.',
    bad: { body: BODY, files: { ...PORTS, 'scripts/tides.mjs': "import { ports } from './ports';" } },
    good: { body: BODY, files: { ...PORTS, 'scripts/tides.mjs': "import { ports } from './ports.mjs';" } },
  },
  ...inScripts(function* (use, bundle) {
    const { script, run } = use;
    for (const { at, by, name, path, state, isCertain, isGuessed, successor } of loadsOf(script, bundle)) {
      if (!isCertain || state === 'found') continue;
      // In a file that is itself sourced, `$0` is the path of another script.
      if (by === 'source' && run?.script !== script && !script.text?.includes('BASH_SOURCE')) continue;
      // The script that imports this one may have added to the search path.
      if (isGuessed && !successor && run?.script !== script) continue;
      const place = { ...failureOf(use), at };
      if (state === 'missing') {
        const problem = `This script loads ${excerpt(path, 120)}, which does not exist.`;
        // A shell goes on without it.
        const severity = by === 'source' || isGuessed ? 'warning' : place.severity;
        yield {
          ...place,
          severity,
          ...advised(problem, successor ? `Did you mean ${successor}?` : 'Add the file, or correct the path.'),
        };
      } else if (isRunByNode(use)) {
        const whole = pathFrom(folderOf(script.path), path).replace(/^(?!\.\.\/)/, './');
        yield {
          ...place,
          ...advised(`Node does not find ${excerpt(name, 120)} without the rest of its name.`, `Write ${whole}.`),
          fixes: [{ title: `Change to ${whole}`, safe: false, edits: () => [replace(at, whole)] }],
        };
      }
    }
  }),
};
