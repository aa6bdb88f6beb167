import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import type { Span } from '../../text/span.js';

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

/** Each issuer's prefix, and what follows it. */
const KEY_FORMS: readonly (readonly [kind: string, prefix: RegExp, rest: RegExp])[] = [
  ['an AWS access key', /A[KS]IA/, /[A-Z0-9]{16}\b/],
  ['a GitHub token', /gh[pousr]_|github_pat_/, /\w{30,255}/],
  ['a GitLab token', /glpat-/, /[\w-]{20,255}/],
  ['an Anthropic key', /sk-ant-/, /[\w-]{24,255}/],
  ['an API key', /sk-/, /[\w-]{20,255}/],
  ['a Stripe secret', /[sr]k_live_|whsec_/, /[A-Za-z0-9]{20,255}/],
  ['a Slack token', /xox[abeprs]-|xapp-/, /[A-Za-z0-9-]{20,255}/],
  ['a Slack webhook', /hooks\.slack\.com\/services\//, /T\w{6,12}\/B\w{6,12}\/\w{20,32}/],
  ['a Google key', /AIza|GOCSPX-/, /[\w-]{28,40}/],
  ['an npm token', /npm_/, /[A-Za-z0-9]{36}\b/],
  ['a PyPI token', /pypi-AgE/, /[\w-]{50,255}/],
  ['a Hugging Face token', /hf_/, /[A-Za-z0-9]{34,40}\b/],
  ['a SendGrid key', /SG\./, /[\w-]{22}\.[\w-]{43}/],
];
const KEY_PREFIX = anyOf(KEY_FORMS.map(([, prefix]) => prefix));
const ISSUED_KEY = anyOf(
  KEY_FORMS.map(([, prefix, rest]) => pattern()`\b(${prefix}${rest})`),
  'g',
);
// Real line ends or escaped ones, as in a service account's JSON.
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,16}PRIVATE KEY-----(?:\s|\\[rn]){0,40}([A-Za-z0-9+/]{40}[\w+/=\s\\]{0,8000})/dg;

const SECRET_NAME =
  /(?:api|access|secret|private|auth|app|license|signing|encryption)[_ -]?key|secret|(?<!(?:page|next|file|doc|node|folder|sync|continuation|cursor|wiki|obj|sheet)_?)token/;
const PASSWORD_NAME = /passw(?:or)?d|passphrase/;
const IS = /["'`*\]]{0,2}[ \t]{0,4}(?::=|=>|[:=]|is:?(?= ))[ \t*]{0,4}["'`]?/;
// Not a call, a member or the start of a longer expression.
const VALUE_END = /(?![\w+/=([-]|\.[\w.])/;
const NAMED_SECRETS: readonly (readonly [kind: string, form: RegExp])[] = [
  ['a secret', pattern('dgi')`(?:${SECRET_NAME}${IS}|\bBearer )([\w+/-][\w+/.-]{14,2000}[\w+/-]={0,2})${VALUE_END}`],
  ['a password', pattern('dgi')`${PASSWORD_NAME}${IS}(\w[\w!@#%^&*+$-]{7,100})${VALUE_END}`],
  ['a password', /:\/\/[\w.%-]{0,64}:([\w!%^&*+.~-]{8,100})@/dg],
];

/** Every text that holds a secret, or the start of one, matches this. */
export const SECRET_CUE = pattern('i')`
  \b${KEY_PREFIX}|PRIVATE KEY-|\bBearer [\w+/-]{4}|:\/\/[\w.%-]{0,64}:[^\s/@]{4}|
  (?:key|secret|token|${PASSWORD_NAME})${IS}[\w+/-][\w!@#%^&*+$/.-]{3}`;

const PLACEHOLDER_WORD =
  /example|sample|dummy|fake|placeholder|your|change.?(?:me|this|it)|replace|redacted|insert|[_-]here|x{4}|\*{3}|\.{3}/i;
const MADE_UP = /12345|abcde|abc123|a1b2c3|(.)\1{5}|test|demo|mock|passw|p@ss|secret|token/i;
// What is left of a secret that a message cut short, and a line from the middle of a private key.
const REMNANT = pattern('dgm')`
  \b${KEY_PREFIX}([\w+/.-]{4,255})…|
  (?:[Kk]ey|KEY|[Ss]ecret|SECRET|[Tt]oken|TOKEN|[Pp]assword|PASSWORD|Bearer)(?:${IS}| )((?=[^\s\d]{0,40}\d)[^\s…]{4,255})…|
  ^[ \t]{0,16}((?=[A-Z0-9+/]{0,40}[a-z])(?=[a-z0-9+/]{0,40}[A-Z])[A-Za-z0-9+/]{64,76})$`;
const REMNANT_CUE = /…|^[ \t]{0,16}[A-Za-z0-9+/]{64}/m;

/** The credentials written out in a text, in order. Placeholders and made-up values are left out. */
export function secretsIn(text: string): Secret[] {
  return candidatesIn(text).filter(({ value }) => !MADE_UP.test(value.slice(0, 64)));
}

/** The text with stars in place of whatever may be a secret. Its length and lines stay as they are. */
export function maskSecrets(text: string): string {
  const remnants = REMNANT_CUE.test(text) ? Array.from(matchesOf(text, REMNANT), capturedSpan) : [];
  let masked = '';
  for (const { start, end } of [...candidatesIn(text), ...remnants].sort((a, b) => a.start - b.start)) {
    masked += text.slice(masked.length, start);
    masked += text.slice(masked.length, end).replace(/\S/g, '*');
  }
  return masked + text.slice(masked.length);
}

function candidatesIn(text: string): Candidate[] {
  if (!SECRET_CUE.test(text)) return [];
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
    .filter(({ value }) => !PLACEHOLDER_WORD.test(value.slice(0, 100)))
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, i, sorted) => start >= (sorted[i - 1]?.end ?? 0));
}

/** Names and words have a number at most at one or two places; a generated value keeps changing between the kinds. */
function looksRandom(value: string): boolean {
  const changes = value.match(/\d[A-Za-z]|[a-z][A-Z]{2}|[!@#%^&*]/g)?.length ?? 0;
  return /\d/.test(value) && /[A-Za-z]/.test(value) && changes >= Math.min(5, Math.max(2, value.length / 12));
}

/** Of the last group that took part. */
function capturedSpan({ indices }: RegExpExecArray): Span {
  const [start = 0, end = 0] = indices?.findLast((group) => group !== undefined) ?? [];
  return { start, end };
}
