import type { Yaml } from '../../skill/yaml.js';
import { LINE_STARTING_WITH_DASHES } from '../steps/cut.js';
import type { Verdict } from '../steps/model.js';
import { parseStrictly } from '../steps/parsers.js';
import { alters, drops } from '../steps/troubles.js';
import { dropsWithoutText, isMapValue, stringIn } from '../steps/values.js';
import type { Host } from '../types.js';

export const skillsCli: Host = {
  id: 'skills-cli',
  name: 'the skills installer',
  version: '1.7.4',
  model: {
    notes: {
      fences: 'Nothing after the opening fence. Ends at the first line that starts with `---`.',
      yaml: 'No repair. A duplicate key is an error.',
      fields: 'Requires a name and a description as text. It leaves out a skill with `metadata.internal: true`.',
    },
    discovery: { depth: [0, 3], unknownBeyond: true, dotFolders: 'unknown' },
    fences: { opening: /^\uFEFF?---\n/, closing: LINE_STARTING_WITH_DASHES },
    parse: parseStrictly,
    decide,
  },
};

function decide(fields: Yaml): Verdict {
  const name = stringIn(fields, 'name');
  const description = stringIn(fields, 'description');
  const metadata = fields.values.get('metadata');
  return {
    name: name?.trim(),
    description: description?.replace(/\n+/g, ' ').trim(),
    troubles: [
      !name && dropsWithoutText(fields, 'name'),
      !description && dropsWithoutText(fields, 'description'),
      isMapValue(metadata) &&
        metadata.internal === true &&
        drops('chosen', 'It leaves the skill out, as metadata.internal asks.', 'metadata'),
      description?.trim() === '' && alters('missing', 'list it with an empty description', 'description'),
    ],
  };
}
