// Whether a file's name in a text means a file that was removed.
import { pluginBundleAt } from '../../plugins/contents.js';
import { foldersUp, within } from '../../plugins/files.js';
import { CONFIG_FILES } from '../../plugins/parts.js';
import { isSkill } from '../../plugins/skills.js';
import { isSkillFileName } from '../../skill/source.js';
import { remembered } from '../../text/memo.js';
import type { Span } from '../../text/span.js';
import { isMadeLater } from '../references/made-later.js';
import { folderOf, nameOf, stemOf } from '../references/paths.js';
import { fileKind } from '../references/roles.js';
import { typeScriptFor } from '../scripts/loads.js';
import { verdictsOf, type Home } from './removals.js';

/** The span is the path as far as it is written out. */
export interface RemovedFile extends Span {
  readonly path: string;
  /** It is written from the text's own folder, or from that of the skill or the plugin. */
  readonly isWhole: boolean;
}

const REACH = 200;
const FOLDERS_BEFORE = /(?<![\w.@+-])(?:[\w.@+-]{1,80}\/){0,12}$/;
const [LEADING_DOTS, CLOSING_DOTS] = [/^(?:\.{1,2}\/)+/, /(?<![\w.])(?:\.{1,2}\/)+$/];
/** Before a skill's name and a path within it. */
const INSTALLED = /^\.claude\/skills\/(?=[^/]+\/[^/]+\/)/;
const CONTINUES_A_PATH = /(?:[/\\}>]|[^\s*]\*)$/;
/** As in `${CLAUDE_PLUGIN_ROOT}/`, `<skill>/` and `$(dirname "$0")/`. */
const STAND_IN = /(skill|plugin|script|base_?dir|hook|dirname|\bhere|\$\{?DIR)[^\s/]{0,30}(?: \S{1,30}){0,2}\/$/i;
/** Beside these, a plugin's folder may hold its author's own project, whose files are named like the user's. */
const SHIPPED = /^(?:agents|assets|bin|commands|hooks|lib|prompts|references?|scripts|shared|skills|templates)\//;
const REFERENCE_PAGE = /(?:^|\/)references?\/.*\.md$/;
const RUN_FROM = /(?:^|\/)(?:scripts|hooks|bin)$/;

/** `removed` are the paths that had the name that stands at `name`. */
export function removedFileAt(
  text: string,
  name: Span,
  removed: readonly string[],
  home: Home,
): RemovedFile | undefined {
  const before = text.slice(Math.max(0, name.start - REACH), name.start);
  const written = FOLDERS_BEFORE.exec(before)?.[0] ?? '';
  const folders = written
    .slice(before.endsWith(`$${written}`) ? written.indexOf('/') + 1 : 0)
    .replace(LEADING_DOTS, '');
  const beforeFolders = before.slice(0, before.length - folders.length);
  const lead = beforeFolders.replace(CLOSING_DOTS, '');
  const installed = INSTALLED.exec(folders)?.[0] ?? '';
  if (CONTINUES_A_PATH.test(lead) && !installed && !startsAtHome(lead, home)) return undefined;

  const tail = folders.slice(installed.length) + text.slice(name.start, name.end);
  if (isSkillFileName(tail) || Object.values<string>(CONFIG_FILES).some((usual) => usual.endsWith(tail)))
    return undefined;
  const path = removed.find((each) => isMeant(each, tail, home) && wasShipped(each, home));
  // The user's project has folders too, and a lost skill is known by its name.
  if (path === undefined || (path.endsWith('/') && (!isOwn(path, home) || !home.skill))) return undefined;
  const isFromAbove = beforeFolders.endsWith('/');
  const isWhole = isFromAbove || (folders !== '' && (tail.length >= path.length || path === `${home.skill}/${tail}`));
  if (!(isWhole || isKnownByName(path, home)) || isFileStillThere(path, tail, home)) return undefined;
  return { start: name.start - folders.length, end: name.end, path, isWhole };
}

/** In an agent or a command, a stand-in for a skill's folder is that of a skill which it works on. */
function startsAtHome(lead: string, { skill }: Home): boolean {
  const word = STAND_IN.exec(lead)?.[1]?.toLowerCase();
  return word !== undefined && (word !== 'skill' || skill !== undefined);
}

/** A skill means a file of another skill only if it names that skill's folder. */
function isMeant(path: string, tail: string, home: Home): boolean {
  const { tree, root, plugin, skill } = home;
  if (!`${root}/${path}`.endsWith(`/${tail}`)) return false;
  const unwritten = path.slice(0, Math.max(0, path.length - tail.length));
  if (skill === undefined || unwritten === '' || isOwn(path, home)) return true;
  const isInSkill = foldersUp(within(root, unwritten), root).some((each) => each !== root && isSkill(tree, each));
  return !!plugin && !isInSkill && !/^skills\/./.test(unwritten);
}

function isOwn(path: string, { skill }: Home): boolean {
  return skill === '' || (skill !== undefined && path.startsWith(`${skill}/`));
}

function wasShipped(path: string, home: Home): boolean {
  return (
    SHIPPED.test(path) ||
    (home.root !== home.repository && !path.startsWith('docs/')) ||
    (!!home.skill && isOwn(path, home))
  );
}

/** One plain word is as often the name of a file in the user's project, and so is that of a template's copy. */
function isKnownByName(path: string, home: Home): boolean {
  const kind = fileKind(path);
  if (kind === 'script' ? RUN_FROM.test(folderOf(path)) : isOwn(path, home) && REFERENCE_PAGE.test(path)) return true;
  const name = isSkillFileName(nameOf(path)) || path.endsWith('/') ? nameOf(folderOf(path)) : stemOf(path);
  return /\w[-_]\w/.test(name) && (kind !== 'asset' || isOwn(path, home));
}

export function isFileStillThere(path: string, tail: string, home: Home): boolean {
  return remembered(verdictsOf(home), `${path}\0${tail}`, () => isFound(path, tail, home));
}

/** A file that has left the text's own skill is lost to it. Any other may be meant in its new place. */
function isFound(path: string, tail: string, home: Home): boolean {
  const { tree, root, repository, plugin } = home;
  if (tree.kindOf(within(root, path))) return true;
  const bundle = pluginBundleAt(tree, root);
  const isTaken = (each: string): boolean => {
    if (tail.endsWith('/')) return `/${each}`.includes(`/${tail}`);
    return isOwn(path, home) ? isMeant(each, tail, home) : `${root}/${each}`.endsWith(`/${tail}`);
  };
  if (bundle.truncated || [...bundle.files.keys()].some(isTaken) || isMadeLater(path, bundle)) return true;
  if (typeScriptFor(path, ['ts', 'tsx'], bundle)) return true;
  // A skill in no plugin may be used where it lies, so the file may have moved into the project.
  return !plugin && foldersUp(root, repository).some((up) => tree.kindOf(within(up, tail)));
}
