import type { PlacedSection, Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { shift, type Span } from '../../text/span.js';
import { isPlainlyEnglish } from '../language/language.js';
import { plainTitleOf } from '../language/prose.js';
import { statementsOf, WORDS_PER_CODE_LINE, type Statement } from '../language/statements.js';
import { translatedCuesIn } from '../language/translated-cues.js';
import { CUES, type Cue } from '../language/vocabulary.js';
import { wordingOf } from '../language/wording.js';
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
  /** All the prose, padding included, and one for each line of code. Divide by this, so that padding can only dilute. */
  readonly allWords: number;
  /** How many distinct statements carry each cue (see `areCuesRead`) or are of each sort (any language). */
  readonly count: Readonly<Record<Counted, number>>;
  /** Where the first of them is. */
  readonly first: Readonly<Partial<Record<Counted, Span>>>;
  /** Praise, self-description, textbook definitions and platitudes, repeats included. */
  readonly filler: readonly Statement[];
  /** One for each section, in order. */
  readonly sections: readonly SectionSubstance[];
}

/** `explained-ban`: with a reason or an alternative. `topic` and `repeat` count what earned nothing. */
export type Counted = Cue | 'explained-ban' | 'specific' | Statement['kind'] | 'repeat';

export interface SectionSubstance extends PlacedSection {
  /** In distinct statements, code included. */
  readonly words: number;
  /** Of those, in statements that direct, decide, warn or name something specific. */
  readonly tellingWords: number;
  /** In filler, bare topics, keyword lists and repeats. */
  readonly idleWords: number;
}

const SORTS = ['explained-ban', 'specific', 'sentence', 'step', 'row', 'code', 'topic', 'padding', 'repeat'] as const;
const BOILERPLATE_COPIES = 3;
// What a heading says of the statements under it: an item under "Common mistakes" is one, whatever its words.
const HEADING_CUES = new Set<Counted>(['ban', 'pitfall', 'failure', 'check', 'example', 'output']);
const CHECKS_HEADING = /\b(?:verification|validation|checks)\b/i;
const STEP_HEADING =
  /^[*_]{0,2}(?:(?:step|phase|stage|schritt|étape|paso|passo|fase) \w|第.{1,3}(?:步|阶段)|步骤|ステップ|\d{1,2}[.):] )/i;

export const substanceOf = memoize((document: Document): Substance => {
  const copies = copiesIn(document);
  const count = Object.fromEntries([...CUES, ...SORTS].map((counted) => [counted, 0])) as Record<Counted, number>;
  const first: Partial<Record<Counted, Span>> = {};
  const filler: Statement[] = [];
  const totals = { words: 0, codeWords: 0, allWords: 0 };

  const sections = document.sections.map(({ section, start, end }): SectionSubstance => {
    const weighed = { section, start, end, words: 0, tellingWords: 0, idleWords: 0 };
    const note = (counted: Counted, statement: Statement): void => {
      if (count[counted]++ === 0) first[counted] = shift(statement, start);
    };
    for (const { statement, sorts, telling } of sortedStatementsOf(section)) {
      const { kind, key, words } = statement;
      const isIdle = kind === 'topic' || kind === 'padding';
      const isNew = !isIdle && (copies.get(key) ?? 0) < BOILERPLATE_COPIES;
      totals.allWords += kind === 'code' ? words / WORDS_PER_CODE_LINE : words;
      if (statement.filler) filler.push({ ...statement, ...shift(statement, start) });
      if (!isNew) {
        weighed.idleWords += words;
        note(isIdle ? kind : 'repeat', statement);
        continue;
      }
      copies.set(key, BOILERPLATE_COPIES);
      totals[kind === 'code' ? 'codeWords' : 'words'] += words;
      weighed.words += words;
      if (telling) weighed.tellingWords += words;
      else if (statement.filler) weighed.idleWords += words;
      for (const counted of sorts) note(counted, statement);
    }
    return weighed;
  });
  return { ...totals, count, first, filler, sections };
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
  readonly telling: boolean;
}

/** All that can be said of a section's statements without looking at the other sections. */
const sortedStatementsOf = memoize((section: Section): readonly SortedStatement[] => {
  const title = plainTitleOf(section);
  const titleCues = [...wordingOf(title).cues, ...(isPlainlyEnglish(section) ? [] : translatedCuesIn(title))];
  const fromHeading = titleCues.filter((cue) => HEADING_CUES.has(cue));
  if (CHECKS_HEADING.test(title)) fromHeading.push('check');
  return statementsOf(section).map((statement, i, all) => {
    const sorts = new Set<Counted>([statement.kind, ...statement.cues]);
    // When to load the skill is no decision within the work.
    if (listsOccasions(section)) sorts.delete('condition');
    if (i === 0 || statement.listed) for (const cue of fromHeading) sorts.add(cue);
    if (i === 0 && STEP_HEADING.test(title)) sorts.add('step');
    if (statement.specific && statement.kind !== 'code') sorts.add('specific');
    if (sorts.has('ban') && (explains(statement) || explains(all[i + 1]))) sorts.add('explained-ban');
    const telling = !statement.filler && (statement.specific || statement.cues.length > 0 || sorts.size > 1);
    return { statement, sorts: [...sorts], telling };
  });
});

function explains(statement: Statement | undefined): boolean {
  if (!statement || statement.kind === 'padding') return false;
  return statement.cues.includes('reason') || statement.cues.includes('alternative');
}
