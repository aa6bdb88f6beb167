import { folderOf, leavesSkill, nameOf, pathFrom, stemOf } from '../../measures/references/paths.js';
import { loadsOf, type Load } from '../../measures/scripts/loads.js';
import { lostFunctionOf, lostMemberOf } from '../../measures/scripts/lost-member.js';
import { goesOnWithout } from '../../measures/scripts/optional.js';
import { programOf } from '../../measures/scripts/program.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { replace } from '../../text/edits.js';
import { slice } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { homeOf } from '../runtime/home.js';
import { failureOf, isRunByNode } from './failure.js';
import { inScripts } from './plugin-scripts.js';

const SETTINGS = /conf|env|local|setting|secret|credential|overrid|custom|user|version/i;
const RENAMED = 'If it was renamed, use the new name.';
const BODY = 'Run `node scripts/tides.mjs dover`.';
const PORTS = { 'scripts/ports.mjs': 'export const ports = [];' };

export const missingImport: Rule = {
  id: 'missing-import',
  severity: 'error',
  docs: {
    summary: 'A script imports a local file that is not there, or a name that the file lacks.',
    why: "The script stops before it does any work. An import in a function, one that fails in each branch of a `try`, a shell library, a lost name or shell function and a standard Python module that is used without its import get a warning. Any other import under a condition or in a `try` is left alone, and so are build output and a bare Python name, which may be an installed package; it gets a warning if it is like `utils` or `core`, if its tests or its place in a listing remain, or if a folder was put on the search path for it alone. A script that the instructions only name gets a warning. A file outside a skill that is in no plugin is info, or a warning in a project's own skill.",
    bad: { body: BODY, files: { ...PORTS, 'scripts/tides.mjs': "import { ports } from './ports';" } },
    good: { body: BODY, files: { ...PORTS, 'scripts/tides.mjs': "import { ports } from './ports.mjs';" } },
  },
  ...inScripts(function* (use, bundle, skill) {
    const { script, run } = use;
    const { unimported } = programOf(script) ?? {};
    if (unimported) {
      const { start, end, text } = unimported;
      const words = advised(`This script uses ${text}, and does not import it.`, `Add "import ${text}".`);
      yield { ...failureOf(use), at: { start, end }, severity: 'warning', ...words };
    }
    const lost = lostFunctionOf(script, bundle);
    if (lost) {
      const { start, end, text } = lost.call;
      const problem = `This script calls ${excerpt(text)}, which neither ${excerpt(lost.path, 120)} nor another script defines.`;
      yield { ...failureOf(use), at: { start, end }, severity: 'warning', ...advised(problem, RENAMED) };
    }
    const loads = loadsOf(script, bundle);
    for (const load of loads) {
      const { at, by, name, path, state, isCertain, isNeeded, isGuessed } = load;
      if (!isNeeded) continue;
      if (state === 'found') {
        const member = lostMemberOf(load, script, bundle);
        if (!member) continue;
        const problem = `This script takes ${excerpt(member)} from ${excerpt(path, 120)}, which has no such name.`;
        yield {
          ...failureOf(use),
          at,
          severity: 'warning',
          ...advised(problem, RENAMED),
        };
        continue;
      }
      if (!isCertain && (state !== 'missing' || hasStandIn(load, loads, script))) continue;
      // In a file that is itself sourced, `$0` is the path of another script.
      if (by === 'source' && run?.script !== script && !name.startsWith('/') && !script.text?.includes('BASH_SOURCE'))
        continue;
      // The script that imports this one may have added to the search path.
      if (isGuessed && run?.script !== script) continue;
      const place = { ...failureOf(use), at };
      if (state === 'missing') {
        const problem = `This script loads ${excerpt(path, 120)}, which does not exist.`;
        // A shell goes on without it.
        const isDoubtful = by === 'source' || isGuessed || !isCertain;
        // A plugin is installed with what lies around its skills, and a project's own skill may be a mirror of one.
        const isLoose = leavesSkill(path) && !!skill && !claudePluginOf(skill);
        const severity = isLoose && !homeOf(skill) ? 'info' : isDoubtful || isLoose ? 'warning' : place.severity;
        yield {
          ...place,
          severity,
          cause: stemOf(path),
          ...advised(problem, 'Add the file, or correct the path.'),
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

/** It is one of several places that are tried, or a file that the user may add. */
function hasStandIn({ at, by, path }: Load, loads: readonly Load[], script: BundleFile): boolean {
  if (leavesSkill(path) || loads.some((other) => other.state === 'found' && stemOf(other.path) === stemOf(path)))
    return true;
  if (by !== 'source') return SETTINGS.test(stemOf(path));
  const { text } = documentOf(script);
  const lines = text.split('\n');
  if (lines.some((line, i) => line.includes(slice(text, at)) && goesOnWithout(lines, i))) return true;
  const ways = new Set(
    text.split(/[\s"'=]+/).filter((word) => word.includes('$') && word.endsWith(`/${nameOf(path)}`)),
  );
  return !path.endsWith('sh') || SETTINGS.test(stemOf(path)) || ways.size > 1;
}
