import type { Yaml } from '../../skill/yaml.js';
import { LINE_STARTING_WITH_DASHES } from '../steps/cut.js';
import type { Surrounding, Verdict } from '../steps/model.js';
import { parseStrictly } from '../steps/parsers.js';
import { dropsWithoutText, hidesWhenManual, stringIn } from '../steps/values.js';
import type { Host } from '../types.js';

export const pi: Host = {
  id: 'pi',
  name: 'pi',
  version: '1.10.0',
  folders: ['.pi'],
  installs: {
    project: ['.pi', '.agents'],
    user: ['.pi/agent', '.agents'],
    clash: 'unknown',
    unknown: ['Its packages and settings are not read.'],
  },
  model: {
    notes: {
      fences: 'Opens with `---` and any one character. Ends at the first line that starts with `---`.',
      yaml: 'No repair. A duplicate key is an error.',
      fields: "Requires a description as text. It only warns of a breach of the specification's limits.",
    },
    discovery: { depth: [0, Infinity], dotFolders: 'skipped', stopsAtSkill: true },
    fences: { opening: /^\uFEFF?---[^]/, closing: LINE_STARTING_WITH_DASHES, knowsLoneCr: true },
    parse: parseStrictly,
    decide,
  },
};

function decide(fields: Yaml, { folder }: Surrounding): Verdict {
  const description = stringIn(fields, 'description');
  return {
    name: stringIn(fields, 'name') || folder,
    description,
    troubles: [
      !description?.trim() && dropsWithoutText(fields, 'description'),
      hidesWhenManual(fields, (value) => value === true),
    ],
  };
}
