// What a failed request means. Both SDKs throw errors of one shape, so neither is imported here.
import type { Remedy } from '../../../../shared/src/ids.js';
import type { Endpoint } from '../endpoint.js';
import type { Wishes } from './api.js';
import { PROVIDERS } from '../../../../shared/src/protocol.js';

export interface Trouble {
  readonly summary: string;
  /** The server's own words. */
  readonly detail?: string;
  /** `passing` may go away by itself; `lasting` would meet every other skill too. */
  readonly kind: 'passing' | 'lasting' | 'this-request';
  readonly remedy: Remedy;
  readonly retryAfterMs?: number;
  /** What the server seems not to have. */
  readonly unsupported?: Exclude<keyof Wishes, 'moreRoom'>;
}

interface ApiError extends Error {
  readonly status?: number;
  readonly headers?: Headers;
  readonly code?: unknown;
  readonly errorCode?: unknown;
  readonly apiMessage?: string | null;
}

const NO_SUCH_SERVER = /^(?:ECONNREFUSED|ENOTFOUND)$|CERT/;
const NAMES_THE_SCHEMA = /response_format|output_config|output_format|schema|grammar|structured output/i;
const TOO_LONG =
  /context[ _](?:length|size|window)|too (?:long|large|many tokens)|maximum (?:context|number of tokens)/i;
const UNKNOWN_FIELD = /(?:unknown|unrecognized|unexpected|unsupported|extra) (?:field|key|input|param|request arg)/i;
const NO_CREDIT = /usage limit|spend limit|credit balance/i;
const QUOTA_CODES: readonly unknown[] = ['insufficient_quota', 'enforced_spend_limit_reached'];
const MALFORMED_REQUEST = [400, 422];
const PASSING = [408, 409, 429];

export function troubleFrom(error: unknown, { keyName, provider, baseUrl }: Endpoint): Trouble {
  const { status, headers, code, errorCode, message, apiMessage } = error as ApiError;
  if (status === undefined) {
    const cause = codeOf(error);
    return NO_SUCH_SERVER.test(cause ?? '')
      ? { summary: 'could not be reached', detail: cause, kind: 'lasting', remedy: 'settings' }
      : { summary: 'gave no answer', detail: cause ?? message, kind: 'passing', remedy: 'again' };
  }
  const detail = apiMessage ?? message.replace(`${status} `, '');
  const told = (what: string, kind: Trouble['kind'], remedy: Remedy): Trouble => ({
    summary: `${what} (${status})`,
    detail,
    kind,
    remedy,
  });
  if (status === 401) return told(`did not accept ${keyName}`, 'lasting', 'key');
  if (status === 404) return told('has no such model or path', 'lasting', 'model');
  if (status < 400) return { ...told('redirects, which is not followed', 'lasting', 'settings'), detail: undefined };
  const isSpent =
    status === 402 || QUOTA_CODES.some((each) => [code, errorCode].includes(each) || detail.includes(String(each)));
  if (isSpent || (status === 400 && NO_CREDIT.test(detail)))
    return told('says that the quota is used up', 'lasting', 'key');
  const isMalformed = MALFORMED_REQUEST.includes(status);
  if (
    status === 413 ||
    (status !== 429 && !NAMES_THE_SCHEMA.test(detail) && TOO_LONG.test(`${String(code)} ${detail}`))
  )
    return told("has no room for the request in the model's context", 'this-request', 'model');
  const rejected = told('rejected the request', 'this-request', 'model');
  if (isMalformed && /temperature/i.test(detail)) return { ...rejected, unsupported: 'temperature' };
  // Local servers reject a schema with all sorts of words.
  const isOtherServer = provider === 'openai' && baseUrl !== PROVIDERS.openai.url;
  if (NAMES_THE_SCHEMA.test(detail) || (isMalformed && (isOtherServer || UNKNOWN_FIELD.test(detail))))
    return { ...rejected, unsupported: 'schema' };
  if (status < 500 && !PASSING.includes(status)) return rejected;
  return {
    ...told(status === 429 ? 'is limiting the rate' : 'failed', 'passing', 'again'),
    retryAfterMs: retryAfter(headers),
  };
}

/** The system's code lies a few causes deep. */
function codeOf(error: unknown): string | undefined {
  const { code, cause } = (error ?? {}) as NodeJS.ErrnoException;
  return typeof code === 'string' ? code : cause ? codeOf(cause) : undefined;
}

function retryAfter(headers: Headers | undefined): number | undefined {
  const [milliseconds, after] = ['retry-after-ms', 'retry-after'].map((name) => headers?.get(name) ?? 'absent');
  const readings = [Number(milliseconds), Number(after) * 1000, Date.parse(after ?? '') - Date.now()];
  return readings.find((reading) => Number.isFinite(reading));
}
