// What an author meant by a value that YAML cannot read, or reads only in part.

/** The fields that hold sentences, in which `: `, ` #` and brackets are punctuation. */
export const PROSE_KEYS: ReadonlySet<string> = new Set([
  'description',
  'when_to_use',
  'compatibility',
  'argument-hint',
]);

export const BLOCK_HEADER = /^[|>](?:[1-9][+-]?|[+-][1-9]?)?(?:[ \t]+#.*)?[ \t]*(?=\n|$)/;

const COMMENT = /(?<=^|[ \t\n])#/;
const SPACED_COMMENT = /^#(?: |$)/;
const AFTER_FINISHED_TEXT = /(?:[.!?。"')\]] |[ \t]{2}|\n)$/;

/** Where YAML takes the rest of an unquoted value for a comment, or -1. */
export function commentStart(written: string): number {
  return written.search(COMMENT);
}

/** Unlike `trimEnd` it keeps a non-breaking space, which is text to YAML. */
export function withoutEndSpace(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ' || text[end - 1] === '\t') end--;
  return text.slice(0, end);
}

/** What YAML reads of an unquoted line. */
export function beforeComment(written: string): string {
  const start = commentStart(written);
  return (start < 0 ? written : written.slice(0, start)).trimEnd();
}

/** "Done. # to review" is a comment; "issue #12" and "the # sign" are not. */
export function isMeantAsComment(written: string, start: number): boolean {
  const isSetOff = AFTER_FINISHED_TEXT.test(written.slice(Math.max(0, start - 2), start));
  const endsValue = isSetOff && !/\n *[^\s#]/.test(written.slice(start));
  return (endsValue || start === 0) && SPACED_COMMENT.test(written.slice(start));
}

/** For a value that is not prose, in which "# " can only start a comment. */
export function withoutComment(written: string): string {
  const start = commentStart(written);
  const isComment = start > 0 && SPACED_COMMENT.test(written.slice(start)) && !written.includes('\n', start);
  return isComment ? written.slice(0, start).trimEnd() : written;
}

/** The author's lines, without the indentation and the quotes or block header that were meant to hold them. */
export function linesMeant(written: string): string[] {
  const text = written.replace(BLOCK_HEADER, '').trim();
  return (text.length < written.trim().length ? text : unwrapped(text)).split('\n').map((line) => line.trim());
}

export function wordsMeant(written: string): string {
  return linesMeant(written).filter(Boolean).join(' ');
}

/** In `"Big" or "small"` the outer quotes belong to the words; in `"Sorts "big" stones"` they do not. */
function unwrapped(text: string): string {
  const [quote] = text;
  if (quote !== '"' && quote !== "'") return text;
  const closesWord = quote === '"' ? /[^\s\\(["]"(?![\p{L}\p{N}"])/u : /[^\s']'(?![\p{L}\p{N}'])/u;
  const opensWord = new RegExp(`[\\s([]${quote}`);
  const isClosed = text.length > 1 && text.endsWith(quote);
  const inside = text.slice(1, isClosed ? -1 : undefined);
  const [closing, opening] = [inside.search(closesWord), inside.search(opensWord)];
  if (closing >= 0 && (opening < 0 || closing < opening)) return text;
  return quote === '"' ? inside.replace(/\\(["'])/g, '$1') : inside.replace(/''|\\'/g, "'");
}
