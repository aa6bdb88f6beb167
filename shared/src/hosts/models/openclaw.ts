import { BLOCK_HEADER } from '../../skill/written.js';
import type { Yaml } from '../../skill/yaml.js';
import { lineAround, slice } from '../../text/span.js';
import { LINE_OF_DASHES } from '../steps/cut.js';
import type { ReadYaml, Surrounding, Verdict } from '../steps/model.js';
import { parseStrictly } from '../steps/parsers.js';
import { alters } from '../steps/troubles.js';
import { dropsWithoutText, hidesWhenManual, isCollection, switchOf } from '../steps/values.js';
import type { Host } from '../types.js';

const REPAIRABLE = /^(description|read_when|summary):[ \t]+(\S.*)$/;
const MOST_REPAIRS = 3;

export const openclaw: Host = {
  id: 'openclaw',
  name: 'OpenClaw',
  version: '2026.9.6',
  folders: ['.openclaw'],
  installs: {
    project: ['.', '.agents'],
    user: ['.agents'],
    clash: 'unknown',
    unknown: ['Its state folder and its settings are not read.'],
  },
  model: {
    notes: {
      fences: 'Both are lines of `---` at the margin; spaces may follow.',
      yaml: 'When the first error is on the `description` line, it quotes that one line.',
      fields:
        'Requires a description. A list or map becomes JSON text. Whether a machine meets `metadata.openclaw.requires` is not judged.',
    },
    discovery: { depth: [0, 6], dotFolders: 'unknown' },
    mostBytes: 256_000,
    fences: { opening: /^\uFEFF?---[^\S\n]*\n/, closing: LINE_OF_DASHES, knowsLoneCr: true },
    parse,
    decide,
  },
};

function parse(text: string, read: ReadYaml): Yaml {
  let yaml = parseStrictly(text, read);
  for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
    const repaired = quotedAtError(yaml);
    if (repaired === undefined) break;
    yaml = parseStrictly(repaired, read);
  }
  return yaml;
}

function quotedAtError({ text, error }: Yaml): string | undefined {
  if (!error || error.code === 'DUPLICATE_KEY') return undefined;
  // It cuts the text without the last line end, so an error at the very end is on the last line.
  const line = lineAround(text, Math.min(error.offset, text.length - 1));
  const [, key, value] = REPAIRABLE.exec(slice(text, line).trimEnd()) ?? [];
  if (!value || BLOCK_HEADER.test(value)) return undefined;
  if (key !== 'description' && !(error.code === 'BLOCK_AS_IMPLICIT_KEY' && value.includes(': '))) return undefined;
  const quoted = JSON.stringify(value.replace(/^(["'])(.*)\1$/, '$2'));
  return `${text.slice(0, line.start)}${key}: ${quoted}${text.slice(line.end)}`;
}

function decide(fields: Yaml, { folder }: Surrounding): Verdict {
  const description = textIn(fields, 'description');
  return {
    name: textIn(fields, 'name') || folder,
    description,
    troubles: [
      !description && dropsWithoutText(fields, 'description'),
      hidesWhenManual(fields, switchOf),
      isCollection(fields.values.get('description')) && alters('type', 'read the description as JSON', 'description'),
    ],
  };
}

/** Where YAML gives no value, or a collection on one line with a colon, it takes the line as written. */
function textIn({ text, values }: Yaml, key: string): string | undefined {
  const value = values.get(key);
  if (typeof value === 'string') return value.trim();
  if (value === undefined) return undefined;
  const written = new RegExp(`^${key}:(.*)`, 'm').exec(text)?.[1]?.trim();
  return value === null || (typeof value === 'object' && written?.includes(':')) ? written : JSON.stringify(value);
}
