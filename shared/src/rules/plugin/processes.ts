// A plugin's servers and monitors that cannot start as they are declared.
import { findNamed } from '../../plugins/names.js';
import { configsOf, monitorsOf } from '../../plugins/parts.js';
import type { Plugin } from '../../plugins/plugin.js';
import type { Tree } from '../../skill/source.js';
import { entriesOf, isString, nodeAt, placeOf, stringAt, type JsonNode } from '../../text/json.js';
import { nearest } from '../../text/nearest.js';
import { excerpt, listed } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { forClaude } from './package-rule.js';

const TRANSPORTS = ['stdio', 'http', 'streamable-http', 'sse', 'ws'];
const ON_SKILL = 'on-skill-invoke:';

export function* processFaults(tree: Tree, plugin: Plugin): Generator<PackageFinding> {
  for (const kind of ['mcpServers', 'lspServers'] as const)
    for (const { file, node } of configsOf(tree, plugin, kind))
      for (const { key, value } of entriesOf(node)) {
        if (value.type !== 'object' || /^[_$]/.test(key.value)) continue;
        const lack = kind === 'mcpServers' ? lackOfServer(value) : lackOf(value, 'command', 'extensionToLanguage');
        if (!lack) continue;
        const problem = `The server "${excerpt(key.value)}" has ${lack}, so it cannot start.`;
        yield forClaude(file, placeOf(key), problem, 'Give it one.');
      }
  for (const { file, node } of monitorsOf(tree, plugin)) {
    const [lack, when] = [lackOf(node, 'name', 'command', 'description'), nodeAt(node, 'when')];
    if (lack) yield forClaude(file, placeOf(node), `This monitor has ${lack}, so it cannot start.`, 'Give it one.');
    if (!isString(when) || when.value === 'always') continue;
    const skill = when.value.startsWith(ON_SKILL) && when.value.slice(ON_SKILL.length).replace(`${plugin.name}:`, '');
    if (skill && findNamed(tree, plugin, skill)) continue;
    const advice = `Write "always", or "${ON_SKILL}" and the name of one of the plugin's skills.`;
    const problem = `"${excerpt(when.value)}" never happens, so this monitor does not start.`;
    yield forClaude(file, placeOf(when), problem, advice);
  }
}

function lackOfServer(server: JsonNode): string | undefined {
  const type = stringAt(server, 'type');
  if (type && !TRANSPORTS.includes(type) && nearest(type, TRANSPORTS, 1)) return 'no known "type"';
  if (!nodeAt(server, 'command') && !nodeAt(server, 'url')) return 'no "command" and no "url"';
  return type || nodeAt(server, 'command') ? undefined : 'a "url" but no "type", such as "http"';
}

function lackOf(node: JsonNode, ...keys: readonly string[]): string {
  return listed(keys.flatMap((key) => (nodeAt(node, key) ? [] : `no "${key}"`)));
}
