import { composed } from '../../text/accents.js';

// Paths within a skill: relative, with forward slashes, and '' for the skill's own folder.

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The name without its extension. */
export function stemOf(path: string): string {
  return nameOf(path).replace(/(?<=.)\.\w{1,10}$/, '');
}

/** Starts with `..` where the path leaves the skill. */
export function joinPath(folder: string, path: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** How to write `path` starting from a folder of the skill. */
export function pathFrom(folder: string, path: string): string {
  const [from, to] = [folder ? folder.split('/') : [], path.split('/')];
  const differs = from.findIndex((part, i) => part !== to[i]);
  const common = differs < 0 ? from.length : differs;
  return [...from.slice(common).map(() => '..'), ...to.slice(common)].join('/') || '.';
}

export function leavesSkill(path: string): boolean {
  return path === '..' || path.startsWith('../');
}

/** The same for two spellings that a Mac or Windows disk takes for one. */
export function folded(path: string): string {
  return composed(path).toLowerCase();
}

/** A path as a link target: spaces and brackets would end it. */
export function asLinkTarget(path: string): string {
  return path.replace(/[ ()<>#?%]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
