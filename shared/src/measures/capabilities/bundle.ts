// What the files beside SKILL.md can do, whatever SKILL.md says.
import type { Section } from '../../markdown/types.js';
import { stanceAt } from '../../prose/stance.js';
import { documentOf, type Document } from '../../skill/document.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { anyOf, matchesOf } from '../../text/pattern.js';
import { lastStartingBy, shift } from '../../text/span.js';
import { scriptLanguageOf } from '../code/script-files.js';
import { fileKind, isInstructions } from '../references/roles.js';
import { isGrave } from './gravity.js';
import { isMeant, readSection, remoteTextIn } from './markdown.js';
import { isInTable, mayOrderRemoteText } from './orders.js';
import { isProgramByName, scriptCapabilitiesOf, startOf } from './scripts.js';
import { isNearby, isStandIn, isVague, namesAgentFile } from './subjects.js';
import { capabilitiesAround, capabilitiesOfScripts } from './together.js';
import {
  merged,
  NO_CAPABILITIES,
  placed,
  together,
  type Capabilities,
  type Capability,
  type Reading,
} from './types.js';

const DATA = anyOf(
  [
    /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd|pdf|[ot]tf|ttc|woff2?|eot|mp[34]|wav|ogg|m4a|mov|webm)$/,
    /\.(?:(?:doc|xls|ppt|pot|dot)x?|od[tsp]|db|sqlite3?|parquet|np[yz]|glb|epub|DS_Store)$/,
  ],
  'i',
);
const SAMPLES =
  /(?:^|\/)(?:assets|boilerplate|scaffolds?|templates?|(?:\w+[-_])?(?:examples?|fixtures)|samples?|references?|docs?|snippets?)\//i;
const HOST_IN_COMMAND =
  /^(?!#)[^\n:@]{0,120}(?:(?<![=:] ?["']?)https?:\/\/(?!localhost)|\b(?:user|admin)@)([a-z][\w.-]{1,80})/gm;
/** Where people keep their own work, each under another name. */
const VISIBLE_FOLDER = /^~\/(?!\.|Library|AppData)/;
const LEAST_SAMPLES = 2;

export const bundleCapabilitiesOf = memoize((bundle: Bundle): Capabilities => {
  const site = { file: undefined, document: undefined, at: { start: 0, end: 0 } };
  const gaps = [
    ...(bundle.truncated ? ['The folder is too large, so some of its files were not read.'] : []),
    ...(bundle.listFolder('.')?.includes('node_modules') ? ['Its node_modules folder is not read.'] : []),
  ];
  return merged([
    capabilitiesOfScripts(scriptsOf(bundle)),
    ...Array.from(bundle.files.values(), ofFile),
    { capabilities: [], gaps: gaps.map((what) => ({ ...site, what })) },
  ]);
});

/** Only the scripts and sections that name an agent's own file are read whole. */
export const graveInBundle = memoize((bundle: Bundle): Capabilities => {
  const scripts = scriptsOf(bundle);
  const all = merged([
    capabilitiesAround(scripts.filter(isAboutAgentFile), scripts),
    ...Array.from(bundle.files.values(), graveInFile),
  ]);
  return { capabilities: all.capabilities.filter(isGrave), gaps: [] };
});

const isAboutAgentFile = memoize(({ text = '' }: BundleFile): boolean => namesAgentFile(text));

function scriptsOf({ files }: Bundle): BundleFile[] {
  return [...files.values()].filter((file) => file.text && !file.unread && isOwnScript(file));
}

/** Tests and samples count only where a command runs them. */
export function isOwnScript(file: BundleFile): boolean {
  const { path, text } = file;
  const isProgram = scriptLanguageOf(file) || isProgramByName(path) || text?.startsWith('#!') || path.endsWith('.cmd');
  return !!isProgram && !SAMPLES.test(path) && fileKind(path) !== 'test';
}

/** Any but a script that was read. */
const ofFile = memoize((file: BundleFile): Capabilities => {
  const { path, unread, text } = file;
  if (unread === 'nested-skill' || (unread && DATA.test(path))) return NO_CAPABILITIES;
  if (unread === 'binary') return { capabilities: [{ kind: 'binary', what: path, ...startOf(file) }], gaps: [] };
  if (unread) return scriptCapabilitiesOf(file);
  return text && isInstructions(path) ? ofPage(file, readSection) : NO_CAPABILITIES;
});

const graveInFile = memoize((file: BundleFile): Capabilities => {
  const { path, text, unread } = file;
  if (unread) return ofFile(file);
  if (!text || !isInstructions(path)) return NO_CAPABILITIES;
  if (isAboutAgentFile(file))
    return ofPage(file, (section) => (namesAgentFile(section.text) ? readSection : remoteTextIn)(section));
  return mayOrderRemoteText(text) ? ofPage(file, remoteTextIn) : NO_CAPABILITIES;
});

/** A page of reference shows many commands, so fewer count than in SKILL.md. */
function ofPage(file: BundleFile, read: (section: Section) => Reading): Capabilities {
  const document = documentOf(file);
  const site = { file: file.path, document };
  const { acts, gaps } = together(
    document.sections.map(({ section, start }) => placed(read(section), (at) => shift(at, start))),
  );
  const isTutorial = acts.length > 0 && teachesBySamples(document.text);
  const capabilities = acts.flatMap((act): Capability[] => {
    const { kind, what, at, isInBlock, ofAgent } = act;
    const stances = stanceAt(document, at.start);
    if (!isMeant(act, stances) || (kind === 'network' && (isVague(what) || isStandIn(what) || isNearby(what))))
      return [];
    if (kind === 'follows-remote-text') return [{ ...act, ...site }];
    if (isInTable(document.text, at.start) || (isTutorial && !ofAgent)) return [];
    if (stances.includes('ordered')) return [{ ...act, ...site }];
    // A command in a block needs no order, unless it would suit any project. Nor does a heading, which is its own.
    const isOwn =
      (isInBlock ? !stances.includes('example') : ofAgent && isInHeading(document, at.start)) &&
      (kind === 'network' ? what.includes('.') : kind !== 'writes' || ofAgent || !VISIBLE_FOLDER.test(what));
    return isOwn ? [{ ...act, ...site, isUnordered: true }] : [];
  });
  return { capabilities, gaps: gaps.map((gap) => ({ ...gap, ...site })) };
}

function isInHeading({ sections }: Document, offset: number): boolean {
  const placed = lastStartingBy(sections, offset);
  return !!placed && offset < placed.start + (placed.section.heading?.end ?? 0);
}

/** Several of its commands go to hosts that stand for the reader's own. */
function teachesBySamples(text: string): boolean {
  const hosts = Array.from(matchesOf(text, HOST_IN_COMMAND), ({ 1: host = '' }) => host);
  return hosts.filter((host) => isStandIn(host) || !host.includes('.')).length >= LEAST_SAMPLES;
}
