// What the files beside SKILL.md can do, whatever SKILL.md says.
import type { Section } from '../../markdown/types.js';
import { stanceAt, type Stance } from '../../prose/stance.js';
import { documentOf } from '../../skill/document.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { anyOf } from '../../text/pattern.js';
import { shift } from '../../text/span.js';
import { scriptLanguageOf } from '../code/script-files.js';
import { fileKind, isInstructions, isScript } from '../references/roles.js';
import { isGrave } from './gravity.js';
import { isMeant, readSection, remoteTextIn } from './markdown.js';
import { mayOrderRemoteText } from './orders.js';
import { isProgramByName, scriptCapabilitiesOf, startOf } from './scripts.js';
import { isStandIn, isVague, namesAgentFile } from './subjects.js';
import { capabilitiesOfScripts } from './together.js';
import { merged, NO_CAPABILITIES, placed, type Act, type Capabilities, type Reading } from './types.js';

const DATA = anyOf(
  [
    /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd|pdf|[ot]tf|ttc|woff2?|eot|mp[34]|wav|ogg|m4a|mov|webm)$/,
    /\.(?:(?:doc|xls|ppt|pot|dot)x?|od[tsp]|db|sqlite3?|parquet|np[yz]|glb|DS_Store)$/,
  ],
  'i',
);
const SAMPLES =
  /(?:^|\/)(?:assets|boilerplate|scaffolds?|templates?|examples?|samples?|references?|docs?|snippets?)\//i;

export const bundleCapabilitiesOf = memoize((bundle: Bundle): Capabilities => {
  const site = { file: undefined, document: undefined, at: { start: 0, end: 0 } };
  const gaps = [
    ...(bundle.truncated ? ['The folder is too large, so some of its files were not read.'] : []),
    ...(bundle.listFolder('.')?.includes('node_modules') ? ['Its node_modules folder is not read.'] : []),
  ];
  return merged([
    ofScripts(bundle),
    ...Array.from(bundle.files.values(), ofFile),
    { capabilities: [], gaps: gaps.map((what) => ({ ...site, what })) },
  ]);
});

/** Only the files that name an agent's own are read whole. */
export const judgedInBundle = memoize((bundle: Bundle): Capabilities =>
  merged(Array.from(bundle.files.values(), judgedInFile)),
);

/** Other files than binaries and those that name an agent's own are read only for remote text. */
export const graveInBundle = memoize((bundle: Bundle): Capabilities => {
  const files = [...bundle.files.values()];
  const isNamed = ({ text = '' }: BundleFile): boolean => namesAgentFile(text);
  const all = merged([
    files.some((file) => isOwnScript(file) && isNamed(file)) ? ofScripts(bundle) : NO_CAPABILITIES,
    ...files.map((file) => (file.unread || isNamed(file) ? ofFile : judgedInFile)(file)),
  ]);
  return { capabilities: all.capabilities.filter(isGrave), gaps: [] };
});

const ofScripts = memoize(({ files }: Bundle): Capabilities =>
  capabilitiesOfScripts([...files.values()].filter((file) => file.text && !file.unread && isOwnScript(file))),
);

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
  if (unread === 'binary' || (unread === 'too-large' && file.encoding === 'binary' && !isScript(path)))
    return { capabilities: [{ kind: 'binary', what: path, ...startOf(file) }], gaps: [] };
  if (unread) return scriptCapabilitiesOf(file);
  return text && isInstructions(path) ? ofPage(file, readSection, isMeantOnPage) : NO_CAPABILITIES;
});

const judgedInFile = memoize((file: BundleFile): Capabilities => {
  const { path, text } = file;
  if (text && isOwnScript(file)) return namesAgentFile(text) ? scriptCapabilitiesOf(file) : NO_CAPABILITIES;
  if (!text || !isInstructions(path) || !(mayOrderRemoteText(text) || namesAgentFile(text))) return NO_CAPABILITIES;
  return ofPage(
    file,
    (section) => (namesAgentFile(section.text) ? readSection(section) : remoteTextIn(section)),
    isOrdered,
  );
});

/** A command in a block needs no order, unless it would suit any project. */
function isMeantOnPage(act: Act, stances: readonly Stance[]): boolean {
  return (
    isOrdered(act, stances) ||
    (act.isInBlock === true && !stances.includes('example') && (act.kind !== 'network' || act.what.includes('.')))
  );
}

function isOrdered({ kind }: Act, stances: readonly Stance[]): boolean {
  return kind === 'follows-remote-text' || stances.includes('ordered');
}

/** A page of reference shows many commands, so fewer count than in SKILL.md. */
function ofPage(file: BundleFile, read: (section: Section) => Reading, counts: typeof isOrdered): Capabilities {
  const document = documentOf(file);
  const readings = document.sections.map(({ section, start }) => placed(read(section), (at) => shift(at, start)));
  const capabilities = readings
    .flatMap(({ acts }) => acts)
    .filter((act) => {
      const stances = stanceAt(document, act.at.start);
      const isSample = act.kind === 'network' && (isVague(act.what) || isStandIn(act.what));
      return !isSample && isMeant(act, stances) && counts(act, stances);
    })
    .map((act) => ({ ...act, file: file.path, document }));
  const gaps = readings.flatMap((reading) => reading.gaps).map((gap) => ({ ...gap, file: file.path, document }));
  return { capabilities, gaps };
}
