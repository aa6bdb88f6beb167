import type { TokenCard, TokenPart } from '../../../shared/src/protocol.js';
import { element, type Child } from './dom.js';
import { bar, jumpButton, section, shortList } from './parts.js';

type Part = TokenPart & { readonly mark?: string };

const SHOWN = 8;

export function tokensSection({ listing, body, bundle, sections, files }: TokenCard): HTMLElement {
  return section(
    'tokens',
    'Tokens',
    'estimated',
    element('div.tiles', {}, tile(listing, 'in every session'), tile(body, 'when invoked'), tile(bundle, 'on demand')),
    partList('Largest sections', sections),
    partList('Largest files', files),
  );
}

function tile(tokens: number, when: string): HTMLElement {
  return element('p.tile', {}, element('strong', {}, tokens.toLocaleString('en')), element('span.note', {}, when));
}

function partList(title: string, parts: readonly Part[]): Child {
  const ranked = parts.filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens);
  const items = ranked.map((part) => partItem(part, ranked[0]?.tokens ?? 0));
  return items.length > 0 && element('div', { 'data-key': title }, element('h3', {}, title), shortList(items, SHOWN));
}

function partItem({ label, mark, tokens, location }: Part, most: number): HTMLElement {
  const row = [
    element('span.name', {}, label),
    element(`span.note.${mark === 'Redundant' ? 'fair' : ''}`, {}, mark),
    bar(tokens, most, 'plain'),
    element('span.value', {}, tokens.toLocaleString('en')),
  ];
  return element('li', {}, jumpButton('row', location, row));
}
