import Slugger from 'github-slugger';
import type { Section } from '../../markdown/types.js';
import type { Document } from '../../skill/document.js';
import { memoize } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { matchSpan, shift, type Span } from '../../text/span.js';
import { folded } from './paths.js';

/** A place that `#name` can lead to: a heading, named as GitHub names it, or an HTML `id`. */
export interface Anchor {
  readonly name: string;
  readonly title: string;
  readonly at: Span;
}

const EXPLICIT_ID = /\b(?:id|name)=["']([^"'\s]{1,200})["']|\{#([\w-]{1,200})\}/g;
const LINK_TARGET = /\]\([^()]{0,400}\)/g;
const CODE_OR_MARKUP = /(`[^`]{1,200}`)|<\/?[A-Za-z][^<>]{0,200}>|&#?\w{1,10};|\b_{1,2}([^_]{1,200})_{1,2}\b/g;

export const anchorsOf = memoize((document: Document): readonly Anchor[] => {
  const slugger = new Slugger();
  return document.sections.flatMap(({ section, start }) =>
    sectionAnchors(section).map(({ id, title, at }) => ({
      name: id ?? slugger.slug(title),
      title,
      at: shift(at, start),
    })),
  );
});

/** Letter case does not matter, as on GitHub. */
export function findAnchor(document: Document, name: string): Anchor | undefined {
  return anchorsByName(document).get(folded(name));
}

const anchorsByName = memoize(
  (document: Document) => new Map(anchorsOf(document).map((anchor) => [folded(anchor.name), anchor])),
);

const sectionAnchors = memoize(({ text, blocks }: Section): { id?: string; title: string; at: Span }[] => [
  ...blocks.flatMap((block) => (block.kind === 'heading' ? { title: rendered(block.title), at: block } : [])),
  ...Array.from(matchesOf(text, EXPLICIT_ID), (match) => {
    const id = match[1] ?? match[2] ?? '';
    return { id, title: id, at: matchSpan(match) };
  }),
]);

/** Removes the markup whose letters would otherwise end up in the slug. */
function rendered(title: string): string {
  return title.replace(LINK_TARGET, ']').replace(CODE_OR_MARKUP, '$1$2').replaceAll('\u00A0', ' ');
}
