// What a sentence does with a name.
import type { Section } from '../../markdown/types.js';
import { leadInAt, lineAt, tableHeaderAt, wordsAround } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { stanceAt } from '../../prose/stance.js';
import { ADVERB, ANY, ARTICLE, BE, CODE, COUNT, MARK, OPEN, WORD } from '../../prose/vocabulary/grammar.js';
import { titleWordsOf, wordsOf } from '../../prose/sentences.js';
import { lastStartingBy, lineAround, type Span } from '../../text/span.js';
import { isInCallSyntax, type NameMention } from './mentions.js';

type PlacedName = Span & Partial<Pick<NameMention, 'prefix'>>;

const START = phrase`invoke | call | launch | spawn | dispatch | trigger | activate | load | (delegate | hand (off | over)) to`;
const WHICH = phrase`${ARTICLE} | ${COUNT} | skill | agent | subagent | another | single | fresh | new | separate | parallel`;
const STARTS_IT = phrase`${START} ${WHICH}{0,3} ${MARK}? $`;
const USES_IT = phrase`(${START} | use | run | start) ${WHICH}{0,3} ${MARK}? $`;
const BY_MEANS_OF_IT = phrase`${USES_IT} | using the? ${MARK}? $`;
const WITH_THE_TOOL = phrase`(via | with | using | through) the ${WORD}? tool`;
const AS_THE_CALLER = phrase`(by | from) the? ${MARK}? $`;
const SPEAKS_OF_PARTS = phrase`skill~ | agent~ | subagent~ | sub-agent~`;
const LEFT_TO_THE_USER = phrase`
  (ask | tell | remind | prompt | instruct | have | let | advise | direct) the? (user | them | operator) (to | ${START} | run) |
  (user | they) (must | can | should | may | needs | need | has | ${ADVERB} | invokes | runs | types) | suggest~ | recommend~ |
  offer~ | manually | cannot | can't | not ${ANY}{0,2} ${START}`;

const ITS_METHOD = phrase`^ ${MARK}? (skill's | skill (workflow | approach | pattern~ | format | convention~ | guidelines))`;
const INSTEAD = phrase`instead`;
const IF_IT_CAN = phrase`^ ${MARK}? skill? (if | when | where) ${ANY}{0,3} (support~ | possible | allow~)`;
const IF_IT_IS_THERE = phrase`
  (if | when) ${ANY}{0,3} (exist~ | present | available | installed) |
  (future | planned | proposed | upcoming) (skill | command | agent) | ${BE} (deferred | planned | postponed)`;

const GONE = phrase`
  (old | legacy | former | previous | removed | retired | archived) ${WORD}? (command~ | skill~ | agent~ | name~ | syntax) | formerly | deprecated |
  no longer | ${BE} (removed | retired | replaced | renamed | merged | gone) | replaces | renamed from | not yet | coming soon | ${OPEN} (planned | future)`;
const LOOKS_BACK = phrase`former | formerly | previously | originally | used to | retire~ | superseded | supersedes`;
const NO_SUCH = phrase`there (is | are) no (such | separate)? (command | skill | agent)? (${CODE} | , | or | nor){0,12} ${MARK}{0,2} $`;
const HISTORY = phrase`migrating | migration (from | guide) | upgrading | release notes | deprecated | legacy | changelog | roadmap | future | planned | not yet | coming`;

/** It is meant as one of these, though it may have no such form. */
export function isMeantAsName(section: Section, mention: NameMention): boolean {
  if (mention.form !== 'quoted' && mention.form !== 'plain') return true;
  const { before, after } = wordsAroundName(section, mention);
  return (
    before.has(STARTS_IT) || (mention.form === 'quoted' && (before.has(SPEAKS_OF_PARTS) || after.has(SPEAKS_OF_PARTS)))
  );
}

/** As `isMeantAsName`, or by what leads to its list or its table. */
export function isSaidToBePart(section: Section, mention: NameMention): boolean {
  const around = [titleWordsOf(section), leadInAt(section, mention.start), tableHeaderAt(section, mention.start)];
  return isMeantAsName(section, mention) || around.some((words) => words?.has(SPEAKS_OF_PARTS));
}

/** As in a note on moving from old names to new ones, or on what is still to come. */
export function isSaidToBeGone(section: Section, mention: PlacedName): boolean {
  const { start } = mention;
  if (wordsAroundName(section, mention).before.has(NO_SUCH)) return true;
  const around = [lineAt(section.text, start).tokens, leadInAt(section, start), tableHeaderAt(section, start)];
  return around.some((words) => words?.has(GONE)) || titleWordsOf(section).has(HISTORY);
}

/** Some word of its sentence is of the past. That counts only where nothing orders its use. */
export function looksBack(section: Section, { start }: Span): boolean {
  return wordsOf(section).around(start).has(LOOKS_BACK);
}

/** The text has the model itself start it. "Run /name" is left out: it is mostly said for the user to hear. */
export function isCalledByModel(section: Section, mention: NameMention): boolean {
  const { form, start } = mention;
  const { before, after } = wordsAroundName(section, mention);
  const stances = stanceAt(section, start);
  if (before.has(AS_THE_CALLER) || before.has(LEFT_TO_THE_USER) || after.has(LEFT_TO_THE_USER)) return false;
  if (after.has(ITS_METHOD) || after.has(INSTEAD) || after.has(IF_IT_CAN)) return false;
  if (stances.some((stance) => ['forbidden', 'example', 'discussed'].includes(stance))) return false;
  const block = lastStartingBy(section.blocks, start);
  // In prose, "skill: `name`" is a label.
  const isLabelled = block?.kind !== 'code' && section.text.endsWith(': `', start);
  if (form === 'tool') return stances.includes('ordered') || (isInCallSyntax(section.text, start) && !isLabelled);
  if (block?.kind !== 'paragraph' || block.quoted || !stances.includes('ordered')) return false;
  // Words for the user to hear, which may run over several sentences.
  const lead = section.text.slice(lineAround(section.text, start).start, start).replace(/"[\w/:-]*$/, '');
  if (lead.split('"').length % 2 === 0) return false;
  return before.has(form === 'labelled' || after.has(WITH_THE_TOOL) ? USES_IT : STARTS_IT);
}

/** Its prefix is part of the name, and not of what stands before it. */
function wordsAroundName(section: Section, { start, end, prefix }: PlacedName): ReturnType<typeof wordsAround> {
  return wordsAround(section, { start: prefix ? start - prefix.length - 1 : start, end });
}

/** An order to start or use it. One that sends the reader elsewhere instead is left out. */
export function isOrderedUsed(section: Section, mention: NameMention): boolean {
  const { before, after } = wordsAroundName(section, mention);
  if (after.has(INSTEAD)) return false;
  return before.has(STARTS_IT) || (before.has(BY_MEANS_OF_IT) && stanceAt(section, mention.start).includes('ordered'));
}

export function mayBeAbsent(section: Section, { start }: NameMention): boolean {
  return lineAt(section.text, start).tokens.has(IF_IT_IS_THERE);
}

/** The words just before it hand work to it. */
export function isStarted(section: Section, mention: NameMention): boolean {
  return wordsAroundName(section, mention).before.has(STARTS_IT);
}
