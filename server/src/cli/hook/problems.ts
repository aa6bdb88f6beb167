// The errors and warnings that concern some edited files, at a cost that does not grow with the repository.
import path from 'node:path';
import { libraryOf, type Library } from '../../../../shared/src/measures/library/library.js';
import { foldersUp } from '../../../../shared/src/plugins/files.js';
import { groupBy } from '../../../../shared/src/text/groups.js';
import { repositoryOf, type Files } from '../../files/files.js';
import { walk } from '../../files/walk.js';
import type { Choices } from '../../project/configs.js';
import { skillFileFor, withoutLinkedCopies } from '../../project/find-skills.js';
import { libraryRootOf } from '../../project/library-root.js';
import { checkPackage, rootOfManifest } from '../../project/packages.js';
import { subjectsOf } from '../../project/plan.js';
import { Project, rivalsIn, type Subject } from '../../project/project.js';
import { readSummary } from '../../project/read-skill.js';
import { oneSkill } from '../../project/targets.js';
import { isProblem, packageResult, skillResult, type FindingResult } from '../../reports/json.js';
import { isWithin, relativePath, withForwardSlashes } from '../../workspace/paths.js';

const MOST_RIVALS = 100;
const MOST_FOLDERS = 1_000;

/** `edited` holds absolute paths. */
export async function problemsAfter(
  files: Files,
  edited: readonly string[],
  choices: Choices,
): Promise<FindingResult[]> {
  const skills = edited.flatMap((file) => skillFileFor(files, file) ?? []).filter((file) => files.stat(file));
  const targets = skills.map((file) => oneSkill(file));
  const subjects = subjectsOf(files, targets, choices).filter(({ ignored }) => !ignored);
  const findings = packageFindings(files, edited, choices);
  for (const [root, own] of groupBy(subjects, (subject) => libraryRootOf(files, subject.root))) {
    const project = new Project(files, smallLibraryAt(files, root, own, choices));
    for (const subject of own)
      findings.push(...skillResult((await project.check(subject)).report, subject.shownPath).findings);
  }
  return findings.filter(isProblem);
}

/** All the rivals, or none: among only some of them, other skills would seem to compete than `check` finds. */
function smallLibraryAt(files: Files, root: string, subjects: readonly Subject[], choices: Choices): Library {
  const found = new Set(subjects.map(({ file }) => file));
  let folders = 0;
  for (const visit of walk(files, root)) {
    for (const file of rivalsIn(files, visit, choices)) found.add(file);
    if (found.size > MOST_RIVALS || ++folders > MOST_FOLDERS) return libraryOf([]);
  }
  return libraryOf(withoutLinkedCopies(Array.from(found, (file) => readSummary(files, file, root))));
}

/** Those in an edited file, and all those of a plugin whose manifest was edited. */
function packageFindings(files: Files, edited: readonly string[], choices: Choices): FindingResult[] {
  const shown = new Set(edited.map((file) => relativePath('.', file)));
  const declared = new Set(edited.map(rootOfManifest));
  return [...new Set(edited.flatMap((file) => packageRootsOf(files, file)))].flatMap((root) =>
    packageResult(checkPackage(files, root, root, choices)).findings.filter(
      ({ file }) => declared.has(root) || shown.has(file),
    ),
  );
}

/** The folders whose package may have a finding in a file. A skill's own files are no part of a plugin above it. */
function packageRootsOf(files: Files, file: string): string[] {
  if (!/\.(?:json|md)$/i.test(file)) return [];
  const [folder, skill] = [path.dirname(file), skillFileFor(files, file)];
  const repository = repositoryOf(files, folder);
  return foldersUp(withForwardSlashes(folder), repository && withForwardSlashes(repository))
    .map((root) => path.normalize(root))
    .filter((root) => skill === undefined || (skill !== file && isWithin(path.dirname(skill), root)));
}
