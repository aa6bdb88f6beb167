// The credentials that code asks for by name.
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import { matchSpan } from '../../text/span.js';
import type { Code } from './code-text.js';
import { readingEnvironment, readingVariable } from './subjects.js';
import type { Act } from './types.js';

const NOT_ASSIGNED = /(?! ?=[^=])/;
const FROM_ENVIRONMENT = anyOf(
  [
    pattern()`\b(?:environ(?:\.get\(|\[)|getenv\(|env(?:\.get\(|\[))\s*["'\x60](\w+)["'\x60](?!\] ?=[^=])`,
    pattern()`(?<!delete )\b(?:process|Bun)\.env\??\.(\w+)\b${NOT_ASSIGNED}`,
  ],
  'g',
);
const KEY = /[A-Z][A-Z\d]{0,30}_[A-Z\d_]{2,60}/;
const ASKING_CALL =
  /\b_?(?:get|require|load|read|resolve|find|lookup|must|need|env|secret|startswith|startsWith)\w{0,30}\(/;
const NAMES_VARIABLE = /\benv_?var=|\b(?:ENV_\w{1,40}|\w{1,40}_ENV(?:_VAR|_NAME)?) = |(?<=-env["'], )default=/;
/** Of a helper, or of what was read from a file. The name may end in the `=` of the line that is looked for. */
const ASKED_FOR = anyOf(
  [
    pattern()`(?:${ASKING_CALL}\s*|${NAMES_VARIABLE})["'\x60](?:export )?(${KEY})=?["'\x60]`,
    pattern()`(?<!delete [\w.]{0,8})\b(?:env|config|cfg|creds|secrets)\w{0,20}(?:\??\.|\[["'])(${KEY})\b(?!(?:["']\])? ?=[^=])`,
  ],
  'g',
);
const UNPACKED = /\{([\w\s,:='"]{1,400})\} = process\.env\b(?!\.)/g;
const TAKES_KEY =
  /(?:\.|\[["']|\.get\(["'])\w{0,30}(?:api_?key|token|secret|password|cookies?|webhook_?url)\b(?!\(|(?:["']\])? ?=[^=])/i;

export function keysIn({ text, bare }: Code): Act[] {
  const isCode = ({ index }: RegExpExecArray): boolean =>
    bare[index] !== ' ' || /\{(?:os\.)?$/.test(text.slice(Math.max(0, index - 4), index));
  const found = (form: RegExp, reading: typeof readingVariable): Act[] =>
    [...matchesOf(text, form)].filter(isCode).flatMap((match) => reading(match[1] ?? match[2] ?? '', matchSpan(match)));
  return [
    ...found(FROM_ENVIRONMENT, readingEnvironment),
    ...found(ASKED_FOR, readingVariable),
    ...(text.includes('} = process.env')
      ? found(UNPACKED, (names, at) => (names.match(/\w+/g) ?? []).flatMap((name) => readingVariable(name, at)))
      : []),
  ];
}

/** It takes a field that is named like a key from some data. */
export function takesKey(code: string): boolean {
  return TAKES_KEY.test(code.replace(/process\.env\.\w+|environ\S+/g, ''));
}
