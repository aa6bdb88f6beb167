// What a failed request means. Both SDKs throw errors of one shape, so neither is imported here.
import type { Remedy } from '../../../../shared/src/ids.js';
import type { Endpoint } from '../endpoint.js';
import type { Wishes } from './api.js';

export interface Trouble {
  readonly summary: string;
  /** The server's own words. */
  readonly detail?: string;
  /** `passing` may go away by itself; `lasting` would meet every other skill too. */
  readonly kind: 'passing' | 'lasting' | 'this-request';
  readonly remedy: Remedy;
  readonly retryAfterMs?: number;
  /** What the server seems not to have. */
  readonly unsupported?: keyof Wishes;
}

interface ApiError extends Error {
  readonly status?: number;
  readonly headers?: Headers;
  readonly code?: unknown;
  readonly apiMessage?: string | null;
}

const NO_SUCH_SERVER = /^(?:ECONNREFUSED|ENOTFOUND)$|CERT/;
const NAMES_THE_SCHEMA = /response_format|output_config|json_schema|grammar|structured output/i;
const MALFORMED_REQUEST = [400, 422];
const PASSING = [408, 409, 429];

export function troubleFrom(error: unknown, { keyName }: Endpoint): Trouble {
  const { status, headers, code, message, apiMessage } = error as ApiError;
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
  if (code === 'insufficient_quota') return told('says that the quota is used up', 'lasting', 'key');
  const rejected = told('rejected the request', 'this-request', 'model');
  // Local servers reject a schema with all sorts of statuses and words.
  if (MALFORMED_REQUEST.includes(status) || NAMES_THE_SCHEMA.test(detail))
    return { ...rejected, unsupported: /temperature/i.test(detail) ? 'temperature' : 'schema' };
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
