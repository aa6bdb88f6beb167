// Where a script or a file of hooks still needs what was removed.
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { lineAround, overlaps, type Span } from '../../text/span.js';
import { isHandedOver } from '../names/mentions.js';
import { folderOf, joinPath, nameOf } from '../references/paths.js';
import { TESTS_FOR_A_FILE } from '../scripts/optional.js';
import { programOf } from '../scripts/program.js';
import { isFileStillThere, type RemovedFile } from './files.js';
import { isFresh, removedIn, type Leftover } from './leftovers.js';
import type { Home } from './removals.js';

const IN_COMMENT = /(?:^|\s)(?:#|\/\/)|^\s*\/?\*/;
/** A script may well remove, or tell of, what an earlier release left behind. */
const NEEDS_NO_FILE =
  /\b(?:rm|unlink|echo|printf?|log)\b(?!.*(?:open|read\w*)\()|legacy|stale|obsolete|deprecated|\bold/i;
const NEAR = 400;

export function leftoversInCode(text: string, home: Home): Leftover[] {
  return removedIn(text, home).flatMap((named) => {
    const lead = text.slice(Math.max(lineAround(text, named.start).start, named.start - NEAR), named.start);
    if (IN_COMMENT.test(lead)) return [];
    if (!('path' in named)) return isHandedOver(named) || named.form === 'slash' ? { ...named, isUsed: true } : [];
    // Within a sentence in quotes, it is a word of a message.
    const isOperand = lead.endsWith('/') || (/["']$/.test(lead) && lead.endsWith(text.charAt(named.end)));
    return isOperand && !NEEDS_NO_FILE.test(lead) ? weighed(named, text, home) : [];
  });
}

export function leftoversInScript(script: BundleFile, home: Home): Leftover[] {
  const { text } = documentOf(script);
  const { imports = [], files = [] } = programOf(script) ?? {};
  const folder = folderOf(joinPath(home.skill ?? '', script.path));
  const beside = (at: Span, tail: string, ...others: string[]): Leftover | [] => {
    const path = joinPath(folder, tail);
    if (!home.removals.files.get(nameOf(path))?.includes(path)) return [];
    const isGone = ![tail, ...others].some((each) => isFileStillThere(path, each, home));
    return isGone ? weighed({ start: at.start, end: at.end, path, isWhole: true }, text, home) : [];
  };
  const parsed = [
    ...imports.flatMap(({ at, by, name, isCertain }) => {
      const module = name.replaceAll('.', '/');
      return by === 'python' && isCertain ? beside(at, `${module}.py`, `${module}/__init__.py`) : [];
    }),
    ...files.flatMap(({ at, path }) => (path.startsWith('/') ? [] : beside(at, path))),
  ];
  const isParsed = (span: Span): boolean => parsed.some((each) => overlaps(each, span));
  return [...parsed, ...leftoversInCode(text, home).filter((each) => !isParsed(each))];
}

function weighed(file: RemovedFile, text: string, home: Home): Leftover {
  const near = text.slice(Math.max(lineAround(text, file.start).start, file.start - NEAR), file.end + NEAR);
  return { ...file, isUsed: isFresh(file, home) || (file.isWhole && !TESTS_FOR_A_FILE.test(near)) };
}
