// Whether a path that fits a bundled file does mean that file.
import { isHypothetical, isSaidToBeAnothers } from '../../measures/references/claims.js';
import { nameOf } from '../../measures/references/paths.js';
import { isHousekeeping, isScript } from '../../measures/references/roles.js';
import type { Reference } from '../../measures/references/types.js';
import type { Document } from '../../skill/document.js';
import { lineAround, shift } from '../../text/span.js';
import { commandAround } from './quoting.js';

const TREE_BRANCH = /[├└│┣┗]|[|`+\\]-- /;
const COMMON_NAME = /^(?:config|settings|index|main|app|notes|data|input|output|schema|styles?|plan|report)\./i;

export function isSurelyBundled({ form, rooted, path, at }: Reference, document: Document): boolean {
  if (form === 'link' || rooted) return true;
  const { text, sections } = document;
  if (TREE_BRANCH.test(text.slice(lineAround(text, at.start).start, at.start))) return false;
  const isCommand = commandAround(document, at) !== undefined;
  const [body] = form === 'source' || form === 'fence' || isCommand ? [] : sections;
  const place = shift(at, -(body?.start ?? 0));
  if (body && isSaidToBeAnothers(body.section, place)) return false;
  if (/[^.]\/./.test(path)) return true;

  // A name alone: any project has a README.md, and a script opens files in the folder where it is run.
  const name = nameOf(path.replace(/\/$/, ''));
  if (isHousekeeping(name) || COMMON_NAME.test(name)) return false;
  return body
    ? !isHypothetical(body.section, place)
    : isScript(name) || (form === 'source' && !isScript(document.file ?? ''));
}
