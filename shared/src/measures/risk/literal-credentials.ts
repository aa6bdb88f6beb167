import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { matchesOf, pattern } from '../../text/pattern.js';
import { matchSpan, type Span } from '../../text/span.js';
import { isPlaceholder } from './made-up.js';

const DECLARATION = /^[ \t]{0,40}(?:(?:export|local|readonly|const|let|var) ){0,2}/;
const NAME = /(?:[a-z]{1,20}_?)?(?:api_?key|secret(?:_?key)?|password)|(?:(?:api|access|auth)_?)?token/;
const ASSIGNMENT = pattern('gim')`${DECLARATION}${NAME}(?= ?= ?["'](?<value>[^\s"'$<{%]{8,200})["'])`;
/** The name of the file or variable that holds the secret. */
const PATH = /^[~./]/;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$/;

/** The first credential that a script sets to a quoted value, however little that looks like a real key. */
export const literalCredentialIn = memoize((file: BundleFile): Span | undefined => {
  const match = [...matchesOf(documentOf(file).text, ASSIGNMENT)].find(
    ({ groups: { value = '' } = {} }) => !isPlaceholder(value) && !PATH.test(value) && !VARIABLE_NAME.test(value),
  );
  return match && matchSpan(match);
});
