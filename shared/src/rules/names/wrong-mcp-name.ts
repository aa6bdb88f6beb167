import { likenessOf, nearName } from '../../measures/names/likeness.js';
import { slipsIn, type Slip } from '../../measures/names/mcp-slips.js';
import { siblingNamed } from '../../plugins/names.js';
import { claudePluginsOf, documentAt } from '../../plugins/package.js';
import { configsOf, serverNamesOf } from '../../plugins/parts.js';
import { hasDeadPath, type Plugin } from '../../plugins/plugin.js';
import { textsOf } from '../../plugins/texts.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { Tree } from '../../skill/source.js';
import { spanOf, stringsBelow } from '../../text/json.js';
import { matchesOf } from '../../text/pattern.js';
import { contains, matchSpan, shift, slice } from '../../text/span.js';
import { advised, excerpt, listed } from '../../text/wording.js';
import type { Example } from '../example.js';
import { inPlugin } from '../plugin/examples.js';
import type { Finding, Rule } from '../rule.js';
import { writing } from '../writing.js';
import { inPluginTexts } from './in-plugin-texts.js';

const SERVER_OF_TOOL = /(?<![\w-])mcp__((?:[A-Za-z\d-]|_(?!_)){1,128})(?=__[\w*.(]|[\s,"'\]]|$)/g;
const TOOL_FIELDS = ['allowed-tools', 'disallowed-tools', 'tools', 'disallowedTools'];

const allowing = (tool: string): Example =>
  inPlugin(
    { '.mcp.json': '{ "mcpServers": { "tides": { "command": "tide-server" } } }' },
    { header: `allowed-tools: ${tool}` },
  );

const inTexts = inPluginTexts((passage, tree, plugin) => {
  const lost = [...lostServersIn(passage.text, tree, plugin)];
  if (!('fields' in passage)) return lost;
  const known = [...lost, ...shortNamesIn(passage, tree, plugin)];
  const isNew = ({ at }: Finding): boolean => !known.some((each) => each.at.start === at.start);
  return [...known, ...[...slipsIn(passage.text, tree, plugin)].map(ofSlip).filter(isNew)];
});

export const wrongMcpName: Rule = {
  id: 'wrong-mcp-name',
  severity: 'warning',
  docs: {
    summary: "An MCP tool is not named as the plugin's own server provides it.",
    why: "Claude Code names the tools of a plugin's server `mcp__plugin_PLUGIN_SERVER__TOOL`. A rule for the short name matches none of them, and a server that the plugin does not ship has none. Other servers are left alone, since the user may have them, unless the plugin has one of nearly that name which nothing calls. A name in the frontmatter is reported too if it differs from the one in several other files by two swapped letters, a mark or letter case. The matchers of hooks are checked too.",
    bad: allowing('mcp__tides__search'),
    good: allowing('mcp__plugin_harbour_tides__search'),
    source: 'https://code.claude.com/docs/en/mcp',
  },
  check: inTexts.check,
  *checkPackage(pack, wants) {
    yield* inTexts.checkPackage(pack, wants);
    for (const plugin of wants('claude-code') ? claudePluginsOf(pack) : [])
      for (const { file, node } of configsOf(pack.tree, plugin, 'hooks'))
        for (const matcher of stringsBelow(node).filter((each) => each.parent?.children?.[0]?.value === 'matcher'))
          for (const finding of lostServersIn(slice(documentAt(pack, file).text, spanOf(matcher)), pack.tree, plugin))
            yield { ...finding, file, at: shift(finding.at, matcher.offset), hosts: ['claude-code'] };
  },
};

/** The tools that are named for a server which the plugin once had, or for the plugin by a former name. */
function* lostServersIn(text: string, tree: Tree, plugin: Plugin): Generator<Finding> {
  const servers = serversFor(text, tree, plugin);
  if (!servers) return;
  const prefix = prefixOf(plugin);
  for (const match of matchesOf(text, SERVER_OF_TOOL)) {
    const [at, server = ''] = [matchSpan(match), match[1]];
    const name = server.startsWith(prefix) ? server.slice(prefix.length) : undefined;
    const meant = name === undefined ? successorOf(server, servers, tree, plugin) : undefined;
    if (meant) {
      const full = `mcp__${prefix}${meant}`;
      const problem = `No tool of the plugin's server "${excerpt(meant)}" has this name.`;
      yield { at, cause: server, ...advised(problem, `If it was renamed, write ${full}.`), fixes: writing(at, full) };
    } else if (
      name !== undefined &&
      !servers.some((each) => (text[at.end] === '_' && name ? each === name : each.startsWith(name)))
    ) {
      const problem = `The plugin "${excerpt(plugin.name)}" ships no MCP server named "${excerpt(name)}".`;
      const advice =
        servers.length > 0 ? `It has ${listed(servers.map((each) => `"${excerpt(each)}"`))}.` : 'Add it to .mcp.json.';
      yield { at, cause: server, ...advised(problem, advice) };
    }
  }
}

/** The plugin's own server of nearly that name, where no text calls it by its right one. */
function successorOf(server: string, servers: readonly string[], tree: Tree, plugin: Plugin): string | undefined {
  if (servers.includes(server) || server.startsWith('claude_ai_')) return undefined;
  const [, owner] = /^plugin_([^_]+)_/.exec(server) ?? [];
  if (owner && (likenessOf(owner, plugin.name) <= 0.5 || siblingNamed(tree, plugin, owner))) return undefined;
  const meant = owner ? servers.find((each) => server.endsWith(`_${each}`)) : nearName(server, servers);
  const spellings = [`mcp__${meant}__`, `mcp__${prefixOf(plugin)}${meant}__`];
  return meant && !textsOf(tree, plugin).some(({ text }) => spellings.some((each) => text.includes(each)))
    ? meant
    : undefined;
}

function ofSlip({ at, meant, files }: Slip): Finding {
  const problem = `${files} other files of the plugin spell this tool ${excerpt(meant, 120)}.`;
  return { at, cause: meant, ...advised(problem, 'Only the exact name matches.'), fixes: writing(at, meant) };
}

function* shortNamesIn({ text, fields }: Frontmatter, tree: Tree, plugin: Plugin): Generator<Finding> {
  const servers = serversFor(text, tree, plugin) ?? [];
  for (const match of servers.length > 0 ? matchesOf(text, SERVER_OF_TOOL) : []) {
    const [at, server = ''] = [matchSpan(match), match[1]];
    const isToolRule = fields.some((field) => TOOL_FIELDS.includes(field.key) && contains(field, at.start));
    const full = `mcp__${prefixOf(plugin)}${server}`;
    // Both are listed where the server may come from the plugin or from the user.
    if (!isToolRule || !servers.includes(server) || text.includes(full)) continue;
    const problem = `The plugin ships the server "${excerpt(server)}", so this name matches none of its tools.`;
    yield { at, cause: server, ...advised(problem, `Start it with ${full}.`), fixes: writing(at, full) };
  }
}

function serversFor(text: string, tree: Tree, plugin: Plugin): string[] | undefined {
  const isKnown = text.includes('mcp__') && !hasDeadPath(tree, plugin, 'mcpServers');
  return isKnown ? serverNamesOf(tree, plugin)?.map(inToolName) : undefined;
}

function prefixOf({ name }: Plugin): string {
  return `plugin_${inToolName(name)}_`;
}

function inToolName(name: string): string {
  return name.replace(/[^\w-]/g, '_');
}
