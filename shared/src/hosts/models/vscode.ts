import type { Yaml } from '../../skill/yaml.js';
import { DESCRIPTION_LIMIT } from '../fields.js';
import { LINE_OF_DASHES } from '../steps/cut.js';
import type { Surrounding, Verdict } from '../steps/model.js';
import { parseTolerantly } from '../steps/tolerant-parser.js';
import { alters, hides } from '../steps/troubles.js';
import { causeOfNoText, firstUnits, hidesWhenManual, scalarIn } from '../steps/values.js';
import type { Host } from '../types.js';

export const vscode: Host = {
  id: 'vscode',
  name: 'VS Code',
  version: '1.139.1',
  folders: ['.github', '.copilot'],
  listing: {
    entry: (name, text, path) =>
      text
        ? `<skill>\n<name>${name}</name>\n<description>${text}</description>\n<file>${path}</file>\n</skill>\n`
        : `${name}\n`,
    budget: { characters: 15_000, cuts: 'whole', overflow: 'further skills appear by name only', scales: false },
  },
  installs: {
    project: ['.github', '.agents', '.claude'],
    user: ['.copilot', '.agents', '.claude'],
    clash: ['project', 'user'],
    unknown: ['Where it keeps plugins is not known, and its settings are not read.'],
  },
  model: {
    notes: {
      fences: 'No byte-order mark. Both are lines of `---` at the margin; unclosed, the whole file is frontmatter.',
      yaml: 'Its own parser keeps what it read before an error. Of a duplicate key the first counts.',
      fields:
        'The folder is the name. It deletes `<...>` from the description and cuts it at 1,024 UTF-16 units. Without one the model is not told of the skill.',
    },
    discovery: { depth: [1, 1], dotFolders: 'entered' },
    fences: { opening: /^---[^\S\n]*\n/, closing: LINE_OF_DASHES, readsUnclosed: true, knowsLoneCr: true },
    parse: parseTolerantly,
    tolerant: true,
    decide,
  },
};

/** Everything from a `<` to the next `>` goes, whether or not it is a tag. */
function withoutAngled(text: string): string {
  const end = text.lastIndexOf('>') + 1;
  return text.slice(0, end).replace(/<[^>]+>/g, '') + text.slice(end);
}

function decide(fields: Yaml, { folder }: Surrounding): Verdict {
  const written = scalarIn(fields, 'description') ?? '';
  const kept = withoutAngled(written);
  const cause = written ? 'tag' : causeOfNoText(fields, 'description');
  return {
    name: folder,
    description: firstUnits(kept, DESCRIPTION_LIMIT) || undefined,
    troubles: [
      !kept && hides(cause, 'It finds no description, so it does not offer the skill to the model.', 'description'),
      hidesWhenManual(fields, () => scalarIn(fields, 'disable-model-invocation') === 'true'),
      kept !== written && alters('tag', 'delete the text from < to > in the description', 'description'),
      kept.trimEnd().length > DESCRIPTION_LIMIT &&
        alters('length', 'cut the description at 1,024 characters', 'description'),
    ],
  };
}
