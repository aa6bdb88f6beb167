/** The same offsets, with a space for each tab and non-breaking space, which a reader takes for one. */
export function withPlainSpaces(text: string): string {
  return text.replaceAll('\u00A0', ' ').replaceAll('\t', ' ');
}
