// Where a page or a script still names what was removed.
import { commentAround } from '../../markdown/comments.js';
import type { Section } from '../../markdown/types.js';
import { englishLead } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { wordsOf } from '../../prose/sentences.js';
import { excusedBy, stanceAt } from '../../prose/stance.js';
import { ARTICLE, MARK, WORD } from '../../prose/vocabulary/grammar.js';
import { documentOf } from '../../skill/document.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import type { BundleFile } from '../../skill/source.js';
import { matchesOf } from '../../text/pattern.js';
import { contains, lastStartingBy, lineAround, matchSpan, type Span } from '../../text/span.js';
import { isShellBlock } from '../code/commands.js';
import { isOrderedUsed, isSaidToBeGone, isSaidToBePart, mayBeAbsent } from '../names/intent.js';
import { isHandedOver } from '../names/mentions.js';
import { isSaidToBeAnothers, isSupposed } from '../references/claims.js';
import { folderOf, joinPath, nameOf } from '../references/paths.js';
import { programOf } from '../scripts/program.js';
import { isStillThere, removedFileAt, type RemovedFile } from './files.js';
import { removedPartAt, type RemovedPart } from './parts.js';
import { removalsOf, type Home } from './removals.js';

/** `isUsed`: something is to read, run or start it. Otherwise it may be only spoken of. */
export type Leftover = (RemovedFile | RemovedPart) & { readonly isUsed: boolean };

const isExcused = excusedBy('forbidden', 'example');
/** Git has shown that it is gone, so any word of the past is likely to be about that. */
const LOOKS_BACK = phrase`
  former | formerly | previously | originally | old | legacy | used to | removed | deleted | dropped | retired | renamed |
  moved | merged | extracted | inlined | folded | absorbed | replaced | superseded | supersedes | consolidated`;
const SPEAKS_OF_COMMANDS = phrase`command~ | skill~ | run~ | invoke~ | type`;
const DENIED = phrase`(no | not) ${ARTICLE}? ${WORD}? ${MARK}? $`;
const TESTS_FOR_A_FILE = /exists|is_?file|(?:\[|test) +(?:! )?-[efrsx] /i;
const NEAR = 400;
const IN_COMMENT = /(?:^|\s)(?:#|\/\/)|^\s*\/?\*/;
const IN_LISTING = /[├└│]|\+--/;
/** A script may well remove, or tell of, what an earlier release left behind. */
const NEEDS_NO_FILE = /\b(?:rm|unlink|echo|printf?|log)\b|legacy|stale|obsolete|deprecated|\bold/i;

export function leftoversInPassage(passage: Section | Frontmatter, home: Home): Leftover[] {
  return namedIn(passage.text, home).flatMap((named) => {
    if ('blocks' in passage)
      return isOnlyRecalled(passage, named)
        ? []
        : { ...named, isUsed: isUsedIn(passage, named) && (isFresh(named, home) || isOrdered(passage, named)) };
    return 'path' in named || named.form !== 'plain' ? { ...named, isUsed: isExact(named) } : [];
  });
}

/** For a script or a file of hooks. */
export function leftoversInCode(text: string, home: Home): Leftover[] {
  return namedIn(text, home).flatMap((named) => {
    const lead = text.slice(lineAround(text, named.start).start, named.start);
    if (IN_COMMENT.test(lead)) return [];
    if (!('path' in named)) return isHandedOver(named) || named.form === 'slash' ? { ...named, isUsed: true } : [];
    // Within a sentence in quotes, it is a word of a message.
    const isOperand = lead.endsWith('/') || (/["']$/.test(lead) && lead.endsWith(text.charAt(named.end)));
    const mayBeOptional = TESTS_FOR_A_FILE.test(lead + text.slice(named.end, named.end + NEAR));
    const isUsed = isFresh(named, home) || (named.isWhole && !mayBeOptional);
    return isOperand && !NEEDS_NO_FILE.test(lead) ? { ...named, isUsed } : [];
  });
}

/** `folder` leads from the home's root to where the script's path starts. */
export function leftoversInScript(script: BundleFile, folder: string, home: Home): Leftover[] {
  const imported = (programOf(script)?.imports ?? []).flatMap(({ at, by, name, isCertain }) => {
    const tail = `${name.replaceAll('.', '/')}.py`;
    const path = joinPath(folderOf(joinPath(folder, script.path)), tail);
    const wasBeside = by === 'python' && isCertain && removalsOf(home)?.files.get(nameOf(path))?.includes(path);
    const isGone =
      wasBeside && ![tail, tail.replace(/\.py$/, '/__init__.py')].some((each) => isStillThere(path, each, home));
    return isGone ? { ...at, path, isWhole: true, isUsed: true } : [];
  });
  return [...leftoversInCode(documentOf(script).text, home), ...imported];
}

function namedIn(text: string, home: Home): (RemovedFile | RemovedPart)[] {
  const removals = removalsOf(home);
  return [...(removals ? matchesOf(text, removals.cue) : [])].flatMap((match) => {
    const [paths, kind] = [removals?.files.get(match[0]), removals?.parts.get(match[0])];
    if (paths) return removedFileAt(text, matchSpan(match), paths, home) ?? [];
    return (kind && removedPartAt(text, match.index, kind, home)) ?? [];
  });
}

function isOnlyRecalled(section: Section, named: RemovedFile | RemovedPart): boolean {
  if (isSaidToBeGone(section, named) || commentAround(section, named.start)) return true;
  const words = wordsOf(section);
  if (words.around(named.start).has(LOOKS_BACK) || words.before(named.start).has(DENIED)) return true;
  if ('path' in named)
    return isSupposed(section, named) || isLabel(section, named) || isSaidToBeAnothers(section, named);
  const isWord = named.form === 'plain' && section.text[named.end] !== '*' && !isOrderedUsed(section, named);
  return isWord || isExcused(section, named.start) || mayBeAbsent(section, named);
}

/** It is the text of a link, and only the target counts. */
function isLabel(section: Section, at: Span): boolean {
  return section.links.some((link) => contains(link, at.start)) && !isLinked(section, at);
}

function isUsedIn(section: Section, named: RemovedFile | RemovedPart): boolean {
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

function isFresh(named: RemovedFile | RemovedPart, home: Home): boolean {
  return !!removalsOf(home)?.fresh.has('path' in named ? named.path : named.name);
}

/** A name that has outlived a commit may be kept on purpose, or mean something else by now. Then it takes an order. */
function isOrdered(section: Section, named: RemovedFile | RemovedPart): boolean {
  if (!('path' in named)) return isHandedOver(named) || isOrderedUsed(section, named);
  return named.isWhole && (isLinked(section, named) || stanceAt(section, named.start).includes('ordered'));
}

function isLinked({ links }: Section, { start }: Span): boolean {
  return links.some((link) => contains(link.urlAt, start));
}

/** One word after a slash is as often a route or a folder. */
function isTyped(section: Section, part: RemovedPart): boolean {
  return isOrderedUsed(section, part) || wordsOf(section).around(part.start).has(SPEAKS_OF_COMMANDS);
}

function isExact(named: RemovedFile | RemovedPart): boolean {
  return 'path' in named ? named.isWhole : isHandedOver(named);
}
