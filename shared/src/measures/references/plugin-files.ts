// What a plugin's files and texts tell of a path from its root that leads nowhere.
import { posix } from 'node:path';
import { pluginBundleAt } from '../../plugins/contents.js';
import { within } from '../../plugins/files.js';
import { CLAUDE } from '../../plugins/formats.js';
import { readPage } from '../../plugins/parts.js';
import { pluginsAt, type Plugin } from '../../plugins/plugin.js';
import { rootPathsIn, type RootPath } from '../../plugins/root-paths.js';
import { textsOf } from '../../plugins/texts.js';
import { isMarkdown } from '../../skill/document.js';
import type { Tree } from '../../skill/source.js';
import { nearest } from '../../text/nearest.js';
import { lineAround } from '../../text/span.js';
import { liesInSkillNearby, liesNearby } from '../names/foreign.js';
import { isSupposed } from './claims.js';
import { holdsLaterData, isMadeLater } from './made-later.js';
import { folderOf, joinPath, leavesSkill, nameOf, stemOf } from './paths.js';
import { isScript } from './roles.js';

/** What a build, an install or the user puts there. */
const MADE_LATER =
  /(?:^|\/)(?:node_modules|dist|build|target|\.?venv|logs?|cache|tmp|\.env[\w.]*)(?:\/|$)|\.(?:log|env|db|local\.\w+)$/;
const WRITES = /(?:>|\b(?:mkdir|touch|tee|rm)(?: -\w+)?|(?:\[|test) (?:! )?-\w) ?"?\$\{?CLAUDE_PLUGIN_ROOT\}?"?\/$/;
const ASSIGNS = /^\s*(\w+)=\S*$/;
const TESTS_VARIABLE = /(?:\[|\btest) (?:! )?-[defrsx] "?\$\{?(\w+)/;

export function isNeeded({ path, at }: RootPath, text: string): boolean {
  return !MADE_LATER.test(path) && !WRITES.test(text.slice(Math.max(0, at.start - 60), at.start));
}

/** It is put in a variable, which the next line tests and then sets to something else. */
export function hasFallback({ at }: RootPath, text: string): boolean {
  const line = lineAround(text, at.start);
  const name = ASSIGNS.exec(text.slice(line.start, at.start))?.[1];
  const [next = '', further = ''] = text.slice(line.end + 1, line.end + 600).split('\n', 2);
  const test = TESTS_VARIABLE.exec(next);
  return !!test && test[1] === name && `${next.slice(test.index)} ${further}`.includes(` ${name}=`);
}

/** It is a script, or it belongs among files of its kind and no run or step of the plugin makes it. */
export function isToShip(tree: Tree, root: string, path: string): boolean {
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
  return /(?:^|\/)\.\w/.test(folder) || holdsLaterData(folder, pluginBundleAt(tree, root));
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

/** A program that one of the plugin's scripts names, and so may build or fetch. */
export function isBuilt(tree: Tree, root: string, path: string): boolean {
  if (nameOf(path).includes('.')) return false;
  return [...pluginBundleAt(tree, root).files.values()].some(({ text }) => text?.includes(`/${path}`));
}

/** It holds from another plugin, from a skill nearby or from the project's own folder. */
export function liesWithNeighbour(tree: Tree, plugin: Plugin, path: string): boolean {
  return liesNearby(tree, plugin, path) || liesInSkillNearby(tree, plugin, path);
}

/** The file that it most likely means. */
export function meantInPlugin(tree: Tree, root: string, path: string): string | undefined {
  return foundElsewhere(tree, root, path) ?? respelt(tree, root, path);
}

/** The plugin's only file of that name. */
function foundElsewhere(tree: Tree, root: string, path: string): string | undefined {
  if (isFilledLater(tree, root, folderOf(path))) return undefined;
  const name = nameOf(path);
  const namesakes = [...pluginBundleAt(tree, root).files.keys()].filter((each) => nameOf(each) === name);
  return namesakes.length === 1 && !/^(?:SKILL|README)\.md$/.test(name) ? namesakes[0] : undefined;
}

function respelt(tree: Tree, root: string, path: string): string | undefined {
  const folder = folderOf(path);
  const name = nearest(nameOf(path), tree.listFolder(within(root, folder)) ?? [], stemOf(path).length > 6 ? 2 : 1);
  return name && joinPath(folder, name);
}
