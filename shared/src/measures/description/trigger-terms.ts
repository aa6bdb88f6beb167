import { isEnglishText } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn } from '../../prose/sentences.js';
import { metadataOf, type Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';

/** The `triggers` field, as a router that matches requests against it would read it. */
export interface TriggerTerms {
  readonly terms: readonly string[];
  /** Those that are one word, and would match almost any request. */
  readonly generic: readonly string[];
  /** One of them is worded as a question. Nothing when they are not in English. */
  readonly conversational: boolean | undefined;
}

const GENERIC = new Set('code data risk pattern testing design security system management implementation'.split(' '));
const CONVERSATIONAL = phrase`^ (how (do | does) | what is | help with | when to | why use)`;

export const triggerTermsOf = memoize((frontmatter: Frontmatter): TriggerTerms => {
  const terms = termsIn(metadataOf(frontmatter, 'triggers'));
  const asks = terms.some((term) => wordsIn(term).has(CONVERSATIONAL));
  return {
    terms,
    generic: terms.filter((term) => GENERIC.has(term.toLowerCase())),
    conversational: asks || (isEnglishText(terms.join(' ')) ? false : undefined),
  };
});

/** The different items of a list or a comma-separated string, without blanks that are still to be filled in. */
export function termsIn(value: unknown): string[] {
  const items: unknown[] = typeof value === 'string' ? value.split(/[,，、]/) : Array.isArray(value) ? value : [];
  const terms = items.map((item) =>
    typeof item === 'object'
      ? ''
      : String(item as string)
          .replace(/\s+/g, ' ')
          .trim(),
  );
  return [...new Set(terms)].filter((term) => term && !term.startsWith('[TODO'));
}
