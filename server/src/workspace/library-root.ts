import os from 'node:os';
import path from 'node:path';
import { foldersUpFrom, repositoryOf } from './paths.js';

const MOST_BELOW_SKILLS_FOLDER = 2;

/**
 * Where the rivals of the skills in a folder are sought: in their repository, which is what an editor has open. Outside
 * one, in the `skills` folder just above them, if there is one.
 */
export function libraryRootOf(folder: string): string | undefined {
  const nearby = [...foldersUpFrom(folder)].slice(0, MOST_BELOW_SKILLS_FOLDER + 1);
  return projectOf(folder) ?? nearby.find((above) => path.basename(above) === 'skills');
}

/** A home folder that is kept in git is no project, and far too large to search. */
export function projectOf(folder: string): string | undefined {
  const repository = repositoryOf(folder);
  return repository === os.homedir() ? undefined : repository;
}
