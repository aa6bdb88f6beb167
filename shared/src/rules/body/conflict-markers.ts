import type { Section } from '../../markdown/types.js';
import { isTemplate } from '../../measures/references/roles.js';
import { codeBlockAt, type Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { includesAny, matchesOf } from '../../text/pattern.js';
import { matchSpan } from '../../text/span.js';
import { inPages } from '../plugin/package-rule.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles } from '../scopes.js';

const OPENING = '<<<<<<< ';
const TOPICS = ['conflict', 'merge', 'rebase', 'marker', 'search', 'replace', 'diff'];
const MARKER = /^(?:<{7}|>{7}) .*/gm;

export const conflictMarkers: Rule = {
  id: 'conflict-markers',
  severity: 'error',
  holdsInAnyPage: true,
  docs: {
    summary: 'A merge conflict was left in the file.',
    why: 'The agent reads both versions as instructions, and a script with markers in it does not run. Markers in a code block are taken for an example, but get a warning among shell commands if the page does not speak of merging or of edits. The agents and commands of a plugin are checked too.',
    bad: { body: '<<<<<<< HEAD\nAllow half an hour.\n=======\nAllow an hour.\n>>>>>>> margins' },
    good: { body: 'Allow an hour.' },
  },
  *check(skill) {
    if (skill.frontmatter.text.includes(OPENING) || skill.sections.some(({ section }) => hasOpening(section)))
      yield* conflictsIn(skill);
    yield* inFiles(skill);
  },
  checkPackage: inPages(conflictsIn),
};

const hasOpening = memoize(({ text }: Section): boolean => text.includes(OPENING));
const inFiles = inBundledFiles(conflictsIn, (path, referred) => !isTemplate(path, referred));

function* conflictsIn(document: Document): Generator<Finding> {
  if (!document.text.includes(OPENING)) return;
  let opening: RegExpExecArray | undefined;
  for (const marker of matchesOf(document.text, MARKER)) {
    if (marker[0].startsWith(OPENING)) opening = marker;
    else if (opening) {
      const block = codeBlockAt(document, opening.index);
      if (!block || (block.language.endsWith('sh') && !includesAny(document.text, TOPICS)))
        yield {
          at: matchSpan(opening),
          severity: block ? 'warning' : 'error',
          message: 'A merge conflict starts here. Keep one version and delete the markers.',
        };
      opening = undefined;
    }
  }
}
