import { LIMITS } from '../limits.js';
import { detached } from '../text/detached.js';
import { slotsApart } from '../text/memo.js';
import { scanBlocks, startsSection, type BlockScan } from './blocks.js';
import { scanInlines } from './inlines.js';
import { isTame, mdastOutline } from './mdast-outline.js';
import type { PlacedSection, Section } from './types.js';

// The reference parser takes about a millisecond for each thousand characters, so a huge file goes without it.
const MOST_EXACT_CHARS = 300_000;

/** The sections of `text` from an offset on. One whose text is among `previous` is reused, with its measures. */
export function parseSections(text: string, from: number, previous: readonly PlacedSection[] = []): PlacedSection[] {
  const isHuge = text.length > MOST_EXACT_CHARS;
  const previousLength = previous.at(-1)?.end ?? 0;
  const reusable = isHuge === previousLength > MOST_EXACT_CHARS ? previous : [];
  // Only a section that a heading followed is known to end where its text ends: the last may hold an open fence.
  const byStart = new Map(reusable.slice(0, -1).map(({ start, section }) => [start, section]));
  const byText = new Map(reusable.map(({ section }) => [section.text, section]));

  const unchangedAt = (start: number, formerStart: number): Section | undefined => {
    const section = byStart.get(formerStart);
    const end = start + (section?.text.length ?? 0);
    return section && text.slice(start, end) === section.text && startsSection(text, end) ? section : undefined;
  };
  const scannedAt = (start: number, toTheEnd = false): Section => {
    const scan = scanBlocks(text.slice(start), toTheEnd);
    const source = text.slice(start, start + scan.end);
    if (reusable.length === 0) return sectionOf(source, scan, isHuge);
    // A section outlives many versions of its file.
    return byText.get(source) ?? sectionOf(detached(source), scan, isHuge);
  };

  const sections: PlacedSection[] = [];
  for (let start = from; start < text.length;) {
    const section =
      sections.length === LIMITS.sections
        ? scannedAt(start, true)
        : (unchangedAt(start, start) ?? unchangedAt(start, start + previousLength - text.length) ?? scannedAt(start));
    sections.push({ start, end: (start += section.text.length), section });
  }
  return sections;
}

function sectionOf(text: string, scan: BlockScan, isHuge: boolean): Section {
  const inlines = scanInlines(text, scan.runs);
  const needsReference = !inlines.isExact && !isHuge && !scan.tooDeep && isTame(text);
  const reference = needsReference ? mdastOutline(text) : undefined;
  const { blocks } = reference ?? scan;
  const { codeSpans, links, tags } = reference ?? inlines;
  const heading = blocks[0]?.kind === 'heading' ? blocks[0] : undefined;
  return { text, blocks, codeSpans, links, tags, heading, tooDeep: scan.tooDeep, memo: slotsApart() };
}
