import { wordsIn } from '../../prose/sentences.js';
import { switchOf } from '../../hosts/steps/values.js';
import { fieldOf, textOf, type Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { memoize } from '../../text/memo.js';
import { englishLead, isEnglish } from '../../prose/language.js';
import { isKeywordList } from '../language/padding.js';
import { wordingOf } from '../../prose/wording.js';
import { BOUNDARY, OCCASION } from './occasion.js';

/** What the description, with `when_to_use`, tells an agent that is choosing a skill. */
export interface Description {
  /** All but bare lists of keywords. */
  readonly text: string;
  /** Where this is false, `when`, `boundary` and `praise` are unknown rather than absent. */
  readonly english: boolean;
  /** Only the user can start the skill, so nothing has to trigger it. */
  readonly manualOnly: boolean;
  /** How many distinct words name a subject. Bare keyword lists are left out. */
  readonly subjects: number;
  /** It says what the skill does, apart from when. */
  readonly what: boolean;
  /** It names an occasion, in any wording. */
  readonly when: boolean;
  /** The text from that point on. */
  readonly occasion: string;
  /** How many distinct words name a subject from that point on: what a request can match. */
  readonly triggerWords: number;
  /** How many separate requests or situations those words make up. */
  readonly triggerPhrases: number;
  /** It says what the skill is not for. */
  readonly boundary: boolean;
  /** The first word that advertises where it could inform. */
  readonly praise: string | undefined;
}

const CLOSING_CUE = /^trigger(?: it| this skill)?\W{0,3}$/i;
const PHRASE_BREAK = /[,;]| or |\. /;
const SENTENCE_END = /(?<=[.!?])\s+|[。！？\n]/;
const KEYWORD_LABEL = /^(?:keywords?|tags)\s?[:-]/i;
const LEAD_IN_CHARS = 40;
// No host shows an agent more than this.
const MOST_READ = 4096;

/** Nothing when there is no description. */
export const descriptionOf = memoize((skill: Skill): Description | undefined => {
  const read = readDescription(skill.frontmatter);
  // A few words may give no sign of their language; the body's then stands for it.
  return read && { ...read, english: read.lead > 0 || (read.lead === 0 && isEnglish(skill)) };
});

const readDescription = memoize((frontmatter: Frontmatter) => {
  const description = textOf(frontmatter, 'description');
  if (description === undefined) return undefined;
  const whenToUse = textOf(frontmatter, 'when_to_use') ?? textOf(frontmatter, 'when-to-use');
  const whole = `${description}${whenToUse ? ` When ${whenToUse}` : ''}`.slice(0, MOST_READ);
  const sentences = whole.replace(/\s+/g, ' ').replaceAll('’', "'").split(SENTENCE_END);
  const text = sentences.filter((sentence, i) => i === 0 || !isBareKeywords(sentence)).join(' ');
  const occasion = OCCASION.exec(text)?.index ?? text.length;
  const { filler } = wordingOf(wordsIn(text));
  const subjects = subjectsIn(text);
  // In 'Say "tides" to trigger it' the words come before the cue.
  const triggers = text.slice(CLOSING_CUE.test(text.slice(occasion)) ? text.lastIndexOf('. ', occasion) + 1 : occasion);
  const triggerWords = subjectsIn(triggers);
  return {
    text,
    lead: englishLead(wordsIn(description.slice(0, MOST_READ))),
    manualOnly: switchOf(fieldOf(frontmatter, 'disable-model-invocation')?.value) === true,
    subjects,
    what: subjectsIn(text.slice(0, occasion)) >= 2 || (sentences.length > 1 && subjects >= 8),
    when: triggerWords > 0,
    occasion: triggers.replace(/^\W+/, ''),
    triggerWords,
    triggerPhrases: triggers.split(PHRASE_BREAK).filter((phrase) => subjectsIn(phrase) > 0).length,
    boundary: BOUNDARY.test(text),
    praise: filler?.kind === 'praise' ? filler.phrase : undefined,
  };
});

function subjectsIn(text: string): number {
  return new Set(wordingOf(wordsIn(text)).subjects).size;
}

/** Agents match on meaning, so a list of words changes nothing unless it is given as the occasion. */
function isBareKeywords(sentence: string): boolean {
  if (KEYWORD_LABEL.test(sentence)) return true;
  return (
    isKeywordList(sentence, wordsIn(sentence), wordingOf(wordsIn(sentence))) &&
    !OCCASION.test(sentence.slice(0, LEAD_IN_CHARS))
  );
}
