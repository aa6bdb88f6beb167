import { fieldInfo, type FieldInfo } from '../../hosts/fields.js';
import { isCollection, isMapValue, switchOf } from '../../hosts/steps/values.js';
import { LOADER_IDS, type HostId, type Severity } from '../../ids.js';
import type { Field } from '../../skill/frontmatter.js';
import { PROSE_KEYS } from '../../skill/written.js';
import { replace } from '../../text/edits.js';
import { slice } from '../../text/span.js';
import { headerRule, severityOf, valueOrKey, type Complaint, type Header } from '../header.js';
import { quoteFix } from '../yaml/quoting.js';

const HOLDS: Readonly<Record<FieldInfo['type'], (value: unknown) => boolean>> = {
  string: (value) => typeof value === 'string',
  boolean: (value) => typeof value === 'boolean',
  words: (value) => [value].flat().every((item) => typeof item === 'string'),
  map: isMapValue,
};
const WANTED = { string: 'text', boolean: 'true or false', words: 'text or a list of texts', map: 'a map' };

export const wrongType = headerRule({
  id: 'wrong-type',
  severity: 'error',
  forOtherHosts: { error: 'warning' },
  docs: {
    summary: 'YAML reads a known field as another type than the field takes.',
    why: 'Unquoted, `[file]` is a list and `2048` a number, while `yes` and `"true"` are text. Copilot CLI skips a skill over any of these, and other hosts ignore the field. It is a warning in the dot folder of an unknown host, and info where only a Claude Code plugin ships the skill and Claude Code loads it, or where no host that searches its folder reads the field.',
    bad: { header: 'argument-hint: [port]' },
    good: { header: 'argument-hint: "[port]"' },
  },
  *check(header) {
    const seen = new Set<string>();
    for (const field of header.frontmatter.fields) {
      const { key, value, broken } = field;
      const info = fieldInfo(key);
      if (!info || broken || seen.has(key)) continue;
      seen.add(key);
      const harm = header.harm(['type'], key);
      const holds = value === null || HOLDS[info.type](value) || (key === 'effort' && Number.isInteger(value));
      if (holds && harm.hosts.length === 0) continue;
      const severity =
        key === 'description' && isCollection(value) ? 'error' : severityOf(harm, unhurt(header, field, info));
      yield { at: valueOrKey(field), severity, harm, ...wordingOf(header, field, info) };
    }
  },
});

/** The severity when every target still loads the skill. */
function unhurt(header: Header, { key, value }: Field, { type, hosts }: FieldInfo): Severity {
  // Read as text, a number or a boolean still describes nothing.
  if (key === 'description') return 'warning';
  const isUnderstood =
    type === 'boolean' ? switchOf(value) !== undefined : key === 'argument-hint' || !isCollection(value);
  if (isUnderstood && (type === 'boolean' || type === 'string')) return 'hint';
  // A key as common as "context" or "model" may be meant for another tool.
  return type !== 'string' && key !== 'metadata' && hosts.some((host) => loadsFromHere(host, header))
    ? 'warning'
    : 'info';
}

/** A skills root that is no one host's is the shared one, which not every host searches. */
function loadsFromHere(host: HostId, { targets, below, shipping, catalogue }: Header): boolean {
  if (!below || targets !== LOADER_IDS) return targets.includes(host);
  return (
    !!shipping?.has(host) ||
    catalogue.hosts.some(({ id, installs }) => id === host && installs?.project.includes('.agents'))
  );
}

function wordingOf({ frontmatter: { text } }: Header, field: Field, { type }: FieldInfo): Omit<Complaint, 'at'> {
  const { key, value, valueAt } = field;
  if (value === null) return { problem: `${key} has no value.`, advice: `Give it ${WANTED[type]}, or remove it.` };
  if (type === 'map' && isMapValue(value))
    return { problem: `${key}.short-description is not text.`, advice: 'Write it as one quoted line.' };
  const problem = `YAML reads ${key} as ${typeOf(value, type)}, but it takes ${WANTED[type]}.`;
  const meant = type === 'boolean' ? switchOf(value) : undefined;
  if (meant !== undefined) {
    const fix = { title: `Change to ${meant}`, safe: true, edits: () => [replace(valueAt, String(meant))] };
    return { problem, advice: `Write ${meant}, without quotes.`, fixes: [fix] };
  }
  const isOneLine = !slice(text, field).includes('\n');
  if (type === 'string' && (isOneLine || PROSE_KEYS.has(key))) {
    const isSafe =
      isOneLine && (key === 'argument-hint' || !isCollection(value)) && !slice(text, valueAt).includes(' #');
    return { problem, advice: 'Put the value in quotes.', fixes: [quoteFix(text, valueAt, isSafe)] };
  }
  if (type === 'map') return { problem, advice: 'Write indented "key: value" lines below it.' };
  if (key === 'arguments' && [value].flat().some(isMapValue))
    return { problem, advice: 'List only the names, and describe them in the body or in argument-hint.' };
  return {
    problem,
    advice: Array.isArray(value) && type === 'words' ? 'Put each item in quotes.' : `Write ${WANTED[type]}.`,
  };
}

function typeOf(value: unknown, wanted: FieldInfo['type']): string {
  if (Array.isArray(value)) return wanted === 'words' ? 'a list with other things than text in it' : 'a list';
  if (typeof value === 'string') return wanted === 'string' ? 'a date or a number in some hosts' : 'text';
  return isMapValue(value) ? 'a map' : `a ${typeof value}`;
}
