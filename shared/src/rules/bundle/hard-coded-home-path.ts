import type { Severity } from '../../ids.js';
import { LIMITS } from '../../limits.js';
import type { Section } from '../../markdown/types.js';
import { isShellBlock } from '../../measures/code/commands.js';
import { isCarriedOut } from '../../measures/intent/carried-out.js';
import { isPersonal } from '../../measures/references/neighbourhood.js';
import { isTestData } from '../../measures/intent/live.js';
import { isStranded } from '../../measures/references/reach.js';
import { fileKind, isScript } from '../../measures/references/roles.js';
import { lineAt } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ANY, OPEN, READ, RUN, WORD } from '../../prose/vocabulary/grammar.js';
import { REDACT, STAND_IN, SWAP } from '../../prose/vocabulary/placeholders.js';
import { MAKE } from '../../prose/vocabulary/stance.js';
import { isInCode, type Document } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { lastStartingBy, lineAround, matchSpan, slice, type Span } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles, inSections } from '../scopes.js';

const HOME_FOLDERS = /\/Users\/|\/home\/|[A-Z]:[\\/]{1,2}Users[\\/]{1,2}|\/mnt\/[a-z]\/Users\//;
const ACCOUNT = /(?<user>[A-Za-z][\w.-]{0,40})(?:(?=[\\/][\w.`])|(?<=\bcd \S{1,60})(?![\w.-]))/;
const HOME_PATH = pattern('g')`(?<![\w.~}/-])(?:file://)?${HOME_FOLDERS}${ACCOUNT}`;
/** A name that is made of these alone, such as "demo", "test_user" or "janedoe", is nobody's. */
const NOBODY = setOf(`
  my the some user name account home you me someone somebody anyone nobody person anon anonymous redacted
  hidden placeholder example sample demo dummy fake mock test tester dev developer admin guest student author owner
  operator service trusted current local other foo bar baz acme doe jdoe jsmith johndoe janedoe
  johnsmith janesmith zhangsan lisi first last`);
/** Real people have these too, so they stand in only in an example. */
const TEXTBOOK_NAMES = setOf('alice bob carol charlie dave eve john jane joe alex sam');
// The same on every machine of their kind: containers, CI runners and cloud images.
const SYSTEM_ACCOUNTS = setOf(`
  Shared share shared Public Default runner runneradmin node ubuntu ec2-user vscode codespace claude oai sandbox agent jovyan app
  appuser nonroot linuxbrew vagrant circleci jenkins deploy git pi site www coder docker core opc azureuser cloud-user centos
  fedora debian bitnami gitpod`);

const FIELDS_THAT_ACT = setOf('hooks allowed-tools');
const IN_COMMENT = /^\s*(?:#(?!!)|\/\/)|\s(?:#|\/\/) [^"'`]*$/;
const IN_ASIDE = /\s\([a-z][^()]{0,40}`$|\becho "[^"]{0,200}$/;
// A string that is a sentence, or is compared, is never opened.
const IN_A_TEXT = /(?:[=(,]|^) {0,40}[rf]?["'][A-Z][a-z]+:? [^"']{0,200}$|[=!]= r?["']$/;
const NAMES_A_FILE = /^[^\s`]*\.\w{1,5}\b(?![\\/])/;
const OPENS_IT = phrase`
  ${RUN} | ${READ} | ${MAKE} | ${SWAP} | scan | search | find | list | look | check | go | work | edit | update | delete |
  drop | keep | clone | sync | set | use (?! for)`;
// "Run it from the root (X)" has named the folder already.
const GLOSSES = phrase`${OPEN} $`;
// `os.getenv("ROOT", "`, `process.env.ROOT || "`, `${ROOT:-`
const AFTER_A_SETTING =
  /(?:(?:getenv|environ|\benv[.[(])[^\n]{0,80}(?:,|\bor|\s(?:\|\||\?\?))\s*(?:\w+\()?r?["']|\$\{\w+:-"?)$/;
const ANY_HOME = /\$HOME\b|\bhome(?:dir)?\(\)/;
const IN_A_LIST = /^\s*(?:\w+\()?r?["']$/;
const REST_OF_PATH = /^[^\s"'`]*/;
const REACH = 200;
const ENDS_A_KEY = /^[^"'\n]*["']: /;
const IS_MAPPED = /^(?:[^`\n]*`|\S*) (?:→|->) /;
const ANOTHER_MACHINE = phrase`(in | inside | within) (the | a | its) container | (on | of) the (server | remote) | ^ remote`;
const MADE_UP_FOLDER = /^\S*[\\/](?:some|my|your|example)[-_]/;

const PATH = phrase`path~ | folder~ | directory~ | name~`;
const REAL_PATH = phrase`real | actual | personal | home ${PATH} | username~ | (user | user's | account) name~`;
const INTO = phrase`with | by | to | into | as | for | read`;
const PUTS_IN_ITS_PLACE = phrase`
  (${SWAP} ${ANY}{0,6} ${REAL_PATH} | ${REDACT} ${ANY}{0,6} ${PATH}) ${ANY}{0,14} ${INTO} $ |
  ${REAL_PATH} ${ANY}{0,12} (become~ | ${SWAP} (with | by | to | as)) $`;
const SHOWS_ITS_FORM = phrase`
  (look~ like | (show~ | display~ | appear~) ${WORD}{0,6} as | ${STAND_IN} (home | ${PATH}){0,2} (: | ,)?) $`;
const INTRODUCES_STAND_IN = phrase`${PUTS_IN_ITS_PLACE} | ${SHOWS_ITS_FORM}`;
const TAKES_THE_PLACE = phrase`^ (as | is) (a | an | the) ${STAND_IN} | ^ (in place of | instead of | for) ${WORD}{0,2} ${REAL_PATH}`;

const isExcused = excusedBy('forbidden', 'discussed', 'quoted');
const isExample = excusedBy('example');

export const hardCodedHomePath: Rule = {
  id: 'hard-coded-home-path',
  severity: 'warning',
  docs: {
    summary: "A path leads into one person's home folder.",
    why: "It works only on that person's machine, and gives their account name away. Stand-ins such as /Users/you, examples and the accounts of containers are left alone. It is a warning in a hook, a script, a command, or an order to use a file or open a folder. It is info elsewhere, as a fallback, in a string that is a sentence or is compared, and once the text has given that home as an example. Ten or more skills in a repository with no licence and no plugin are taken for a personal collection, and only a path to the skill's own files is a warning.",
    bad: { body: 'Read the table from `/Users/mkestrel/tides/dover.csv`.' },
    good: { body: 'Read the table from `~/tides/dover.csv`.' },
  },
  *check(skill) {
    for (const finding of [...inFrontmatter(skill.frontmatter), ...usedInBody(skill), ...inFiles(skill)])
      yield finding.severity === 'info' || hurtsOthers(skill, finding) ? finding : { ...finding, severity: 'info' };
  },
};

/** Among one person's own skills, a path to their files is a choice. One to the skill's own files never is. */
function hurtsOthers(skill: Skill, { at, file }: Finding): boolean {
  if (file !== undefined && (isStranded(skill, file) || isTestData({ file: { path: file } }))) return false;
  const rest = REST_OF_PATH.exec(documentIn(skill, file).text.slice(at.end, at.end + REACH))?.[0] ?? '';
  return rest.split(/[\\/]/).includes(skill.folder ?? '') || !skill.bundle || !isPersonal(skill.bundle);
}

function usedInBody(skill: Skill): Finding[] {
  const found = inBody(skill);
  // A home that the text once gives as an example is its running example.
  const samples = new Set(found.filter(({ at }) => isExample(skill, at.start)).map(({ message }) => message));
  return found
    .filter((finding) => isUsed(skill, finding))
    .map((finding) => (samples.has(finding.message) ? { ...finding, severity: 'info' } : finding));
}

const inFrontmatter = memoize(({ text, fields }: Frontmatter): Finding[] =>
  homePathsIn(text).map((finding) =>
    FIELDS_THAT_ACT.has(fields.findLast(({ keyAt }) => keyAt.start <= finding.at.start)?.key ?? '')
      ? finding
      : { ...finding, severity: 'info' },
  ),
);
const inBody = inSections((section) =>
  homePathsIn(section.text).map((finding): Finding =>
    !isFollowed(section, finding.at) || isOnlyShown(section.text, finding) ? { ...finding, severity: 'info' } : finding,
  ),
);
const inFiles = inBundledFiles(
  (document, { path }) => {
    // Outside scripts, such a path is as often part of a sample of output.
    const severity: Severity = isScript(path) ? 'warning' : 'info';
    return homePathsIn(document.text)
      .filter((finding) => isUsed(document, finding))
      .map((finding): Finding => ({ ...finding, severity: isOnlyShown(document.text, finding) ? 'info' : severity }));
  },
  (path, referred) => ['reference', 'script'].includes(fileKind(path, referred)),
);

/** It is neither an example nor the text that takes the place of a real path. */
function isUsed(document: Document, { at }: Finding): boolean {
  if (isExcused(document, at.start)) return false;
  const placed = isInCode(document, at.start) ? undefined : lastStartingBy(document.sections, at.start);
  const user = slice(document.text, at).split(/[\\/]/).at(-1) ?? '';
  if ((placed || TEXTBOOK_NAMES.has(user.toLowerCase())) && isExample(document, at.start)) return false;
  const { tokens, offset } = placed
    ? { tokens: wordsOf(placed.section), offset: at.start - placed.start }
    : lineAt(document.text, at.start);
  const after = tokens.after({ start: offset, end: offset + 1 });
  return !tokens.before(offset).has(INTRODUCES_STAND_IN) && !after.has(TAKES_THE_PLACE);
}

/** As a fallback, in a comment, an aside or a message, on one side of a mapping, on another machine, or on the way to a made-up folder. */
function isOnlyShown(text: string, { at }: Finding): boolean {
  const before = text.slice(lineAround(text, at.start).start, at.start);
  const after = text.slice(at.end, at.end + 120);
  return (
    isFallback(text, at) ||
    IN_COMMENT.test(before) ||
    IN_ASIDE.test(before) ||
    IN_A_TEXT.test(before) ||
    ENDS_A_KEY.test(after) ||
    MADE_UP_FOLDER.test(after) ||
    IS_MAPPED.test(after) ||
    wordsIn(`${before} ${after.split('\n', 1)[0]}`.replaceAll('_', ' ')).has(ANOTHER_MACHINE)
  );
}

/** A setting comes first, or it is one of several places to try, after one in the user's own home. */
function isFallback(text: string, { start }: Span): boolean {
  const near = text.slice(Math.max(0, start - REACH), start);
  const [above = '', before = ''] = `\n${near}`.split('\n').slice(-2);
  return AFTER_A_SETTING.test(`${above} ${before}`) || (IN_A_LIST.test(before) && ANY_HOME.test(above));
}

function isNobody(user: string): boolean {
  const name = user.toLowerCase().replace(/[\d._-]/g, '');
  const isMadeUp = (rest: string): boolean =>
    rest === '' || [...NOBODY].some((part) => rest.startsWith(part) && isMadeUp(rest.slice(part.length)));
  return name.startsWith('your') || /^(?:x+|.)$/.test(name) || isMadeUp(name);
}

/** In a command, or in an order to use a file or to open a folder. Data, output and sample code only show a path. */
function isFollowed(section: Section, { start, end }: Span): boolean {
  const block = lastStartingBy(section.blocks, start);
  if (block?.kind === 'code') return isShellBlock(section, block) && !isExample(section, start);
  const isFile = NAMES_A_FILE.test(section.text.slice(end, end + REACH));
  const before = wordsOf(section).before(start);
  return (
    isCarriedOut(section, start) &&
    (isFile || section.text.endsWith('cd ', start) || (before.has(OPENS_IT) && !before.has(GLOSSES)))
  );
}

function homePathsIn(text: string): Finding[] {
  if (!text.includes('Users') && !text.includes('/home/')) return [];
  return [...matchesOf(text, HOME_PATH)]
    .filter(({ groups: { user = '' } = {} }) => !isNobody(user) && !SYSTEM_ACCOUNTS.has(user))
    .slice(0, LIMITS.findingsPerRule + 1)
    .map((match) => {
      const at = matchSpan(match);
      // A shell expands the tilde only at the start of an unquoted word.
      const takesTilde = match[0].startsWith('/') && /[\s`]/.test(text.charAt(at.start - 1));
      return {
        at,
        cause: match[0],
        ...advised(
          `${match[0]} exists on one machine only.`,
          'Use a path relative to the skill or the project, or start from ~.',
        ),
        fixes: takesTilde ? [{ title: 'Start from ~', safe: false, edits: () => [replace(at, '~')] }] : undefined,
      };
    });
}
