import { parseShell } from '../../measures/code/shell.js';
import { variableUsesIn } from '../../measures/portability/variable-uses.js';
import { isScript } from '../../measures/references/roles.js';
import { stepsBetween, within } from '../../plugins/files.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { shift, slice, type Span } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { folderPathOf, homeOf, IN_PLUGIN, isInPlugin, isInSkill, PLUGIN_ROOT } from './home.js';
import { ownCommandsOf, type OwnCommand } from './own-hooks.js';
import { relativeScriptOf, withoutDot, type ScriptWord } from './script-words.js';
import { monitorCommands, pluginHookCommands } from './plugin-hooks.js';
import { commandStringsOf } from './plugin-paths.js';
import { documentAt } from '../../plugins/package.js';
import { nodeAt, spanOf } from '../../text/json.js';

const SKILL_FOLDER = /^(?:CLAUDE_)?SKILL_(?:DIR|ROOT|PATH|HOME)$/;
const TESTS_FOR_FILE = /(?:\[|test) -[efrx] /;
const OTHER_PLACE = /(?:\$\{?(?:HOME|CLAUDE_P\w{1,20})\}?"?|~)\//;
const FILES = { ...IN_PLUGIN, 'scripts/check.sh': '#!/bin/sh\ntides check' };
const hookRunning = (script: string): string =>
  `hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: sh "${script}"`;

export const hookScriptNotFound: Rule = {
  id: 'hook-script-not-found',
  severity: 'warning',
  docs: {
    summary: "A hook or a server names its script from the skill's or the plugin's folder, where it does not run.",
    why: "A hook runs in the user's project, and `${CLAUDE_SKILL_DIR}` is filled in only in the body and in `allowed-tools`. The hook fails each time, and what it was to check goes unchecked. It is info where the command looks in other places too.",
    bad: { header: hookRunning('./scripts/check.sh'), files: FILES },
    good: { header: hookRunning(`${PLUGIN_ROOT}/skills/tide-tables/scripts/check.sh`), files: FILES },
    source: 'https://github.com/anthropics/claude-code/issues/36135',
  },
  *check(skill, { targets }) {
    if (!targets.includes('claude-code')) return;
    for (const { hook, variables, scripts } of leadsOf(skill.frontmatter)) {
      for (const { name, ...at } of variables) {
        const problem = `Claude Code does not fill in \${${name}} in a hook, so the path starts from nothing.`;
        const severity = TESTS_FOR_FILE.test(hook.command) && OTHER_PLACE.test(hook.command) ? 'info' : 'warning';
        yield { ...findingAt(shift(at, hook.start), problem, folderForHooks(skill), ''), severity };
      }
      for (const { path, ...at } of scripts) {
        const folder = isInSkill(skill, path) ? folderForHooks(skill) : PLUGIN_ROOT;
        if (!(isInSkill(skill, path) || isInPlugin(skill, path)) || isInOwnProject(skill, path)) continue;
        const problem = `A hook runs in the user's project, where ${path} is not.`;
        yield findingAt(shift(at, hook.start), problem, folder, `/${withoutDot(path)}`);
      }
    }
  },
  *checkPackage(pack, wants) {
    if (!wants('claude-code')) return;
    const ofHooks = new Set(pluginHookCommands(pack).map(({ node }) => node));
    const ofMonitors = new Set(monitorCommands(pack).map(({ node }) => node));
    for (const { file, node } of commandStringsOf(pack)) {
      const entry = node.parent?.parent?.type === 'object' ? node.parent.parent : node.parent?.parent?.parent;
      const runner = ofHooks.has(node) ? 'hook' : ofMonitors.has(node) ? 'monitor' : 'server';
      const isRun = node.parent?.type === 'array' ? isScript(node.value) : node === nodeAt(entry, 'command');
      // At a repository's root, .mcp.json also serves those who work in it.
      if (runner === 'server' && (!isRun || nodeAt(entry, 'cwd') || pack.root === pack.repository)) continue;
      const written = slice(documentAt(pack, file).text, spanOf(node));
      for (const { path, ...at } of relativeScriptsIn({ command: node.value, written })) {
        if (pack.tree.kindOf(within(pack.root, path)) !== 'file') continue;
        const problem = `A ${runner} runs in the user's project, where ${path} is not.`;
        yield { ...findingAt(shift(at, node.offset), problem, PLUGIN_ROOT, `/${withoutDot(path)}`), file };
      }
    }
  },
};

/** How each command gives its paths. The spans are relative to the command as written. */
const leadsOf = memoize((frontmatter: Frontmatter) =>
  ownCommandsOf(frontmatter).map((hook) => ({
    hook,
    variables: variableUsesIn(hook.written).filter(
      ({ name }) => SKILL_FOLDER.test(name) && !hook.command.includes(`${name}=`),
    ),
    scripts: relativeScriptsIn(hook),
  })),
);

function relativeScriptsIn({ command, written }: Pick<OwnCommand, 'command' | 'written'>): ScriptWord[] {
  const commands = parseShell(command);
  if (commands.some(({ program }) => program === 'cd') || command.includes('||')) return [];
  return commands.flatMap((each) => {
    const path = relativeScriptOf(each, command)?.path;
    const start = path ? written.indexOf(path) : -1;
    return path && start >= 0 ? { start, end: start + path.length, path } : [];
  });
}

/** The project of a skill in `.claude/skills` is known. */
function projectOf(skill: Skill): string | undefined {
  const [folder, home] = [folderPathOf(skill), homeOf(skill)];
  return home && folder.slice(0, Math.max(0, folder.lastIndexOf(`/${home}/`)));
}

function isInOwnProject(skill: Skill, path: string): boolean {
  const project = projectOf(skill);
  return project !== undefined && skill.bundle?.kindOf(`${project}/${path}`) !== undefined;
}

/** The skill's folder in words that a hook understands. Outside a repository, `.claude` may be the user's own. */
function folderForHooks(skill: Skill): string | undefined {
  const shipment = claudePluginOf(skill);
  if (shipment) return [PLUGIN_ROOT, ...shipment.steps].join('/');
  const project = projectOf(skill);
  const isProjects = project !== undefined && project === skill.source.repository;
  const steps = isProjects && stepsBetween(project, folderPathOf(skill));
  return steps ? ['${CLAUDE_PROJECT_DIR}', ...steps].join('/') : undefined;
}

function findingAt(at: Span, problem: string, folder: string | undefined, rest: string): Finding {
  const mended = folder && folder + rest;
  const advice = mended ? `Write ${mended}.` : 'Give the whole path, starting from ${CLAUDE_PROJECT_DIR} or $HOME.';
  return {
    at,
    hosts: ['claude-code'],
    ...advised(problem, advice),
    fixes: mended ? [{ title: `Change to ${mended}`, safe: false, edits: () => [replace(at, mended)] }] : [],
  };
}
