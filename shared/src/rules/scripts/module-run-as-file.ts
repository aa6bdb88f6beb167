import { folderOf, pathFrom } from '../../measures/references/paths.js';
import { loadsOf, moduleAt, packageRootOf, type Load } from '../../measures/scripts/loads.js';
import { programOf } from '../../measures/scripts/program.js';
import { runsOf } from '../../measures/scripts/uses.js';
import { isInCode } from '../../skill/document.js';
import { documentIn } from '../../skill/skill.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { replace } from '../../text/edits.js';
import { memoizeWith } from '../../text/memo.js';
import { slice } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';

const FILES = { 'scripts/tides.py': 'from scripts.ports import DOVER', 'scripts/ports.py': 'DOVER = 12' };
const SETS_UP_IMPORTS = /sys\.path|addsitedir|__package__|PYTHONPATH/;
const MODULE_PATH = /^(?:[A-Za-z_]\w*\/)+[A-Za-z_]\w*\.py$/;

export const moduleRunAsFile: Rule = {
  id: 'module-run-as-file',
  severity: 'warning',
  docs: {
    summary: 'A Python script is run by its path, but its imports work only with `python -m`.',
    why: "Given a path, Python searches the script's own folder and not the current one, and knows of no package around the script. So `from scripts.x import y` fails unless the package is installed, and `from .x import y` always fails, which is an error. It is info where a sentence in a reference page names the script without Python.",
    bad: { body: 'Run `python3 scripts/tides.py dover`.', files: FILES },
    good: { body: 'Run `python3 -m scripts.tides dover`.', files: FILES },
    source: 'https://docs.python.org/3/library/sys_path_init.html',
  },
  *check(skill) {
    const { bundle } = skill;
    if (!bundle) return;
    for (const { script, asModule, interpreter, at, file, section, isDoubtful } of runsOf(skill)) {
      const load = asModule ? undefined : packageImportOf(script, bundle);
      if (!load) continue;
      const isRelative = load.name.startsWith('.');
      if (!isRelative && (section.text.includes('PYTHONPATH') || isInstallable(bundle))) continue;
      const root = packageRootOf(folderOf(script.path), load.name.split('.', 1)[0] ?? '');
      const path = pathFrom(root, script.path);
      const flag = `-m ${path.replace(/\.py$/, '').replaceAll('/', '.')}`;
      const isModule = MODULE_PATH.test(path);
      const document = documentIn(skill, file);
      const isPlain = !root && interpreter === 'python' && slice(document.text, at) === script.path;
      const isUnsure = isDoubtful || (file !== undefined && !interpreter && !isInCode(document, at.start));
      yield {
        file,
        at,
        severity: isUnsure ? 'info' : isRelative ? 'error' : 'warning',
        cause: script.path,
        ...advised(
          `${script.path} imports ${excerpt(load.name)}, which Python does not find when the script is run by its path.`,
          `${isModule ? `Run python3 ${flag} from ${root || "the skill's folder"}, or import` : 'Import'} by a name that starts at the script's own folder.`,
        ),
        related: [{ file: script.path, at: load.at, message: 'This import fails.' }],
        fixes:
          isModule && isPlain
            ? [{ title: `Run it with ${flag}`, safe: false, edits: () => [replace(at, flag)] }]
            : undefined,
      };
    }
  },
};

/** The first import that is found from the skill's folder or the script's package, but not from the script's folder. */
const packageImportOf = memoizeWith((script: BundleFile, bundle: Bundle): Load | undefined => {
  const folder = folderOf(script.path);
  if (!programOf(script)?.searchPaths || SETS_UP_IMPORTS.test(script.text ?? '')) return undefined;
  for (const load of loadsOf(script, bundle)) {
    if (load.state !== 'found' || !load.isCertain) continue;
    if (load.name.startsWith('.')) return load;
    const [top = ''] = load.name.split('.');
    if (moduleAt(bundle, folder, top) === undefined) {
      // A folder elsewhere in the skill may just be named like an installed package.
      if (load.path.endsWith('.py') || top === folder) return load;
    } else if (SETS_UP_IMPORTS.test(bundle.files.get(load.path)?.text ?? '')) return undefined;
  }
  return undefined;
});

function isInstallable({ files }: Bundle): boolean {
  return files.has('setup.py') || !!files.get('pyproject.toml')?.text?.includes('[build-system]');
}
