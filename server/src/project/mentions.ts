import path from 'node:path';
import { isScript } from '../../../shared/src/measures/references/roles.js';
import { remembered } from '../../../shared/src/text/memo.js';
import type { Entry } from '../files/walk.js';

const WORD = /[\w-]+/g;
/** Past this many names, listing the texts' words once is quicker than searching for each. */
const FEW_NAMES = 20;
/** Packages are named like ordinary words, so only a path leads into one. */
const AMONG_PACKAGES = /(?:node_modules|site-packages|\.git)$/;

/**
 * Those of the ignored entries that a text may lead an agent to: by name, by a glob on their folder, or as a script
 * that is imported. It errs towards yes, since reading too much costs little and an unread script hides from every rule.
 */
export function mentionedAmong(entries: readonly Entry[], texts: readonly string[]): Entry[] {
  const words = entries.length > FEW_NAMES ? new Set(texts.flatMap((text) => text.match(WORD) ?? [])) : undefined;
  const isHeld = (phrase: string): boolean =>
    (!words || (phrase.match(WORD) ?? []).every((word) => words.has(word))) &&
    texts.some((text) => holds(text, phrase));
  const held = new Map<string, boolean>();
  return entries.filter((entry) => phrasesFor(entry).some((phrase) => remembered(held, phrase, isHeld)));
}

function phrasesFor({ name, file, kind }: Entry): string[] {
  if (kind === 'folder') return [AMONG_PACKAGES.test(path.dirname(file)) ? `${name}/` : name];
  return [name, `${path.basename(path.dirname(file))}/*`, ...(isScript(name) ? [path.parse(name).name] : [])];
}

/** Not as a part of a longer word. */
function holds(text: string, phrase: string): boolean {
  const isInWord = (at: number): boolean => /^[\w-]{2}$/.test(text.slice(Math.max(0, at - 1), at + 1));
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1))
    if (!isInWord(at) && !isInWord(at + phrase.length)) return true;
  return false;
}
