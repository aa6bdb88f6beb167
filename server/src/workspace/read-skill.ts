import path from 'node:path';
import { summarize, type SkillSummary } from '../../../shared/src/measures/library.js';
import { parseFrontmatter } from '../../../shared/src/skill/frontmatter.js';
import type { SkillSource } from '../../../shared/src/skill/source.js';
import { normalizeLineEnds } from '../../../shared/src/text/lines.js';
import { isWithin, realPathOf, repositoryOf, withForwardSlashes } from './paths.js';
import { readBundle } from './read-bundle.js';
import { readText, unreadable } from './read-text.js';

/** A skill and its bundle from disk. `root` is the folder that the user opened or asked to search. */
export function readSkill(file: string, root: string = path.dirname(file)): SkillSource {
  const boundary = boundaryOf(file, root);
  const source = readSkillFile(file, boundary);
  return source.unreadable ? source : { ...source, bundle: readBundle(file, boundary) };
}

/** What the library keeps of a skill; reads neither its body nor its bundle. */
export function readSummary(file: string, root: string = path.dirname(file)): SkillSummary {
  const source = readSkillFile(file, boundaryOf(file, root));
  return summarize({ source, frontmatter: parseFrontmatter(normalizeLineEnds(source.text)) });
}

/**
 * The real folder that links may not leave: the repository, or else the root. Outside a repository a skill's whole
 * folder may be a link, as installers make them.
 */
export function boundaryOf(file: string, root: string): string {
  const real = (folder: string): string => realPathOf(folder) ?? folder;
  const repository = repositoryOf(real(root));
  if (repository) return repository;
  const folder = real(path.dirname(file));
  return repositoryOf(folder) ?? (isWithin(real(root), folder) ? real(root) : folder);
}

function readSkillFile(file: string, boundary: string): SkillSource {
  const real = realPathOf(file);
  const leaves = !isWithin(boundary, real ?? boundary);
  const repository = repositoryOf(path.dirname(file));
  return {
    ...(leaves ? unreadable('it is a link that leads out of the repository') : readText(file)),
    path: withForwardSlashes(file),
    realPath: real && real !== file ? withForwardSlashes(real) : undefined,
    repository: repository && withForwardSlashes(repository),
  };
}
