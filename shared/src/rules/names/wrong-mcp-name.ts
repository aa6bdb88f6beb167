import { serverNamesOf } from '../../plugins/parts.js';
import { matchesOf } from '../../text/pattern.js';
import { contains, matchSpan } from '../../text/span.js';
import { advised, excerpt, listed } from '../../text/wording.js';
import type { Example } from '../example.js';
import { inPlugin } from '../plugin/examples.js';
import { writing } from '../plugin/package-rule.js';
import type { Rule } from '../rule.js';
import { inPluginTexts } from './in-plugin-texts.js';

const SERVER_OF_TOOL = /(?<![\w-])mcp__((?:[A-Za-z\d-]|_(?!_)){1,128})(?=__[\w*]|[\s,"'\]]|$)/g;
const TOOL_FIELDS = ['allowed-tools', 'disallowed-tools', 'tools', 'disallowedTools'];

const allowing = (tool: string): Example =>
  inPlugin(
    { '.mcp.json': '{ "mcpServers": { "tides": { "command": "tide-server" } } }' },
    { header: `allowed-tools: ${tool}` },
  );

export const wrongMcpName: Rule = {
  id: 'wrong-mcp-name',
  severity: 'warning',
  docs: {
    summary: "An MCP tool is not named as the plugin's own server provides it.",
    why: "Claude Code names the tools of a plugin's server `mcp__plugin_PLUGIN_SERVER__TOOL`. A rule for the short name matches none of them, and a server that the plugin does not ship has none. Other servers are left alone, since the user may have them.",
    bad: allowing('mcp__tides__search'),
    good: allowing('mcp__plugin_harbour_tides__search'),
    source: 'https://code.claude.com/docs/en/mcp',
  },
  ...inPluginTexts(function* (passage, tree, plugin) {
    const servers = passage.text.includes('mcp__') ? serverNamesOf(tree, plugin)?.map(inToolName) : undefined;
    if (!servers) return;
    const prefix = `plugin_${inToolName(plugin.name)}_`;
    for (const match of matchesOf(passage.text, SERVER_OF_TOOL)) {
      const [at, server = ''] = [matchSpan(match), match[1]];
      if (server.startsWith(prefix) && !servers.includes(server.slice(prefix.length))) {
        const problem = `The plugin "${excerpt(plugin.name)}" ships no MCP server named "${excerpt(server.slice(prefix.length))}".`;
        const advice =
          servers.length > 0
            ? `It has ${listed(servers.map((name) => `"${excerpt(name)}"`))}.`
            : 'Add it to .mcp.json.';
        yield { at, cause: server, ...advised(problem, advice) };
      }
      const isToolRule =
        'fields' in passage &&
        passage.fields.some((field) => TOOL_FIELDS.includes(field.key) && contains(field, at.start));
      const full = `mcp__${prefix}${server}`;
      // Both are listed where the server may come from the plugin or from the user.
      if (!isToolRule || !servers.includes(server) || passage.text.includes(full)) continue;
      const problem = `The plugin ships the server "${excerpt(server)}", so this name matches none of its tools.`;
      yield { at, cause: server, ...advised(problem, `Start it with ${full}.`), fixes: writing(at, full) };
    }
  }),
};

function inToolName(name: string): string {
  return name.replace(/[^\w-]/g, '_');
}
