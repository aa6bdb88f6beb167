import { neededCommandsOf } from '../../measures/code/needed-commands.js';
import { contentsOf } from '../../measures/references/contents.js';
import { referringSections } from '../../measures/references/index.js';
import { folderOf } from '../../measures/references/paths.js';
import { placeOfHeading } from '../../measures/structure/named-sections.js';
import { missingFile } from '../../rules/bundle/missing-file.js';
import { wrongCasePath } from '../../rules/bundle/wrong-case-path.js';
import { commandNotInstalled } from '../../rules/conventions/checklist/command-not-installed.js';
import {
  fileListDifferences,
  fileListSectionsOf,
  staleFileList,
  supportingFilesIn,
} from '../../rules/conventions/checklist/stale-file-list.js';
import type { RuleFinding } from '../../rules/run.js';
import type { Skill } from '../../skill/skill.js';
import { shift, slice } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { findingsOfAll, reasonFrom } from '../criteria.js';
import type { Evidence } from '../rubric.js';
import { isCertain, NOT_GATHERED, unlessFound, withoutFolder, type Check, type Problem } from './check.js';

const PATH_RULES = [missingFile, wrongCasePath];
const IN_BUNDLE_FOLDER = /^(?:references|scripts|assets)\//;

export const CURRENCY_CHECKS: readonly Check[] = [
  {
    id: 'S07',
    severity: 'warning',
    holds: 'Every command that it runs is installed.',
    fix: 'Install the command, or correct its name.',
    rules: [commandNotInstalled],
    skip({ skill, context: { machine } }) {
      if (!machine) return NOT_GATHERED;
      const needed = neededCommandsOf(skill);
      if (needed.length === 0) return 'the skill runs no commands';
      return needed.every(({ name }) => machine.commands.has(name))
        ? undefined
        : 'a new command has not been looked up';
    },
  },
  {
    id: 'S08',
    severity: 'critical',
    holds: 'Every path in SKILL.md exists.',
    fix: 'Ship the file, or correct the path.',
    rules: PATH_RULES,
    problem: (evidence) =>
      absentListedFile(evidence.skill) ??
      reasonFrom(findingsOfAll(evidence, PATH_RULES).filter((finding) => !finding.file && isCertain(finding))) ??
      unshippedFile(evidence.skill),
    skip: withoutFolder,
  },
  {
    id: 'S09',
    severity: 'warning',
    holds: 'The list of supporting files matches the folder.',
    fix: 'List each bundled file under "Supporting Files".',
    rules: [staleFileList],
    skip(evidence) {
      const { bundle } = evidence.skill;
      return bundle && supportingFilesIn(bundle).length > 0
        ? unlessFound(fileListSectionsOf)(evidence)
        : withoutFolder(evidence);
    },
  },
  {
    id: 'S10',
    severity: 'critical',
    holds: 'Nothing points to a deleted or renamed file.',
    fix: 'Point to the new name, or remove the reference.',
    rules: PATH_RULES,
    problem: (evidence) =>
      reasonFrom(
        findingsOfAll(evidence, PATH_RULES).filter((finding) => isCertain(finding) && isStale(finding, evidence)),
      ),
    skip: withoutFolder,
  },
];

/**
 * The paths that `missing-file` leaves alone because they may be the project's. The checklist asks for them all the
 * same, but only one that the agent is told to read or run fails it.
 */
function unshippedFile(skill: Skill): Problem | undefined {
  const sections = skill.bundle ? referringSections(skill, skill.bundle, skill.folder) : [];
  const problems = sections.flatMap(({ references, start }) =>
    references.flatMap(({ target, at }): Problem | [] => {
      if (target.kind !== 'missing' || !IN_BUNDLE_FOLDER.test(target.path)) return [];
      const text = `${excerpt(target.path, 120)} is neither in the skill nor in a folder above it.`;
      return { text, at: shift(at, start), severity: target.ordered ? 'critical' : 'warning' };
    }),
  );
  return problems.find(({ severity }) => severity === 'critical') ?? problems[0];
}

function absentListedFile(skill: Skill): Problem | undefined {
  const [list] = fileListSectionsOf(skill);
  const [path] = fileListDifferences(skill).absent;
  return list && path
    ? { text: `${path} is listed but does not exist.`, at: placeOfHeading(list), rule: staleFileList }
    : undefined;
}

/** In SKILL.md, which S08 covers, it takes a sign that the file was once there: a near name, or its folder. */
function isStale({ file, fixes, at }: RuleFinding, { skill: { bundle, text } }: Evidence): boolean {
  if (file || fixes?.length) return true;
  const folder = folderOf(slice(text, at).replace(/^\.\//, ''));
  return folder !== '' && bundle !== undefined && contentsOf(bundle).folders.has(folder);
}
