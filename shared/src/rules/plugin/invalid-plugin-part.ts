import { posix } from 'node:path';
import { claudeCode } from '../../hosts/models/claude-code.js';
import { readingOf } from '../../hosts/reading.js';
import { mentionsOf } from '../../measures/names/mentions.js';
import { claudePluginsOf, isUnread } from '../../plugins/package.js';
import { configFilesOf, pagesOf, readPage, type Page } from '../../plugins/parts.js';
import type { Plugin } from '../../plugins/plugin.js';
import { syntaxRefusal } from '../../plugins/refusals.js';
import { readmeOf, textsOf } from '../../plugins/texts.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { firstLineOf, type Skill } from '../../skill/skill.js';
import type { Tree } from '../../skill/source.js';
import { memoizeWith, remembered } from '../../text/memo.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, PackageFinding } from '../rule.js';
import { inPlugin, MANIFEST_DOCS } from './examples.js';
import { inPages, packageRule } from './package-rule.js';
import { fieldFaults } from './page-fields.js';
import { processFaults } from './processes.js';

const HOSTS = ['claude-code'] as const;
const FIRST_FIELD = /^(?:-{1,2}\n|\n)?(?:name|description|allowed-tools|argument-hint|tools|model):/;
/** A blank line belongs to a field only where more of the frontmatter follows. */
const BODY_STARTS = /\n\n(?![\n \t]|[\w-]{1,40}:|<\/?example>|---$)/;
const ANY_AGENT_FILE = /\bagents\/\$?[[<{][\w -]{1,40}[\]>}]\.md/;
const CONTENTS = [
  ['hooks', 'hooks'],
  ['mcpServers', 'servers'],
  ['lspServers', 'servers'],
  ['monitors', 'monitors'],
] as const;

export const invalidPluginPart = packageRule({
  id: 'invalid-plugin-part',
  severity: 'error',
  docs: {
    summary: "Claude Code cannot read a plugin's hooks, servers, monitors, agent or command.",
    why: 'The plugin loads without the hooks or servers of a file that is not JSON. An agent or a command whose frontmatter cannot be read loses its description, tools and model, which is a warning, as is a misspelt key, tool or model there, `allowed-tools` in an agent, a server or a monitor that lacks a key, and an agent with no description. That is info for a prompt that is read by its path, and for one of several pages with no frontmatter that nothing calls by name. Parts are checked only as far as loading goes, and are not scored.',
    bad: inPlugin({ '.mcp.json': '{ "mcpServers": { "tides": { "command": "tide-server", } } }' }),
    good: inPlugin({ '.mcp.json': '{ "mcpServers": { "tides": { "command": "tide-server" } } }' }),
    source: MANIFEST_DOCS,
  },
  *checkPackage(pack, wants) {
    const { tree } = pack;
    for (const plugin of wants('claude-code') ? claudePluginsOf(pack) : []) {
      for (const [key, what] of CONTENTS)
        for (const { file, at, problem } of configFilesOf(tree, plugin, key).flatMap(
          (json) => syntaxRefusal(json) ?? [],
        ))
          yield { file, at, hosts: HOSTS, message: `${problem} Claude Code loads none of these ${what}.` };
      yield* processFaults(tree, plugin);
    }
    yield* pageFaults(pack, wants);
    for (const plugin of wants('claude-code') ? claudePluginsOf(pack) : [])
      if (!isUnread(pack, plugin.manifest?.file)) yield* agentsOfOneName(tree, plugin);
  },
});

function* agentsOfOneName(tree: Tree, plugin: Plugin): Generator<PackageFinding> {
  const files = new Map<string, string>();
  for (const { file, folders } of pagesOf(tree, plugin, 'agent')) {
    const { frontmatter } = readPage(tree, file);
    const [name, at] = [textOf(frontmatter, 'name'), fieldOf(frontmatter, 'name')?.valueAt];
    // Copilot's copy of an agent lies beside it.
    if (!name || !at || file.endsWith('.agent.md')) continue;
    const first = remembered(files, [...folders, name].join(':'), () => file);
    const problem = `${posix.relative(posix.dirname(file), first)} has the same name, so Claude Code loads only one of the two agents.`;
    if (first !== file) yield { file, at, hosts: HOSTS, severity: 'warning', ...advised(problem, 'Rename one.') };
  }
}

const pageFaults = inPages((page, { tree, plugin, ...part }) => {
  const unread = unopenedFrontmatter(page, part.kind) ?? unreadFrontmatter(page, part.kind);
  const faults = unread ? [unread] : [...fieldFaults(page.frontmatter, part.kind)];
  return faults.length > 0 ? faults : undescribed(page, part, tree, plugin);
});

function undescribed(page: Skill, { kind, file, folders }: Page, tree: Tree, plugin: Plugin): Finding[] {
  // Notes lie in subfolders, or are named in capitals.
  const isAgent = kind === 'agent' && folders.length === 0 && /^[a-z][a-z\d-]*\.md$/.test(posix.basename(file));
  if (!isAgent || ['description', 'when-to-use'].some((key) => fieldOf(page.frontmatter, key)?.value)) return [];
  const name = posix.basename(file, '.md');
  const texts = textsOf(tree, plugin).flatMap((each) => (each.file === file ? [] : each.text));
  const isPrompt = texts.some((text) => text.includes(`agents/${name}.md`) || ANY_AGENT_FILE.test(text));
  // Several pages with no frontmatter are a folder of prompts, but for those that are called by name.
  const isMeant =
    page.frontmatter.open ||
    bareAgentsOf(tree, plugin).length === 1 ||
    [readmeOf(tree, plugin), ...texts].some((text) => mentionsOf(text, name).length > 0);
  const words = advised(
    'This agent has no description, so Claude Code cannot tell when to hand work to it.',
    'Add "description" to its frontmatter.',
  );
  return [{ at: firstLineOf(page), severity: isMeant && !isPrompt ? 'warning' : 'info', ...words }];
}

const bareAgentsOf = memoizeWith((tree: Tree, plugin: Plugin): readonly Page[] =>
  pagesOf(tree, plugin, 'agent').filter(({ file }) => !readPage(tree, file).frontmatter.open),
);

function unopenedFrontmatter(page: Skill, kind: Page['kind']): Finding | undefined {
  if (page.frontmatter.open || !FIRST_FIELD.test(page.text)) return undefined;
  const close = page.text.indexOf('\n---\n');
  if (close < 0 || BODY_STARTS.test(page.text.slice(0, close + 4))) return undefined;
  const words = advised(`Claude Code ignores every field of this ${kind}.`, 'Start the file with a line of "---".');
  return { at: firstLineOf(page), severity: 'warning', ...words };
}

/** A page needs no frontmatter, so only one that has some can be at fault. */
function unreadFrontmatter(page: Skill, kind: Page['kind']): Finding | undefined {
  const { frontmatter, text } = page;
  if (!frontmatter.open || frontmatter.fields.length === 0 || !claudeCode.model) return undefined;
  const { failure } = readingOf(claudeCode.model, text, frontmatter, false);
  if (failure?.outcome !== 'dropped') return undefined;
  const broken = frontmatter.close && frontmatter.fields.find((field) => field.broken);
  const problem = `Claude Code ignores every field of this ${kind}. ${failure.reason}`;
  const advice = broken
    ? `Put all of "${excerpt(broken.key)}" in an indented block after "|", and remove any line that is no part of it.`
    : !frontmatter.close
      ? 'End the frontmatter with a line of "---".'
      : 'Start the file with "key: value" lines between two lines of "---".';
  return {
    at: broken ? broken.keyAt : firstLineOf(page),
    severity: 'warning',
    hosts: HOSTS,
    ...advised(problem, advice),
  };
}
