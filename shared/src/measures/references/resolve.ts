import { isMarkdown } from '../../skill/document.js';
import type { Bundle } from '../../skill/source.js';
import { pattern } from '../../text/pattern.js';
import { contentsOf, isInFolderAbove, spellingOnDisk } from './contents.js';
import { byEnding, matching, WILDCARD } from './loose.js';
import { folded, folderOf, joinPath, leavesSkill, nameOf } from './paths.js';
import { isPageBeside, isScript } from './roles.js';
import type { Found, Mention, Reference, Target } from './types.js';

/** Where a mention stands. */
export interface Origin {
  readonly bundle: Bundle;
  /** The path of the document. */
  readonly file: string;
  /** The name of the skill's folder. */
  readonly skillFolder: string | undefined;
}

export interface Resolution {
  /** How much of the path stands for the skill's own folder. */
  readonly prefix: number;
  readonly target: Target;
}

/** How a path is to be read. */
interface Reading extends Pick<Reference, 'form' | 'rooted'> {
  /** The folder that it starts from. */
  readonly folder: string;
}

const SKILL_VARIABLE = /^(?:\$\{?|\{\{?|<|%)(?:[\w -]{0,20}skill(?:'s)?[\w -]{0,20}|base_?dir)[}>%]{0,2}\//i;
// Authors use `baseDir` for the project's root as well, and `PDF_SKILL_DIR` for another skill's folder.
const OWN = /(?:(?:claude|this|the|current|absolute|path|to|your)[_ -]?){0,3}skill(?:'s)?/;
const FOLDER = /(?:[_ -]?(?:base|install|root|home|dir|directory|path|folder|location)){0,3}[}>%/]/;
const AMBIGUOUS_VARIABLE = pattern('i')`^(?:\$\{?|\{\{?|<|%)(?!\{|${OWN}${FOLDER})`;
const OTHER_FOLDER = /(?:skills|scripts|references|assets)[\w -]{0,20}[}>%]{0,2}\/$/i;
const FIRST_FOLDER = /^(?:\.\/)?([^/]+)\//;
const HOME_FOLDER = /^\/(?:Users|home)\/[^/]+\/./;
const BUNDLE_FOLDER = /^(?:references?|scripts|assets|templates)$/;

/**
 * What a mention leads to; nothing if it is not the skill's. `missing` here goes by the path alone, and the words
 * around it may still excuse it.
 */
export function resolve({ form, path }: Pick<Mention, 'form' | 'path'>, origin: Origin): Resolution | undefined {
  const prefix = skillPrefixOf(path, origin.skillFolder);
  const rooted = prefix > 0;
  const target = targetOf(path.slice(prefix), { form, rooted, folder: rooted ? '' : folderOf(origin.file) }, origin);
  // What looks like the skill's own folder may be another of the same name.
  const isDoubtful =
    rooted &&
    target?.kind === 'missing' &&
    (AMBIGUOUS_VARIABLE.test(path.slice(0, prefix)) || isInFolderAbove(origin.bundle, joinPath('', path)));
  return target && !isDoubtful ? { prefix, target } : undefined;
}

/** The length of a leading variable or install path that stands for the skill's folder. */
function skillPrefixOf(path: string, skillFolder: string | undefined): number {
  const variable = SKILL_VARIABLE.exec(path)?.[0];
  if (variable && !OTHER_FOLDER.test(variable)) return variable.length;
  const installed = `skills/${skillFolder}/`;
  const start = path.indexOf(installed);
  const isWholeName = start === 0 || path[start - 1] === '/';
  return !isWholeName || leavesSkill(path) || path.endsWith(installed) ? 0 : start + installed.length;
}

function targetOf(path: string, { form, rooted, folder }: Reading, origin: Origin): Target | undefined {
  const { bundle } = origin;
  if (!path) return form === 'link' ? { kind: 'file', path: origin.file, from: folder } : undefined;
  const isExact = form === 'link' || (rooted && form !== 'source');
  const mayBeOwn =
    isExact || (form !== 'source' && (leavesSkill(path) || isPageBeside(path) || startsInBundleFolder(path, bundle)));
  if (WILDCARD.test(path))
    return inBundle(path, folder, origin) ?? matching(path, folder, bundle) ?? byEnding(path, bundle);
  if (!mayBeOwn && !contentsOf(bundle).byName.has(folded(nameOf(path.replace(/\/$/, ''))))) return undefined;
  const found = inBundle(path, folder, origin);
  if (found) return found;
  if (isExact) return beyondBundle(path, folder, bundle);
  const target = mayBeOwn ? beyondBundle(path, leavesSkill(path) ? folder : '', bundle) : undefined;
  return !target || target.kind === 'missing' ? (byEnding(path, bundle) ?? target) : target;
}

/** From the document's folder, as Markdown reads it, or from the skill's, as the specification tells agents to. */
function inBundle(written: string, folder: string, { bundle, skillFolder }: Origin): Found | undefined {
  if (written.startsWith('/')) return undefined;
  const { byPath, folders } = contentsOf(bundle);
  let wrongCase: Found | undefined;
  for (const from of folder ? [folder, ''] : ['']) {
    const wanted = `${joinPath(from, written)}/`.replace(`../${skillFolder}/`, '').slice(0, -1).normalize();
    const spellings = wanted ? (byPath.get(folded(wanted)) ?? []) : [''];
    const path = spellings.find((spelling) => spelling.normalize() === wanted);
    if (path !== undefined) return { kind: !path || folders.has(path) ? 'folder' : 'file', path, from };
    if (spellings[0]) wrongCase ??= { kind: 'wrong-case', path: spellings[0], from };
  }
  return wrongCase;
}

function beyondBundle(written: string, from: string, bundle: Bundle): Target | undefined {
  if (written.startsWith('/') && isSiteAddress(written, bundle)) return undefined;
  const wanted = joinPath(from, written);
  const path = written.startsWith('/') ? undefined : spellingOnDisk(bundle, wanted);
  if (path !== undefined) {
    if (path.normalize() !== wanted.normalize()) return { kind: 'wrong-case', path, from };
    return { kind: leavesSkill(path) ? 'outside' : 'unlisted', path, from };
  }
  const fromRoot = from && leavesSkill(written) ? spellingOnDisk(bundle, joinPath('', written)) : undefined;
  if (fromRoot !== undefined) return { kind: 'outside', path: fromRoot, from: '' };
  // Agents work from the root of a project or plugin, so a path that is right from there is not broken.
  return !leavesSkill(written) && isInFolderAbove(bundle, joinPath('', written))
    ? undefined
    : { kind: 'missing', path: wanted, from };
}

/** A path from the root is an address on some site, unless it is like a skill's file or like one of this skill's. */
function isSiteAddress(written: string, bundle: Bundle): boolean {
  const { byName, folders } = contentsOf(bundle);
  const name = nameOf(written);
  if (isMarkdown(name) || isScript(name) || HOME_FOLDER.test(written)) return false;
  return !name.includes('.') || !(byName.has(folded(name)) || folders.has(folderOf(written.slice(1))));
}

function startsInBundleFolder(written: string, bundle: Bundle): boolean {
  const first = FIRST_FOLDER.exec(written)?.[1];
  return first !== undefined && (BUNDLE_FOLDER.test(first) || contentsOf(bundle).folders.has(first));
}
