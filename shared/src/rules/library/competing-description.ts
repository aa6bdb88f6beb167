import { locationOf } from '../../hosts/location.js';
import { descriptionOf } from '../../measures/description/description.js';
import { isEnglishText } from '../../prose/language.js';
import type { Rival } from '../../measures/library/overlap.js';
import { standingOf } from '../../measures/library/standing.js';
import { mentionsOf } from '../../measures/names/mentions.js';
import { textOf } from '../../skill/frontmatter.js';
import { placeOfField } from '../../skill/skill.js';
import { advised, excerpt, listed } from '../../text/wording.js';
import { optionOf, type Rule } from '../rule.js';

const LEAST_SHARED_WORDS = 3;
const LEAST_WORDS_FOR_WARNING = 6;
const MOST_OWN_WORDS = 8;
const NEAR_COPY = 0.85;
const OTHER_LANGUAGE_MARGIN = 30;
const WORDS_SHOWN = 6;

export const competingDescription: Rule = {
  id: 'competing-description',
  severity: 'warning',
  options: { percent: 35, warningPercent: 60 },
  needs: 'library',
  docs: {
    summary: "The description is so like another skill's that both answer the same requests.",
    why: 'A model chooses between skills by their descriptions alone, and between two that read alike it guesses. Naming the other skill in either description, or saying what one is not for, settles it. A word counts for less the more skills around use it, and in a small library so does a phrase that both copy. Skills that share only a template or the name of a product, or that are each named after their own subject, get a hint only. It is info where its body names the other, where their names show them to be a pair, or a series whose descriptions differ at all, and where they lie in the folders of different hosts. Unless they are near copies, it is also info where they share fewer than six words or differ in more than eight, or are not in English.',
    bad: {
      header: 'description: Finds launch windows in a tide table. Use when the user plans a kayak trip.',
      neighbours: {
        'launch-times':
          'name: launch-times\ndescription: Reads tide tables to find a launch window. Use when the user is planning a kayak trip.',
      },
    },
    good: {
      header:
        'description: Finds launch windows in a tide table. Use when the user plans a kayak trip on the sea; for rivers use launch-times.',
      neighbours: {
        'launch-times':
          'name: launch-times\ndescription: Reads river gauges to find a launch window. Use when the user is planning a kayak trip.',
      },
    },
  },
  *check(skill, context) {
    const rivals = standingOf(skill, context.library).rivals.filter(
      ({ similarity, bounded, sharedWords }) =>
        !bounded &&
        sharedWords.length >= LEAST_SHARED_WORDS &&
        similarity * 100 >= optionOf(competingDescription, 'percent', context),
    );
    const percentOf = ({ weightedPercent, ownSubjects, ownNames }: Rival): number =>
      ownSubjects || ownNames ? 0 : weightedPercent;
    const [rival] = rivals.toSorted((a, b) => percentOf(b) - percentOf(a));
    if (!rival) return;
    // Only English filler words are left out well, so other languages look more alike than they are.
    const margin = isEnglishText(textOf(skill.frontmatter, 'description') ?? '') ? 0 : OTHER_LANGUAGE_MARGIN;
    const competes = percentOf(rival) >= optionOf(competingDescription, 'percent', context) + margin;
    // An author who names one skill after another, or says what one is not for, has weighed the two.
    const name = textOf(skill.frontmatter, 'name') ?? '';
    const homeOf = (path?: string): string | undefined => locationOf(path, context.catalogue)?.home;
    const isForAnotherHost = homeOf(skill.source.path) !== homeOf(rival.path);
    const isWeighed =
      areKin(name, rival.name) ||
      areKin(skill.folder ?? '', rival.path.split('/').at(-2) ?? '') ||
      isForAnotherHost ||
      descriptionOf(skill)?.boundary;
    // A share of a few words says little.
    const isShort = rival.sharedWords.length < LEAST_WORDS_FOR_WARNING;
    // Long descriptions have room to tell two skills apart in the words that they do not share.
    const isToldApart = rival.sharedWords.length * (1 / rival.similarity - 1) > MOST_OWN_WORDS;
    const isNearCopy = rival.similarity >= NEAR_COPY;
    const isClose =
      !isWeighed &&
      (isSeries(name, rival.name)
        ? rival.similarity === 1
        : isNearCopy || (margin === 0 && !isShort && !isToldApart)) &&
      percentOf(rival) >= optionOf(competingDescription, 'warningPercent', context) &&
      !skill.sections.some(({ section }) => mentionsOf(section.text, rival.name).length > 0);
    const words = rival.sharedWords.slice(0, WORDS_SHOWN).map((word) => excerpt(word));
    const others = rivals.filter((other) => other !== rival).map(({ name }) => `"${excerpt(name)}"`);
    yield {
      at: placeOfField(skill, 'description'),
      severity: competes ? (isClose ? 'warning' : 'info') : 'hint',
      ...advised(
        competes
          ? `This description competes with that of "${excerpt(rival.name)}": weighed by rarity, they share ${rival.weightedPercent}% of their words (${words.join(', ')}).`
          : `This description is worded like that of "${excerpt(rival.name)}" (${words.join(', ')}), though their rarer words differ.`,
        'Say what only this skill does, and when to use the other.',
        others.length > 0 ? ` It is also near ${listed(others)}.` : '',
      ),
    };
  },
};

function isSeries(one: string, other: string): boolean {
  const [words, others] = [one.split('-'), other.split('-')];
  return (
    words.length > 2 && words.length === others.length && words.filter((word, i) => word !== others[i]).length === 1
  );
}

function areKin(one: string, other: string): boolean {
  const isReverse = one.includes('-to-') && one.split('-to-').reverse().join('-to-') === other;
  const [words, others] = [one.split('-'), other.split('-')];

  const isInitials = (short: string, long: readonly string[]): boolean =>
    long.length > 1 && long.map((word) => word[0]).join('') === short;
  const isPartOf = (few: readonly string[], more: readonly string[]): boolean =>
    few.length < more.length && few.every((word) => more.includes(word));
  return (
    isReverse ||
    isInitials(one, others) ||
    isInitials(other, words) ||
    isPartOf(words, others) ||
    isPartOf(others, words)
  );
}
