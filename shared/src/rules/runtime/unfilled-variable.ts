import { blockCommandsOf, isShellBlock } from '../../measures/code/commands.js';
import { explains, liveUsesOf, teachesAuthoring, type LiveUse } from '../../measures/portability/variable-uses.js';
import { referencesOf } from '../../measures/references/index.js';
import { folderOf, nameOf } from '../../measures/references/paths.js';
import { fileKind } from '../../measures/references/roles.js';
import { isOrderedRun } from '../../measures/scripts/runs.js';
import { runsOf } from '../../measures/scripts/uses.js';
import { within } from '../../plugins/files.js';
import { claudePluginOf, shippingOf } from '../../plugins/shipping.js';
import { isMarkdown, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { setOf } from '../../text/sets.js';
import { contains, lastStartingBy } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import { inPages } from '../plugin/package-rule.js';
import type { Finding, Rule } from '../rule.js';
import { environmentReadOf } from './environment-reads.js';
import { homeOf, isInPlugin, isInSkill, isPluginPart, pagesWithVariablesOf, SKILL_DIR } from './home.js';
import { isInShellComment, isLive } from './live.js';
import { variableFinding } from './variable-finding.js';

const FOLDERS = setOf('CLAUDE_SKILL_DIR CLAUDE_PLUGIN_ROOT CLAUDE_PLUGIN_DATA');
const OFTEN = 5;
const FILES = { 'references/ports.md': 'Dover: add 12 minutes.' };

export const unfilledVariable: Rule = {
  id: 'unfilled-variable',
  severity: 'warning',
  docs: {
    summary: 'A variable of Claude Code stands where it is not filled in.',
    why: "Claude Code fills in `${CLAUDE_SKILL_DIR}` in the text of SKILL.md, only with its braces, and the plugin's variables only in a plugin. A reference file is read as it is, and a script that the agent runs has none of them in its environment. Samples, and scripts that provide for their absence, are left alone. In a reference file it is a warning only in a command whose path SKILL.md does not make known.",
    bad: { body: 'Read `$CLAUDE_SKILL_DIR/references/ports.md`.', files: FILES },
    good: { body: 'Read `${CLAUDE_SKILL_DIR}/references/ports.md`.', files: FILES },
    source: 'https://code.claude.com/docs/en/skills',
  },
  *check(skill, { targets }) {
    if (!targets.includes('claude-code')) return;
    for (const use of liveUsesOf(skill)) {
      const finding = FOLDERS.has(use.name) && (outsidePlugin(skill, use) ?? withoutBraces(skill, use));
      if (finding) yield finding;
    }
    for (const page of pagesWithVariablesOf(skill)) if (!isPluginPart(skill, page)) yield* inPage(skill, page);
    yield* inScripts(skill);
  },
  checkPackage: inPages(function* (page, { tree, plugin }) {
    for (const use of liveUsesOf(page)) {
      const { name, rest, hasBraces, section, start } = use;
      if (name !== 'CLAUDE_PLUGIN_ROOT' || hasBraces || !rest || explains(page, name)) continue;
      if (tree.kindOf(within(plugin.root, rest.path)) && isLive(section, start)) yield needsBraces(use);
    }
  }),
};

/** It leads to a file that is there, so it is no sample. */
function namesOwnFile(skill: Skill, { name, rest }: LiveUse): boolean {
  if (!rest || (teachesAuthoring(skill.frontmatter) && !nameOf(rest.path).includes('.'))) return false;
  return name === 'CLAUDE_PLUGIN_ROOT' ? isInPlugin(skill, rest.path) : isInSkill(skill, rest.path);
}

function isActedOn(skill: Skill, use: LiveUse): boolean {
  if (isInShellComment(use.section, use.start)) return false;
  if (namesOwnFile(skill, use)) return true;
  const needsNoFile = use.name === 'CLAUDE_PLUGIN_DATA' ? use.leadsPath : use.isInShellBlock && !use.rest;
  return needsNoFile && !teachesAuthoring(skill.frontmatter);
}

function outsidePlugin(skill: Skill, use: LiveUse): Finding | undefined {
  const { name, rest, leadsPath, isInShellBlock } = use;
  const { bundle, source, frontmatter } = skill;
  if (name === 'CLAUDE_SKILL_DIR' || !bundle || source.realPath || shippingOf(skill).size > 0) return undefined;
  const isOwn = name === 'CLAUDE_PLUGIN_ROOT' && rest !== undefined && isInSkill(skill, rest.path);
  // A plugin needs no manifest, so a skill outside the folders of hosts may be in one that another repository lists.
  const isSure = homeOf(skill) !== undefined || (isOwn && bundle.pathInRepository?.length !== 0);
  const isUsed = isOwn || ((leadsPath || isInShellBlock) && !teachesAuthoring(frontmatter));
  if (!isSure || !isUsed || explains(skill, name)) return undefined;
  const problem = `This skill is in no plugin, so Claude Code does not fill in \${${name}}.`;
  const advice = isOwn ? `Write ${SKILL_DIR}.` : `Start from ${SKILL_DIR} or \${CLAUDE_PROJECT_DIR}.`;
  return variableFinding(use, problem, advice, isOwn ? SKILL_DIR : undefined);
}

function withoutBraces(skill: Skill, use: LiveUse): Finding | undefined {
  const { name, hasBraces } = use;
  if (hasBraces || !isActedOn(skill, use) || explains(skill, name)) return undefined;
  // Prose that only tells where something lies is never handed to a shell.
  const isStep = isForShell(use) || (namesOwnFile(skill, use) && (isLive(use.section, use.start) || runsScript(use)));
  return { ...needsBraces(use), severity: isStep ? 'warning' : 'info' };
}

/** A block of no language may be a message or a list, where a variable with no path after it is only a blank. */
function isForShell({ section, start, isInShellBlock, leadsPath }: LiveUse): boolean {
  const block = lastStartingBy(section.blocks, start);
  return isInShellBlock && block?.kind === 'code' && (leadsPath || isShellBlock(section, block));
}

function needsBraces(use: LiveUse): Finding {
  const { name } = use;
  const problem = `Claude Code fills in $${name} only with braces, and the shell does not have it.`;
  return variableFinding(use, problem, `Write \${${name}}.`, `\${${name}}`);
}

function* inPage(skill: Skill, page: Document): Generator<Finding> {
  for (const use of liveUsesOf(page)) {
    const { name } = use;
    if (!FOLDERS.has(name) || !isActedOn(skill, use) || explains(page, name) || explains(skill, name)) continue;
    const problem = `Claude Code fills in \${${name}} in a skill's SKILL.md, but not in a file that the agent reads later. Here it stays as written, and is empty in a shell.`;
    const advice = 'Move this step to SKILL.md, or say there which folder the name stands for.';
    // The agent knows the path if SKILL.md gives its folder, and either names the file or gives that again and again.
    const beside = liveUsesOf(skill).filter(
      (own) => own.leadsPath && own.name === name && folderAfter(own) === folderAfter(use),
    );
    const isKnown = beside.length >= OFTEN || (beside.length > 0 && namesFile(skill, use));
    const severity = isLive(use.section, use.start) && !isKnown && isCommand(use) ? 'warning' : 'info';
    yield { ...variableFinding(use, problem, advice, undefined), severity, file: page.file };
  }
}

function namesFile({ sections }: Skill, { rest }: LiveUse): boolean {
  return sections.some(({ section }) => section.text.includes(nameOf(rest?.path ?? '')));
}

const folderAfter = ({ rest }: LiveUse): string | undefined => rest && folderOf(rest.path);

/** A path that stands alone in a sentence says where a script lies, unless the words before it say to run it. */
function isCommand(use: LiveUse): boolean {
  const span = use.isInShellBlock ? undefined : lastStartingBy(use.section.codeSpans, use.start);
  const isAlone = span && contains(span, use.start) && !span.value.includes(' ');
  return runsScript(use) && (!isAlone || isOrderedRun(use.section, span));
}

/** The agent works out a path that it is to read, but hands a command to the shell as it stands. */
function runsScript({ rest, section, start }: LiveUse): boolean {
  if (rest && fileKind(rest.path) === 'script') return true;
  const command = lastStartingBy(blockCommandsOf(section), start);
  return !!command && contains(command, start) && !isMarkdown(rest?.path ?? '') && !/^[A-Z]\w+$/.test(command.program);
}

function* inScripts(skill: Skill): Generator<Finding> {
  for (const { path, read } of skill.bundle ? readsIn(skill.bundle) : []) {
    const isRun = referencesOf(skill).some(
      ({ form, target }) => form !== 'source' && target.kind === 'file' && target.path === path,
    );
    if (!isRun || explains(skill, read.name) || mayBeHook(skill, path)) continue;
    yield {
      at: { start: read.start, end: read.end },
      file: path,
      severity: runsOf(skill).some(({ script }) => script.path === path) ? 'warning' : 'info',
      hosts: ['claude-code'],
      ...advised(
        `${read.name} is not in the environment of a script that the agent runs.`,
        "Work the folder out from the script's own path, or pass it as an argument from SKILL.md.",
      ),
    };
  }
}

const readsIn = memoize(({ files }: Bundle) =>
  [...files.values()].flatMap((file) => {
    const read = file.text?.includes('CLAUDE_') && fileKind(file.path) === 'script' && environmentReadOf(file);
    return read ? { path: file.path, read } : [];
  }),
);

/** A hook or a server is given the plugin's variables. */
function mayBeHook(skill: Skill, script: string): boolean {
  const plugin = claudePluginOf(skill)?.plugin;
  const configs = plugin ? ['hooks/hooks.json', '.mcp.json', '.claude-plugin/plugin.json'] : [];
  const texts = configs.map((path) => skill.bundle?.readOutside(within(plugin?.root ?? '', path)));
  return [skill.frontmatter.text, ...texts].some(
    (text) => text?.includes(nameOf(script)) && /hooks|command/.test(text),
  );
}
