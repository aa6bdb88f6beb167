import { posix } from 'node:path';
import type { Section } from '../../markdown/types.js';
import { lostPartsOf } from '../../measures/names/listed.js';
import { teachesAuthoring } from '../../measures/portability/variable-uses.js';
import { isPrompted, isSaidToBeAnothers, isSupposed } from '../../measures/references/claims.js';
import { referencesOf } from '../../measures/references/index.js';
import { isMadeLater } from '../../measures/references/made-later.js';
import { liesWithNeighbour } from '../../measures/references/plugin-files.js';
import { liesBelow, pluginBundleAt } from '../../plugins/contents.js';
import { stepsBetween, within } from '../../plugins/files.js';
import type { Plugin } from '../../plugins/plugin.js';
import { literalPathAt, type RootPath } from '../../plugins/root-paths.js';
import { claudePluginOf } from '../../plugins/shipping.js';
import { isInOwnFolder } from '../../plugins/spelt-paths.js';
import { wordsAround } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { stanceAt } from '../../prose/stance.js';
import { ANY, MARK, READ } from '../../prose/vocabulary/grammar.js';
import type { Skill } from '../../skill/skill.js';
import type { Tree } from '../../skill/source.js';
import { memoize, memoizeWith } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { contains, lastStartingBy, lineAround, shift, type Span } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import { brokenFenceOf } from '../body/unclosed-fence.js';
import type { Finding, Rule } from '../rule.js';
import { inPlugin, MANIFEST_DOCS, PILOT } from './examples.js';
import { inPages } from './package-rule.js';

/** Projects have `docs` and `scripts` too, so only the folders that plugins ship are read. */
const STARTS_PATH = /\/(?<=(?:^|[\s`("'*@])(agents|commands|skills|templates|references|\.\.?)\/)/g;
const PART = /^(?:agents|commands|skills)\/([^/.]+)/;
const PAGE = /^(?:(?:agents|commands)\/.*|skills\/.*\/SKILL)\.md$/;
const BUNDLED_PAGE = /^(?:templates|references)\/.*\.md$/;
/** Nothing in such a path shows where it starts, and the model works in the user's project. */
const NAMES_NO_FOLDER = /^(?:\.\.\/)+[^/]+$/;
const IN_THIS_PLUGIN = phrase`^ ${MARK}? (in | from | of) this plugin`;
const STAND_IN = /(?:^|\/)(?:[\w-]*name|[\w-]*example|file\d?|x)[./]/i;
const SENDS_THERE = phrase`(${READ} | use | using | per | copy | invoke | spawn | (defined | described | documented) in) ${ANY}{0,6} $`;

export const deadPluginPath: Rule = {
  id: 'dead-plugin-path',
  severity: 'warning',
  docs: {
    summary:
      "A plugin's text sends the model to one of its parts, templates or references by a path that leads nowhere.",
    why: 'The model goes on without the file, or makes up what it said. Paths into `agents`, `commands`, `skills`, `templates` and `references` are read, in skills, agents and commands, and so are those that start with `../` and stay in the plugin, and the links between agents and commands. One that is only listed counts where the plugin has most files that are named in its folder, and two of them are of its type. A path is left alone if it holds from any folder of the plugin, from its marketplace or from another plugin or skill there. So are examples, outputs, and pages about writing plugins. A path that names no folder, such as `../NOTES.md`, is info unless it is a link or the plugin has a file of that name.',
    bad: inPlugin({ 'agents/pilot.md': PILOT }, { body: 'Read `agents/purser.md` first.' }),
    good: inPlugin({ 'agents/pilot.md': PILOT }, { body: 'Read `agents/pilot.md` first.' }),
    source: MANIFEST_DOCS,
  },
  check(skill, { targets }) {
    const shipment = targets.includes('claude-code') ? claudePluginOf(skill) : undefined;
    if (!shipment || !skill.bundle) return [];
    const { plugin, steps } = shipment;
    // Those that may be the skill's own are for missing-file.
    const isOwn = ({ at }: Finding): boolean =>
      referencesOf(skill).some(
        (each) => each.at.end === at.end && (each.form === 'link' || !each.path.startsWith('../')),
      );
    return deadIn(skill, skill.bundle, plugin, within(plugin.root, steps.join('/'))).filter((each) => !isOwn(each));
  },
  checkPackage: inPages((page, { tree, plugin, file }) => deadIn(page, tree, plugin, posix.dirname(file))),
};

function deadIn(page: Skill, tree: Tree, plugin: Plugin, folder: string): Finding[] {
  const findings = page.sections.flatMap(({ section, start }) =>
    deadInSection(section, tree, plugin, folder).map(({ at, path }): Finding => {
      const namesakes = [...pluginBundleAt(tree, plugin.root).files.keys()].filter(
        (file) => posix.basename(file) === posix.basename(path) && !file.endsWith('/SKILL.md'),
      );
      const advice = namesakes.length === 1 ? `It has ${namesakes[0]}.` : 'Add the file, or correct the path.';
      const isGuess = NAMES_NO_FOLDER.test(path) && namesakes.length === 0 && !isLinkAt(section, at);
      return {
        at: shift(at, start),
        cause: path,
        severity: isGuess || start + at.start > brokenFenceOf(page) ? 'info' : 'warning',
        ...advised(`The plugin has no file at ${excerpt(path, 120)}.`, advice),
      };
    }),
  );
  return findings.length > 0 && teachesAuthoring(page.frontmatter) ? [] : findings;
}

const deadInSection = memoizeWith((section: Section, tree: Tree, plugin: Plugin, folder: string) =>
  filePathsIn(section).filter(({ at, path }) => {
    const places = [folder, plugin.root, plugin.listing?.marketplace.folder ?? folder];
    if (places.some((place) => tree.kindOf(within(place, path)))) return false;
    const isLink = isLinkAt(section, at);
    const fromRoot = path.startsWith('.') ? stepsBetween(plugin.root, within(folder, path))?.join('/') : path;
    if (!fromRoot || (path.startsWith('./') && !isLink)) return false;
    const part = PART.exec(fromRoot)?.[1];
    const isPage = isLink ? PAGE.test(fromRoot) : BUNDLED_PAGE.test(path) && isEntry(section, at);
    const isSaidToBeOwn = isPage || isSentTo(section, at) || isPrompted(section, at);
    const isLostPart = (): boolean => !!part && lostPartsOf(tree, plugin).some(({ name }) => name === part);
    const isAmongOwn = (): boolean => !path.startsWith('.') && isInOwnFolder(path, section, tree, plugin);
    if (!(isSaidToBeOwn || isLostPart() || isAmongOwn())) return false;
    return !isSupposed(section, at) && !isSaidToBeAnothers(section, at) && !mayBeFound(tree, plugin, fromRoot);
  }),
);

function isLinkAt({ links }: Section, { start }: Span): boolean {
  return links.some(({ urlAt }) => urlAt.start === start);
}

function isSentTo(section: Section, at: Span): boolean {
  const { before, after } = wordsAround(section, at);
  return after.has(IN_THIS_PLUGIN) || (before.has(SENDS_THERE) && stanceAt(section, at.start).includes('ordered'));
}

/** It leads an item of a list or a row of a table. */
function isEntry({ text }: Section, { start }: Span): boolean {
  return /^\s*[-*|] \**`$/.test(text.slice(lineAround(text, start).start, start));
}

const filePathsIn = memoize((section: Section): readonly RootPath[] =>
  Array.from(matchesOf(section.text, STARTS_PATH)).flatMap(({ index, 1: lead = '' }) => {
    const { text, blocks } = section;
    const named = literalPathAt(text, index - lead.length, false);
    const block = lastStartingBy(blocks, index);
    const isInCode = block?.kind === 'code' && contains(block, index);
    return named &&
      (!isInCode || isPrompted(section, named.at)) &&
      /\w\.\w+$/.test(named.path) &&
      !STAND_IN.test(named.path)
      ? named
      : [];
  }),
);

function mayBeFound(tree: Tree, plugin: Plugin, path: string): boolean {
  const bundle = pluginBundleAt(tree, plugin.root);
  const isElsewhere = liesWithNeighbour(tree, plugin, path) || liesBelow(tree, plugin.root, path);
  return isElsewhere || bundle.truncated || isMadeLater(path, bundle);
}
