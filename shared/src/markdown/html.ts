// What CommonMark takes for HTML.

const BLOCK_TAGS =
  'address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|' +
  'fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|' +
  'menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|' +
  'track|ul';
const RAW_TAGS = 'pre|script|style|textarea';
const SPACE = String.raw`[ \t\n]`;
const VALUE = String.raw`(?:[^"'=<>\x60 \t\n]+|'[^']*'|"[^"]*")`;
const ATTRIBUTE = String.raw`${SPACE}+[A-Za-z_:][\w.:-]*(?:${SPACE}*=${SPACE}*${VALUE})?`;
const TAG_SOURCE = `<(?:[A-Za-z][A-Za-z0-9-]*(?:${ATTRIBUTE}){0,64}${SPACE}*/?|/[A-Za-z][A-Za-z0-9-]*${SPACE}*)>`;

export const TAG = new RegExp(TAG_SOURCE, 'y');

export interface HtmlKind {
  readonly opening: RegExp;
  /** Found in the block's last line; without one the block ends at a blank line. */
  readonly closing?: RegExp;
}

export const LONE_TAG: HtmlKind = { opening: new RegExp(String.raw`^${TAG_SOURCE}[ \t]*$`) };
const KINDS: readonly HtmlKind[] = [
  {
    opening: new RegExp(String.raw`^<(?:${RAW_TAGS})(?:[ \t>]|$)`, 'i'),
    closing: new RegExp(`</(?:${RAW_TAGS})>`, 'i'),
  },
  { opening: /^<!--/, closing: /-->/ },
  { opening: /^<\?/, closing: /\?>/ },
  { opening: /^<!\[CDATA\[/, closing: /\]\]>/ },
  { opening: /^<![A-Za-z]/, closing: />/ },
  { opening: new RegExp(String.raw`^</?(?:${BLOCK_TAGS})(?:[ \t>]|/>|$)`, 'i') },
];

/** The kind of HTML block that a line opens. A tag of any other name, alone on its line, cannot cut a paragraph. */
export function htmlBlockKind(line: string, inParagraph: boolean): HtmlKind | undefined {
  const kind = KINDS.find(({ opening }) => opening.test(line));
  return kind ?? (!inParagraph && LONE_TAG.opening.test(line) ? LONE_TAG : undefined);
}
