import os from 'node:os';
import path from 'node:path';
import { repositoryOf, type Files } from '../files/files.js';
import { foldersUpFrom } from '../workspace/paths.js';

const MOST_BELOW_SKILLS_FOLDER = 2;

/**
 * Where the rivals of the skills in a folder are sought: in their repository. Outside one, in the `skills` folder just
 * above them, or else in the folder itself.
 */
export function libraryRootOf(files: Files, folder: string): string {
  const nearby = [...foldersUpFrom(folder)].slice(0, MOST_BELOW_SKILLS_FOLDER + 1);
  return projectOf(files, folder) ?? nearby.find((above) => path.basename(above) === 'skills') ?? folder;
}

/** A home folder that is kept in git is no project, and far too large to search. */
export function projectOf(files: Files, folder: string): string | undefined {
  const repository = repositoryOf(files, folder);
  return repository === os.homedir() ? undefined : repository;
}
