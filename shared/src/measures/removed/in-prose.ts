// Whether a page sends the model to what was removed, or only speaks of it.
import { commentAround } from '../../markdown/comments.js';
import type { Section } from '../../markdown/types.js';
import { englishLead } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { wordsOf } from '../../prose/sentences.js';
import { excusedBy, stanceAt } from '../../prose/stance.js';
import { ARTICLE, MARK, READ, RUN, WORD } from '../../prose/vocabulary/grammar.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { contains, lastStartingBy, lineAround, slice, type Span } from '../../text/span.js';
import { isShellBlock } from '../code/commands.js';
import { isOrderedUsed, isSaidToBeGone, isSaidToBePart, looksBack, mayBeAbsent } from '../names/intent.js';
import { calledIn, isHandedOver } from '../names/mentions.js';
import { isSaidToBeAnothers, isSupposed } from '../references/claims.js';
import { isFresh, removedIn, type Leftover, type Removed } from './leftovers.js';
import type { RemovedPart } from './parts.js';
import type { Home } from './removals.js';

const isExcused = excusedBy('forbidden', 'example');
/** Git has shown that it is gone, so outside an order these are likely to be about that. */
const TELLS_OF_A_CHANGE = phrase`
  old | legacy | removed | deleted | dropped | renamed | moved | merged | extracted | inlined | folded | absorbed | replaced | consolidated`;
const SPEAKS_OF_COMMANDS = phrase`command~ | skill~ | run~ | invoke~ | type`;
const DENIED = phrase`(no | not) ${ARTICLE}? ${WORD}? ${MARK}? $`;
const TAKES_IT = phrase`(${READ} | ${RUN} | use | using | copy | from) ${ARTICLE}? ${MARK}? $`;
const IN_LISTING = /[├└│]|\+--/;

export function leftoversInPassage(passage: Section | Frontmatter, home: Home): Leftover[] {
  return removedIn(passage.text, home).flatMap((named) => {
    if ('blocks' in passage)
      return isOnlyRecalled(passage, named)
        ? []
        : { ...named, isUsed: isUsedIn(passage, named) && (isFresh(named, home) || isOrdered(passage, named)) };
    return 'path' in named || named.form !== 'plain' ? { ...named, isUsed: isExact(named) } : [];
  });
}

/** Users type what a README offers. It also tells of changes, so a commit or a second command on the line puts it in doubt. */
export function leftoversInReadme(section: Section, home: Home): Leftover[] {
  return removedIn(section.text, home).flatMap((named) => {
    if ('path' in named || named.form !== 'slash' || !isFresh(named, home) || isOnlyRecalled(section, named)) return [];
    const onLine = calledIn(slice(section.text, lineAround(section.text, named.start)));
    return onLine.some(({ form, name }) => form === 'slash' && name !== named.name) ? [] : { ...named, isUsed: true };
  });
}

function isOnlyRecalled(section: Section, named: Removed): boolean {
  if (isSaidToBeGone(section, named) || commentAround(section, named.start)) return true;
  const isOfThePast = looksBack(section, named) || wordsOf(section).around(named.start).has(TELLS_OF_A_CHANGE);
  if (wordsOf(section).before(named.start).has(DENIED) || (isOfThePast && !isOrdered(section, named))) return true;
  if ('path' in named)
    return isSupposed(section, named) || isLabel(section, named) || isSaidToBeAnothers(section, named);
  const isWord = named.form === 'plain' && section.text[named.end] !== '*' && !isOrderedUsed(section, named);
  return isWord || isExcused(section, named.start) || mayBeAbsent(section, named);
}

/** It is the text of a link, and only the target counts. */
function isLabel(section: Section, at: Span): boolean {
  return section.links.some((link) => contains(link, at.start)) && !isLinked(section, at);
}

function isUsedIn(section: Section, named: Removed): boolean {
  if (IN_LISTING.test(section.text.slice(lineAround(section.text, named.start).start, named.start))) return false;
  if (!('path' in named) && isHandedOver(named)) return true;
  // What would excuse it is read only in English.
  if (englishLead(wordsOf(section)) < 0) return false;
  // A skill is often named after the program or the library that it is about.
  if (!('path' in named) && named.form === 'slash' && !named.name.includes('-')) return isTyped(section, named);
  if (!('path' in named)) return named.kind === 'agent' || isSaidToBePart(section, named);
  const block = lastStartingBy(section.blocks, named.start);
  return named.isWhole || block?.kind !== 'code' || isShellBlock(section, block);
}

function isOrdered(section: Section, named: Removed): boolean {
  if (!('path' in named)) return isHandedOver(named) || isOrderedUsed(section, named);
  if (!stanceAt(section, named.start).includes('ordered')) return named.isWhole && isLinked(section, named);
  return named.isWhole || wordsOf(section).before(named.start).has(TAKES_IT);
}

function isLinked({ links }: Section, { start }: Span): boolean {
  return links.some((link) => contains(link.urlAt, start));
}

/** One word after a slash is as often a route or a folder. */
function isTyped(section: Section, part: RemovedPart): boolean {
  return isOrderedUsed(section, part) || wordsOf(section).around(part.start).has(SPEAKS_OF_COMMANDS);
}

function isExact(named: Removed): boolean {
  return 'path' in named ? named.isWhole : isHandedOver(named);
}
