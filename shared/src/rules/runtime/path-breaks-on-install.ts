import type { Severity } from '../../ids.js';
import type { Section } from '../../markdown/types.js';
import { blockCommandsOf, inlineCommandsOf } from '../../measures/code/commands.js';
import { liveUsesOf } from '../../measures/portability/variable-uses.js';
import { isHypothetical, isSaidToBeAnothers } from '../../measures/references/claims.js';
import { leavesSkill } from '../../measures/references/paths.js';
import { isScript } from '../../measures/references/roles.js';
import { within } from '../../plugins/files.js';
import type { Plugin } from '../../plugins/plugin.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { leadInAt } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { PROJECT, PROJECTS_OWN } from '../../prose/vocabulary/files.js';
import { WORD } from '../../prose/vocabulary/grammar.js';
import type { Skill } from '../../skill/skill.js';
import type { Tree } from '../../skill/source.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { lastStartingBy, shift, slice, type Span } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import { fromReferences } from '../bundle/scopes.js';
import { inPages } from '../plugin/package-rule.js';
import type { Finding, Rule } from '../rule.js';
import { folderPathOf, homeOf, IN_PLUGIN, isInPlugin, isInSkill, PLUGIN_ROOT, SKILL_DIR } from './home.js';
import { isLive } from './live.js';
import { relativeScriptOf, withoutDot, type ScriptWord } from './script-words.js';
import { mayHoldInProject } from './working-folder.js';

const LEAD = /[^\s"'`(=[|@]*$/;
const INSTALLED =
  /^(?:~\/|\$\{?HOME\}?\/|\.\/|\$\{?CLAUDE_PROJECT_DIR\}?\/)?\.claude\/(?:skills|plugins(?!\/marketplaces))\/[\w./-]+$/;
const MOVES = /\b(?:cd|pushd) /;
const FROM_HOME = /^(?:~|\$\{?HOME)/;
const TRIES = /\|\||\[ -[a-z] |\b(?:cp|ln|git clone) /;
const KIND_OF_INSTALL = phrase`
  (manual | standalone | personal | project) skill? (install | installation) | (if | when) ${WORD}{0,3} installed | installed (manually | by hand)`;
const SAYS_WHERE = phrase`
  (from | in | at | inside | relative to | under) ${WORD}{0,4} (${PROJECT} | ${PROJECTS_OWN} | plugin | plugin's) | ${KIND_OF_INSTALL}`;
const isForbidden = excusedBy('forbidden');
const COMMENT_ABOVE = /^ *# .*(?=\n.*$(?![^]))/m;
const REACH = 600;
const FILES = { ...IN_PLUGIN, 'scripts/tides.py': 'print("06:40")' };

export const pathBreaksOnInstall: Rule = {
  id: 'path-breaks-on-install',
  severity: 'warning',
  docs: {
    summary: "A path holds in the author's checkout or home folder, but not where the skill is installed.",
    why: "A plugin is copied to a cache, never to `.claude/skills`, and commands run in the user's project. A script that is named from the root of the plugin or the repository is then not found. This is info outside a plugin, where the README speaks of `~/.claude/skills` too, where the path is only spoken of, and where a relative path may hold: in a plugin that is a whole repository, on a page that names its working folder, and for a script that is copied or serves the plugin's authors. A project's own skill may name files from the project's root.",
    bad: { body: 'Run `python3 ~/.claude/skills/tide-tables/scripts/tides.py`.', files: FILES },
    good: { body: 'Run `python3 ${CLAUDE_SKILL_DIR}/scripts/tides.py`.', files: FILES },
    source: 'https://code.claude.com/docs/en/plugins-reference',
  },
  *check(skill, { targets }) {
    const isPlugins = targets.includes('claude-code') && claudePluginOf(skill) !== undefined;
    if (homeOf(skill) === undefined) yield* ownFiles(skill, isPlugins);
    if (isPlugins) yield* pluginScripts(skill);
  },
  checkPackage: inPages(function* (page, { tree, plugin }) {
    for (const { section, start } of page.sections)
      for (const script of relativeScriptsIn(section)) {
        const path = withoutDot(script.path);
        if (tree.kindOf(within(plugin.root, path)) !== 'file' || !isLive(section, script.start)) continue;
        if (isExcused(section, script) || isSaidToBeAnothers(section, script)) continue;
        if (liveUsesOf(page).some(({ rest }) => rest?.path === path)) continue;
        const problem = `${script.path} lies in the plugin, and is not found from the user's project.`;
        const severity = severityOf(page, section, { ...script, path }, tree, plugin);
        const finding = { ...findingAt(shift(script, start), path, problem, `${PLUGIN_ROOT}/${path}`), severity };
        const outside = `${path} lies outside the plugin, and is not installed with it.`;
        yield leavesSkill(path) ? { ...finding, ...advised(outside, 'Ship it in the plugin.'), fixes: [] } : finding;
      }
  }),
};

/** The skill's own files behind a written-out folder. The span is that folder. */
const ledPaths = fromReferences(({ rooted, target, at, form, path }, { section, file }) => {
  if (!rooted || target.kind !== 'file' || form === 'link' || form === 'label' || file !== undefined) return undefined;
  const lead = LEAD.exec(section.text.slice(Math.max(0, at.start - REACH), at.start))?.[0] ?? '';
  const whole = { start: at.start - lead.length, end: at.end };
  if (!lead.includes('skills/') || isExcused(section, whole)) return undefined;
  return {
    section,
    lead,
    path,
    at: whole,
    isStep: isLive(section, whole.start),
    isRun: isScript(path) && isRunAt(section, whole.start),
  };
});

function* ownFiles(skill: Skill, isPlugins: boolean): Generator<Finding> {
  for (const { value, start } of ledPaths(skill)) {
    const { lead, path, isRun, isStep, section } = value;
    const at = shift(value.at, start);
    const mended = isPlugins ? `${SKILL_DIR}/${path}` : path;
    if (isPlugins && INSTALLED.test(lead)) {
      const problem = lead.includes('/plugins/cache/')
        ? `The folder of an installed plugin changes with each version, so ${path} is not always found here.`
        : `A plugin is not installed in ${excerpt(lead, 80)}, so ${path} is not found there.`;
      yield {
        ...findingAt(at, lead, problem, mended),
        severity: (isStep || isRun) && !isCopiedHome(skill) ? 'warning' : 'info',
      };
    } else if (isRun && `${folderPathOf(skill)}/`.endsWith(`/${withoutDot(lead)}`)) {
      const problem = `${excerpt(lead + path, 120)} is a path in this repository, and is not found from the user's project.`;
      const severity = isPlugins ? severityInSkill(skill, section, { ...value.at, path }) : 'info';
      yield { ...findingAt(at, lead, problem, mended), severity };
    }
  }
}

/** The repository's README has users put its skills there too. */
function isCopiedHome({ bundle, source }: Skill): boolean {
  return (
    !!source.repository && !!bundle?.readOutside(within(source.repository, 'README.md'))?.includes('~/.claude/skills')
  );
}

function* pluginScripts(skill: Skill): Generator<Finding> {
  for (const { section, start } of skill.sections) {
    for (const script of relativeScriptsIn(section)) {
      const path = withoutDot(script.path);
      const isOwn = path.includes(`skills/${skill.folder}/`) || isInSkill(skill, path);
      if (
        isOwn ||
        leavesSkill(path) ||
        !isInPlugin(skill, path) ||
        isExcused(section, script) ||
        isSaidToBeAnothers(section, script)
      )
        continue;
      // Beside the whole path, the bare one is shorthand.
      if (liveUsesOf(skill).some(({ rest }) => rest?.path === path)) continue;
      const problem = `${script.path} lies at the plugin's root, and is found neither from the skill nor from the user's project.`;
      const severity = severityInSkill(skill, section, { ...script, path });
      yield { ...findingAt(shift(script, start), path, problem, `${PLUGIN_ROOT}/${path}`), severity };
    }
  }
}

function severityInSkill(skill: Skill, section: Section, script: ScriptWord): Severity {
  const plugin = claudePluginOf(skill)?.plugin;
  return plugin && skill.bundle ? severityOf(skill, section, script, skill.bundle, plugin) : 'info';
}

/** A relative path is a warning only in a command that is plainly meant for the user's project. */
function severityOf(page: Skill, section: Section, { start, path }: ScriptWord, tree: Tree, plugin: Plugin): Severity {
  const isInBlock = lastStartingBy(section.blocks, start)?.kind === 'code';
  const usesVariable = liveUsesOf(page).some(({ name }) => name === 'CLAUDE_PLUGIN_ROOT');
  // Prose shortens a command to the script's name, or to less than the page elsewhere gives.
  if (!isLive(section, start) || (!isInBlock && (usesVariable || section.text[start - 1] === '`'))) return 'info';
  // A plugin that is a whole repository may have steps for those who work in it.
  const isRepository = plugin.root === plugin.listing?.marketplace.folder || tree.kindOf(within(plugin.root, '.git'));
  return isRepository || mayHoldInProject(page, path, tree, plugin) ? 'info' : 'warning';
}

const relativeScriptsIn = memoize((section: Section): readonly ScriptWord[] => {
  const { text, codeSpans } = section;
  // A code span that is a path with arguments is a command too.
  const direct = codeSpans.flatMap(({ value, start }) => {
    const path = /^\w[\w-]*\/[\w./-]+(?= [-<\w"$])/.exec(value)?.[0];
    return path && isScript(path) && text[start + 1] === path[0]
      ? { start: start + 1, end: start + 1 + path.length, path }
      : [];
  });
  return [...blockCommandsOf(section), ...inlineCommandsOf(section)]
    .flatMap((command) => relativeScriptOf(command, text) ?? [])
    .concat(direct);
});

function isRunAt(section: Section, offset: number): boolean {
  return relativeScriptsIn(section).some(({ start }) => start === offset);
}

/** The text says where to stand or for which kind of install the path is, or the command tries several. */
function isExcused(section: Section, at: Span): boolean {
  const block = lastStartingBy(section.blocks, at.start);
  const near = block && { start: Math.max(block.start, at.start - REACH), end: Math.min(block.end, at.end + 80) };
  if (!near || TRIES.test(slice(section.text, near))) return true;
  // A path from the home folder is as wrong in any folder, and in an example.
  const isWhole = FROM_HOME.test(slice(section.text, at));
  if (isWhole ? isForbidden(section, at.start) : MOVES.test(slice(section.text, near)) || isHypothetical(section, at))
    return true;
  if (block.kind !== 'code') return wordsOf(section).around(at.start).has(SAYS_WHERE);
  const comment = COMMENT_ABOVE.exec(section.text.slice(near.start, at.start))?.[0];
  return !!leadInAt(section, at.start)?.has(SAYS_WHERE) || wordsIn(comment ?? '').has(KIND_OF_INSTALL);
}

function findingAt(at: Span, cause: string, problem: string, mended: string): Finding {
  return {
    at,
    cause,
    hosts: mended.startsWith('$') ? ['claude-code'] : undefined,
    ...advised(problem, `Write ${mended}.`),
    fixes: [{ title: `Change to ${mended}`, safe: false, edits: () => [replace(at, mended)] }],
  };
}
