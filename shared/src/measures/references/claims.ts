import { commentAround } from '../../markdown/comments.js';
import type { Block, Section } from '../../markdown/types.js';
import { leadInAt, tableHeaderAt, wordsAround } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn, wordsOf } from '../../prose/sentences.js';
import { excusedBy, stanceAt } from '../../prose/stance.js';
import { ABSENT, BUNDLED, PROJECT, PROJECTS_OWN, WITHIN } from '../../prose/vocabulary/files.js';
import { ANY, ARROW, DETERMINER, MARK, NAME, NEVER, OPEN, WORD } from '../../prose/vocabulary/grammar.js';
import type { Bundle } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { anyOf, pattern } from '../../text/pattern.js';
import { contains, lastStartingBy, lineAround, type Span } from '../../text/span.js';
import { isShellBlock } from '../code/commands.js';
import { spellingOnDisk } from './contents.js';
import { isPageBeside } from './roles.js';
import type { Missing, Reference } from './types.js';

const STAND_IN_NAME =
  /(?:foo|bar|x{1,3}|y|(?:(?:script|skill|file)[-_]?)?name|(?:do_|some)thing|file|script|topic|url|link|path)/;
const STAND_IN_PART = pattern()`(?:^|/)(?:path/to|your[-_]\w|my[-_]\w|${STAND_IN_NAME}(?:\.\w+)?$)`;
const STAND_IN = anyOf([STAND_IN_PART, /\.{3}|…|[|"'`^]|^~|Y{4}|N{3}|X{3}/], 'i');
// A dot file such as `.env` has none: users make those themselves.
const FILE_EXTENSION = /[^/]\.[A-Za-z][A-Za-z0-9]{0,9}$/;
const SCRIPT_PATH = /^(?:\.\/)?scripts\/[\w-]{1,80}\.(py|sh|[cm]?js|ts|rb|ps1)$/;
const REDIRECTED = /(?: >|-o|--out\w{0,8})[ =]?"?\S{0,80}$/;
const AFTER_STAND_IN = /\/example\.\w{1,4}`[^\n]*$/;
const ENTERS_OTHER_FOLDER = /\bcd (?![^\n]{0,200}(?:skill|baseDir))/i;
const OWNED_BY_ANOTHER = /(?<!skill)'s(?: own)?[^a-z]*$/i;
// `other-skill` (`references/a.md`, `references/b.md`)
const AFTER_ITS_OWNER =
  /`[a-z0-9]+(?:-[a-z0-9]+)+`(?:[*\s]{0,8}(?:\w+\s+){0,2}|[^`.|]{0,20}[—–][^`.|]{0,60})\((?:`[^`]+`,\s+)*`$/;
// Use `$other-skill` and its references: `references/a.md`
const AFTER_A_CALL = /`[$/][a-z]+(?:-[a-z\d]+)+`[^`.|]{0,60}:\s*(?:`[^`]+`,\s+(?:and\s+)?)*`$/;
// `plugin:other-skill` `references/a.md`
const AFTER_A_FULL_NAME = /`\/?[a-z][\w-]{0,60}:[a-z][\w-]{0,60}`\s{1,8}`$/;
// tide-tables' `references/a.md`
const AFTER_A_POSSESSIVE = /(?:^|[\s(])[a-z\d]{1,30}(?:-[a-z\d]{1,30}){1,5}s['’]\s{1,8}`$/;
// `other-skill` → `references/a.md`
const AFTER_AN_ARROW = /`[a-z\d]+(?:-[a-z\d]+)+`\s(?:→|->)\s`$/;
const IN_THIS_SKILL = /<this skill[\w' -]{0,20}>\/$/i;
const TESTED_FOR = /(?:\[|\btest) (?:! )?-[defrsx] "?\S{0,80}$/;
const SEARCH_FOR_A_SKILL = /SKILL_DIR="?\$\((?:ls|find) /;
const SKILL_ELSEWHERE = /技能|スキル|스킬/;

const SOMEONE_ELSES = phrase`${WITHIN} ${WORD}{0,3} ${PROJECT} | ${PROJECTS_OWN} | (?! ${DETERMINER}) ${WORD} (skill | skill's)`;
// Without the verb, an arrow leads from a topic to the skill's own page on it.
const SENDS_THROUGH = phrase`(see | consult | refer to) ${NAME} ${ARROW} $`;
const SAYS_WHERE = phrase`^ ${MARK}? (${WITHIN} | relative to)`;
const CALLED_BUNDLED = phrase`(the bundled | this skill's) ${WORD}{0,3} $`;
const CALLED_BUNDLED_AFTER = phrase`^ ${MARK}? (which is)? ${BUNDLED} (with | in) this skill`;
const RUNS_IT = phrase`(^ | run | python | python3 | node | bash | sh) ${NAME}? $`;
// What may not be changed is there.
const TO_BE_KEPT = phrase`${NEVER} (edit | modify | change | overwrite | delete) $`;
const YET_TO_COME = phrase`
  ^ ${MARK}{0,2} (planned | future | coming soon) |
  (populate~ | add~ | create~ | written) (as (they | they're) | over time) | (yet to be | not yet) (written | added | created | filled)`;
const IF_IT_EXISTS = phrase`if ${ANY}{0,5} (exist~ | available | present) | ${YET_TO_COME}`;
const ORDER_TO_READ = phrase`(^ | ${MARK} | first | then | and) (read | follow | load) ${ANY}{0,6} $`;
const IN_AN_ASIDE = phrase`${OPEN} $`;
const MOST_SIBLINGS = 100;
const [NEAR, REACH] = [120, 600];

const isNotNeeded = excusedBy('forbidden', 'example', 'output');
const isSample = excusedBy('forbidden', 'example');
const isMade = excusedBy('output');

/** An unresolved reference, if the text offers it as a file of the skill's own that the agent will need. */
export function asClaimed(
  reference: Reference,
  target: Missing,
  section: Section,
  bundle: Bundle,
): Reference | undefined {
  const { form, path, rooted, at } = reference;
  if (STAND_IN.test(path) || commentAround(section, at.start)) return undefined;
  if (form === 'link') return /[./]/.test(path) ? reference : undefined;
  const block = lastStartingBy(section.blocks, at.start);
  if (!block || form === 'label' || !FILE_EXTENSION.test(path)) return undefined;
  const isCommand = block.kind === 'code';
  if (isCommand && !isOwnInBlock(reference, section, block, bundle)) return undefined;

  if (isHypothetical(section, at) || isMadeEarlier(section, reference)) return undefined;
  if (rooted ? isLookedUp(section, block, at) : isSaidToBeAnothers(section, at) || isInSibling(path, bundle))
    return undefined;
  const { before, after } = wordsAround(section, at);
  const calledBundled = before.has(CALLED_BUNDLED) || after.has(CALLED_BUNDLED_AFTER);
  const ordered = isCommand
    ? before.has(RUNS_IT)
    : stanceAt(section, at.start).includes('ordered') && !before.has(IN_AN_ASIDE);
  return { ...reference, target: { ...target, ordered, calledBundled } };
}

/** The text forbids the path, or gives it as an example, an output, or a file that may well be absent. */
export function isHypothetical(section: Section, at: Span): boolean {
  const near = section.text.slice(Math.max(0, at.start - NEAR), at.start);
  if (REDIRECTED.test(near) || TESTED_FOR.test(near) || AFTER_STAND_IN.test(near)) return true;
  const words = wordsOf(section);
  return (
    (isNotNeeded(section, at.start) && !words.before(at.start).has(TO_BE_KEPT)) ||
    words.around(at.start).has(ABSENT) ||
    !!leadInAt(section, at.start)?.has(IF_IT_EXISTS)
  );
}

/** A fenced prompt tells its reader to read it. What leads to the block says where the prompt goes, not where the file does. */
export function isPrompted(section: Section, at: Span): boolean {
  const block = lastStartingBy(section.blocks, at.start);
  if (block?.kind !== 'code' || !contains(block, at.start) || isShellBlock(section, block)) return false;
  const line = lineAround(section.text, at.start);
  const before = section.text.slice(Math.max(line.start, at.start - NEAR), at.start).replace(/\S+$/, '');
  return (
    wordsIn(before).has(ORDER_TO_READ) && !wordsOf(section).around(at.start).has(ABSENT) && !isSample(section, at.start)
  );
}

export function isSupposed(section: Section, at: Span): boolean {
  return isHypothetical(section, at) && !isPrompted(section, at);
}

/** The text places it in the user's project or in another skill. */
export function isSaidToBeAnothers(section: Section, at: Span): boolean {
  const { before, after } = wordsAround(section, at);

  // The rest of the sentence mostly says when to read the file or what it holds, not where it is.
  const parts = [leadInAt(section, at.start), tableHeaderAt(section, at.start), before, after.has(SAYS_WHERE) && after];
  const lead = section.text.slice(Math.max(0, at.start - REACH), at.start);
  return (
    OWNED_BY_ANOTHER.test(before.prose) ||
    [AFTER_ITS_OWNER, AFTER_A_CALL, AFTER_A_FULL_NAME, AFTER_A_POSSESSIVE].some((form) => form.test(lead)) ||
    (before.has(SENDS_THROUGH) && AFTER_AN_ARROW.test(lead)) ||
    parts.some((part) => part && (part.has(SOMEONE_ELSES) || SKILL_ELSEWHERE.test(part.prose)))
  );
}

/** The block sets the variable itself, to the place where another skill is installed. */
function isLookedUp({ text }: Section, { start }: Block, at: Span): boolean {
  return SEARCH_FOR_A_SKILL.test(text.slice(Math.max(start, at.start - REACH), at.start));
}

/** A block that is not run may be a sample, so there it takes the words "this skill", and a script like those that it ships. */
function isOwnInBlock(reference: Reference, section: Section, block: Block, bundle: Bundle): boolean {
  const { rooted, path, at } = reference;
  if (block.kind === 'code' && isShellBlock(section, block))
    return rooted || isOwnScript(reference, section, block, bundle);
  const lead = section.text.slice(Math.max(0, at.start - NEAR), at.start);
  return IN_THIS_SKILL.test(lead) && scriptKindsOf(bundle).has(SCRIPT_PATH.exec(path)?.[1] ?? '');
}

/** Projects have a `scripts` folder too, so a command is the skill's only if it ships such scripts, and stays at home. */
function isOwnScript({ path, at }: Reference, section: Section, { start }: Block, bundle: Bundle): boolean {
  if (!scriptKindsOf(bundle).has(SCRIPT_PATH.exec(path)?.[1] ?? '')) return false;
  if (ENTERS_OTHER_FOLDER.test(section.text.slice(Math.max(start, at.start - REACH), at.start))) return false;
  const above = wordsOf(section).within({ start: start - REACH, end: start });
  return !above.has(SOMEONE_ELSES) && !above.has(ABSENT);
}

const scriptKindsOf = memoize(
  ({ files }: Bundle): ReadonlySet<string> =>
    new Set([...files.keys()].flatMap((path) => SCRIPT_PATH.exec(path)?.[1] ?? [])),
);

/** A step shortly before has the agent make the file. */
function isMadeEarlier(section: Section, { path, at }: Reference): boolean {
  const from = Math.max(0, at.start - REACH);
  const index = section.text.slice(from, at.start).indexOf(path);
  if (index < 0) return false;
  return isMade(section, from + index) || REDIRECTED.test(section.text.slice(from, from + index));
}

/** The skills of one plugin cite each other's references by the path that they have at home. Where several have it, each has its own. */
function isInSibling(path: string, bundle: Bundle): boolean {
  const siblings = bundle.listFolder('..') ?? [];
  const hasIt = (name: string): boolean => spellingOnDisk(bundle, `../${name}/${path}`) === `../${name}/${path}`;
  return !isPageBeside(path) && siblings.length <= MOST_SIBLINGS && siblings.filter(hasIt).length === 1;
}
