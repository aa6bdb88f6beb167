import { foundElsewhere } from '../../measures/references/elsewhere.js';
import { leavesSkill, pathFrom } from '../../measures/references/paths.js';
import { nearestFile } from '../../measures/references/suggest.js';
import type { Missing } from '../../measures/references/types.js';
import { groupBy } from '../../text/groups.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { severityInSection, weighedInFile } from './missing-severity.js';
import { loweredUnlessNeeded } from './needed-link.js';
import { repoint } from './repoint.js';
import { inReferences, type Site } from './scopes.js';

export const missingFile: Rule = {
  id: 'missing-file',
  severity: 'error',
  shownSeverity: loweredUnlessNeeded,
  docs: {
    summary: 'A link or a path names a file that is not there.',
    why: "The agent goes on without the file, or invents what it might have said. A link in SKILL.md to one of the skill's own files is an error if a step sends the agent there, if the text calls it required, or if SKILL.md has at most 60 lines and so leaves the work to its files. Otherwise it is shown as a warning, though the rubrics still count it as an error. It is a warning too if the text also gives the right path, if it is only listed as further reading outside `references`, `scripts` and `assets`, if it is to a picture in a folder, or to a file outside the skill, which may be there once the skill is installed. A link in a reference page, or a pointer in code or prose to one of the skill's own files, is a warning. So is a command for a script, where the skill has all other scripts that it names in that folder. It is info where the path may be the project's, a sample or a thing that a run makes, and in a page that was copied from elsewhere or that nothing leads to. Examples, placeholders, addresses on a site, files to be created, folders that git ignores beside a project's own skill, and paths in the user's project are left alone. A target is reported once in each file, and if it lies at another height or in another category or plugin, the fix leads every place there.",
    bad: {
      body: 'For a minor port, read [the corrections](references/harbour.md).',
      files: { 'references/harbours.md': 'Dover: add 12 minutes.' },
    },
    good: {
      body: 'For a minor port, read [the corrections](references/harbours.md).',
      files: { 'references/harbours.md': 'Dover: add 12 minutes.' },
    },
  },
  check: (skill) =>
    [...groupBy([...inEachReference(skill)], ({ file }) => file)].flatMap(([file, findings]) =>
      weighedInFile(findings, file, skill),
    ),
};

const inEachReference = inReferences((reference, site) => {
  const { target } = reference;
  if (target.kind !== 'missing') return undefined;
  const meant = meantBy(target, site);
  const severity = severityInSection(reference, site, target, meant !== undefined);
  if (!severity) return undefined;
  const advice = meant ? `Did you mean ${pathFrom(target.from, meant)}?` : 'Add the file, or correct the path.';
  return {
    at: reference.at,
    severity,
    cause: target.path,
    ...advised(`${excerpt(reference.path, 120)} does not exist.`, advice),
    fixes: meant ? [repoint(reference, { path: meant, from: target.from }, false)] : undefined,
  };
});

function meantBy({ path }: Missing, { bundle, skillPath, file }: Site): string | undefined {
  const nearest = nearestFile(path, bundle);
  const near = nearest === file ? undefined : nearest;
  // For a path that leaves, a bundled file of the same name is a weaker sign than a folder and a name that agree.
  if (near && leavesSkill(near) === leavesSkill(path)) return near;
  return foundElsewhere(path, bundle, skillPath) ?? near;
}
