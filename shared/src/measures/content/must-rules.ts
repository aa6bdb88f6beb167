import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { wordsOf } from '../../prose/sentences.js';
import { excusedBy } from '../../prose/stance.js';
import { ANY } from '../../prose/vocabulary/grammar.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { shift, type Span } from '../../text/span.js';
import { sectionsNamed } from '../structure/named-sections.js';

/** The constraints under MUST DO and MUST NOT DO headings. */
export interface MustRules {
  readonly count: number;
  /** In each one that cannot be checked by looking at the work, the phrase that makes it so. */
  readonly untestable: readonly Span[];
}

const TITLE = phrase`^ must (not? do | not $)`;
const TRANSLATED_TITLE =
  /^(?:必须|必須|禁止|필수|금지|(?:obligatori|obrigatóri|proh?ibid)[oa]s?$|(?:obligatoire|interdit|pflicht|verboten)$)/;
const VAGUE = phrase`
  best practices | follow ${ANY}{0,10} conventions | ensure quality | make it (maintainable | scalable | clean) |
  write (good | proper | correct) code | handle errors appropriately`;
const isExcused = excusedBy('quoted');

export const mustSectionsOf = sectionsNamed(TITLE, TRANSLATED_TITLE);

export const mustRulesOf = memoize((document: Document): MustRules => {
  const each = mustSectionsOf(document).flatMap(({ section, start }) =>
    vaguenessIn(section).map((vague) => vague && shift(vague, start)),
  );
  return { count: each.length, untestable: each.filter((vague) => vague !== undefined) };
});

/** One entry for each list item, or for each paragraph where there is no list. */
const vaguenessIn = memoize((section: Section): readonly (Span | undefined)[] => {
  const paragraphs = section.blocks.filter((block) => block.kind === 'paragraph');
  const items = paragraphs.filter(({ marker }) => marker);
  return (items.length > 0 ? items : paragraphs.flatMap((paragraph) => splitAtBullets(paragraph, section)))
    .filter(({ start }) => !section.text.startsWith('[TODO', start))
    .map((rule) => {
      const vague = wordsOf(section).within(rule).find(VAGUE)?.found;
      return vague && !isExcused(section, vague.start) ? vague.span : undefined;
    });
});

/** To Markdown, lines that start with "•" are one paragraph. */
function splitAtBullets({ start, end }: Span, { text }: Section): Span[] {
  const starts = [
    start,
    ...Array.from(text.slice(start, end).matchAll(/\n[ \t]{0,8}•/g), ({ index }) => start + index),
  ];
  return starts.map((from, i) => ({ start: from, end: starts[i + 1] ?? end }));
}
