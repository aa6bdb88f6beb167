import { posix } from 'node:path';
import { liveUsesOf, teachesAuthoring, type LiveUse } from '../../measures/portability/variable-uses.js';
import { isSupposed } from '../../measures/references/claims.js';
import { referencesOf } from '../../measures/references/index.js';
import { isMadeLater } from '../../measures/references/made-later.js';
import { isScript } from '../../measures/references/roles.js';
import { folderOf, joinPath, leavesSkill, nameOf, pathFrom, stemOf } from '../../measures/references/paths.js';
import { pluginBundleAt } from '../../plugins/contents.js';
import { within } from '../../plugins/files.js';
import { CLAUDE } from '../../plugins/formats.js';
import { readPage } from '../../plugins/parts.js';
import { pluginsAt } from '../../plugins/plugin.js';
import { rootPathsIn, type RootPath } from '../../plugins/root-paths.js';
import { claudePluginOf, type Shipment } from '../../plugins/shipping.js';
import { textsOf } from '../../plugins/texts.js';
import { leadInAt } from '../../prose/frame.js';
import { excusedBy } from '../../prose/stance.js';
import { ABSENT } from '../../prose/vocabulary/files.js';
import { isMarkdown, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { replace } from '../../text/edits.js';
import { spanOf } from '../../text/json.js';
import { nearest } from '../../text/nearest.js';
import { contains, lineAround, shift, type Span } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { IN_PLUGIN, isInPlugin, isInSkill, isPluginPart, pagesWithVariablesOf } from './home.js';
import { ownCommandsOf } from './own-hooks.js';
import { allowedRootPathsOf, deadPathsIn, rootPathsOfParts, type PartPath } from './plugin-paths.js';
import { serverModulesOf } from './server-modules.js';
import type { Tree } from '../../skill/source.js';

/** What a build, an install or the user puts there. */
const MADE_LATER =
  /(?:^|\/)(?:node_modules|dist|build|target|\.?venv|logs?|cache|tmp|\.env[\w.]*)(?:\/|$)|\.(?:log|env|db|local\.\w+)$/;
const WRITES = /(?:>|\b(?:mkdir|touch|tee|rm)(?: -\w+)?|(?:\[|test) (?:! )?-\w) ?"?\$\{?CLAUDE_PLUGIN_ROOT\}?"?\/$/;
const ASSIGNS = /^\s*(\w+)=\S*$/;
const TESTS_VARIABLE = /(?:\[|\btest) (?:! )?-[defrsx] "?\$\{?(\w+)/;
const isIllustration = excusedBy('forbidden', 'example', 'output');
const ANY_DATA = 'any.data';
const SAMPLE_PART = /^allowed-tools: |^ *"hooks": /m;
const FILES = { ...IN_PLUGIN, '../../shared/ports.md': 'Dover: add 12 minutes.' };

export const missingPluginFile: Rule = {
  id: 'missing-plugin-file',
  severity: 'warning',
  docs: {
    summary: 'A path under `${CLAUDE_PLUGIN_ROOT}` names a file that the plugin does not have.',
    why: 'The step or the hook that needs it fails for every user, and `claude plugin validate` does not look. The same goes for a module of the plugin that a server starts with `-m`, and for a path from a stand-in such as `<plugin-root>` or from the folder where this plugin is installed, and for one that climbs from `${CLAUDE_SKILL_DIR}` into the plugin. Bundled pages and fenced prompts are read too. A bare path in an agent or a command counts where the plugin has most files that they name in that folder, or one of a like name that nothing uses; outside `scripts`, two of those files must be of its type. A variable such as `$PLUGIN_DIR` that the page sets to something else is no stand-in. Samples, bare paths in comments, and files that a build or a run makes, are left alone. A folder or a data file that the user may make is info, and so is a file that another step writes or can do without.',
    bad: { body: 'Read `${CLAUDE_PLUGIN_ROOT}/shared/port.md`.', files: FILES },
    good: { body: 'Read `${CLAUDE_PLUGIN_ROOT}/shared/ports.md`.', files: FILES },
    source: 'https://code.claude.com/docs/en/plugins-reference',
  },
  *check(skill, { targets }) {
    const hooks = ownCommandsOf(skill.frontmatter);
    const uses = liveUsesOf(skill).filter(({ name }) => name === 'CLAUDE_PLUGIN_ROOT');
    const allowed = allowedRootPathsOf(skill.frontmatter);
    const shipment = targets.includes('claude-code') && claudePluginOf(skill);
    if (!shipment) return;
    yield* inPagesOf(skill, shipment);
    const isMissing = (named: RootPath, text: string): boolean =>
      !isInPlugin(skill, named.path) && isNeeded(named, text);
    for (const { written, start } of hooks)
      for (const named of rootPathsIn(written))
        if (isMissing(named, written)) yield findingOf(skill, shipment, named, start);
    for (const named of allowed) if (isMissing(named, skill.text)) yield findingOf(skill, shipment, named, 0);
    const unneeded = new Set<string>();
    for (const use of uses) {
      const { rest, section, offset } = use;
      if (!rest || isInPlugin(skill, rest.path)) continue;
      // A command for a file that lies elsewhere in the plugin is wrong, even as an example.
      const isMisplaced = use.isInShellBlock && meantBy(skill, shipment, rest.path) !== undefined;
      if (!isMissing(rest, section.text) || (!isMisplaced && !isPlainRun(use) && isSupposed(section, use)))
        unneeded.add(rest.path);
      if (unneeded.has(rest.path) || isInWrongCase(skill, use)) continue;
      const finding = findingOf(skill, shipment, rest, offset);
      if (finding.fixes?.length) yield finding;
      else if (!showsOthersFiles(skill))
        yield {
          ...finding,
          severity:
            skill.bundle && isToShip(skill.bundle, shipment.plugin.root, rest.path) && !hasFallback(rest, section.text)
              ? 'warning'
              : 'info',
        };
    }
  },
  *checkPackage(pack, wants) {
    const { tree, root } = pack;
    for (const { file, node, path } of wants('claude-code') ? serverModulesOf(pack) : [])
      if (!tree.kindOf(within(root, path))) yield { ...missing(spanOf(node), path, undefined), file };
    for (const named of wants('claude-code') ? rootPathsOfParts(pack) : []) {
      const { file } = named;
      const finding = judged(
        named,
        tree,
        root,
        isMarkdown(file) ? () => showsOthersFiles(readPage(tree, file)) : undefined,
      );
      if (finding) yield { ...finding, file };
    }
  },
};

function* inPagesOf(skill: Skill, { plugin, steps }: Shipment): Generator<Finding> {
  const { bundle } = skill;
  if (!bundle) return;
  for (const page of [skill, ...pagesWithVariablesOf(skill).filter((each) => !isPluginPart(skill, each))])
    for (const named of deadPathsIn(page, bundle, plugin, page === skill ? 'skill' : 'page', steps.join('/'))) {
      const finding = judged(named, bundle, plugin.root, () => showsOthersFiles(skill) || showsParts(page));
      if (finding) yield { ...finding, file: page.file };
    }
}

/** `teaches` tells whether the text is about writing plugins. A hook or a server has no such text. */
function judged(named: PartPath, tree: Tree, root: string, teaches: (() => boolean) | undefined): Finding | undefined {
  const { text, path, at, from, isShown, isDoubtful, isStep, isInPage } = named;
  if (tree.kindOf(within(root, path)) || !isNeeded(named, text) || isBuilt(tree, root, path)) return undefined;
  const meant = foundElsewhere(tree, root, path) ?? respelt(tree, root, path);
  if (!meant && isDoubtful) return undefined;
  const isSample = !!teaches?.() && !(isStep && tree.kindOf(within(root, folderOf(path))));
  const isSure =
    !isShown && (meant || !teaches || (isToShip(tree, root, path) && !isSample && !hasFallback(named, text)));
  // Reference pages are full of samples.
  if (isInPage && (!isSure || isSample)) return undefined;
  return { ...missing(at, path, meant && from ? pathFrom(from, meant) : meant), severity: isSure ? 'warning' : 'info' };
}

/** What the text goes on to say after a script's command does not put the script in doubt. */
function isPlainRun({ isInShellBlock, rest, section, start }: LiveUse): boolean {
  if (!isInShellBlock || !isScript(rest?.path ?? '')) return false;
  return !isIllustration(section, start) && !leadInAt(section, start)?.has(ABSENT);
}

/** It is a script, or it belongs among files of its kind and no run or step of the plugin makes it. */
function isToShip(tree: Tree, root: string, path: string): boolean {
  const bundle = pluginBundleAt(tree, root);
  if (leavesSkill(path) || isFilledLater(tree, root, folderOf(path))) return false;
  if (isScript(path) || /^skills\/[^/]+\/SKILL\.md$/.test(path)) return true;
  const kind = posix.extname(path);
  if (!kind || isMadeLater(path, bundle)) return false;
  const isAmongItsKind = tree.listFolder(within(root, folderOf(path)))?.some((name) => name.endsWith(kind));
  const isPage = isMarkdown(path) && folderOf(path) !== '';
  return (isPage || (!!isAmongItsKind && folderOf(path) !== '')) && !mayBeAbsent(tree, root, path);
}

/** An absent folder that is hidden, or whose data git ignores, is filled on the user's machine. */
function isFilledLater(tree: Tree, root: string, folder: string): boolean {
  if (tree.kindOf(within(root, folder))) return false;
  return /(?:^|\/)\.\w/.test(folder) || isMadeLater(joinPath(folder, ANY_DATA), pluginBundleAt(tree, root));
}

/** Some text of the plugin writes it, or reckons with its absence. */
function mayBeAbsent(tree: Tree, root: string, path: string): boolean {
  const texts = pluginsAt(tree, root, [], [CLAUDE]).flatMap((plugin) => textsOf(tree, plugin));
  return texts
    .filter(({ text }) => text.includes(path))
    .flatMap(({ file }) => readPage(tree, file).sections)
    .some(({ section }) =>
      rootPathsIn(section.text).some(
        (named) => named.path === path && (!isNeeded(named, section.text) || isSupposed(section, named.at)),
      ),
    );
}

/** It is about writing plugins, by its description or by the frontmatter that it shows. */
function showsOthersFiles(skill: Skill): boolean {
  return teachesAuthoring(skill.frontmatter) || showsParts(skill);
}

function showsParts({ sections }: Document): boolean {
  return sections.some(({ section }) => SAMPLE_PART.test(section.text));
}

function isNeeded({ path, at }: RootPath, text: string): boolean {
  return !MADE_LATER.test(path) && !WRITES.test(text.slice(Math.max(0, at.start - 60), at.start));
}

/** It is put in a variable, which the next line tests and then sets to something else. */
function hasFallback({ at }: RootPath, text: string): boolean {
  const line = lineAround(text, at.start);
  const name = ASSIGNS.exec(text.slice(line.start, at.start))?.[1];
  const [next = '', further = ''] = text.slice(line.end + 1, line.end + 600).split('\n', 2);
  const test = TESTS_VARIABLE.exec(next);
  return !!test && test[1] === name && `${next.slice(test.index)} ${further}`.includes(` ${name}=`);
}

/** A path through the skill's own folder that differs only in letter case is for wrong-case-path. */
function isInWrongCase(skill: Skill, { rest, offset }: LiveUse): boolean {
  return referencesOf(skill).some(
    ({ at, rooted, target }) => rooted && rest && contains(rest.at, at.start - offset) && target.kind === 'wrong-case',
  );
}

function findingOf(skill: Skill, shipment: Shipment, named: RootPath, offset: number): Finding {
  return missing(shift(named.at, offset), named.path, meantBy(skill, shipment, named.path));
}

function missing(at: Span, path: string, meant: string | undefined): Finding {
  return {
    at,
    cause: path,
    hosts: ['claude-code'],
    ...advised(
      `The plugin has no ${excerpt(path, 120)}${meant && nameOf(meant) === nameOf(path) ? ', but a file of that name lies elsewhere in it' : ''}.`,
      meant ? `Did you mean ${meant}?` : 'Add the file, or correct the path.',
    ),
    fixes: meant ? [{ title: `Change to ${meant}`, safe: false, edits: () => [replace(at, meant)] }] : [],
  };
}

/** It lies in the skill and not at the root, or the other way round, or its name is misspelt. */
function meantBy(skill: Skill, { plugin, steps }: Shipment, path: string): string | undefined {
  const fromSkill = posix.join(...steps, path);
  if (isInSkill(skill, path) && !leavesSkill(fromSkill)) return fromSkill;
  const fromRoot = path.replace(/^skills\/[^/]+\//, '');
  if (fromRoot.includes('/') && isInPlugin(skill, fromRoot)) return fromRoot;
  return skill.bundle && (foundElsewhere(skill.bundle, plugin.root, path) ?? respelt(skill.bundle, plugin.root, path));
}

/** The plugin's only file of that name. */
function foundElsewhere(tree: Tree, root: string, path: string): string | undefined {
  if (isFilledLater(tree, root, folderOf(path))) return undefined;
  const name = nameOf(path);
  const namesakes = [...pluginBundleAt(tree, root).files.keys()].filter((each) => nameOf(each) === name);
  return namesakes.length === 1 && !/^(?:SKILL|README)\.md$/.test(name) ? namesakes[0] : undefined;
}

/** A program that one of the plugin's scripts names, and so may build or fetch. */
function isBuilt(tree: Tree, root: string, path: string): boolean {
  if (nameOf(path).includes('.')) return false;
  return [...pluginBundleAt(tree, root).files.values()].some(({ text }) => text?.includes(`/${path}`));
}

function respelt(tree: Tree, root: string, path: string): string | undefined {
  const folder = folderOf(path);
  const name = nearest(nameOf(path), tree.listFolder(within(root, folder)) ?? [], stemOf(path).length > 6 ? 2 : 1);
  return name && joinPath(folder, name);
}
