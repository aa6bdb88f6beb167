// What makes a host refuse a whole plugin or marketplace.
import { entriesOf, isString, itemsOf, nodeAt, placeOf, spanOf, stringAt, type JsonNode } from '../text/json.js';
import type { Span } from '../text/span.js';
import { excerpt, listed } from '../text/wording.js';
import type { JsonFile } from './files.js';
import { CLAUDE, GEMINI } from './formats.js';
import type { Marketplace } from './marketplace.js';
import { isBare, itemsUnder, PATH_KEYS, type Plugin } from './plugin.js';

export interface Refusal extends Fault {
  readonly file: string;
}

interface Fault {
  readonly at: Span;
  readonly problem: string;
  readonly advice: string;
  /** The one right text for that place, where there is one. */
  readonly mended?: string;
}

type Shape = readonly [types: readonly JsonNode['type'][], inWords: string];

const TEXT: Shape = [['string'], 'a string'];
const PATHS: Shape = [['string', 'array'], 'a path or a list of paths'];
const PATHS_OR_INLINE: Shape = [['string', 'array', 'object'], 'a path, a list or an object'];
const CLAUDE_SHAPES: Readonly<Record<string, Shape>> = {
  version: TEXT,
  description: TEXT,
  homepage: TEXT,
  repository: TEXT,
  license: TEXT,
  author: [['object'], 'an object with a "name"'],
  keywords: [['array'], 'a list'],
  skills: PATHS,
  agents: PATHS,
  commands: PATHS_OR_INLINE,
  hooks: PATHS_OR_INLINE,
  mcpServers: PATHS_OR_INLINE,
};
/** An entry that is not strict may still give servers. */
const CONFLICTING = ['skills', 'commands', 'agents', 'hooks', 'outputStyles', 'themes'];
const OPTION_TYPES = ['string', 'number', 'boolean', 'directory', 'file'];
const ONLY_PATHS: readonly string[] = ['skills', 'agents'];

export function refusalsOf({ format, manifest, listing }: Plugin): Refusal[] {
  const inManifest = (root: JsonNode): Fault[] => {
    if (format === GEMINI)
      return [
        ...lacking(root, 'name'),
        ...lacking(root, 'version'),
        ...misnamed(root, /[^a-z\d-]/i, 'letters, digits and hyphens'),
      ];
    return format === CLAUDE
      ? [...lacking(root, 'name'), ...misnamed(root, /\s/, 'no spaces'), ...misshapen(root), ...misshapenOptions(root)]
      : [];
  };
  const inEntry = listing
    ? [...misshapen(listing.entry.node), ...(manifest ? conflicting(listing.entry.node) : [])]
    : [];
  return [
    ...(manifest ? inFile(manifest, inManifest) : []),
    ...inEntry.map((fault) => ({ ...fault, file: listing?.marketplace.file ?? '' })),
  ];
}

export function marketplaceRefusals(marketplace: Marketplace): Refusal[] {
  const isClaude = marketplace.format === CLAUDE;
  return inFile(marketplace, function* (root) {
    yield* lacking(root, 'name');
    if (isClaude) yield* [...misnamed(root, /\s/, 'no spaces'), ...lacking(root, 'owner', 'name')];
    if (nodeAt(root, 'plugins')?.type !== 'array')
      yield {
        at: placeOf(nodeAt(root, 'plugins') ?? root),
        problem: 'It has no list of "plugins".',
        advice: 'Add one.',
      };
    const names = new Set<string>();
    for (const { node } of marketplace.entries) {
      yield* lacking(node, 'name');
      if (!nodeAt(node, 'source'))
        yield {
          at: placeOf(node),
          problem: 'This entry has no "source".',
          advice: "Give the plugin's folder, or where to fetch it.",
        };
      const name = nodeAt(node, 'name');
      if (!isString(name)) continue;
      if (names.has(name.value))
        yield {
          at: spanOf(name),
          problem: `An earlier entry is named "${excerpt(name.value)}" too.`,
          advice: 'Rename or remove one.',
        };
      names.add(name.value);
    }
  });
}

export function syntaxRefusal({ file, error }: JsonFile): Refusal | undefined {
  return error && { file, at: error.at, problem: `This is not valid JSON: ${error.cause}.`, advice: '' };
}

function inFile(json: JsonFile, faultsIn: (root: JsonNode) => Iterable<Fault>): Refusal[] {
  const { file, root } = json;
  const syntax = syntaxRefusal(json);
  if (syntax || !root) return syntax ? [syntax] : [];
  if (root.type !== 'object')
    return [{ file, at: placeOf(root), problem: 'This is no JSON object.', advice: 'Put its keys in braces.' }];
  return Array.from(faultsIn(root), (fault) => ({ ...fault, file }));
}

function lacking(object: JsonNode, ...path: readonly string[]): Fault[] {
  if (stringAt(object, ...path)) return [];
  const at = placeOf(nodeAt(object, ...path) ?? nodeAt(object, ...path.slice(0, -1)) ?? object);
  return [{ at, problem: `"${path.join('.')}" is missing, empty or no string.`, advice: 'Give it one.' }];
}

function misnamed(object: JsonNode, wrong: RegExp, allowed: string): Fault[] {
  const name = nodeAt(object, 'name');
  if (!isString(name) || !wrong.test(name.value)) return [];
  return [{ at: spanOf(name), problem: `"${excerpt(name.value)}" is no valid name.`, advice: `Use ${allowed}.` }];
}

function* misshapen(object: JsonNode): Generator<Fault> {
  for (const [key, [types, inWords]] of Object.entries(CLAUDE_SHAPES)) {
    const node = nodeAt(object, key);
    const items = ONLY_PATHS.includes(key) ? itemsOf(node) : [];
    const wrong = node && types.includes(node.type) ? items.find((item) => !isString(item)) : node;
    if (!wrong) continue;
    const mended = key === 'author' && isString(wrong) ? `{ "name": ${JSON.stringify(wrong.value)} }` : undefined;
    yield { at: placeOf(wrong), problem: `"${key}" has the wrong type.`, advice: `Make it ${inWords}.`, mended };
  }
  for (const key of PATH_KEYS)
    for (const node of itemsUnder(object, key).filter(isString)) {
      const [at, path] = [spanOf(node), node.value];
      if (isBare(path) && !path.includes('://')) {
        const mended = /^\w/.test(path) ? JSON.stringify(`./${path}`) : undefined;
        yield {
          at,
          problem: `The path "${excerpt(path, 120)}" does not start with "./".`,
          advice: "Write it from the plugin's folder.",
          mended,
        };
      } else if (key === 'agents' && !path.endsWith('.md'))
        yield {
          at,
          problem: `"agents" takes .md files, and "${excerpt(path, 120)}" is none.`,
          advice: 'List each file, or leave the key out to load all of agents/.',
        };
    }
}

function* misshapenOptions(manifest: JsonNode): Generator<Fault> {
  for (const { key, value } of entriesOf(nodeAt(manifest, 'userConfig'))) {
    const option = `The option "${excerpt(key.value)}"`;
    const lacks = ['type', 'title', 'description'].filter((each) => !nodeAt(value, each)).map((each) => `"${each}"`);
    const type = nodeAt(value, 'type');
    if (lacks.length > 0) yield { at: spanOf(key), problem: `${option} lacks ${listed(lacks)}.`, advice: 'Add that.' };
    if (type && !OPTION_TYPES.includes(String(type.value)))
      yield {
        at: placeOf(type),
        problem: `${option} has no known type.`,
        advice: `Use ${listed(OPTION_TYPES, 'or')}.`,
      };
  }
}

function conflicting(entry: JsonNode): Fault[] {
  const strict = nodeAt(entry, 'strict');
  const keys = CONFLICTING.filter((key) => itemsOf(nodeAt(entry, key)).length > 0).map((key) => `"${key}"`);
  if (strict?.value !== false || keys.length === 0) return [];
  const problem = `With "strict": false this entry gives ${listed(keys)}, but the plugin has a plugin.json too.`;
  return [
    {
      at: spanOf(strict),
      problem,
      advice: 'Set "strict" to true, or list the parts in plugin.json alone.',
      mended: 'true',
    },
  ];
}
