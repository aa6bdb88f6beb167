// Compares the sectioned scan with one whole parse by mdast-util-from-markdown.
// To run it on real files: npx tsx test/markdown/differential.ts FOLDER
import { mdastOutline } from '../../shared/src/markdown/mdast-outline.js';
import { parseSections } from '../../shared/src/markdown/sections.js';
import { shift } from '../../shared/src/text/span.js';

export function bothOutlines(text: string) {
  const sections = parseSections(text, 0);
  const joined = (list) =>
    sections.flatMap(({ section, start }) =>
      section[list].map((item) => ({
        ...item,
        ...shift(item, start),
        ...(item.content && { content: shift(item.content, start) }),
        ...(item.urlAt && { urlAt: shift(item.urlAt, start) }),
      })),
    );
  const ours = Object.fromEntries(['blocks', 'codeSpans', 'links', 'tags'].map((list) => [list, joined(list)]));
  return { ours, reference: mdastOutline(text) };
}
