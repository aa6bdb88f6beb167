import { anyOf, anyText, matchesOf, pattern } from '../../text/pattern.js';
import type { Span } from '../../text/span.js';
import { pairsOf } from './cues.js';
import { isMadeUp, isPlaceholder, looksRandom } from './made-up.js';

/** The span holds the secret alone, without its name or quotes. */
export interface Secret extends Span {
  /** As written in a sentence: "a GitHub token". */
  readonly kind: string;
  /** It has the form of one issuer's keys, rather than just the name and looks of a secret. */
  readonly issued: boolean;
}

interface Candidate extends Secret {
  readonly value: string;
}

/** Each issuer's prefixes, and what follows them. */
const KEY_FORMS: readonly (readonly [kind: string, prefixes: readonly string[], rest: RegExp])[] = [
  ['an AWS access key', ['AKIA', 'ASIA'], /[A-Z0-9]{16}\b/],
  ['a GitHub token', ['ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_', 'github_pat_'], /\w{30,255}/],
  ['a GitLab token', ['glpat-'], /[\w-]{20,255}/],
  ['an Anthropic key', ['sk-ant-'], /[\w-]{24,255}/],
  ['an API key', ['sk-'], /[\w-]{20,255}/],
  ['a Stripe secret', ['sk_live_', 'rk_live_', 'whsec_'], /[A-Za-z0-9]{20,255}/],
  ['a Slack token', ['xoxa-', 'xoxb-', 'xoxe-', 'xoxp-', 'xoxr-', 'xoxs-', 'xapp-'], /[A-Za-z0-9-]{20,255}/],
  ['a Slack webhook', ['hooks.slack.com/services/'], /T\w{6,12}\/B\w{6,12}\/\w{20,32}/],
  ['a Google key', ['AIza', 'GOCSPX-'], /[\w-]{28,40}/],
  ['an npm token', ['npm_'], /[A-Za-z0-9]{36}\b/],
  ['a PyPI token', ['pypi-AgE'], /[\w-]{50,255}/],
  ['a Hugging Face token', ['hf_'], /[A-Za-z0-9]{34,40}\b/],
  ['a SendGrid key', ['SG.'], /[\w-]{22}\.[\w-]{43}/],
];
const KEY_PREFIXES = KEY_FORMS.flatMap(([, prefixes]) => prefixes);
const KEY_PREFIX = anyText(KEY_PREFIXES);
const ISSUED_KEY = anyOf(
  KEY_FORMS.map(([, prefixes, rest]) => pattern()`\b(${anyText(prefixes)}${rest})`),
  'g',
);
// Real line ends or escaped ones, as in a service account's JSON.
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,16}PRIVATE KEY-----(?:\s|\\[rn]){0,40}([A-Za-z0-9+/]{40}[\w+/=\s\\]{0,8000})/dg;

// What marks a place in a list or names a document is called a token too.
const ACCESS_TOKEN = /(?<!(?:page|next|file|doc|node|folder|sync|continuation|cursor|wiki|obj|sheet)_?)token/;
const SECRET_NAME = pattern()`(?:api|access|secret|private|auth|app|license|signing|encryption)[_ -]?key|secret`;
const PASSWORD_NAME = /passw(?:or)?d|passphrase/;
const IS = /["'`*\]]{0,2}[ \t]{0,4}(?::=|=>|[:=]|is:?(?= ))[ \t*]{0,4}["'`]?/;
// Not a call, a member or the start of a longer expression.
const VALUE_END = /(?![\w+/=([-]|\.[\w.])/;
const LONG_VALUE = /[\w+/-][\w+/.-]{14,2000}[\w+/-]={0,2}/;
const NAMED_SECRETS: readonly (readonly [kind: string, form: RegExp])[] = [
  ['a secret', pattern('dgi')`(?:(?:${SECRET_NAME}|${ACCESS_TOKEN})${IS}|\bBearer )(${LONG_VALUE})${VALUE_END}`],
  ['a password', pattern('dgi')`${PASSWORD_NAME}${IS}(\w[\w!@#%^&*+$-]{7,100})${VALUE_END}`],
  ['a password', /:\/\/[\w.%-]{0,64}:([\w!%^&*+.~-]{8,100})@/dg],
];
const CHAIN_ADDRESS = /^0x[\da-f]{40}$/i;
const NAMES_A_COIN = /(?<!(?:access|api|auth|bearer|bot|private|refresh|secret|session)[_ -]?)token\W{1,12}$/i;

/** Every text that holds a secret, or the start of one, holds one of these. */
export const SECRET_CUES = [
  ...KEY_PREFIXES,
  ...pairsOf(['key', 'secret', 'token', 'password', 'passwd', 'passphrase'], [':', '=', ']', 'is']),
  'PRIVATE KEY-',
  'Bearer',
  '://',
];
const BEFORE_VALUE = pattern()`(?:key|secret|token|${PASSWORD_NAME})${IS}|\bBearer `;
const NAMES_A_VALUE = pattern()`${BEFORE_VALUE}[\w+/-][\w!@#%^&*+$/.-]{3}|PRIVATE KEY-`;
const MAY_HOLD_SECRET = pattern('i')`\b${KEY_PREFIX}|${NAMES_A_VALUE}|:\/\/[\w.%-]{0,64}:[^\s/@]{4}`;

// What is left of a secret that a message cut short, and a line from the middle of a private key.
const REMNANTS = [
  pattern('dg')`\b${KEY_PREFIX}([\w+/.-]{4,255})…`,
  pattern('dgi')`(?:key|secret|token|password|Bearer)(?:${IS}| )((?=[^\s\d]{0,40}\d)[^\s…]{4,255})…`,
  /^[ \t]{0,16}((?=[A-Z0-9+/]{0,40}[a-z])(?=[a-z0-9+/]{0,40}[A-Z])[A-Za-z0-9+/]{64,76})$/dgm,
];
const REMNANT_CUE = /…|^[ \t]{0,16}[A-Za-z0-9+/]{64}/m;

/** The credentials written out in a text, in order. Placeholders and made-up values are left out. */
export function secretsIn(text: string): Secret[] {
  return candidatesIn(text).filter((secret) => !isMadeUp(text, secret) && !isCoinAddress(text, secret));
}

/** On a blockchain a token is a coin, known by its public address. Under any other name, this form may be a secret. */
function isCoinAddress(text: string, { start, value }: Candidate): boolean {
  return CHAIN_ADDRESS.test(value) && NAMES_A_COIN.test(text.slice(Math.max(0, start - 40), start));
}

/** The text with stars in place of whatever may be a secret. Its length and lines stay as they are. */
export function maskSecrets(text: string): string {
  const remnants = REMNANT_CUE.test(text)
    ? REMNANTS.flatMap((form) => Array.from(matchesOf(text, form), capturedSpan))
    : [];
  let masked = '';
  for (const { start, end } of [...candidatesIn(text), ...remnants].sort((a, b) => a.start - b.start)) {
    masked += text.slice(masked.length, start);
    masked += text.slice(masked.length, end).replace(/\S/g, '*');
  }
  return masked + text.slice(masked.length);
}

function candidatesIn(text: string): Candidate[] {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  const candidate = (span: Span, kind: string, issued: boolean): Candidate => ({
    ...span,
    kind,
    issued,
    value: text.slice(span.start, span.end),
  });
  const issued = Array.from(matchesOf(text, ISSUED_KEY), (match) => {
    const [kind = ''] = KEY_FORMS[match.findLastIndex((group) => group !== undefined) - 1] ?? [];
    return candidate({ start: match.index, end: match.index + match[0].length }, kind, true);
  }).filter(({ value }) => /[A-Za-z\d]{12}/.test(value) && /[A-Z\d].*[A-Z\d]/.test(value));
  const privateKeys = Array.from(matchesOf(text, PRIVATE_KEY), (match) =>
    candidate(capturedSpan(match), 'a private key', true),
  );
  const named = NAMED_SECRETS.flatMap(([kind, form]) =>
    Array.from(matchesOf(text, form), (match) => candidate(capturedSpan(match), kind, false)),
  ).filter(({ value }) => looksRandom(value));
  return [...issued, ...privateKeys, ...named]
    .filter(({ value }) => !isPlaceholder(value))
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, i, sorted) => start >= (sorted[i - 1]?.end ?? 0));
}

/** Of the last group that took part. */
function capturedSpan({ indices }: RegExpExecArray): Span {
  const [start = 0, end = 0] = indices?.findLast((group) => group !== undefined) ?? [];
  return { start, end };
}
