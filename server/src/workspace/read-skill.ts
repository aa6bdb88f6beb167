import path from 'node:path';
import { summarize, type SkillSummary } from '../../../shared/src/measures/library/library.js';
import { parseFrontmatter } from '../../../shared/src/skill/frontmatter.js';
import type { SkillSource } from '../../../shared/src/skill/source.js';
import { normalizeLineEnds } from '../../../shared/src/text/lines.js';
import { newLook, oncePerLook, type Look } from './look.js';
import { isWithin, realPathOf, repositoryOf, withForwardSlashes } from './paths.js';
import { readBundle } from './read-bundle.js';
import { readText, unreadable } from './read-text.js';

/** A skill and its bundle from disk. `root` is the folder that the user opened or asked to search. */
export function readSkill(file: string, root: string = path.dirname(file), look = newLook()): SkillSource {
  const boundary = boundaryOf(file, root, look);
  const source = readSkillFile(file, boundary, look);
  return source.unreadable ? source : { ...source, bundle: readBundle(file, boundary, look) };
}

/** What the library keeps of a skill; reads neither its body nor its bundle. */
export function readSummary(file: string, root: string = path.dirname(file), look = newLook()): SkillSummary {
  return summaryOf(readSkillFile(file, boundaryOf(file, root, look), look));
}

/** Parses only the frontmatter. */
export function summaryOf(source: SkillSource): SkillSummary {
  return summarize({ source, frontmatter: parseFrontmatter(normalizeLineEnds(source.text)) });
}

/**
 * The real folder that links may not leave: the repository, or else the root. Outside a repository a skill's whole
 * folder may be a link, as installers make them.
 */
export function boundaryOf(file: string, root: string, look = newLook()): string {
  const realRoot = realFolder(root, look);
  const repository = repositoryOf(realRoot, look);
  if (repository) return repository;
  const folder = realFolder(path.dirname(file), look);
  return repositoryOf(folder, look) ?? (isWithin(realRoot, folder) ? realRoot : folder);
}

const realFolder = oncePerLook((folder): string => realPathOf(folder) ?? folder);

function readSkillFile(file: string, boundary: string, look: Look): SkillSource {
  const real = realPathOf(file);
  const leaves = !isWithin(boundary, real ?? boundary);
  const repository = repositoryOf(path.dirname(file), look);
  return {
    ...(leaves ? unreadable('it is a link that leads out of the repository') : readText(file)),
    path: withForwardSlashes(file),
    realPath: real && real !== file ? withForwardSlashes(real) : undefined,
    repository: repository && withForwardSlashes(repository),
  };
}
