import { fieldInfo, FIELDS } from '../../hosts/fields.js';
import { fieldOf, type Frontmatter } from '../../skill/frontmatter.js';
import { nearest } from '../../text/nearest.js';

/** Words in their own right that happen to be close to a key. */
const OTHER_WORDS = new Set(['content', 'contents', 'contexts', 'contact', 'licenses', 'game', 'same']);
const LONG_KEY = 10;
const SHORT_KEY = 7;

const bare = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');
const BY_BARE_FORM = new Map(FIELDS.map(({ key }) => [bare(key), key]));

/** The known key that an unknown one misspells, unless the frontmatter has that key too. */
export function keyMeantBy(frontmatter: Frontmatter, key: string): string | undefined {
  if (fieldInfo(key) || OTHER_WORDS.has(key)) return undefined;
  const word = bare(key);
  const meant = BY_BARE_FORM.get(word) ?? nearKey(word);
  return meant && !fieldOf(frontmatter, meant) ? meant : undefined;
}

/** A short key is one edit away from too many ordinary words. */
function nearKey(word: string): string | undefined {
  if (/^(?:nmae|naem|anme|nam|nme|names|nane)$/.test(word)) return 'name';
  const candidates = [...BY_BARE_FORM.keys()].filter((candidate) => candidate.length >= SHORT_KEY);
  return BY_BARE_FORM.get(nearest(word, candidates, word.length >= LONG_KEY ? 2 : 1) ?? '');
}

/** The field is absent, and no other finding says why: the frontmatter is there, and no key or line garbles it. */
export function isPlainlyAbsent(frontmatter: Frontmatter, key: string): boolean {
  const { open, oversized, parsed, fields } = frontmatter;
  if (!open || oversized || fieldOf(frontmatter, key)) return false;
  if (parsed.error && new RegExp(`^\\W{0,8}${key}\\b`, 'im').test(parsed.text)) return false;
  return !fields.some((field) => keyMeantBy(frontmatter, field.key) === key);
}
