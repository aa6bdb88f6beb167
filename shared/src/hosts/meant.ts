import { fieldOf, type Field, type Frontmatter } from '../skill/frontmatter.js';
import { commentStart, isMeantAsComment, wordsMeant } from '../skill/written.js';
import { withoutFields, type Yaml } from '../skill/yaml.js';
import { memoize } from '../text/memo.js';
import { slice, type Span } from '../text/span.js';
import { isCollection } from './steps/values.js';

/** The fields as the author meant them, against which each host's reading is held. */
export const meantFieldsOf = memoize((frontmatter: Frontmatter): Yaml => {
  const { parsed, fields, text } = frontmatter;
  const description = fieldOf(frontmatter, 'description');
  const comment = description && commentAfter(frontmatter, description);
  const losesWords = description && ((comment && !comment.isMeant) || losesFirstWord(frontmatter, description));
  if (!parsed.error && parsed.duplicates.length === 0 && !losesWords) return parsed;

  const firstLast = fields.toReversed();
  const values = new Map(firstLast.map(({ key, value }) => [key, value]));
  const plain = new Map(
    firstLast
      .filter(({ value }) => value === null || (typeof value !== 'object' && typeof value !== 'string'))
      .map(({ key, valueAt }) => [key, slice(text, valueAt)]),
  );
  if (losesWords) values.set('description', wordsMeant(text.slice(description.valueAt.start, description.end)));
  return { ...withoutFields(parsed.text), values, plain };
});

/** The comment that ends a value that YAML can read. */
export function commentAfter({ text }: Frontmatter, field: Field): (Span & { readonly isMeant: boolean }) | undefined {
  if (field.broken || isCollection(field.value)) return undefined;
  const written = text.slice(field.valueAt.start, field.end);
  if (/^["']/.test(written)) {
    const after = text.slice(field.valueAt.end, field.end).indexOf('#');
    return after < 0 ? undefined : { start: field.valueAt.end + after, end: field.end, isMeant: true };
  }
  const start = /^[|>]/.test(written) ? -1 : commentStart(written);
  if (start < 0) return undefined;
  return { start: field.valueAt.start + start, end: field.end, isMeant: isMeantAsComment(written, start) };
}

/** YAML takes `!word` for a tag and `&word` for an anchor; an anchor that nothing refers to was not meant as one. */
export function losesFirstWord({ text }: Frontmatter, { broken, value, valueAt }: Field): boolean {
  const [, mark, word] = (!broken && /^(!(?!!)|&)(\S*)/.exec(slice(text, valueAt))) || [];
  return (
    (typeof value === 'string' || value === null) && (mark === '!' || (mark === '&' && !text.includes(`*${word}`)))
  );
}
