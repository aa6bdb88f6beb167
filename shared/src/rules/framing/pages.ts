// Files that have a skill's name, but are read by their path and never loaded.
import { foldersAbove, listingOf } from '../../measures/references/contents.js';
import type { Bundle } from '../../skill/source.js';
import { setOf } from '../../text/sets.js';

const MANUALS = setOf('doc docs documentation wiki');
const PROGRAM_FILES = setOf('Cargo.toml Dockerfile go.mod package.json pyproject.toml requirements.txt setup.py');
const FEWEST_FOR_A_HABIT = 3;
const MOST_COMPARED = 20;

/** The root counts only for its own folders: a repository may be a skill and hold a folder of others too. */
export function isWithinSkill(bundle: Bundle | undefined): boolean {
  if (!bundle) return false;
  const depth = bundle.pathInRepository?.length ?? 1;
  const above = depth === 1 ? ['..'] : foldersAbove(bundle).slice(0, -1);
  return above.some((up) => listingOf(bundle, up)?.includes('SKILL.md'));
}

/** It lies among a project's documentation, in no folder of skills. */
export function isInManual(bundle: Bundle | undefined): boolean {
  const folders = bundle?.pathInRepository ?? [];
  return !folders.includes('skills') && folders.some((folder) => MANUALS.has(folder));
}

/** A program keeps a whole folder of skills without frontmatter, where no host looks, so it must read them itself. */
export function isForOwnLoader(bundle: Bundle | undefined): boolean {
  if (!bundle?.pathInRepository || bundle.pathInRepository.some((folder) => folder.startsWith('.'))) return false;
  const above = foldersAbove(bundle).flatMap((up) => listingOf(bundle, up) ?? []);
  if (!above.some((name) => PROGRAM_FILES.has(name)) || above.some((name) => /^\..*plugin$/.test(name))) return false;
  const beside = (listingOf(bundle, '..') ?? []).slice(0, MOST_COMPARED);
  const texts = beside.flatMap((name) => bundle.readOutside(`../${name}/SKILL.md`) ?? []);
  return texts.length >= FEWEST_FOR_A_HABIT && !texts.some((text) => text.trimStart().startsWith('---'));
}
