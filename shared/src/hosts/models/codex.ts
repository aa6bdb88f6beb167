import { beforeComment } from '../../skill/written.js';
import type { Yaml } from '../../skill/yaml.js';
import { NAME_LIMIT } from '../fields.js';
import { openaiYamlOf } from '../openai-yaml.js';
import type { ReadYaml, Surrounding, Verdict } from '../steps/model.js';
import { mapLines, parseLikeLibyaml, refused, retried } from '../steps/parsers.js';
import { drops, hides, type Trouble } from '../steps/troubles.js';
import {
  codePointsIn,
  dropsOver,
  dropsWithoutText,
  isCollection,
  isMapValue,
  oneLine,
  scalarIn,
} from '../steps/values.js';
import type { Host } from '../types.js';

const KEYS_READ = ['name', 'description', 'metadata', 'metadata.short-description'];

export const codex: Host = {
  id: 'codex',
  name: 'Codex',
  version: '0.177.3',
  folders: ['.codex'],
  listing: {
    entry: (name, text, path) => `- ${name}: ${text && `${text} `}(file: ${path})\n`,
    mostChars: 1_024,
    // 2% of the context, at four bytes a token.
    budget: { characters: 16_000, cuts: 'evenly', overflow: 'descriptions are shortened or left out', scales: true },
  },
  installs: {
    project: ['.agents', '.codex'],
    user: ['.agents', '.codex'],
    climbs: true,
    clash: 'both',
    unknown: [
      'Signed out, this version lists no descriptions by default. Whether it does when signed in is not known.',
    ],
  },
  model: {
    notes: {
      fences: 'No byte-order mark. Ends at a line that holds only `---`, even an indented one in a block.',
      yaml: 'After an error it quotes one-line values that hold `: ` or start with a bracket, `@` or a backtick.',
      fields:
        'Requires a description, a name of at most 64 code points if there is one, and a map as `metadata`. Signed out, this version shows the model no descriptions by default.',
    },
    discovery: { depth: [0, 6], dotFolders: 'skipped' },
    needsUtf8: true,
    fences: { opening: /^[^\S\n\uFEFF]*---[^\S\n]*\n/, closing: /\n[^\S\n]*---[^\S\n]*(?=\n|$)/g },
    parse,
    decide,
  },
};

/** A value of the wrong type is a parse error to Codex, so it too sets off the repair. */
function parse(text: string, read: ReadYaml): Yaml {
  const attempt = (source: string): Yaml => {
    const yaml = parseLikeLibyaml(source, read);
    return yaml.duplicates.some(({ path }) => KEYS_READ.includes(path.join('.')))
      ? refused(source, 'DUPLICATE_KEY')
      : yaml;
  };
  const first = attempt(text);
  if (!first.error && typeTroubles(first).length === 0) return first;
  const second = attempt(repaired(text, read));
  return retried(second, () => first);
}

function repaired(text: string, read: ReadYaml): string {
  let blockIndent = Infinity;
  return mapLines(text, (line) => {
    const indent = line.search(/[^ ]|$/);
    if (indent > blockIndent || line.trim() === '') return line;
    blockIndent = Infinity;
    const [lead = ''] = /^[^:]+:\s+/.exec(line) ?? [];
    const value = lead && beforeComment(line.slice(lead.length));
    if (/^[|>]/.test(value)) blockIndent = indent;
    if (/^(?:[|>"']|$)/.test(value)) return line;
    const needsQuotes = /:\s/.test(value) || (/^[[{@`]/.test(value) && read(`value: ${value}`).error);
    return needsQuotes ? `${lead}'${value.replaceAll("'", "''")}'` : line;
  });
}

function decide(fields: Yaml, { folder, bundle }: Surrounding): Verdict {
  const textIn = (key: string): string => (fields.values.get(key) === null ? '' : oneLine(scalarIn(fields, key) ?? ''));
  const name = textIn('name') || folder;
  const description = textIn('description');
  return {
    name,
    description,
    troubles: [
      bundle?.linkTargetOf('SKILL.md') !== undefined &&
        drops('linked-file', 'It follows a link to a folder, but skips a SKILL.md that is a link.'),
      ...typeTroubles(fields),
      !description && dropsWithoutText(fields, 'description'),
      dropsOver(codePointsIn(name), NAME_LIMIT, 'name'),
      openaiYamlOf(bundle)?.isManual && hides('chosen', 'Only the user can start it, as agents/openai.yaml asks.'),
    ],
  };
}

function typeTroubles(fields: Yaml): Trouble[] {
  const troubles = ['name', 'description']
    .filter((key) => isCollection(fields.values.get(key)))
    .map((key) => dropsWithoutText(fields, key));
  const metadata = fields.values.get('metadata') ?? {};
  if (!isMapValue(metadata)) return [...troubles, drops('type', 'It requires metadata to be a map.', 'metadata')];
  if (!isCollection(metadata['short-description'])) return troubles;
  return [...troubles, drops('type', 'It requires metadata.short-description to be text.', 'metadata')];
}
