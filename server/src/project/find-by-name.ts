import os from 'node:os';
import path from 'node:path';
import { nearest } from '../../../shared/src/text/nearest.js';
import { listed } from '../../../shared/src/text/wording.js';
import type { Files } from '../files/files.js';
import { findSkills } from './find-skills.js';
import { projectOf } from './library-root.js';
import { relativePath } from '../workspace/paths.js';
import { readSummary } from './read-skill.js';
import { UserError } from '../workspace/user-error.js';

const INSTALL_FOLDERS = ['.agents/skills', '.claude/skills', '.claude/plugins'];
const MOST_SUGGESTIONS = 3;

/** The SKILL.md of the skill with this name or folder name, from the first place that has one. */
export function findByName(files: Files, name: string, workingFolder: string): string {
  const project = projectOf(files, workingFolder) ?? workingFolder;
  const installed = [project, os.homedir()].flatMap((top) => INSTALL_FOLDERS.map((folder) => path.join(top, folder)));
  const places = [...new Set([workingFolder, project, ...installed])];
  const known = new Set<string>();
  for (const place of places) {
    const matches = findSkills(files, place).filter((file) => {
      const names = [path.basename(path.dirname(file)), readSummary(files, file).name ?? []]
        .flat()
        .map((each) => each.normalize());
      for (const each of names) known.add(each);
      return names.includes(name.normalize());
    });
    const [only] = matches;
    if (only && matches.length === 1) return only;
    if (only)
      throw new UserError(
        `More than one skill is named "${name}". Give the path of one:${lines(matches.map((file) => relativePath(workingFolder, file)))}`,
      );
  }
  const suggestions = nearestNames(name, known).map((each) => `"${each}"`);
  const advice = suggestions.length > 0 ? ` Did you mean ${listed(suggestions, 'or')}?` : '';
  throw new UserError(`No such file, folder or skill: "${name}".${advice}\nLooked in:${lines(places)}`);
}

function nearestNames(name: string, known: ReadonlySet<string>): string[] {
  const misspelt = [...known].filter((each) => nearest(name, [each]));
  const longer = [...known].filter((each) => each.includes(name));
  return [...new Set([nearest(name, misspelt) ?? [], misspelt, longer].flat())].slice(0, MOST_SUGGESTIONS);
}

function lines(items: readonly string[]): string {
  return items.map((item) => `\n  ${item}`).join('');
}
