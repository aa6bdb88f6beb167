// A plugin's or a skill's own code that a command runs by a name, not by a file's path.
import { posix } from 'node:path';
import type { BundleFile } from '../../skill/source.js';
import { contains, lineAround, type Span } from '../../text/span.js';
import { parseShell, type Command } from '../code/shell.js';
import { folderOf, joinPath, nameOf } from '../references/paths.js';
import { fileAt, firstFile, scriptNamed, type Ground } from './reach.js';
import type { Reading } from './types.js';

const OWN_FOLDER =
  /\$\{?(?:CLAUDE_SKILL_DIR|(?:CLAUDE_)?PLUGIN_(?:ROOT|DIR))\b(?:[^{}\s]{0,80}\}|\})?"?([\w./-]{0,200})/;
const RUNNER =
  /^(?:python[\d.]*|uvx?|poetry|pipx|pdm|node|npm|npx|pnpm|yarn|bunx?|deno|tsx|make|just|go|cargo|java|dotnet|swift)$/;
const ENTERS = /^(?:cd|pushd)$/;
const INSTALLS = /^(?:install|i|ci|sync|pip|venv|build|--version)$/;
const MOST_COMMANDS = 500;

export interface EntryPoint {
  readonly at: Span;
  readonly program: string;
  /** Absent when it was not found. */
  readonly script: BundleFile | undefined;
}

/** `started` is what the text starts by a path, which is followed anyway. */
export function entryPointsIn(ground: Ground, text: string, started: Reading['started']): EntryPoint[] {
  if (!OWN_FOLDER.test(text)) return [];
  let entered: string | undefined;
  return parseShell(text)
    .slice(0, MOST_COMMANDS)
    .flatMap((command) => {
      const { program, args, start, end } = command;
      const before = text.slice(Math.max(lineAround(text, start).start, start - 200), start);
      const named = OWN_FOLDER.exec(/(?:\w+=\S+ )*$/.exec(before)?.[0] + text.slice(start, end))?.[1];
      if (ENTERS.test(program)) entered = named;
      const [folder, isOwnFile] = [named ?? entered, OWN_FOLDER.test(program)];
      if (folder === undefined || !(isOwnFile || RUNNER.test(nameOf(program)))) return [];
      const own = started.filter(({ at }) => contains(command, at.start));
      const launcher = isOwnFile && own[0] && scriptNamed(ground, own[0].path);
      const name = nameOf(args[0]?.replace(/["']/g, '') ?? '');
      const launched = launcher && name ? launchedBy(ground, launcher, name) : [];
      if (launched.length > 0)
        return launched.map((script) => ({ at: { start, end }, program: nameOf(program), script }));
      if (own.some(({ path }) => scriptNamed(ground, path) ?? /\.\w{1,4}$/.test(path))) return [];
      if (!isOwnFile && INSTALLS.test(args[0] ?? '')) return [];
      return { at: { start, end }, program: nameOf(program), script: scriptOf(ground, command, folder) };
    });
}

/** A launcher is given the name of a script beside it, and may add an ending for each system. */
function launchedBy(ground: Ground, { path, text = '' }: BundleFile, name: string): BundleFile[] {
  const endings = ['', '.sh', '.ps1'].filter((ending) => text.includes(ending));
  return endings.flatMap((ending) => scriptNamed(ground, name + ending, folderOf(path)) ?? []);
}

/** A Python module after `-m`, or a command that `pyproject.toml` declares. */
function scriptOf(ground: Ground, { args }: Command, folder: string): BundleFile | undefined {
  const words = args.map((arg) => arg.replace(/["']/g, ''));
  for (const root of new Set([ground.pluginRoot ?? '', ''].map((each) => joinPath(each, `.${folder}`)))) {
    const declared = fileAt(ground, posix.join(root, 'pyproject.toml'))?.text ?? '';
    const modules = [...declared.matchAll(/^"?([\w-]{1,80})"? ?= ?["']([\w.]{1,200}):/gm)];
    const module = words.includes('-m')
      ? words[words.indexOf('-m') + 1]
      : modules.find(([, name = '']) => words.includes(name))?.[2];
    const paths = module ? ['', 'src'].map((each) => posix.join(root, each, module.replaceAll('.', '/'))) : [];
    const script = firstFile(
      ground,
      paths.flatMap((path) => [`${path}.py`, `${path}/__main__.py`, `${path}/__init__.py`]),
    );
    if (script) return script;
  }
  return undefined;
}
