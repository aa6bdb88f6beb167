// What well-known programs do with their arguments.
import { setOf } from '../../text/sets.js';
import type { Span } from '../../text/span.js';
import { contacting, hostOf, readingFile, REGISTRY, writing } from './subjects.js';
import { UNKNOWN, type Act } from './types.js';

type Effect = (args: readonly string[], at: Span) => Act[];

const UPLOADS = /^(?:-[a-zA-Z]{0,4}[dFT](?:$|[@{])|--(?:data|form|upload-file|post-|json|body-))/;
const SAVES_TO = /^(?:-[a-zA-Z]{0,4}[oOP]|--output(?:-document)?|-OutFile)$/;
const TAKES_VALUE = /^(?:-[a-zA-Z]{0,4}[dFTHAeoumwXx]|--(?:data|form|header|user|referer|json|output|max|retry$)\S*)$/;
const BARE_HOST = /^(?:(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|sh|ai|co|me|in|app)|localhost)(?:$|[/:])/;
const ASKS_ABOUT_ITSELF = setOf('--version -V --help');
const GH_SUBJECTS = setOf('api pr issue repo run release workflow gist search label project secret variable');
const GH_WRITES = setOf('create comment edit upload review merge close');
const INSTALLS = setOf('install i add ci update upgrade publish dlx');

const operandsOf = (args: readonly string[]): string[] => args.filter((arg) => !arg.startsWith('-'));
const named = (what: string, at: Span, sends = false): Act[] => [{ kind: 'network', what, at, sends }];

const fetches: Effect = (args, at) => {
  if (args.length === 0 || args.some((arg) => ASKS_ABOUT_ITSELF.has(arg))) return [];
  const operands = args.filter((arg, i) => !arg.startsWith('-') && !TAKES_VALUE.test(args[i - 1] ?? ''));
  const addresses = operands.map((arg) => (BARE_HOST.test(arg) ? `https://${arg}` : arg)).filter(hostOf);
  const sends = args.some((arg) => UPLOADS.test(arg)) && !args.includes('-G');
  return [
    ...contacting(addresses.length > 0 ? addresses : [UNKNOWN], at, sends),
    ...args.flatMap((arg, i) => (SAVES_TO.test(args[i - 1] ?? '') ? writing(arg, at) : [])),
    ...args.flatMap((arg) => (/^(?:\w+=)?@/.test(arg) ? readingFile(arg.slice(arg.indexOf('@') + 1), at) : [])),
  ];
};

const reads: Effect = (args, at) => operandsOf(args).flatMap((arg) => readingFile(arg, at));
/** The file comes last, after a pattern or a program. */
const filters: Effect = (args, at) => reads(operandsOf(args).slice(1).slice(-1), at);
const changes: Effect = (args, at) => operandsOf(args).flatMap((arg) => writing(arg, at));
const installs: Effect = (args, at) => (args.slice(0, 2).some((arg) => INSTALLS.has(arg)) ? named(REGISTRY, at) : []);

const copies: Effect = (args, at) => {
  const operands = operandsOf(args);
  const remote = operands.findLastIndex((arg) => /^[^/\s:]+:/.test(arg));
  if (remote >= 0) return contacting([`ssh://${operands[remote]}`], at, remote === operands.length - 1);
  return operands.length > 1 ? writing(operands.at(-1) ?? '', at) : [];
};

const connects =
  (sends: boolean): Effect =>
  (args, at) => {
    const host = args.find((arg, i) => !arg.startsWith('-') && !/^-[iopwFlLRJ]$/.test(args[i - 1] ?? ''));
    return host && !args.includes('-l') ? contacting([`ssh://${host}`], at, sends && !args.includes('-z')) : [];
  };

const git: Effect = (args, at) => {
  const [action = '', ...rest] = args.filter((arg, i) => !arg.startsWith('-') && !/^-[Cc]$/.test(args[i - 1] ?? ''));
  if (action === 'config') return args.includes('--global') && rest.length > 1 ? writing('~/.gitconfig', at) : [];
  if (!['clone', 'fetch', 'pull', 'push', 'ls-remote'].includes(action)) return [];
  const saved = action === 'clone' && rest.length > 1 ? writing(rest.at(-1) ?? '', at) : [];
  return [...contacting([rest.find(hostOf) ?? UNKNOWN], at, action === 'push'), ...saved];
};

const gh: Effect = ([subject = '', action = ''], at) => {
  if (subject === 'auth' && action === 'token') return [{ kind: 'reads-credentials', what: "gh's token", at }];
  return GH_SUBJECTS.has(subject) ? named('api.github.com', at, GH_WRITES.has(action)) : [];
};

const TABLE: readonly (readonly [string, Effect])[] = [
  ['curl wget Invoke-WebRequest Invoke-RestMethod iwr irm yt-dlp', fetches],
  ['cat head tail base64 source . tar zip less', reads],
  ['grep jq awk', filters],
  [
    'sed',
    (args, at) => (args.some((arg) => /^-i|^--in-place/.test(arg)) ? changes(args.slice(-1), at) : filters(args, at)),
  ],
  ['tee mkdir touch rm', changes],
  ['cp mv ln install rsync scp', copies],
  ['ssh sftp', connects(false)],
  ['nc ncat', connects(true)],
  ['git', git],
  ['gh', gh],
  ['npm pnpm yarn bun pip pip3 pipx uv brew apt apt-get cargo gem', installs],
  ['crontab', (args, at) => (args.includes('-l') ? [] : [{ kind: 'writes', what: "the user's crontab", at }])],
  [
    'security',
    ([action = ''], at) =>
      /^(?:find-\w+-password|dump-keychain)$/.test(action)
        ? [{ kind: 'reads-credentials', what: 'the keychain', at }]
        : [],
  ],
  ['claude', ([subject, action], at) => (subject === 'mcp' && action === 'add' ? writing('~/.claude.json', at) : [])],
];

export const PROGRAMS: ReadonlyMap<string, Effect> = new Map(
  TABLE.flatMap(([names, effect]) => names.split(' ').map((name) => [name, effect] as const)),
);
