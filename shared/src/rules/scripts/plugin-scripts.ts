// The scripts that a plugin's hooks, servers, agents, commands and skills use, where no skill answers for them.
import { parseShell } from '../../measures/code/shell.js';
import { isHypothetical } from '../../measures/references/claims.js';
import { mentionsOf } from '../../measures/names/mentions.js';
import { nameOf } from '../../measures/references/paths.js';
import { fileKind, isScript } from '../../measures/references/roles.js';
import { isSurelyRun, runAt, type Run } from '../../measures/scripts/runs.js';
import { FOR_READING, scriptsNamedIn, usesFrom, usesOf, type Start, type Use } from '../../measures/scripts/uses.js';
import { pluginBundleAt } from '../../plugins/contents.js';
import { stepsBetween, within } from '../../plugins/files.js';
import { claudePluginsOf, type Package } from '../../plugins/package.js';
import { readPage } from '../../plugins/parts.js';
import { rootPathsIn, type RootPath } from '../../plugins/root-paths.js';
import { textsOf } from '../../plugins/texts.js';
import { isMarkdown } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { spanOf, stringAt } from '../../text/json.js';
import { memoize } from '../../text/memo.js';
import { shift } from '../../text/span.js';
import type { Finding, Rule } from '../rule.js';
import { commandStringsOf } from '../runtime/plugin-paths.js';
import { serverModulesOf } from '../runtime/server-modules.js';

const INTERPRETER = /^(?:python2?|node|bash|sh|zsh|uv|bun|deno|tsx|npx)$/;

/** A check of a script, whether a skill or its plugin uses it. Its findings' files start at the bundle's folder. */
export function inScripts(
  check: (use: Use, bundle: Bundle, skill?: Skill) => Iterable<Finding>,
): Required<Pick<Rule, 'check' | 'checkPackage'>> {
  return {
    *check(skill) {
      if (skill.bundle) for (const use of usesOf(skill)) yield* check(use, skill.bundle, skill);
    },
    *checkPackage(pack, wants) {
      for (const use of wants('claude-code') ? pluginUsesOf(pack) : [])
        for (const finding of check(use, pluginBundleAt(pack.tree, pack.root)))
          yield { ...finding, file: within(pack.root, use.script.path), related: undefined };
    },
  };
}

const pluginTextsOf = memoize((pack: Package) => claudePluginsOf(pack).flatMap((plugin) => textsOf(pack.tree, plugin)));

/** A skill that holds a script and names it has it checked as its own. */
function isOfSkill(pack: Package, path: string): boolean {
  return pluginTextsOf(pack).some(
    ({ file, text }) =>
      nameOf(file) === 'SKILL.md' &&
      stepsBetween(within(file, '..'), within(pack.root, path)) &&
      text.includes(nameOf(path)),
  );
}

function isInSkillFolder(pack: Package, path: string): boolean {
  return pluginTextsOf(pack).some(
    ({ file }) => nameOf(file) === 'SKILL.md' && stepsBetween(within(file, '..'), within(pack.root, path)),
  );
}

export const pluginUsesOf = memoize((pack: Package): readonly Use[] => {
  if (claudePluginsOf(pack).length === 0) return [];
  const bundle = pluginBundleAt(pack.tree, pack.root);
  const texts = [
    ...pluginTextsOf(pack).map(({ text }) => text),
    ...commandStringsOf(pack).map(({ node }) => node.value),
  ];
  const named = [...bundle.files.values()].filter(
    ({ path }) =>
      isScript(path) &&
      fileKind(path) === 'script' &&
      !FOR_READING.test(path) &&
      texts.some((text) => text.includes(path)) &&
      !isOfSkill(pack, path),
  );
  const byName = texts.flatMap((text) => scriptsNamedIn(text, bundle));
  const own = usesFrom(pluginRunsOf(pack), named, bundle).filter(({ script }) => !isOfSkill(pack, script.path));
  // A skill answers for what its scripts load in its own folder, and the plugin for what they load outside.
  const shared = usesFrom([], byName, bundle).filter(
    ({ script }) => !isInSkillFolder(pack, script.path) && !own.some((use) => use.script === script),
  );
  return [...own, ...shared];
});

export interface PluginRun extends Start {
  /** Absolute. */
  readonly file: string;
  /** Set for one in a sentence or a listing, where an agent may supply the interpreter. `named` is no shell script and has no arguments. */
  readonly loosely?: 'named' | 'called' | undefined;
}

export const pluginRunsOf = memoize((pack: Package): readonly PluginRun[] => {
  const scriptAt = (path: string): BundleFile | undefined => pluginBundleAt(pack.tree, pack.root).files.get(path);
  const ofConfigs = commandStringsOf(pack).flatMap(({ file, node }) => {
    // A word of `args` is run by the `command` beside that list.
    const lead = node.parent?.type === 'array' ? `${stringAt(node.parent.parent?.parent, 'command') ?? ':'} ` : '';
    if (!lead && node.parent?.children?.[0]?.value !== 'command') return [];
    return parseShell(lead + node.value).flatMap(({ program, args }) => {
      const interpreter = nameOf(program).replace(/3[\d.]*$/, '');
      const isInterpreted = INTERPRETER.test(interpreter);
      const [first, ...others] = rootPathsIn((isInterpreted ? args : [program, ...args]).join(' '));
      const runOf = (path: string, by: string | undefined): PluginRun[] => {
        const script = scriptAt(path);
        return script ? [{ file, script, at: spanOf(node), interpreter: by }] : [];
      };
      if (!first || !(isInterpreted || program.includes(first.path))) return [];
      // One script of the plugin that is handed another starts it.
      const wrapped = others.flatMap(({ path }) => (/\.(?:py|sh)$/.test(path) ? runOf(path, nameOf(first.path)) : []));
      return [...runOf(first.path, isInterpreted ? interpreter : undefined), ...wrapped];
    });
  });
  const ofModules = serverModulesOf(pack).flatMap(({ file, node, path }) => {
    const script = scriptAt(path);
    return script ? { file, script, at: spanOf(node), interpreter: 'python' } : [];
  });
  return [...ofConfigs, ...ofModules, ...textRunsOf(pack).filter(({ script }) => !isOfSkill(pack, script.path))];
});

/** Those that the plugin's skills, agents and commands write from its root, or by a name in its `bin`. Each `file` is absolute. */
export const textRunsOf = memoize((pack: Package): readonly (Run & PluginRun)[] =>
  pluginTextsOf(pack).flatMap(({ file, text }) =>
    (scriptPathsIn(text, pack).length > 0 ? readPage(pack.tree, file).sections : []).flatMap(({ section, start }) =>
      scriptPathsIn(section.text, pack).flatMap(({ at, path }) => {
        const script = pluginBundleAt(pack.tree, pack.root).files.get(path);
        // "Run the steps in `setup.md`" starts no program.
        const run = script && !isMarkdown(path) && runAt(section, at.start, script, false);
        if (!run || isHypothetical(section, at)) return [];
        return {
          ...run,
          file,
          loosely: isSurelyRun(section, at.start)
            ? undefined
            : run.args.length > 0 || path.endsWith('.sh')
              ? 'called'
              : 'named',
          at: shift(at, start),
          args: run.args.map((word) => ({ ...word, ...shift(word, start) })),
        };
      }),
    ),
  ),
);

/** Claude Code puts a plugin's `bin` on PATH. */
function scriptPathsIn(text: string, { tree, root }: Package): RootPath[] {
  const programs = (tree.listFolder(within(root, 'bin')) ?? []).filter((name) => !name.includes('.'));
  const called = programs
    .flatMap((name) => mentionsOf(text, name))
    .filter(({ prefix, start }) => !prefix && /(?:^|[\n`])$/.test(text.slice(Math.max(0, start - 1), start)))
    .map(({ start, end, name }) => ({ at: { start, end }, path: `bin/${name}` }));
  return [...rootPathsIn(text), ...called];
}
