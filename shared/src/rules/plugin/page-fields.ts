// Slips in the frontmatter of an agent or a command, which Claude Code passes over without a word.
import type { Page } from '../../plugins/parts.js';
import { fieldOf, textOf, type Field, type Frontmatter } from '../../skill/frontmatter.js';
import { nearest } from '../../text/nearest.js';
import { slice } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding } from '../rule.js';
import { writing } from '../writing.js';
import { isTool, toolFor } from './tool-names.js';

const KEYS = {
  agent: [
    'name',
    'description',
    'tools',
    'disallowedTools',
    'model',
    'skills',
    'maxTurns',
    'memory',
    'effort',
    'isolation',
    'background',
  ],
  command: ['description', 'allowed-tools', 'argument-hint', 'disable-model-invocation', 'model'],
};
const TOOL_KEYS = { agent: ['tools', 'disallowedTools'], command: ['allowed-tools'] };
const MODELS = ['sonnet', 'opus', 'haiku', 'inherit'];
/** An entry with its specifier, or a comment. */
const ENTRY = /#.*|([A-Za-z][\w*./:-]*)(?:\((?:[^()\n]|\([^()\n]*\))*\)?)?/g;

export function* fieldFaults(frontmatter: Frontmatter, kind: Page['kind']): Generator<Finding> {
  for (const field of frontmatter.fields) {
    const { key, keyAt } = field;
    if (TOOL_KEYS[kind].includes(key) && !field.broken) yield* unknownTools(frontmatter, field, kind);
    const meant = KEYS[kind].includes(key) ? undefined : keyFor(key, kind);
    if (!meant || fieldOf(frontmatter, meant) || key === 'mode') continue;
    const words = advised(`Claude Code ignores "${excerpt(key)}" in this ${kind}.`, `Write ${meant}.`);
    yield { at: keyAt, severity: 'warning', ...words, fixes: writing(keyAt, meant) };
  }
  const [model = '', at] = [textOf(frontmatter, 'model'), fieldOf(frontmatter, 'model')?.valueAt];
  const meant = MODELS.includes(model.toLowerCase()) ? undefined : nearest(model, MODELS, 2);
  if (!at || !meant) return;
  const words = advised(`Claude Code has no model "${excerpt(model)}".`, `Write ${meant}.`);
  yield { at, severity: 'warning', ...words, fixes: writing(at, meant) };
}

function keyFor(key: string, kind: Page['kind']): string | undefined {
  // Skills and commands call it so, and with it an agent gets every tool.
  if (kind === 'agent' && /^allowed[-_]?tools$/i.test(key)) return 'tools';
  return nearest(key, KEYS[kind], key.length > 8 ? 2 : 1);
}

function* unknownTools({ text }: Frontmatter, { valueAt }: Field, kind: Page['kind']): Generator<Finding> {
  const entries = [...slice(text, valueAt).matchAll(ENTRY)];
  const names = new Set(entries.map(([, name]) => name));
  for (const { 1: name = '', index } of entries) {
    if (!/^(?!mcp_)\w+$/.test(name) || isTool(name)) continue;
    const meant = toolFor(name);
    // Both are listed for the sake of two hosts.
    if (meant ? names.has(meant) : kind === 'command' || !/^[A-Z]/.test(name)) continue;
    const at = { start: valueAt.start + index, end: valueAt.start + index + name.length };
    const loss = kind === 'agent' ? 'this entry does nothing for the agent' : 'this entry allows nothing';
    const advice = meant ? `Did you mean ${meant}?` : 'Check the spelling; an MCP tool is written mcp__server__tool.';
    const words = advised(`"${excerpt(name)}" is not a known tool of Claude Code, so ${loss}.`, advice);
    yield { at, cause: `tool ${!meant}`, severity: meant ? 'warning' : 'info', ...words, fixes: writing(at, meant) };
  }
}
