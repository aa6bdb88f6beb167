// Files that have a skill's name, but are read by their path and never loaded.
import type { SkillFile } from '../../hosts/skill-file.js';
import { foldersAbove, listingOf } from '../../measures/references/contents.js';
import type { Bundle } from '../../skill/source.js';
import { setOf } from '../../text/sets.js';

const MANUALS = setOf('doc docs documentation wiki');
const SOURCES = setOf('src lib internal pkg');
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

/** It lies in no folder of skills, but among documentation or, with no mark of a skill, among a program's source. */
export function isPageOfProject({ bundle, fileName, frontmatter }: SkillFile): boolean {
  const folders = bundle?.pathInRepository ?? [];
  const isUnmarked = fileName === 'skill.md' && !frontmatter.open;
  // A manual's page on a skill that is named "skill" lies loose in `skills`, as no skill does.
  const isShelved = folders.slice(0, isUnmarked ? -1 : undefined).includes('skills');
  return !isShelved && folders.some((name) => MANUALS.has(name) || (isUnmarked && SOURCES.has(name)));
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
