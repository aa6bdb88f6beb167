// Whether a repository ships a skill or a plugin. A folder's name raises the doubt, and what lies around it settles it.
import { jsonAt, within } from '../plugins/files.js';
import { CLAUDE, CLAUDE_MANIFEST, MANIFEST_PATHS } from '../plugins/formats.js';
import { marketplaceAt } from '../plugins/marketplace.js';
import { isSkill } from '../plugins/skills.js';
import type { Bundle, Tree } from '../skill/source.js';
import { nodeAt, stringAt } from '../text/json.js';
import { memoize } from '../text/memo.js';
import { setOf } from '../text/sets.js';

/** `doubtful`: it may well be loaded, but is a tool's part, a mirror or somebody else's work. `set-aside`: nobody installs it. */
export type Use = 'shipped' | 'doubtful' | 'set-aside' | 'test-data';

/** The repository's files, and the path by which they know its root. */
export interface Surroundings {
  readonly tree: Tree;
  readonly root: string;
}

const TEST_DATA = setOf('fixture fixtures testdata');
const TESTS = setOf('test tests eval evals benchmark benchmarks');
const TEMPLATES = setOf('skeleton template templates');
const SAMPLES = setOf('demo demos example examples sample samples');
const PARTS = setOf('references scripts vendor vendored third party');
/** No skill is about these, as one may be about backups. */
const RETIRED = setOf('archived bak deprecated disabled orig retired trash unused upstream');
const COPIES = setOf('archive archives backup backups cache copy history snapshot snapshots temp tmp versions');
/** What is old may still be in use. */
const AGED = setOf('legacy old');
const OUTPUT = setOf('build dist generated iteration output outputs results run runs');
const MARKS = new Set([...TEST_DATA, ...TESTS, ...TEMPLATES, ...PARTS, ...RETIRED, ...COPIES, ...AGED, ...OUTPUT]);
const SHELVES = setOf('skills plugins');
const FILLER = /^(?:skills?|plugins?|v?\d*)$/;
const DATE = /20\d\d[-_.]?[01]\d[-_.]?[0-3]\d/;
const BLANK = /\{\{[^{}]+\}\}/;
const LIVE_PLACES = ['skills', 'plugins', '.claude/skills', '.agents/skills'];
/** Where Codex and Claude Code keep what they have downloaded. */
const DOWNLOADS = /(?:^|\/)(?:\.system|plugins\/(?:cache|marketplaces))\/./;
const GRAVEST_LAST: readonly Use[] = ['shipped', 'doubtful', 'set-aside', 'test-data'];

/** `folders` lead to it from the repository's root. Without surroundings, only a name that leaves no doubt counts. */
export function useOf(folders: readonly string[], around?: Surroundings): Use {
  const uses = folders.map((_, i) => useBelow(folders, i, around));
  if (DOWNLOADS.test(folders.join('/')) || (around && (hasReceipt(folders, around) || isMirror(folders, around))))
    uses.push('doubtful');
  if (around) uses.push(useByWhatHoldsIt(folders, around), useByItsPlugin(folders, around));
  return GRAVEST_LAST.findLast((use) => uses.includes(use)) ?? 'shipped';
}

export const useOfBundle = memoize((bundle: Bundle): Use => {
  const folders = bundle.pathInRepository ?? [];
  return useOf(folders, { tree: bundle, root: folders.map(() => '..').join('/') });
});

/** A skill within another is a part of that one, and a sample stands apart from the skills that are on offer. */
function useByWhatHoldsIt(folders: readonly string[], around: Surroundings): Use {
  const holders = folders.slice(0, -1);
  const sample = holders.findIndex((name) => SAMPLES.has(name.toLowerCase()));
  const outer = holders.findIndex((_, i) => isSkill(around.tree, pathTo(holders.slice(0, i + 1), '.', around)));
  if ((outer < 0 && sample < 0) || isOffered(folders, outer < 0 ? sample : outer, around)) return 'shipped';
  if (outer >= 0) return sample > outer ? 'set-aside' : 'doubtful';
  const isApart = SHELVES.has(holders[sample - 1] ?? '')
    ? listedIn(around).length > 0
    : hasLiveOnes(folders, sample, around);
  return isApart && !folders[0]?.startsWith('.') ? 'doubtful' : 'shipped';
}

/** A plugin with a blank for a name is there to be copied. One that its marketplace takes from elsewhere has moved. */
function useByItsPlugin(folders: readonly string[], around: Surroundings): Use {
  const way = folders.map((_, i) => folders.slice(0, i + 1)).findLast((each) => isPluginAt(each, around));
  if (!way) return 'shipped';
  const name = stringAt(jsonAt(around.tree, pathTo(way, CLAUDE_MANIFEST, around))?.root, 'name') ?? '';
  if (BLANK.test(name) || /^[A-Z]+(?:_[A-Z]+)+$/.test(name)) return 'set-aside';
  const entry = marketplaceAt(around.tree, around.root, CLAUDE)?.entries.find(
    ({ node }) => stringAt(node, 'name') === way.at(-1),
  );
  const isFetched = ['github', 'url'].includes(stringAt(entry?.node, 'source', 'source') ?? '');
  return isFetched ? 'doubtful' : 'shipped';
}

/** What the folder at one step of the way says of all below it. */
function useBelow(folders: readonly string[], step: number, around: Surroundings | undefined): Use {
  const name = folders[step]?.toLowerCase() ?? '';
  if (BLANK.test(name) && isPluginAt(folders.slice(0, step + 1), around)) return 'set-aside';
  // Trial runs of a skill go to NAME-workspace, while other workspaces are where an agent lives.
  const parts = name.replace(/-workspace$/, '-runs').split(/[-_. ]/);
  const words = parts.filter((word) => !FILLER.test(word));
  const subject = words.filter((word) => !MARKS.has(word));
  const [isOwn, isDated] = [step === folders.length - 1, DATE.test(name)];
  if (subject.length === words.length) return isDated && !isOwn && words.length === 0 ? 'set-aside' : 'shipped';

  const says = (...kinds: ReadonlySet<string>[]): boolean => words.some((word) => kinds.some((kind) => kind.has(word)));
  const aside = says(TEST_DATA, TESTS) ? 'test-data' : 'set-aside';
  const isTopic = isAmongTopics(folders, step, around);
  const isPlain =
    subject.length > 0
      ? (isDated && says(COPIES, AGED, RETIRED)) || /[-_.](?:bak|orig)$|\.(?:old|backup)$/.test(name)
      : (says(TEST_DATA) && !(isOwn && isTopic)) ||
        (/^[._]/.test(name) && !says(PARTS)) ||
        (isOwn ? !isTopic && says(TEMPLATES) : /\d/.test(name) || says(RETIRED) || words.includes('archive')) ||
        words.includes('template');
  // A plugin's own name may be any word, but for a scaffold's.
  const isPlugin = /^[a-z-]+$/.test(name) && !says(TEMPLATES) && isPluginAt(folders.slice(0, step + 1), around);
  if (isPlain && !isPlugin) return aside;
  if (isOwn || isOffered(folders, step, around)) return 'shipped';
  const namedAfter = parts.filter((word) => !MARKS.has(word));
  if (subject.length > 0) return !isTopic && hasTwin(folders, step, namedAfter, around) ? aside : 'shipped';
  if (says(PARTS, TEMPLATES)) {
    const isScaffold =
      says(TEMPLATES) && (isPluginAt(folders.slice(0, step + 2), around) || hasBlankName(folders, around));
    return isTopic ? 'shipped' : isScaffold ? aside : 'doubtful';
  }
  if (hasTwin(folders, step, [], around)) return aside;
  if (isTopic) return 'shipped';
  if (hasLiveOnes(folders, step, around)) return says(OUTPUT, AGED) ? 'doubtful' : aside;
  return says(TESTS) ? 'doubtful' : 'shipped';
}

/** In a folder of skills or plugins, "backup" and "test" are topics like any other. */
function isAmongTopics(folders: readonly string[], step: number, around?: Surroundings): boolean {
  const above = folders.slice(0, step);
  if (SHELVES.has(above.at(-1) ?? '')) return true;
  return !!around && above.at(-2) === 'skills' && !isSkill(around.tree, pathTo(above, '.', around));
}

/** The marked folder is a plugin, or the marketplace lists one in it that holds the skill. */
function isOffered(folders: readonly string[], step: number, around?: Surroundings): boolean {
  if (!around) return false;
  const listed = listedIn(around);
  const isListed = (_: string, i: number): boolean =>
    i >= step && listed.includes(within(around.root, folders.slice(0, i + 1).join('/')));
  return isPluginAt(folders.slice(0, step + 1), around) || folders.some(isListed);
}

function listedIn({ tree, root }: Surroundings): string[] {
  return marketplaceAt(tree, root, CLAUDE)?.entries.flatMap(({ source }) => source?.folder ?? []) ?? [];
}

/** It lies in no plugin and where no host or installer looks, while a plugin of the marketplace has a skill of its name. */
function isMirror(folders: readonly string[], around: Surroundings): boolean {
  if (folders.length < 2 || folders[0] === 'skills' || folders.some((name) => name.startsWith('.'))) return false;
  const listed = listedIn(around);
  const ways = [[], ...folders.map((_, i) => folders.slice(0, i + 1))];
  if (ways.some((way) => listed.includes(within(around.root, way.join('/'))))) return false;
  if (!listed.some((source) => holdsOwnSkill(around.tree, `${source}/skills`, folders.at(-1)))) return false;
  return !ways
    .slice(1)
    .some((way) => MANIFEST_PATHS.some((manifest) => around.tree.kindOf(pathTo(way, manifest, around))));
}

function isPluginAt(folders: readonly string[], around?: Surroundings): boolean {
  return around?.tree.kindOf(pathTo(folders, CLAUDE_MANIFEST, around)) !== undefined;
}

function hasBlankName(folders: readonly string[], around?: Surroundings): boolean {
  return /^name: ["']?(?:\{\{|\[TODO|__[A-Z])/m.test(
    around?.tree.readOutside(pathTo(folders, 'SKILL.md', around))?.slice(0, 400) ?? '',
  );
}

/** Outside the marked folder there is a skill of the same name, or the one that the folder is named after. */
function hasTwin(folders: readonly string[], step: number, subject: readonly string[], around?: Surroundings): boolean {
  if (!around) return false;
  const names = [folders.slice(step + 1).join('/'), folders.at(-1), subject.join('-')].filter(Boolean);
  return placesOutside(folders, step, ['.', ...LIVE_PLACES], around).some((place) =>
    names.some((name) => holdsOwnSkill(around.tree, place, name)),
  );
}

/** A link may lead back to the skill in doubt, and then that is the one that hosts load. */
function holdsOwnSkill(tree: Tree, place: string, name = ''): boolean {
  const folder = `${place}/${name}`;
  return isSkill(tree, folder) && ![place, folder, `${folder}/SKILL.md`].some((path) => tree.linkTargetOf(path));
}

/** The repository keeps its real skills in a place where hosts look, and this one is not there. */
function hasLiveOnes(folders: readonly string[], step: number, around?: Surroundings): boolean {
  const places = [...LIVE_PLACES, '.claude-plugin/marketplace.json'];
  return !!around && placesOutside(folders, step, places, around).some((place) => around.tree.kindOf(place));
}

function placesOutside(folders: readonly string[], step: number, places: string[], around: Surroundings): string[] {
  return folders
    .slice(0, step + 1)
    .flatMap((next, i) =>
      places.flatMap((place) => (place.split('/')[0] === next ? [] : pathTo(folders.slice(0, i), place, around))),
    );
}

/** An installer has noted that it brought the skill here, and its next update undoes any change. */
function hasReceipt(folders: readonly string[], around: Surroundings): boolean {
  const noteAt = (way: readonly string[], file: string, ...keys: string[]): unknown =>
    nodeAt(jsonAt(around.tree, pathTo(way, file, around))?.root, ...keys);
  const isInHostFolder = folders.length === 3 && folders[0]?.startsWith('.');
  return Boolean(
    folders.length > 0 &&
    (noteAt(folders, '.clawhub/origin.json') ??
      noteAt(folders, '_meta.json', 'ownerId') ??
      (isInHostFolder && noteAt([], 'skills-lock.json', 'skills', folders[2] ?? ''))),
  );
}

function pathTo(folders: readonly string[], name: string, { root }: Surroundings): string {
  return [root, ...folders, name].join('/');
}
