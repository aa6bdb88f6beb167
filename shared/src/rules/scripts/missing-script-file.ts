import { holdsLaterData, isMadeLater } from '../../measures/references/made-later.js';
import { folderOf, leavesSkill, nameOf } from '../../measures/references/paths.js';
import { isScript } from '../../measures/references/roles.js';
import { pathInBundle, typeScriptFor } from '../../measures/scripts/loads.js';
import { goesOnWithout } from '../../measures/scripts/optional.js';
import { programOf } from '../../measures/scripts/program.js';
import type { OwnFile } from '../../measures/scripts/types.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { inScripts } from './plugin-scripts.js';

const SHIPPED_KIND =
  /\.(?:json|ya?ml|toml|[ct]sv|txt|md|html|css|xml|sql|j2|tmpl|tpl|template|py|sh|[cm]?[jt]s|jq|awk)$/;
/** What a run, a build or the user makes. */
const MADE =
  /(?:^|[^a-z])(?:out(?:put)?|logs?|cache|state|te?mp|dest|target|results?|local|env|dist|build|node_modules)(?![a-z])/i;
const USERS_OWN = /cookie|token|session|credential|secret|history/i;
const COPIES = /\b(?:cp|mv|copy\w*|curl|wget|touch)\b/;
/** A copy command up to the end of the file that it takes. */
const COPIED = /\bcp(?: -\w+)* \S+/;
const MAY_FAIL = /\|\| *(?:true|:|echo)/;
const BODY = 'Run `python3 scripts/tides.py dover`.';
const SCRIPT = {
  'scripts/tides.py':
    'from pathlib import Path\n\nPORTS = Path(__file__).parent / "ports.csv"\nprint(PORTS.read_text())',
};

export const missingScriptFile: Rule = {
  id: 'missing-script-file',
  severity: 'warning',
  docs: {
    summary: 'A script names a file by a path from its own folder, and the file is not there.',
    why: 'The script fails when it comes to read or run that file. A file that a script writes, that git ignores, or that the script can do without is left alone. A JSON file is as often what the user brings, so it is info unless git shows that it was removed. So is other data in a folder that is absent too, and a script deep in such a folder, or in one whose files git ignores.',
    bad: { body: BODY, files: SCRIPT },
    good: { body: BODY, files: { ...SCRIPT, 'scripts/ports.csv': 'dover,12' } },
  },
  ...inScripts(function* ({ script }, bundle) {
    for (const named of bundle.truncated ? [] : (programOf(script)?.files ?? [])) {
      const path = pathInBundle(named.path, script, bundle) ?? '';
      if (!SHIPPED_KIND.test(path) || leavesSkill(path) || bundle.files.has(path) || bundle.kindOf(path)) continue;
      if (
        typeScriptFor(path, ['ts'], bundle) ||
        MADE.test(`${named.holder ?? ''} ${named.path}`) ||
        (!isScript(path) && USERS_OWN.test(path)) ||
        !isNeeded(named, script.text ?? '') ||
        isMadeLater(path, bundle)
      )
        continue;
      const problem = `This script needs ${excerpt(path, 120)}, which does not exist.`;
      // Data in a folder that is not shipped either may be the user's, and a whole absent tree may be fetched.
      const folder = isScript(path) ? folderOf(folderOf(path)) : folderOf(path);
      const isSupplied = folderOf(path) !== '' && holdsLaterData(folderOf(path), bundle);
      const severity = bundle.kindOf(folder || '.') && !isSupplied && !path.endsWith('.json') ? 'warning' : 'info';
      yield {
        file: script.path,
        at: named.at,
        severity,
        cause: path,
        ...advised(problem, 'Add the file, or correct the path.'),
      };
    }
  }),
};

/** The path is used, and wherever the script looks whether it is there, it gives up without it. */
function isNeeded({ holder, path }: OwnFile, text: string): boolean {
  const lines = text.split('\n');
  const isUse = (line: string): boolean => (holder ? line.split(/\W+/).includes(holder) : line.includes(nameOf(path)));
  const canDoWithout = (line: string, i: number): boolean =>
    (COPIES.test(line) && (MAY_FAIL.test(line) || !isUse(COPIED.exec(line)?.[0] ?? ''))) ||
    /^\s*try\b/.test(`${lines[i - 1]}`) ||
    goesOnWithout(lines, i);
  return (
    lines.filter(isUse).length > (holder ? 1 : 0) && !lines.some((line, i) => isUse(line) && canDoWithout(line, i))
  );
}
