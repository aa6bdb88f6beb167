// How sure it is that a path which leads nowhere was meant to lead to a file that comes with the skill.
import type { Severity } from '../../ids.js';
import { isInBullet } from '../../markdown/items.js';
import type { Section } from '../../markdown/types.js';
import { isCarriedOut } from '../../measures/intent/carried-out.js';
import { contentsOf } from '../../measures/references/contents.js';
import { referencesOf } from '../../measures/references/index.js';
import { folderOf, leavesSkill, nameOf } from '../../measures/references/paths.js';
import { isHousekeeping, isPageBeside, isScript } from '../../measures/references/roles.js';
import { SKILL_FILE, type Missing, type Reference } from '../../measures/references/types.js';
import { isPlainlyEnglish } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ANY, BAR, COLON, MARK, NAME, NUMBER, OPEN, READ, WORD } from '../../prose/vocabulary/grammar.js';
import { isMarkdown, type Document } from '../../skill/document.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import { contains, lastStartingBy, type Span } from '../../text/span.js';
import { brokenFenceOf } from '../body/unclosed-fence.js';
import type { Finding } from '../rule.js';
import { isCalledRequired } from './needed-link.js';
import type { Site } from './scopes.js';

/** The names of things that a run makes, as a sample of them shows: a dated plan, the first task. */
const SERIAL = /(?:^|\/)(?:\d{8}|\d{4}-\d\d-\d\d|0\d{3}-|(?:task|issue|story|adr)-\d)/i;
/** A place in some container or on some server, or a dot folder, which projects have and skills do not. */
const ELSEWHERE = /^\/(?:workspaces?|opt|srv|mnt|etc|usr|var)\/|^\.\w[\w-]*\//;
/** A word that stands for the real one: FEATURE-ID.md, ADR-NNN.md. */
const BLANK_IN_CAPITALS = /(?<![A-Za-z])(?:ID|NAME|SLUG|TITLE|TOPIC|NUMBER|DATE|YYYY|N{2,4}|X{2,4})(?![A-Za-z])/;
const PICTURE = /\.(?:png|jpe?g|gif|svg|webp|mp4)$/i;
const STATE = /\.(?:db|sqlite3?|log|env|jsonl?|pid|lock|key|pem)$|(?:^|\/)(?:config|settings|credentials)\.\w+$/;
const REFERENCE_PAGE = /^references?\/.*\.md$/;
/** What a sentence on making something links to here is its pattern, and not its result. */
const MADE_FROM = /^(?:references?|templates|assets|examples)\//;
const WORKED_WITH = /^(?:references?|scripts|assets)\//;
const TEMPLATE_PAGE = /^templates\/.*\.md$/;
/** What a script reads or writes says nothing of whose the script is. */
const DATA = /\.(?:csv|tsv|jsonl?|txt|pdf|xlsx|docx|png|jpe?g)$/;
const OTHER_REFERENCES = /\w\/references?\/$/;
const PATH_IN_CODE =
  /^(?!(?:references?|assets|scripts|templates|examples|skills)\/)\w[\w-]{0,40}\/[\w./<>{}-]{1,120}\.\w{1,5}$/;
// `skill-creator` and `writing-skills`, but not `pdf-skill`.
const ON_SKILLS = /(?:^|-)(?:skill-|skills(?:-|$))/i;

const OPENS_AN_ENTRY = phrase`(^ (${MARK} | ${NUMBER}){0,4} | ${COLON} | ${OPEN} | ${NAME} (, | and | or){1,2}) $`;
const SENDS = phrase`${READ} ${ANY}{0,8} $ | ${WORD} ${OPEN} $`;
const POINTS_OR_LISTS = phrase`
  (${READ} | use | copy | check | follow~ | described in | documented in) ${ANY}{0,8} $ |
  ${BAR} $ | ^ (${MARK} | ${NUMBER}){0,4} (${WORD}{1,4} ${COLON})? $`;
const FILES_TITLE = phrase`reference~ | resource~ | file~ | reading | documentation | guide~ | see also`;
/** A page with so many was copied from a site or a manual, of which the rest is not meant to be here. */
const DEAD_LINKS_OF_A_COPY = 5;
const MOST_MENTIONS = 20;
const PROJECT_FOLDER = /`(?!skills?\b)\.?\w+$/;
const isQuoted = excusedBy('quoted');
const isExample = excusedBy('example');
const isMade = excusedBy('output');

/** What its own section tells, which is kept over edits. `isFound`: a file that it most likely means lies in another place. */
export function severityInSection(
  reference: Reference,
  site: Site,
  target: Missing,
  isFound: boolean,
): Severity | undefined {
  return (reference.form === 'link' ? severityOfLink : severityOfPointer)(reference, site, target, isFound);
}

/** The findings of one file, with what the rest of that file tells. */
export function weighedInFile(findings: readonly Finding[], file: string | undefined, skill: Skill): Finding[] {
  const document = documentIn(skill, file);
  const isCopy = file !== undefined && findings.length >= DEAD_LINKS_OF_A_COPY;
  const misreadFrom = brokenFenceOf(document);
  const severityOf = (finding: Finding): Severity => {
    const { at, severity } = finding;
    if (severity === 'hint') return severity;
    if (severity === 'info') return file === undefined && isAmongOwnCommands(finding, skill) ? 'warning' : 'info';
    if (isCopy || at.start > misreadFrom || isMadeIn(document, finding)) return 'info';
    if (severity === 'error') return isGivenRightToo(finding, skill) ? 'warning' : 'error';
    return isInOutputFolder(document, finding, skill) || isShortened(document, finding) ? 'info' : 'warning';
  };
  return findings.map((finding) => ({ ...finding, severity: severityOf(finding) }));
}

function severityOfLink({ at, path: written }: Reference, site: Site, { path }: Missing, isFound: boolean): Severity {
  const { file, bundle, section } = site;
  const leaves = leavesSkill(path);
  if (file !== undefined && (written.startsWith('/') || (!leaves && isHousekeeping(path)))) return 'hint';
  const isSample =
    isQuoted(section, at.start) ||
    (isMade(section, at.start) && !isFound && !MADE_FROM.test(path)) ||
    SERIAL.test(path) ||
    BLANK_IN_CAPITALS.test(written);
  // Git keeps no empty folder, the user's project has folders too, and `a[0](b/c)` is no link at all.
  const isFolder = !leaves && !nameOf(path).includes('.') && (!isFound || written.endsWith('/'));
  // A skill keeps its pictures in a folder. A bare name is what a sample of a page has.
  const isLoosePicture = PICTURE.test(path) && !folderOf(path) && !isFound;
  if (isSample || isFolder || isLoosePicture || ELSEWHERE.test(written) || (leavesRepository(path, site) && !isFound))
    return 'info';
  // Installers put skills, and the folders that they share, side by side. A project's own skill is used where it lies.
  const isSure = !leaves || (isFound && bundle.pathInRepository?.[0]?.startsWith('.'));
  if (file === undefined)
    return isSure && !PICTURE.test(path) && !isFurtherReading(section, at, path) ? 'error' : 'warning';
  // Reference pages are often copied from a site or a repository, with links to what lay around them there.
  const isOfSite = !nameOf(written).includes('.') || PICTURE.test(path) || (path.endsWith('.html') && !isFound);
  if (isOfSite || (!isFound && isExample(section, at.start))) return 'info';
  const isAtHome = leaves
    ? nameOf(path) === SKILL_FILE || (nameOf(folderOf(path)) !== '..' && !!bundle.kindOf(folderOf(path)))
    : !isAboutSkills(site) && (!folderOf(path) || contentsOf(bundle).folders.has(topFolderOf(path)));
  return isFound || isAtHome ? 'warning' : 'info';
}

/** It is only an entry of a list, and lies where a skill does not keep what it works with. */
function isFurtherReading(section: Section, { start }: Span, path: string): boolean {
  if (!isInBullet(section, start) || WORKED_WITH.test(path)) return false;
  return !isCarriedOut(section, start) && !isCalledRequired(section, start);
}

/** A path in code or prose. Nothing if no sign makes it the skill's own. */
function severityOfPointer(
  { at, form, rooted, path: written }: Reference,
  site: Site,
  { path, ordered, calledBundled }: Missing,
  isFound: boolean,
): Severity | undefined {
  const { file, bundle, section } = site;
  const { folders } = contentsOf(bundle);
  const isSaidToBeOwn = rooted || calledBundled;
  const isPage = REFERENCE_PAGE.test(path) || (ordered && isPageBeside(path)) || (isFound && TEMPLATE_PAGE.test(path));
  if (leavesSkill(path) || !(isSaidToBeOwn || isPage || (ordered && folders.has(folderOf(path))))) return undefined;
  if (file !== undefined) return ordered ? 'info' : undefined;

  const before = wordsOf(section).before(at.start);
  const isEnglishProse = form !== 'fence' && isPlainlyEnglish(section);
  const isOnlyDescribed = isEnglishProse && !ordered && !before.has(OPENS_AN_ENTRY);
  // Users supply their own data and settings, and a run makes more.
  const isState = !path.startsWith('references/') && STATE.test(path);
  if (BLANK_IN_CAPITALS.test(written) || (!calledBundled && (isOnlyDescribed || isState))) return 'info';
  if (isSaidToBeOwn) return 'warning';

  // Only the name of its folder speaks for it from here on, and projects have such folders too.
  const hasFolder = folders.has(topFolderOf(path));
  const isInDoubt =
    (isPage && isWithinCode(section, at)) ||
    (!isFound && isAboutSkills(site) && !(ordered && hasFolder)) ||
    (isEnglishProse && !hasFolder && !before.has(POINTS_OR_LISTS)) ||
    (isEnglishProse && isPage && !isFound && isOnlyListed(section, at) && !isOnOwnFiles(site)) ||
    (!(isPage && hasFolder) && !namesOwnFile(site) && isAmongProjectPaths(site, isPage));
  const isNeeded =
    isMarkdown(path) || path.startsWith('references/') || (isScript(path) && isCarriedOut(section, at.start));
  return isNeeded && !isInDoubt ? 'warning' : 'info';
}

/** A command in a block runs it, and the skill has all the other scripts that it names in that folder. */
function isAmongOwnCommands({ at, cause = '' }: Finding, skill: Skill): boolean {
  if (!isScript(cause) || BLANK_IN_CAPITALS.test(cause) || isAboutSkills({ skillPath: skill.source.path }))
    return false;
  const references = referencesOf(skill);
  const named = (kind: 'file' | 'missing'): number =>
    new Set(
      references.flatMap(({ target }) =>
        target.kind === kind && isScript(target.path) && folderOf(target.path) === folderOf(cause) ? target.path : [],
      ),
    ).size;
  return (
    references.some((each) => each.at.start === at.start && each.form === 'fence') &&
    named('file') > 0 &&
    named('missing') === 1
  );
}

function topFolderOf(path: string): string {
  return path.split('/', 1)[0] ?? '';
}

/** The repository is then a part of a larger one, or is cloned into a folder of skills. */
function leavesRepository(path: string, { bundle }: Site): boolean {
  return path.split('/').filter((part) => part === '..').length > (bundle.pathInRepository?.length ?? Infinity);
}

/** A skill for writing skills is full of paths like its own. */
function isAboutSkills({ skillPath = '' }: Pick<Site, 'skillPath'>): boolean {
  return ON_SKILLS.test(nameOf(folderOf(skillPath)));
}

/** It is a part of a longer piece of code, and not the file that a command shows. */
function isWithinCode({ codeSpans, text }: Section, at: Span): boolean {
  const span = lastStartingBy(codeSpans, at.start);
  return !!span && contains(span, at.start) && /^(?!`+cat )\S* /.test(text.slice(span.start, at.start));
}

function namesOwnFile({ references }: Site): boolean {
  return references.some(({ target }) => target.kind === 'file' && target.path !== SKILL_FILE);
}

function isOnlyListed(section: Section, { start }: Span): boolean {
  const before = wordsOf(section).before(start);
  return start >= (section.heading?.end ?? 0) && before.has(OPENS_AN_ENTRY) && !before.has(SENDS);
}

/** A list of pages may be a sample's, a project's or another skill's, unless its section is about this skill's. */
function isOnOwnFiles(site: Site): boolean {
  const { heading, codeSpans } = site.section;
  if (codeSpans.some(({ value }) => OTHER_REFERENCES.test(value))) return false;
  return namesOwnFile(site) || (heading?.depth ?? 1) === 1 || titleWordsOf(site.section).has(FILES_TITLE);
}

/** Its section names files in folders that the skill lacks. A page takes two other pages. */
function isAmongProjectPaths({ section, bundle }: Site, isPage: boolean): boolean {
  const others = section.codeSpans
    .map(({ value }) => value)
    .filter(
      (path) => PATH_IN_CODE.test(path) && !DATA.test(path) && !contentsOf(bundle).folders.has(topFolderOf(path)),
    );
  return isPage ? others.filter(isMarkdown).length > 1 : others.length > 0;
}

/** The text gives the same path in full, below a folder of the project's. */
function isShortened({ text }: Document, { cause = '', fixes }: Finding): boolean {
  const index = fixes || leavesSkill(cause) ? -1 : text.indexOf(`/${folderOf(cause)}/`);
  return index >= 0 && PROJECT_FOLDER.test(text.slice(Math.max(0, index - 80), index));
}

/** The agent finds the file all the same, by the whole path in another place. */
function isGivenRightToo({ cause = '', fixes }: Finding, skill: Skill): boolean {
  return (
    !!fixes && referencesOf(skill).some(({ path, target }) => target.kind === 'file' && path.endsWith(`/${cause}`))
  );
}

/** The skill has no such folder, and the text has the agent write there. */
function isInOutputFolder(document: Document, { cause = '', fixes }: Finding, { bundle }: Skill): boolean {
  const top = cause.slice(0, cause.indexOf('/') + 1);
  if (fixes || !top || leavesSkill(cause) || bundle?.kindOf(top.slice(0, -1))) return false;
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
