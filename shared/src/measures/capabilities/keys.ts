// The credentials that code asks for by name, and what shows that a value is one.
import { remembered } from '../../text/memo.js';
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import { lineAround, matchSpan, type Span } from '../../text/span.js';
import type { Code } from './code-text.js';
import { addressesIn, hostOf, readingEnvironment, readingVariable } from './subjects.js';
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
const KEY_FIELD =
  /\w{0,30}(?:api_?[Kk]ey|[Tt]oken|[Ss]ecret|[Pp]assword|cookies?|webhook_?[Uu]rl|API_KEY|TOKEN|SECRET)\b/;
const TAKEN = pattern()`(?:(?<!\b(?:args|opts|self|this))\.|[[(]["'])${KEY_FIELD}(?!\(|(?:["']\])? ?=[^=])`;
const OF_ENVIRONMENT = /process\.env\.\w+|(?:environ|getenv)\S+/g;
const ROUTINE = /^([ \t]*)(?:export )?(?:async )?(?:def|function) (\w+)/gm;
const ASSIGNED = /([A-Za-z_]\w{0,60})(?:: [\w[\], |]{1,40})? ?=(?!=)/;
const AS_KEY = anyOf(
  [
    /authori[sz]ation|bearer|oauth|\bauth\b|login|passw|credential|api[-_ ]?key|(?:access|refresh|auth)[-_ ]?token/,
    /\bx-[\w-]{0,30}(?:key|token)|[?&](?:key|token|appid)=|\b(?:secret|token) ?[=:] ?\w/,
    /(?:\bcurl\b.{0,300} |^\s*)(?:-[a-z]{0,4}u|--user)\b|client\(/,
  ],
  'i',
);
const [NEAR, REACH, MOST] = [600, 3_000, 20];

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
  return TAKEN.test(code.replace(OF_ENVIRONMENT, ''));
}

/** A key is taken from what a call reads: just after it, or wherever the name that holds or returns it is used. */
export function yieldsKey(text: string, at: Span): boolean {
  const [, indent = '', routine] =
    [...matchesOf(text.slice(Math.max(0, at.start - REACH), at.start), ROUTINE)].at(-1) ?? [];
  const below = text.slice(lineAround(text, at.start).start, at.end + NEAR);
  const own = below.slice(
    0,
    [...matchesOf(below, ROUTINE)].find((next) => (next[1] ?? '').length <= indent.length)?.index,
  );
  if (takesKey(own)) return true;
  // Any name but that of settings may be used again for other data.
  const holder = own
    .split('\n', 3)
    .flatMap((line) => /\b\w{1,40}(?= = )/.exec(line)?.[0] ?? [])
    .find((name) => /(?:config|cfg|settings)$/i.test(name) || text.split(`${name} = `, 3).length === 2);
  return linesUsing(text, [holder, routine && /\breturn\b/.test(own) ? routine : undefined]).some(takesKey);
}

/** A guess holds where the value is used as a key, or is named for a host that the text asks. */
export function confirmed(text: string, acts: readonly Act[]): Act[] {
  const known = new Map<string, boolean>();
  const isKey = (name: string): boolean => {
    if (known.size > MOST) return false;
    if (/\W/.test(name)) return AS_KEY.test(text);
    const owner = /^([A-Z]{3,})_[A-Z]+$/.exec(name)?.[1]?.toLowerCase();
    if (owner && addressesIn(text).some(([address]) => hostOf(address)?.split('.').includes(owner))) return true;
    return linesUsing(text, [name]).some((line) => AS_KEY.test(line.replaceAll(name, 'x')));
  };
  return acts.map((act) => (act.isGuess && remembered(known, act.what, isKey) ? { ...act, isGuess: false } : act));
}

/** Those with one of the names, or with a name that such a line assigns. */
function linesUsing(text: string, names: readonly (string | undefined)[]): string[] {
  const lines = text.split('\n').map((line) => line.slice(0, NEAR));
  const having = (some: readonly (string | undefined)[]): string[] => {
    const word = new RegExp(`\\b(?:${some.filter(Boolean).join('|') || '(?!)'})\\b`);
    return lines.filter((line) => word.test(line));
  };
  return having([
    ...names,
    ...having(names)
      .slice(0, MOST)
      .map((line) => ASSIGNED.exec(line)?.[1]),
  ]);
}
