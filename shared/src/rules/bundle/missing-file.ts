import { foundElsewhere } from '../../measures/references/elsewhere.js';
import { referencesOf } from '../../measures/references/index.js';
import { folderOf, leavesSkill, nameOf, pathFrom } from '../../measures/references/paths.js';
import { nearestFile } from '../../measures/references/suggest.js';
import type { Missing } from '../../measures/references/types.js';
import { excusedBy } from '../../prose/stance.js';
import type { Document } from '../../skill/document.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import { groupBy } from '../../text/groups.js';
import { advised, excerpt } from '../../text/wording.js';
import { brokenFenceOf } from '../body/unclosed-fence.js';
import type { Finding, Rule } from '../rule.js';
import { isAmongOwnCommands, severityOfLink, severityOfPointer } from './missing-severity.js';
import { repoint } from './repoint.js';
import { inReferences, type Site } from './scopes.js';

/** A page with so many was copied from a site or a manual, of which the rest is not meant to be here. */
const DEAD_LINKS_OF_A_COPY = 5;
const MOST_MENTIONS = 20;
const PROJECT_FOLDER = /`(?!skills?\b)\.?\w+$/;
const isMade = excusedBy('output');

export const missingFile: Rule = {
  id: 'missing-file',
  severity: 'error',
  docs: {
    summary: 'A link or a path names a file that is not there.',
    why: "The agent goes on without the file, or invents what it might have said. A link in SKILL.md to one of the skill's own files is an error. It is a warning if the text also gives the right path, if it is to a picture in a folder, or to a file outside the skill, which may be there once the skill is installed. A link in a reference page, or a pointer in code or prose to one of the skill's own files, is a warning. So is a command for a script, where the skill has most scripts that it names in that folder. It is info where the path may be the project's, a sample or a thing that a run makes, and in a page that was copied from elsewhere or that nothing leads to. Examples, placeholders, addresses on a site, files to be created, folders that git ignores beside a project's own skill, and paths in the user's project are left alone. A target is reported once in each file, and if it lies at another height or in another category or plugin, the fix leads every place there.",
    bad: {
      body: 'For a minor port, read [the corrections](references/harbour.md).',
      files: { 'references/harbours.md': 'Dover: add 12 minutes.' },
    },
    good: {
      body: 'For a minor port, read [the corrections](references/harbours.md).',
      files: { 'references/harbours.md': 'Dover: add 12 minutes.' },
    },
  },
  *check(skill) {
    for (const [file, findings] of groupBy([...inEachReference(skill)], ({ file }) => file)) {
      const document = documentIn(skill, file);
      const isAside = file !== undefined && findings.length >= DEAD_LINKS_OF_A_COPY;
      const misreadFrom = brokenFenceOf(document);
      for (const finding of findings) {
        const isLoud = finding.severity === 'error' || finding.severity === 'warning';
        const isDoubtful =
          isLoud &&
          (isAside ||
            finding.at.start > misreadFrom ||
            isMadeIn(document, finding) ||
            isInOutputFolder(document, finding, skill) ||
            isShortened(document, finding));
        const isWarning =
          finding.severity === 'error'
            ? isGivenRightToo(finding, skill)
            : finding.severity === 'info' && file === undefined && isAmongOwnCommands(finding, skill);
        yield isDoubtful ? { ...finding, severity: 'info' } : isWarning ? { ...finding, severity: 'warning' } : finding;
      }
    }
  },
};

const inEachReference = inReferences((reference, site) => {
  const { target } = reference;
  if (target.kind !== 'missing') return undefined;
  const meant = meantBy(target, site);
  const severityOf = reference.form === 'link' ? severityOfLink : severityOfPointer;
  const severity = severityOf(reference, site, target, meant !== undefined);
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

/** The text gives the same path in full, below a folder of the project's. */
function isShortened({ text }: Document, { cause = '', severity, fixes }: Finding): boolean {
  const index = severity === 'error' || fixes || leavesSkill(cause) ? -1 : text.indexOf(`/${folderOf(cause)}/`);
  return index >= 0 && PROJECT_FOLDER.test(text.slice(Math.max(0, index - 80), index));
}

/** The agent finds the file all the same, by the whole path in another place. */
function isGivenRightToo({ cause = '', fixes }: Finding, skill: Skill): boolean {
  return (
    !!fixes && referencesOf(skill).some(({ path, target }) => target.kind === 'file' && path.endsWith(`/${cause}`))
  );
}

/** The skill has no such folder, and the text has the agent write there. */
function isInOutputFolder(document: Document, { cause = '', severity, fixes }: Finding, { bundle }: Skill): boolean {
  const top = cause.slice(0, cause.indexOf('/') + 1);
  if (severity === 'error' || fixes || !top || leavesSkill(cause) || bundle?.kindOf(top.slice(0, -1))) return false;
  for (let n = 0, index = -1; n < MOST_MENTIONS; n++) {
    index = document.text.indexOf(`\`${top}`, index + 1);
    if (index < 0) break;
    if (isMade(document, index + 1)) return true;
  }
  return false;
}

/** Where an earlier section first names the file, it is something that the agent or a script makes. */
function isMadeIn(document: Document, { at, cause = '', fixes }: Finding): boolean {
  const first = fixes || leavesSkill(cause) ? -1 : document.text.indexOf(nameOf(cause));
  return first >= 0 && first < at.start - cause.length && isMade(document, first);
}
