import type { Severity } from '../../ids.js';
import { LIMITS } from '../../limits.js';
import type { Section } from '../../markdown/types.js';
import { isShellBlock } from '../../measures/code/commands.js';
import { isMentionedIn } from '../../measures/intent/mentions.js';
import { fileKind, isScript } from '../../measures/references/roles.js';
import { passageAround } from '../../measures/references/surroundings.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { lastStartingBy, matchSpan } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles, inSections } from '../scopes.js';

const HOME_FOLDERS = /\/Users\/|\/home\/|[A-Z]:[\\/]{1,2}Users[\\/]{1,2}|\/mnt\/[a-z]\/Users\//;
const HOME_PATH = pattern(
  'g',
)`(?<![\w.~}/-])(?:file://)?${HOME_FOLDERS}(?<user>[A-Za-z][\w.-]{0,40})(?:(?=[\\/][\w.\x60])|(?<=\bcd \S{1,60})(?![\w.-]))`;
const STAND_IN =
  /^(?:(?:my|your|some|the|test|demo|example)?[-_]?(?:user|name|user[-_]?name)\d?|your.*|you|me|x+|foo|bar|example|someone|dev(?:eloper)?|admin|test|(?:john|jane|j)[._-]?doe|.)$/i;
// The same on every machine of their kind: containers, CI runners and cloud images.
const SYSTEM_ACCOUNT =
  /^(?:Shared|Public|Default|runner|runneradmin|node|ubuntu|ec2-user|vscode|codespace|claude|oai|sandbox|agent|jovyan|app|appuser|nonroot|linuxbrew|vagrant|circleci|jenkins|deploy|git|pi|site|www|coder|docker)$/;

const PRINTED_LINE = /^\W{0,8}[A-Z][a-z]{1,20}[ :]/;

export const hardCodedHomePath: Rule = {
  id: 'hard-coded-home-path',
  severity: 'warning',
  docs: {
    summary: "A path leads into one person's home folder.",
    why: "It works only on that person's machine, and gives their account name away. Stand-ins such as /Users/you and the accounts of containers are left alone.",
    bad: { body: 'Read the table from `/Users/mkestrel/tides/dover.csv`.' },
    good: { body: 'Read the table from `~/tides/dover.csv`.' },
  },
  *check(skill) {
    yield* inFrontmatter(skill.frontmatter);
    for (const finding of inBody(skill)) if (!isMentionedIn(skill, finding.at.start)) yield finding;
    yield* inFiles(skill);
  },
};

const inFrontmatter = memoize(({ text }: Frontmatter): Finding[] => homePathsIn(text));
const inBody = inSections((section) =>
  homePathsIn(section.text).map((finding): Finding =>
    isInOutput(section, finding.at.start) ? { ...finding, severity: 'info' } : finding,
  ),
);
const inFiles = inBundledFiles(
  (document, { path }) => {
    // Outside scripts, such a path is as often part of a sample of output.
    const severity: Severity = isScript(path) ? 'warning' : 'info';
    return homePathsIn(document.text)
      .filter(({ at }) => !isMentionedIn(document, at.start))
      .map((finding) => ({ ...finding, severity }));
  },
  (path, referred) => ['reference', 'script'].includes(fileKind(path, referred)),
);

/** A block that holds neither commands nor code shows what somebody's run once printed. */
function isInOutput(section: Section, offset: number): boolean {
  const block = lastStartingBy(section.blocks, offset);
  if (block?.kind !== 'code' || !/^(?:|te?xt|output|log)$/.test(block.language) || isShellBlock(section, block))
    return false;
  return PRINTED_LINE.test(passageAround(section, { start: offset, end: offset }).before);
}

function homePathsIn(text: string): Finding[] {
  if (!text.includes('Users') && !text.includes('/home/')) return [];
  return [...matchesOf(text, HOME_PATH)]
    .filter(({ groups: { user = '' } = {} }) => !STAND_IN.test(user) && !SYSTEM_ACCOUNT.test(user))
    .slice(0, LIMITS.findingsPerRule + 1)
    .map((match) => {
      const at = matchSpan(match);
      // A shell expands the tilde only at the start of an unquoted word.
      const takesTilde = match[0].startsWith('/') && /[\s`]/.test(text.charAt(at.start - 1));
      return {
        at,
        ...advised(
          `${match[0]} exists on one machine only.`,
          'Use a path relative to the skill or the project, or start from ~.',
        ),
        fixes: takesTilde ? [{ title: 'Start from ~', safe: false, edits: () => [replace(at, '~')] }] : undefined,
      };
    });
}
