import { fieldInfo, FIELDS, type FieldInfo } from '../../hosts/fields.js';
import { hostNames } from '../../hosts/index.js';
import { nameAsYaml, nameProblem } from '../../hosts/names.js';
import { TOOL_NAMES } from '../../hosts/tools.js';
import { lastStartingBy, touches } from '../../text/span.js';
import { begins, type Cursor, type Suggestion, type Suggestions } from './suggestion.js';

const KEY_AND_VALUE = /^([\w-]+):([ \t]*["']?)([\w.-]*)$/;
const TOOL_KEYS = ['allowed-tools', 'disallowed-tools'];

/** The keys that are not there yet and that the specification or a target host knows. */
export function completeKey({ skill, targets, offset, before, after }: Cursor): Suggestions | undefined {
  if (!/^(?:[A-Za-z][\w-]*)?$/.test(before)) return undefined;
  const present = skill.frontmatter.fields.filter(({ keyAt }) => !touches(keyAt, offset)).map(({ key }) => key);
  const readersOf = ({ hosts }: FieldInfo): string => hostNames(hosts.filter((host) => targets.includes(host)));
  const fields = FIELDS.filter((field) => !present.includes(field.key) && (field.inSpecification || readersOf(field)));
  const items = fields.map((field) => ({
    kind: 'key' as const,
    label: field.key,
    detail: field.inSpecification ? 'specification' : readersOf(field),
    documentation: field.meaning,
    text: after.startsWith(':') ? field.key : `${field.key}:${field.type === 'map' ? '\n  ' : ' '}`,
  }));
  return { typed: before, items, isBegun: begins(before, items) };
}

export function completeValue({ skill, before }: Cursor): Suggestions | undefined {
  const [, key = '', lead = '', typed = ''] = KEY_AND_VALUE.exec(before) ?? [];
  const info = fieldInfo(key);
  if (!info) return undefined;
  const folder = key === 'name' && skill.folder && !nameProblem(skill.folder) ? [skill.folder] : [];
  const values = info.values ?? info.suggestions ?? (info.type === 'boolean' ? ['true', 'false'] : folder);
  const written = (value: string): string => (key === 'name' && !lead.trim() ? nameAsYaml(value) : value);
  const items = values.map((label): Suggestion => ({
    kind: 'value',
    label,
    text: `${lead ? '' : ' '}${written(label)}`,
  }));
  return { typed, items, isBegun: begins(typed, items) };
}

/** In a tool list of any form, but not between a tool's parentheses. */
export function completeTool({ skill, offset, before }: Cursor): Suggestions | undefined {
  const field = lastStartingBy(skill.frontmatter.fields, offset);
  if (!field || !TOOL_KEYS.includes(field.key) || offset <= field.keyAt.end) return undefined;
  if (before.lastIndexOf('(') > before.lastIndexOf(')')) return undefined;
  const listed = new Set(skill.text.slice(field.keyAt.end, offset).match(/\b\w+(?=[\s,"'])/g));
  const lead = /[:-]$/.test(before) ? ' ' : '';
  const typed = /\w*$/.exec(before)?.[0] ?? '';
  const items = TOOL_NAMES.filter((tool) => !listed.has(tool)).map((label): Suggestion => ({
    kind: 'tool',
    label,
    text: lead + label,
  }));
  return { typed, items, isBegun: begins(typed, items) };
}
