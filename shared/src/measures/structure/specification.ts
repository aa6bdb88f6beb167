import type { PlacedSection, Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { OPEN } from '../../prose/vocabulary/grammar.js';
import type { Document } from '../../skill/document.js';
import { linesOf } from '../../text/lines.js';
import { memoize } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { shift, type Span } from '../../text/span.js';
import { sectionsNamed } from './named-sections.js';

/** A table row, list item, heading or paragraph line that holds ids such as `S1` or `REQ-04`. */
export interface Entry {
  readonly at: Span;
  /** The id that it opens with. */
  readonly id: string | undefined;
  /** Every id in it, with ranges such as `S1-S3` spelt out. */
  readonly mentions: readonly string[];
}

const ID_OR_RANGE = /\b([A-Z]{1,6}-?)(\d{1,3})((?:\.\d{1,2})?[a-z]?)(?: ?(?:[-–]|\.\.|to) ?\1(\d{1,3}))?\b/g;
const ENTRY_START = /^[ \t]{0,16}(?:[-*+|]|\d{1,3}[.)]|#{2,6})?[ *`[]{0,8}/;

export const specificationSectionsOf = sectionsNamed(phrase`^ (spec~ | specification~)`);
export const testSectionsOf = sectionsNamed(
  phrase`^ ((test | tests) (case~ | plan | matrix)? | testcase~) ($ | : | ${OPEN})`,
);

export function entriesOf(sections: readonly PlacedSection[]): Entry[] {
  return sections.flatMap(({ section, start }) =>
    sectionEntries(section).map((entry) => ({ ...entry, at: shift(entry.at, start) })),
  );
}

/** The entries that define a requirement. */
export const requirementsOf = memoize((document: Document): readonly (Entry & { readonly id: string })[] =>
  entriesOf(specificationSectionsOf(document)).flatMap(({ id, ...entry }) => (id ? { id, ...entry } : [])),
);

const sectionEntries = memoize(({ text }: Section): readonly Entry[] =>
  linesOf(text).flatMap(({ start, end, text: line }) => {
    if (!/\d/.test(line)) return [];
    const matches = [...matchesOf(line, ID_OR_RANGE)];
    const mentions = matches.flatMap(idsIn);
    const opens = matches[0]?.index === ENTRY_START.exec(line)?.[0].length;
    return mentions.length > 0 ? { at: { start, end }, id: opens ? mentions[0] : undefined, mentions } : [];
  }),
);

function idsIn([, prefix = '', first = '', suffix = '', last]: RegExpExecArray): string[] {
  const length = Math.min(50, Number(last) - Number(first) + 1);
  if (!(length > 1)) return [prefix + first + suffix];
  return Array.from({ length }, (_, i) => prefix + String(Number(first) + i).padStart(first.length, '0'));
}
