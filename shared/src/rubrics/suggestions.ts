// Advice that the estimates lead to. Each item is about one passage, and says what is wrong with that passage.
import type { Estimates } from '../estimates/estimates.js';
import type { MarkedChapter } from '../estimates/marks.js';
import type { Tally } from '../estimates/reading.js';
import type { AdviceKind } from '../ids.js';
import { isCovered } from '../measures/content/coverage.js';
import { descriptionOf } from '../measures/description/description.js';
import { plainTitleOf } from '../prose/plain.js';

import { maskSecrets } from '../measures/risk/secrets.js';
import { tokensOf } from '../measures/size.js';
import { placeOfField, type Skill } from '../skill/skill.js';
import { memoizeWith } from '../text/memo.js';
import { largest, sum } from '../text/numbers.js';

import { counted, excerpt } from '../text/wording.js';
import { advising, startOfSection } from './criteria.js';
import type { Reason } from './rubric.js';

export interface Suggestion extends Reason {
  readonly kind: AdviceKind;
}

/** `fault` finishes a sentence that starts with the chapter's name. */
type Words = readonly [fault: string, advice?: string];
type Finder = (skill: Skill, estimates: Estimates) => readonly Reason[];

/** The least probability at which a sort of advice is worth giving. */
const WORTH_SAYING = 0.12;
const MOST_CUTS = 3;
const LIKELY_REDUNDANT = 0.45;
/** In tokens. */
const [SMALLEST_CUT, SMALLEST_MOVE, LEAN_BODY] = [30, 400, 2_000];
const CLEAR_DESCRIPTION = 0.85;
const FEW_TRIGGER_WORDS = 5;

const FINDERS: Readonly<Record<Exclude<AdviceKind, 'broken'>, Finder>> = {
  cut: (_, { chapters }) =>
    chapters
      .filter(
        ({ chapter, odds, tokens }) => chapter.isMain && odds.Redundant >= LIKELY_REDUNDANT && tokens >= SMALLEST_CUT,
      )
      .sort((a, b) => b.tokens * b.odds.Redundant ** 3 - a.tokens * a.odds.Redundant ** 3)
      .filter(({ mark }, i) => i === 0 || (i < MOST_CUTS && mark === 'Redundant'))
      .flatMap((marked) => about(marked, whyToCut)),

  split: (skill, { chapters }) =>
    about(
      largest(tokensOf(skill).body > LEAN_BODY ? chapters : [], (marked) =>
        marked.chapter.isMain && marked.tokens >= SMALLEST_MOVE ? marked.tokens * (0.5 + lookUpShareOf(marked)) : 0,
      ),
      ({ tokens }) => [
        `costs ${counted(tokens, 'token')} on every use.`,
        'Move what only some tasks need to a reference file, and say here when to read it.',
      ],
    ),

  description(skill, { description: share }) {
    const description = descriptionOf(skill);
    if (!description || description.manualOnly || share >= CLEAR_DESCRIPTION) return [];
    const { english, when, occasion, triggerPhrases, triggerWords } = description;
    // One with no occasion at all is a rule's finding.
    if (english && (!when || (triggerPhrases > 1 && triggerWords >= FEW_TRIGGER_WORDS))) return [];
    const lack = english
      ? `The description's only occasion is "${shown(occasion.replace(/[.\s]+$/, ''), 70)}".`
      : 'The description reads as too brief for an agent to choose by.';
    const advice = 'Name the requests that should start this skill, as a user would put them.';
    return [{ ...advising(lack, advice), at: placeOfField(skill, 'description') }];
  },

  substance: (_, { chapters }) =>
    about(
      largest(chapters, ({ tokens, odds, mark }) => (mark === 'Expert' ? 0 : tokens * (odds.Redundant + 0.05))),
      (marked) => [
        marked.odds.Redundant >= LIKELY_REDUNDANT
          ? `reads as general${sampleOf(marked)}.`
          : 'may leave out what is hard.',
        'Add what an agent would get wrong here: the exact commands, limits and choices that you know.',
      ],
    ),

  pitfalls: lacking(
    ['ban', 'pitfall'],
    ['proseWords', 'codeWords'],
    'says what to do, but not what goes wrong.',
    'If a mistake is tempting here, name it and what it leads to.',
  ),
  errors: lacking(
    ['failure', 'check'],
    ['step', 'shellBlock'],
    'does not say how to tell that this worked, or what to do when it fails.',
  ),
  examples: lacking(
    ['example', 'block'],
    ['proseWords'],
    'is told only in the abstract.',
    'Show one real case, from the request to the result.',
  ),
  procedure: lacking(
    ['step', 'condition'],
    ['proseWords'],
    'gives no order and no choices.',
    'Say what to do first, and what decides between the paths.',
  ),
};

/** The likeliest sort first, and one item for a passage. Nothing of a sort that is less likely to be wanted than no change at all. */
export const suggestionsOf = memoizeWith((skill: Skill, estimates: Estimates): readonly Suggestion[] => {
  const { needs } = estimates;
  return (Object.keys(FINDERS) as (keyof typeof FINDERS)[])
    .filter((kind) => needs[kind] >= Math.max(WORTH_SAYING, needs.none))
    .sort((a, b) => needs[b] - needs[a])
    .flatMap((kind) => FINDERS[kind](skill, estimates).map((reason) => ({ ...reason, kind })))
    .filter(({ at }, i, all) => all.findIndex((other) => other.at?.start === at?.start) === i);
});

/**
 * For the chapter with the most of `within` and none of `wanted`, unless the skill or a reference deals with that.
 * Only in English are the cues read well enough to say that one is absent.
 */
function lacking(wanted: readonly Tally[], within: readonly Tally[], ...words: Words): Finder {
  return (skill, { chapters, tongue }) => {
    if (tongue !== 'english' || isCovered(skill, wanted)) return [];
    const open = chapters.filter(({ profile }) => sum(wanted, profile.tally) === 0);
    return about(
      largest(open, ({ profile, odds }) =>
        odds.Activation < 0.5 ? sum(within, profile.tally) * (0.3 + odds.Expert) : 0,
      ),
      () => words,
    );
  };
}

function whyToCut(marked: MarkedChapter): Words {
  const { profile, tokens } = marked;
  const [prose, code] = [profile.tally('proseWords'), profile.tally('codeWords')];
  const fault =
    profile.idleWords > prose + code
      ? `reads as advice that fits any task${sampleOf(marked)}`
      : code > prose
        ? 'is mostly code or a template that a model could likely write itself'
        : `reads as what a model already knows${sampleOf(marked)}`;
  return [`${fault}.`, `Cut its ${counted(tokens, 'token')} down to what is peculiar to this job.`];
}

function lookUpShareOf({ profile: { tally } }: MarkedChapter): number {
  return (tally('codeWords') + tally('inRow')) / (tally('codeWords') + tally('proseWords') || 1);
}

function about(marked: MarkedChapter | undefined, say: (marked: MarkedChapter) => Words): Reason[] {
  if (!marked) return [];
  const title = marked.chapter.isMain && shown(plainTitleOf(marked.chapter.section), 40);
  const [fault, advice = ''] = say(marked);
  const subject = title ? `"${title}"` : 'The opening text';
  return [{ ...advising(`${subject} ${fault}`, advice), at: startOfSection(marked.chapter) }];
}

/** Its most generic sentence, in brackets. */
function sampleOf({ profile }: MarkedChapter): string {
  const mostGeneric = profile.mostGeneric();
  return mostGeneric ? ` ("${shown(mostGeneric.replaceAll('**', ''), 60).replace(/[.:]$/, '')}")` : '';
}

function shown(text: string, most: number): string {
  return excerpt(maskSecrets(text), most);
}
