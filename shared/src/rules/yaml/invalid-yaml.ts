import { isPastLimit, readYaml, type YamlError } from '../../skill/yaml.js';
import { replace, type Edit } from '../../text/edits.js';
import { lineAround, slice } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { headerRule } from '../header.js';
import { complaintsAbout, harmOfField, type Wording } from './complaints.js';
import { faultsOf, type Fault } from './faults.js';

const CHECK_INDENTATION = 'Indent the entries of one list or map alike, and start each top-level key at the margin.';
const CHECK_BRACKETS = 'Close each bracket and quote, and separate the items with commas.';
const ADVICE: Partial<Record<YamlError['code'], string>> = {
  NOT_A_MAP: 'Write each field as "key: value", with a space after the colon.',
  UNKNOWN_ALIAS: 'Put a value that starts with "*" in quotes.',
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Remove the "..." line.',
};

export const invalidYaml = headerRule({
  id: 'invalid-yaml',
  severity: 'error',
  docs: {
    summary: 'The frontmatter is not a valid YAML map, for a reason that no other rule names.',
    why: 'Most hosts skip a skill whose frontmatter they cannot parse. Claude Code loads it and ignores every field.',
    bad: { header: 'license:MIT' },
    good: { header: 'license: MIT' },
  },
  *check(header) {
    const { frontmatter } = header;
    const { text, yaml, parsed, oversized } = frontmatter;
    yield* complaintsAbout(header, ['key', 'no-space', 'indented-key', 'uneven-block', 'other'], (fault) =>
      wordingOf(text, fault),
    );
    if (!parsed.error || isPastLimit(parsed.error) || oversized || faultsOf(frontmatter).length > 0) return;
    yield {
      at: lineAround(text, Math.min(yaml.start + parsed.error.offset, yaml.end - 1)),
      problem: 'This line breaks the YAML.',
      harm: harmOfField(header, undefined),
      advice: ADVICE[parsed.error.code] ?? 'Write each field as "key: value", starting at the margin.',
    };
  },
});

function wordingOf(text: string, { kind, at, field, value }: Fault): Wording {
  const key = excerpt(field.key);
  const fixed = (problem: string, title: string, safe: boolean, edit: Edit): Wording => ({
    problem: `${problem}, which breaks the YAML.`,
    advice: `${title}.`,
    fixes: [{ title, safe, edits: () => [edit] }],
  });
  if (kind === 'key') return { problem: 'This is not a key that YAML can read.', advice: 'Start it with a letter.' };
  if (kind === 'no-space') {
    const separator = { start: field.keyAt.end, end: value.start };
    return fixed(`"${key}" is not followed by a colon and a space`, `Write "${key}: "`, true, replace(separator, ': '));
  }
  if (kind === 'indented-key')
    return fixed('This key is indented', 'Start it at the margin', false, replace(at, slice(text, at).trimStart()));
  if (kind === 'uneven-block') {
    const even = slice(text, value)
      .replace(/^([|>])\d?([+-]?)\d?/, '$1$2')
      .replace(/\n *(?=[^\n ])/g, '\n  ');
    return fixed(`The lines of the ${key} are indented unevenly`, 'Indent them alike', false, replace(value, even));
  }
  const code = readYaml(`${slice(text, field)}\n`).error?.code;
  const isFlow = /^[[{]/.test(slice(text, value));
  return {
    problem: `The value of "${key}" is not valid YAML.`,
    advice: (code && ADVICE[code]) ?? (isFlow ? CHECK_BRACKETS : CHECK_INDENTATION),
  };
}
