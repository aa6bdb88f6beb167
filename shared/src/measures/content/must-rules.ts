import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { anyOf } from '../../text/pattern.js';
import { matchSpan, shift, slice, type Span } from '../../text/span.js';
import { isQuoted } from '../intent/mentions.js';
import { proseOf } from '../../prose/plain.js';
import { sectionsNamed } from '../structure/named-sections.js';

/** The constraints under MUST DO and MUST NOT DO headings. */
export interface MustRules {
  readonly count: number;
  /** In each one that cannot be checked by looking at the work, the phrase that makes it so. */
  readonly untestable: readonly Span[];
}

const ENGLISH_TITLE = /^must (?:not )?do\b|^must not$/;
const TRANSLATED_TITLE =
  /^(?:必须|必須|禁止|필수|금지|obligatori[oa]s?$|obrigatóri[oa]s?$|pro[h]?ibid[oa]s?$|obligatoire$|interdit$|pflicht$|verboten$)/;
const VAGUE = anyOf(
  [
    /\bbest practices\b/,
    /\bfollow (?:[^.\n]{1,60} )?conventions\b/,
    /\bensure quality\b/,
    /\bmake it (?:maintainable|scalable|clean)\b/,
    /\bwrite (?:good|proper|correct) code\b/,
    /\bhandle errors appropriately\b/,
  ],
  'i',
);

export const mustSectionsOf = sectionsNamed(anyOf([ENGLISH_TITLE, TRANSLATED_TITLE]));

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
      const match = VAGUE.exec(slice(proseOf(section), rule));
      return match && !isQuoted(section, rule.start + match.index) ? matchSpan(match, rule.start) : undefined;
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
