import type { Yaml } from '../../skill/yaml.js';
import { LINE_STARTING_WITH_DASHES } from '../steps/cut.js';
import type { ReadYaml, Verdict } from '../steps/model.js';
import { mapLines, parseLikeJsYaml, retried } from '../steps/parsers.js';
import { alters, hides } from '../steps/troubles.js';
import { dropsWithoutText, jsYamlStringIn } from '../steps/values.js';
import type { Host } from '../types.js';

const REPAIRABLE = /^([A-Za-z_]\w*)\s*:\s*([^\s"'].*)$/;
const TAB_BEFORE_KEY = /^\t+(?=[\w-]+:(?:\s|$))/gm;

export const opencode: Host = {
  id: 'opencode',
  name: 'OpenCode',
  version: '1.19.5',
  folders: ['.opencode'],
  installs: {
    project: ['.opencode', '.claude', '.agents'],
    user: ['.config/opencode', '.opencode', '.claude', '.agents'],
    climbs: true,
    clash: 'unknown',
    unknown: ['Where it keeps plugins is not known, and its settings are not read.'],
  },
  model: {
    notes: {
      fences: 'Ends at the first line that starts with `---`; unclosed, the whole file is YAML.',
      yaml: 'After an error it turns top-level values with a colon into blocks, unless the key has a hyphen.',
      fields: 'Requires a name. Without a description the model is not told of the skill.',
    },
    discovery: { depth: [0, 7], unknownBeyond: true, dotFolders: 'entered' },
    fences: {
      opening: /^\uFEFF?---[^\S\n]*(?:ya?ml[^\S\n]*)?\n/,
      closing: LINE_STARTING_WITH_DASHES,
      readsUnclosed: true,
    },
    parse,
    decide,
  },
};

function parse(text: string, read: ReadYaml): Yaml {
  // Its js-yaml 3 does not count a tab as indentation, so a key after one is at the top level.
  const attempt = (yaml: string): Yaml =>
    retried(parseLikeJsYaml(yaml, read), () => parseLikeJsYaml(yaml.replace(TAB_BEFORE_KEY, ''), read));
  return retried(attempt(text), () => attempt(mapLines(text, asBlock)));
}

function asBlock(line: string): string {
  const [, key, value] = REPAIRABLE.exec(line) ?? [];
  return value?.includes(':') ? `${key}: |-\n  ${value.trimEnd()}` : line;
}

function decide(fields: Yaml): Verdict {
  const name = jsYamlStringIn(fields, 'name');
  const description = jsYamlStringIn(fields, 'description');
  const hasDescription = fields.values.has('description');
  return {
    name,
    description,
    troubles: [
      name === undefined && dropsWithoutText(fields, 'name'),
      hasDescription && description === undefined && dropsWithoutText(fields, 'description'),
      !hasDescription && hides('missing', 'Without a description it is not offered to the model.', 'description'),
      description?.trim() === '' && alters('missing', 'list it with an empty description', 'description'),
    ],
  };
}
