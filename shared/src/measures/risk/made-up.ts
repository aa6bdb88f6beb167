// Tells a value that somebody typed for show from one that was generated.
import { includesAny } from '../../text/pattern.js';
import { slice, type Span } from '../../text/span.js';

const PLACEHOLDERS = [
  ...'example sample dummy fake placeholder your replace redacted insert _here -here xxxx *** ...'.split(' '),
  ...'changeme change_me change-me changethis change_this change-this changeit'.split(' '),
];
const TYPED = ['12345', 'abcde', 'abc123', 'a1b2c3', 'qwert', 'test', 'demo', 'mock', 'p@ss', 'token'];
/** Also with digits and signs for letters. */
const STOCK_WORDS = 'passw secret hunter letmein welcome secure strong deadbeef cafebabe feedface notreal'.split(' ');
const LETTER_FOR: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  $: 's',
  '@': 'a',
};
const STOCK_USERS = new Set(['user', 'username', 'myuser', 'dbuser', 'login', 'name', 'foo']);
/** In the claims of a sample token, or of one that is made to be published. */
const STOCK_CLAIMS = ['example', '1234567890', 'john doe', 'demo', '"anon"'];
const SHORTEST_SIGNATURE = 40;

export function isPlaceholder(value: string): boolean {
  return includesAny(value.slice(0, 100), PLACEHOLDERS);
}

/** Names and words have a number at most at one or two places; a generated value keeps changing between the kinds. */
export function looksRandom(value: string): boolean {
  return /\d/.test(value) && /[A-Za-z]/.test(value) && changesIn(value) >= Math.min(5, Math.max(2, value.length / 12));
}

/** What stands at a span has the form of a secret, but opens nothing. */
export function isMadeUp(text: string, at: Span): boolean {
  const value = slice(text, at);
  if (value.startsWith('eyJ') && value.includes('.')) return isSampleWebToken(value);
  if (/^(?:\.{3}|…)/.test(text.slice(at.end, at.end + 3))) return true;
  if (value.startsWith('sk-') && changesIn(value) < 2) return true;
  const [, user] = /\/\/([\w.%-]*):$/.exec(text.slice(Math.max(0, at.start - 70), at.start)) ?? [];
  if (user === undefined) return isTyped(value) || isTypedInBase64(value);
  const password = value.replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  // A host without a domain is a placeholder, or the reader's own machine.
  const hasDomain = /^@(?!127\.)[\w-]{1,63}\.\w/.test(text.slice(at.end, at.end + 70));
  return !hasDomain || STOCK_USERS.has(user.toLowerCase()) || isTyped(password) || !looksRandom(password);
}

function changesIn(value: string): number {
  return value.match(/\d[A-Za-z]|[a-z][A-Z]{2}|[!@#%^&*]/g)?.length ?? 0;
}

function isTyped(value: string): boolean {
  const start = value.slice(0, 64).toLowerCase();
  const letters = start.replace(/[^a-z]/g, (sign) => LETTER_FOR[sign] ?? '');
  return /(.)\1{5}/.test(start) || includesAny(start, TYPED) || includesAny(letters, STOCK_WORDS);
}

/** As in the sample of a Kubernetes secret. */
function isTypedInBase64(value: string): boolean {
  try {
    const decoded = atob(value);
    return /^[ -~]+$/.test(decoded) && (isTyped(decoded) || isPlaceholder(decoded));
  } catch {
    return false;
  }
}

function isSampleWebToken(token: string): boolean {
  const [, claims = '', signature = ''] = token.split('.');
  if (signature.length < SHORTEST_SIGNATURE || isTyped(signature)) return true;
  try {
    return includesAny(atob(claims.replaceAll('-', '+').replaceAll('_', '/')), STOCK_CLAIMS);
  } catch {
    return true;
  }
}
