import { slice } from '../text/span.js';
import { mdastOutline } from './mdast-outline.js';
import { splitAtHeadings } from './split.js';
import type { PlacedSection, Section } from './types.js';

/** The sections of `text` from an offset on. One whose text is among `previous` is reused, with its measures. */
export function parseSections(text: string, from: number, previous: readonly PlacedSection[] = []): PlacedSection[] {
  const known = new Map(previous.map(({ section }) => [section.text, section]));
  return splitAtHeadings(text, from).map((span) => {
    const source = slice(text, span);
    return { ...span, section: known.get(source) ?? parseSection(source) };
  });
}

function parseSection(text: string): Section {
  const outline = mdastOutline(text);
  const [first] = outline.blocks;
  return { text, ...outline, heading: first?.kind === 'heading' ? first : undefined, memo: [] };
}
