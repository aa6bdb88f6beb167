// The programs whose arguments name another machine: which one, and what goes there.
import { setOf } from '../../text/sets.js';
import type { Span } from '../../text/span.js';
import { BROWSER_COOKIES } from './remotes.js';
import { contacting, hostOf, readingFile, writing } from './subjects.js';
import { UNKNOWN, type Act } from './types.js';

export type Effect = (args: readonly string[], at: Span) => Act[];

const UPLOADS = /^(?:-(?!X)[a-zA-Z]{0,4}[dFT](?:$|[@{])|--(?:data|form|upload-file|post-|json|body-))/;
const SAVES_TO = /^(?:-[a-zA-Z]{0,4}[oOP]|--output(?:-document)?|-OutFile)$/;
const TAKES_VALUE =
  /^(?:-(?!X\w)[a-zA-Z]{0,4}[dFTHAeoumwXx]|--(?:data|form|header|user|referer|json|output|max|retry$)\S*)$/;
const BARE_HOST = /^(?:(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|sh|ai|co|me|in|app)|localhost)(?:$|[/:])/;
const ASKS_ABOUT_ITSELF = setOf('--version -V --help');
const SSH_VALUE = /^-[bcDEeFiJLlmOopRSWw]$/;

/** It is only named, or asked about itself. */
export const isIdle = (args: readonly string[]): boolean =>
  args.length === 0 || args.some((arg) => ASKS_ABOUT_ITSELF.has(arg));
export const operandsOf = (args: readonly string[]): string[] => args.filter((arg) => !arg.startsWith('-'));
export const named = (what: string, at: Span, sends = false): Act[] => [{ kind: 'network', what, at, sends }];
export const credential = (what: string, at: Span): Act[] => [{ kind: 'reads-credentials', what, at }];
export const valuesAfter = (args: readonly string[], option: RegExp): string[] =>
  args.filter((_, i) => option.test(args[i - 1] ?? ''));

export const fetches: Effect = (args, at) => {
  if (isIdle(args)) return [];
  const operands = args.filter((arg, i) => !arg.startsWith('-') && !TAKES_VALUE.test(args[i - 1] ?? ''));
  const addresses = operands.map((arg) => (BARE_HOST.test(arg) ? `https://${arg}` : arg)).filter(hostOf);
  const sends = args.some((arg) => UPLOADS.test(arg)) && !args.includes('-G');
  return [
    ...contacting(addresses.length > 0 ? addresses : [UNKNOWN], at, sends),
    ...valuesAfter(args, SAVES_TO).flatMap((path) => writing(path, at)),
    ...valuesAfter(args, /^(?:-b|--cookies?|--load-cookies)$/).flatMap((path) => readingFile(path, at)),
    ...(args.includes('--cookies-from-browser') ? credential(BROWSER_COOKIES, at) : []),
    ...args.flatMap((arg) => (/^(?:\w+=)?@/.test(arg) ? readingFile(arg.slice(arg.indexOf('@') + 1), at) : [])),
  ];
};

export const reads: Effect = (args, at) => operandsOf(args).flatMap((arg) => readingFile(arg, at));

export const copies =
  (mayBeRemote: boolean): Effect =>
  (args, at) => {
    const operands = args.filter(
      (arg, i) => !arg.startsWith('-') && !/^(?:-[eioP]|--exclude)$/.test(args[i - 1] ?? ''),
    );
    const remote = operands.findLastIndex((arg) => /^[^/\s:]{2,}:|^…:/.test(arg));
    if (mayBeRemote && remote >= 0)
      return [...contacting([`ssh://${operands[remote]}`], at, remote === operands.length - 1), ...usesKey(args, at)];
    return operands.length > 1 ? [...reads(operands.slice(0, -1), at), ...writing(operands.at(-1) ?? '', at)] : [];
  };

const usesKey: Effect = (args, at) =>
  valuesAfter(args, /^-i$/)
    .filter((path) => !path.endsWith('.pub'))
    .flatMap((path) =>
      path === UNKNOWN
        ? credential('an SSH key', at)
        : path.startsWith('~/')
          ? credential(path, at)
          : readingFile(path, at),
    );

export const connects =
  (sends: boolean): Effect =>
  (args, at) => {
    const host = args.find((arg, i) => !arg.startsWith('-') && !SSH_VALUE.test(args[i - 1] ?? ''));
    return host
      ? [...contacting([`ssh://${host}`], at, sends && !args.some((arg) => /^-\w*z/.test(arg))), ...usesKey(args, at)]
      : [];
  };

/** Asks a machine, or asks about one. */
export const probes: Effect = (args, at) => {
  const operands = args.filter((arg) => !/^(?:[-+]|\d+$|[A-Z]{1,5}$)/.test(arg));
  return contacting(
    operands.slice(-1).map((host) => `ssh://${host.replace('@', '')}`),
    at,
    false,
  );
};

export const queries: Effect = (args, at) => {
  const [host] = valuesAfter(args, /^(?:-h|--host)$/);
  if (isIdle(args)) return [];
  return host && hostOf(`ssh://${host}`) ? contacting([`ssh://${host}`], at, false) : named('a database server', at);
};
