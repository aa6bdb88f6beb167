import type { Fields } from '../../skill/simple-yaml.js';
import type { Yaml } from '../../skill/yaml.js';
import { DASHES_ANYWHERE } from '../steps/cut.js';
import type { ReadYaml, Surrounding, Verdict } from '../steps/model.js';
import { mapLines, retried } from '../steps/parsers.js';
import { alters, drops, hides } from '../steps/troubles.js';
import { causeOfNoText, filledLinesOf, firstUnits, hidesWhenManual, oneLine, switchOf } from '../steps/values.js';
import type { Host } from '../types.js';
import { dashedEntry } from '../listing.js';

/** UTF-16 units of `description` and `when_to_use` together. */
export const LISTING_LIMIT = 1536;
/** Both are kept for the skills that it downloads from claude.ai. */
const RESERVED_FOLDER = /^(?:synced$|anthropic-skills(?::|$))/i;
const RESERVED_NAME = /^anthropic-skills(?::|$)/i;
const FIRST_LINE_LIMIT = 100;
const REPAIRABLE = /^([A-Za-z_-]+):\s+(\S.*)$/;
const NEEDS_QUOTES = /: |[{}[\]*&#!|>%@`]/;
const ALL_PATHS = /^(?:\*\*(?:\/\*\*)?)?$/;

export const claudeCode: Host = {
  id: 'claude-code',
  name: 'Claude Code',
  version: '2.1.358',
  folders: ['.claude'],
  listing: {
    entry: dashedEntry,
    budget: {
      characters: 8_000,
      cuts: 'whole',
      overflow: 'the least-used skills lose their descriptions',
      scales: true,
    },
  },
  installs: {
    project: ['.claude'],
    user: ['.claude'],
    climbs: true,
    clash: ['user', 'project'],
    unknown: ['Its built-in skills, commands and those of an organisation share the budget, and are not counted.'],
  },
  model: {
    notes: {
      fences: 'Ends at the next `---` anywhere, even inside a value or a comment.',
      yaml: 'After an error it quotes top-level values with special characters, which breaks `>` and `|` blocks. If that fails it ignores every field.',
      fields:
        "The folder is the name; outside a plugin `synced` and `anthropic-skills` are reserved. Without a description it takes the body's first line. It cuts `description` and `when_to_use` together at 1,536 UTF-16 units.",
    },
    discovery: { depth: [1, 1], dotFolders: 'entered' },
    mostBytes: 1_000_000,
    fences: { opening: /^\uFEFF?---[^\S\n]*\n/, closing: DASHES_ANYWHERE },
    parse,
    tolerant: true,
    decide,
  },
};

/** The text that Claude Code would list, before it cuts it. */
export function listingOf(description: string, whenToUse: string | undefined): string {
  return whenToUse ? `${description} - ${whenToUse}` : description;
}

/** The one of a skill's two names that only a plugin may use. */
export function reservedAmong(folder = '', name = ''): string | undefined {
  return RESERVED_NAME.test(name) ? name : RESERVED_FOLDER.test(folder) ? folder : undefined;
}

function parse(text: string, read: ReadYaml): Yaml {
  const takingTabs = (yaml: string): Yaml =>
    retried(read(yaml), () => read(yaml.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))));
  return retried(takingTabs(text), () => takingTabs(mapLines(text, (line) => quoted(line, read))));
}

function quoted(line: string, read: ReadYaml): string {
  const [, key, value] = REPAIRABLE.exec(line) ?? [];
  if (!value || !NEEDS_QUOTES.test(value) || /^(["']).*\1$/.test(value)) return line;
  const isList = value.startsWith('[') && value.endsWith(']') && !read(line).error;
  return isList ? line : `${key}: ${JSON.stringify(value)}`;
}

function decide(fields: Yaml, { folder, body, isInPlugin }: Surrounding): Verdict {
  const own = textIn(fields, 'description');
  const listing = listingOf(own ?? firstLineOf(body), textIn(fields, 'when_to_use'));
  const reserved = !isInPlugin && reservedAmong(folder, textIn(fields, 'name'));
  const isCut = listing.length > LISTING_LIMIT;
  const paths = [fields.values.get('paths')].flat().filter((glob) => typeof glob === 'string');
  return {
    name: folder,
    description: oneLine(isCut ? `${firstUnits(listing, LISTING_LIMIT - 1)}…` : listing),
    troubles: [
      !!reserved && drops('name-reserved', `It reserves the name "${reserved}".`, 'name'),
      hidesWhenManual(fields, switchOf),
      paths.some((glob) => !ALL_PATHS.test(glob.trim())) &&
        hides('chosen', 'It is held back until a file matches its paths.', 'paths'),
      !own &&
        alters(causeOfNoText(fields, 'description'), 'take the first line of text for the description', 'description'),
      isCut && alters('listing-length', 'cut the description at 1,536 characters', 'description'),
    ],
  };
}

function textIn({ values }: Fields, key: string): string | undefined {
  const value = values.get(key);
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return (typeof value === 'string' && value.trim()) || undefined;
}

function firstLineOf(body: string): string {
  const [line = ''] = filledLinesOf(body);
  const text = line.replace(/^#+\s+/, '').replace(/\p{Cc}/gu, ' ');
  return text.length > FIRST_LINE_LIMIT ? `${firstUnits(text, FIRST_LINE_LIMIT - 3)}...` : text;
}
