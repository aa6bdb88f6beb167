// Adds up the readings of some sections into what a model takes.
import type { Section } from '../markdown/types.js';
import { BOILERPLATE_COPIES } from '../measures/content/substance.js';
import { largest } from '../text/numbers.js';
import { slice } from '../text/span.js';
import { ENGLISH_SORTS } from './english.js';
import { bagOf, type WeighedText } from './lexicon.js';
import type { Input } from './linear.js';
import {
  CUE_SIGNS,
  FORM_SIGNS,
  PLACES,
  readingsOf,
  TALLIES,
  WORD_SORTS,
  type Reader,
  type Reading,
  type Tally,
} from './reading.js';

/** How much of a language is read: its form alone, its cues too, or its words as well. */
export type Tongue = 'other' | 'translated' | 'english';

export interface Profile {
  /** Each statement counts once, and by its weight, so that repeats and generic advice add nothing. */
  readonly tally: (tally: Tally) => number;
  /** Words that were not counted for those reasons. */
  readonly idleWords: number;
  readonly words: readonly WeighedText[];
  /** Of the sentences that name nothing specific, the one that reads most like advice for any task. */
  readonly mostGeneric: () => string | undefined;
}

/** A short text is read as if this much ordinary text stood beside it, so that one sentence cannot swing it. */
export interface Prior {
  readonly statements: number;
  readonly words: number;
}

const ALL_SIGNS = [...FORM_SIGNS, ...CUE_SIGNS];

/** For each English word, on average. */
const USUAL: Readonly<Record<(typeof ENGLISH_SORTS)[number], number>> = {
  unknown: 0.04,
  rare: 0.08,
  uncommon: 0.16,
  grammar: 0.3,
  the: 0.05,
  and: 0.03,
  negation: 0.02,

  titleCase: 0.03,
  abstract: 0.06,
  letters: 4.4,
  inFragment: 0.1,
  inFiller: 0.03,
  knownPair: 0.45,
  strangePair: 0.35,
};

export function profileOf(
  sections: readonly Section[],
  reader: Reader,
  isIdle?: (reading: Reading) => boolean,
): Profile {
  const places = new Map<number, number>();
  const [firsts, copies]: [Reading[], number[]] = [[], []];
  let idleWords = 0;
  for (const section of sections) {
    const readings = readingsOf(section, reader);
    for (let i = 0; i < readings.length; i++) {
      const reading = readings[i] as Reading;
      const place = places.get(reading.statement.key);
      if (place === undefined) {
        places.set(reading.statement.key, firsts.push(reading) - 1);
        copies.push(1);
      } else {
        (copies[place] as number)++;
        idleWords += reading.statement.words;
      }
    }
  }

  const totals = new Float64Array(TALLIES.length);
  const counted: Reading[] = [];
  for (let i = 0; i < firsts.length; i++) {
    const reading = firsts[i] as Reading;
    const { statement, amounts } = reading;
    const weight = (copies[i] as number) < BOILERPLATE_COPIES && !isIdle?.(reading) ? reading.weight : 0;
    idleWords += (1 - weight) * statement.words;
    if (weight === 0) continue;
    addAmounts(totals, amounts, weight);
    counted.push(reading);
  }
  return {
    tally: (tally) => totals[PLACES.get(tally) as number] as number,
    idleWords,
    words: counted,
    mostGeneric: () => mostGenericIn(sections, reader),
  };
}

function addAmounts(totals: Float64Array, amounts: readonly number[], weight: number): void {
  for (let i = 0; i < amounts.length; i += 2)
    (totals[amounts[i] as number] as number) += weight * (amounts[i + 1] as number);
}

function mostGenericIn(sections: readonly Section[], reader: Reader): string | undefined {
  const genericnessOf = ({ statement: { kind, specific }, weight }: Reading): number =>
    (kind === 'sentence' || kind === 'step') && !specific ? 1.01 - weight : 0;
  const candidates = sections.map((section) => ({
    section,
    reading: largest(readingsOf(section, reader), genericnessOf),
  }));
  const found = largest(candidates, ({ reading }) => (reading ? genericnessOf(reading) : 0));
  return found?.reading && slice(found.section.text, found.reading.statement);
}

/** `facts` are further measures of the same text. */
export function inputOf(profile: Profile, tongue: Tongue, prior: Prior, facts: readonly number[] = []): Input {
  const { tally, idleWords, words } = profile;
  const [statements, prose, code] = [tally('statements'), tally('proseWords'), tally('codeWords')];
  const signs: readonly Tally[] = tongue === 'other' ? FORM_SIGNS : ALL_SIGNS;
  const measures = [
    ...facts,
    ...[prose, code, prose + code].map((count) => Math.log1p(count / prior.words)),
    code / (prose + code + prior.words),
    idleWords / (prose + code + idleWords + prior.words),
    (prose + 10 * prior.statements) / (statements + prior.statements),
    ...WORD_SORTS.map((sort) => tally(sort) / (prose + (sort === 'inBigBlock' ? code : 0) + prior.words)),
  ];
  for (const sign of signs) {
    const count = tally(sign);
    measures.push(count && Math.log1p(count / 4), Math.sqrt((count + 1) / (statements + prior.statements)));
  }
  if (tongue === 'english') measures.push(...englishMeasuresOf(profile, prior));
  return { measures, words: bagOf(words, prior.words / 2) };
}

export function englishMeasuresOf({ tally }: Profile, prior: Prior): number[] {
  return ENGLISH_SORTS.map((sort) => (tally(sort) + USUAL[sort] * prior.words) / (tally('stems') + prior.words));
}
