import { withoutFields, type Yaml } from '../../skill/yaml.js';
import { LINE_STARTING_WITH_DASHES } from '../steps/cut.js';
import type { Verdict } from '../steps/model.js';
import { parseLikeJsYaml, retried } from '../steps/parsers.js';
import { alters } from '../steps/troubles.js';
import { causeOfNoText, dropsWithoutText, jsYamlStringIn, oneLine, scalarIn } from '../steps/values.js';
import type { Host } from '../types.js';

export const geminiCli: Host = {
  id: 'gemini-cli',
  name: 'Gemini CLI',
  version: '0.61.0',
  folders: ['.gemini'],
  installs: {
    project: ['.agents', '.gemini'],
    user: ['.agents', '.gemini'],
    clash: ['project', 'user', 'plugin'],
    unknown: [
      "It lists a project's skills only in a trusted folder. Whether this one is trusted, and which extensions are off, is not read.",
    ],
  },
  model: {
    notes: {
      fences: 'No byte-order mark, and nothing after either fence. A space after the closing one empties the body.',
      yaml: 'After an error it takes the raw `name:` and `description:` lines, with their quotes and block headers.',
      fields: 'Requires both keys. Characters that a file name cannot hold become hyphens in the name.',
    },
    discovery: { depth: [0, 1], dotFolders: 'skipped' },
    fences: { opening: /^---\n/, closing: LINE_STARTING_WITH_DASHES, needsBareClosing: true },
    parse: (text, read) => retried(parseLikeJsYaml(text, read), () => withoutFields(text)),
    decide,
  },
};

function decide(fields: Yaml): Verdict {
  const parsed = { name: jsYamlStringIn(fields, 'name'), description: jsYamlStringIn(fields, 'description') };
  const isParsed = parsed.name !== undefined && parsed.description !== undefined;
  const { name, description } = isParsed ? parsed : rawLinesOf(fields.text);
  const notText = parsed.description === undefined ? 'description' : 'name';
  const isGarbled =
    !isParsed &&
    fields.values.has(notText) &&
    scalarIn(fields, 'description') !== '' &&
    !!description &&
    oneLine(description) !== oneLine(scalarIn(fields, 'description') ?? '');
  return {
    name: name?.replace(/[:\\/<>*?"|]/g, '-'),
    description,
    troubles: [
      name === undefined && dropsWithoutText(fields, 'name'),
      description === undefined && dropsWithoutText(fields, 'description'),
      description?.trim() === '' && alters('missing', 'list it with an empty description', 'description'),
      isGarbled && alters(causeOfNoText(fields, notText), 'read the description with its YAML marks', notText),
    ],
  };
}

/** The last line that starts with each key, at any depth; indented lines continue the description. */
function rawLinesOf(text: string): { name?: string; description?: string } {
  const found: { name?: string; description?: string } = {};
  let isInDescription = false;
  for (const line of text.split('\n')) {
    const content = line.trim();
    isInDescription &&= content !== '' && /^[ \t]/.test(line);
    if (isInDescription) found.description = `${found.description}${found.description && ' '}${content}`;
    else if (content.startsWith('name:')) found.name = content.slice('name:'.length).trim();
    else if (content.startsWith('description:')) {
      found.description = content.slice('description:'.length).trim();
      isInDescription = true;
    }
  }
  return found;
}
