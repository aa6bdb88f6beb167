import type { Yaml } from '../../skill/yaml.js';
import { DESCRIPTION_LIMIT, NAME_LIMIT } from '../fields.js';
import { LINE_OF_DASHES } from '../steps/cut.js';
import type { Surrounding, Verdict } from '../steps/model.js';
import { parseLikeLibyaml, refuseDuplicates } from '../steps/parsers.js';
import { alters, drops } from '../steps/troubles.js';
import { dropsOver, dropsWithoutText, filledLinesOf, firstUnits, hidesWhenManual, stringIn } from '../steps/values.js';
import type { Host } from '../types.js';

const NAME = /^[A-Za-z0-9][\w.: -]*$/;
const LINES_FOR_DESCRIPTION = 3;

const isText = (value: unknown): boolean => typeof value === 'string';
const isBoolean = (value: unknown): boolean => typeof value === 'boolean';
const TYPES: readonly (readonly [key: string, type: string, holds: (value: unknown) => boolean])[] = [
  ['argument-hint', 'text', isText],
  ['allowed-tools', 'text or a list of texts', (value) => (Array.isArray(value) ? value.every(isText) : isText(value))],
  ['user-invocable', 'true or false', isBoolean],
  ['disable-model-invocation', 'true or false', isBoolean],
];

export const copilotCli: Host = {
  id: 'copilot-cli',
  name: 'Copilot CLI',
  version: '1.0.102',
  folders: ['.github', '.copilot'],
  installs: {
    project: ['.github', '.agents', '.claude'],
    user: ['.copilot', '.agents'],
    climbs: true,
    clash: ['project', 'user', 'plugin'],
    unknown: ['Which skills and plugins are switched off is not known.'],
  },
  model: {
    notes: {
      fences: 'Both are lines of `---` at the margin; spaces may follow.',
      yaml: 'No repair. A duplicate key is an error.',
      fields:
        "Drops a skill for a field of the wrong type, a name that is empty, not ASCII or over 64, or a description over 1,024 UTF-16 units. Without a description it takes the body's first three lines.",
    },
    discovery: { depth: [0, 7], unknownBeyond: true, dotFolders: 'skipped', stopsAtSkill: true },
    mostBytes: 1_048_576,
    fences: { opening: /^\uFEFF?---[^\S\n]*\n/, closing: LINE_OF_DASHES },
    parse: (text, read) => refuseDuplicates(parseLikeLibyaml(text, read)),
    decide,
  },
};

function decide(fields: Yaml, { folder, body }: Surrounding): Verdict {
  const { values } = fields;
  const name = stringIn(fields, 'name')?.trim() ?? folder;
  const own = stringIn(fields, 'description')?.trim();
  return {
    name: name?.replaceAll(' ', '-'),
    description: own ?? firstLinesOf(body),
    troubles: [
      ...['name', 'description'].map(
        (key) => values.has(key) && !isText(values.get(key)) && dropsWithoutText(fields, key),
      ),
      name === '' && dropsWithoutText(fields, 'name'),
      ...TYPES.map(
        ([key, type, holds]) =>
          values.has(key) && !holds(values.get(key)) && drops('type', `It requires ${key} to be ${type}.`, key),
      ),
      dropsOver(name?.length ?? 0, NAME_LIMIT, 'name'),
      !!name &&
        !NAME.test(name) &&
        drops(
          'name-form',
          'It allows only ASCII letters and digits in the name, and after the first also - _ . : and spaces.',
          'name',
        ),
      dropsOver(own?.length ?? 0, DESCRIPTION_LIMIT, 'description'),
      hidesWhenManual(fields, (value) => value === true),
      own === '' && alters('missing', 'list it with an empty description', 'description'),
      !values.has('description') &&
        alters('missing', 'take the first lines of text for the description', 'description'),
    ],
  };
}

function firstLinesOf(body: string): string {
  const lines: string[] = [];
  for (const line of filledLinesOf(body)) {
    if (!line.startsWith('#') && lines.push(line) === LINES_FOR_DESCRIPTION) break;
  }
  return firstUnits(lines.join(' '), DESCRIPTION_LIMIT);
}
