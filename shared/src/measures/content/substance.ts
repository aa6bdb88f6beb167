import type { Section } from '../../markdown/types.js';
import { isPlainlyEnglish } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { plainTitleOf } from '../../prose/plain.js';
import { titleWordsOf } from '../../prose/sentences.js';
import { CUES, type Cue } from '../../prose/vocabulary/cues.js';
import { CLOSE, NUMBER, STOP, WORD } from '../../prose/vocabulary/grammar.js';
import { STAGE } from '../../prose/vocabulary/instructions.js';
import { wordingOf } from '../../prose/wording.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { shift, type Span } from '../../text/span.js';
import { statementsOf, type Statement } from '../language/statements.js';
import { translatedCuesIn } from '../language/translated-cues.js';
import { listsOccasions } from './activation.js';

/**
 * What a body says once padding is taken away. A heading counts only through what stands under it, a keyword list not
 * at all, and a sentence once; one that occurs three times or more is boilerplate and counts for nothing.
 */
export interface Substance {
  /** In distinct, whole statements of prose. */
  readonly words: number;
  /** What the distinct code is worth in words. */
  readonly codeWords: number;

  /** How many distinct statements carry each cue (see `areCuesRead`) or are of each sort (any language). */
  readonly count: Readonly<Record<Counted, number>>;
  /** Where the first of them is. */
  readonly first: Readonly<Partial<Record<Counted, Span>>>;
}

export type Counted = Cue | (typeof SORTS)[number];

const SORTS = ['specific', 'sentence', 'step', 'row', 'code'] as const;
export const BOILERPLATE_COPIES = 3;
// What a heading says of the statements under it: an item under "Common mistakes" is one, whatever its words.
const HEADING_CUES = new Set<Counted>(['ban', 'pitfall', 'failure', 'check', 'example', 'output']);
const CHECKS_HEADING = phrase`verification | validation | checks`;
const STEP_HEADING = phrase`^ (${STAGE} ${WORD} | ${NUMBER} (${STOP} | ${CLOSE} | :))`;
const TRANSLATED_STEP_HEADING = /^[*_]{0,2}(?:(?:schritt|étape|paso|passo|fase) \w|第.{1,3}(?:步|阶段)|步骤|ステップ)/i;

export const substanceOf = memoize((document: Document): Substance => {
  const copies = copiesIn(document);
  const count = Object.fromEntries([...CUES, ...SORTS].map((counted) => [counted, 0])) as Record<Counted, number>;
  const first: Partial<Record<Counted, Span>> = {};
  const totals = { words: 0, codeWords: 0 };

  for (const { section, start } of document.sections)
    for (const { statement, sorts } of sortedStatementsOf(section)) {
      const { kind, key, words } = statement;
      if ((copies.get(key) ?? 0) >= BOILERPLATE_COPIES) continue;
      copies.set(key, BOILERPLATE_COPIES);
      totals[kind === 'code' ? 'codeWords' : 'words'] += words;
      for (const counted of sorts) if (count[counted]++ === 0) first[counted] = shift(statement, start);
    }
  return { ...totals, count, first };
});

/** What a heading says that its section is about: "Common mistakes" names pitfalls. */
export const headingCuesOf = memoize((section: Section): readonly Cue[] => {
  const title = plainTitleOf(section);
  const cues = [
    ...wordingOf(titleWordsOf(section)).cues,
    ...(isPlainlyEnglish(section) ? [] : translatedCuesIn(title)),
  ];
  return [
    ...cues.filter((cue) => HEADING_CUES.has(cue)),
    ...(titleWordsOf(section).has(CHECKS_HEADING) ? ['check' as const] : []),
  ];
});

function copiesIn({ sections }: Document): Map<number, number> {
  const copies = new Map<number, number>();
  for (const { section } of sections)
    for (const { key } of statementsOf(section)) copies.set(key, (copies.get(key) ?? 0) + 1);
  return copies;
}

interface SortedStatement {
  readonly statement: Statement;
  readonly sorts: readonly Counted[];
}

/** All that can be said of a section's statements without looking at the other sections. */
const sortedStatementsOf = memoize((section: Section): readonly SortedStatement[] => {
  const isStep = titleWordsOf(section).has(STEP_HEADING) || TRANSLATED_STEP_HEADING.test(plainTitleOf(section));
  const isOccasions = listsOccasions(section);
  const fromHeading = headingCuesOf(section);

  return statementsOf(section).flatMap((statement, i) => {
    if (statement.kind === 'topic' || statement.kind === 'padding') return [];
    const sorts = new Set<Counted>([statement.kind, ...statement.cues]);
    // When to load the skill is no decision within the work.
    if (isOccasions) sorts.delete('condition');
    if (i === 0 || statement.listed) for (const cue of fromHeading) sorts.add(cue);
    if (i === 0 && isStep) sorts.add('step');
    if (statement.specific && statement.kind !== 'code') sorts.add('specific');
    return { statement, sorts: [...sorts] };
  });
});
