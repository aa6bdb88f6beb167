// What well-known programs do with their arguments.
import { setOf } from '../../text/sets.js';
import type { Span } from '../../text/span.js';
import { GOES_ONLINE, KEYCHAIN, SERVICE_PROGRAMS, STAYS_LOCAL, TAKES_ANY_WORD } from './remotes.js';
import { contacting, GIT_REMOTE, hostOf, readingEnvironment, REGISTRY, writing } from './subjects.js';
import {
  connects,
  copies,
  credential,
  fetches,
  isIdle,
  named,
  operandsOf,
  probes,
  queries,
  reads,
  valuesAfter,
  type Effect,
} from './transfers.js';
import { UNKNOWN, type Act } from './types.js';

const GH_SUBJECTS = setOf(
  'api pr issue repo run release workflow gist search label project secret variable ruleset cache org status …',
);
const CHANGES_CHECKOUT = setOf('pull reset checkout merge rebase commit init');
const GH_WRITES = setOf('create comment edit upload review merge close set');
const SAMPLE_REPOSITORY = /\.com[:/](?:user(?:name)?|your[\w-]*|owner|org)\//i;
const IMAGE = /^(?!github\.com)[a-z][\w.-]*\.(?:io|com|dev)\/\w/;
const INSTALLS = setOf('install i add ci update upgrade publish view outdated audit sync download fetch');

const CHANGES_CLOUD = 'plan apply destroy import query';

const written = (what: string, at: Span): Act[] => [{ kind: 'writes', what, at }];
/** The file comes last, after a pattern or a program. */
const filters: Effect = (args, at) => reads(operandsOf(args).slice(1).slice(-1), at);
const changes: Effect = (args, at) => operandsOf(args).flatMap((arg) => writing(arg, at));

const writesAfter =
  (option: RegExp): Effect =>
  (args, at) =>
    valuesAfter(args, option).flatMap((path) => writing(path, at));
/** For a program that does one thing for the subcommands or options that match. */
const when =
  (words: RegExp, effect: Effect): Effect =>
  (args, at) =>
    words.test(args.slice(0, 6).join(' ')) ? effect(args, at) : [];
const opensPage: Effect = (args, at) =>
  contacting(
    args.filter((arg, i) => hostOf(arg) ?? (args[i - 1] === 'open' && /^[…<]/.test(arg))),
    at,
    false,
  );

const git: Effect = (args, at) => {
  const [action = '', ...rest] = args.filter((arg, i) => !arg.startsWith('-') && !/^-[Cc]$/.test(args[i - 1] ?? ''));
  if (action === 'config') return args.includes('--global') && rest.length > 1 ? writing('~/.gitconfig', at) : [];
  if (action === 'credential' && rest[0] === 'fill') return credential("git's credentials", at);
  const saved = CHANGES_CHECKOUT.has(action)
    ? writesAfter(/^-C$/)(args.slice(0, 2), at)
    : writing((action === 'clone' && rest.slice(1).at(-1)) || '', at);
  if (!['clone', 'fetch', 'pull', 'push', 'ls-remote'].includes(action)) return saved;
  const address = rest.find((arg) => hostOf(arg) && !SAMPLE_REPOSITORY.test(arg));
  return [...named(address ? (hostOf(address) ?? GIT_REMOTE) : GIT_REMOTE, at, action === 'push'), ...saved];
};

const gh: Effect = (args, at) => {
  const [subject = '', action = ''] = args.filter(
    (arg, i) => !arg.startsWith('-') && !/^(?:-R|--repo)$/.test(args[i - 1] ?? ''),
  );
  if (subject === 'auth' && action === 'token') return credential("gh's token", at);
  return GH_SUBJECTS.has(subject) ? named('api.github.com', at, GH_WRITES.has(action)) : [];
};

const claude: Effect = (args, at) => {
  if (args[0] === 'mcp' && args[1] === 'add')
    return writing(valuesAfter(args, /^(?:-s|--scope)$/)[0] === 'project' ? '.mcp.json' : '~/.claude.json', at);
  return args.includes('-p') || args.includes('--print') ? named("Claude Code's model", at) : [];
};

const docker: Effect = (args, at) => {
  const images = args.filter((arg) => IMAGE.test(arg)).map((image) => `https://${image}`);
  if (images.length > 0 && /^(?:run|pull|push)$/.test(args[0] ?? '')) return contacting(images, at, args[0] === 'push');
  return args.slice(0, 2).some((arg) => /^(?:pull|push|login)$/.test(arg)) ? named('a container registry', at) : [];
};

/** With a version or `--yes` it is fetched for sure. Otherwise it may be the project's own copy. */
const runsPackage =
  (isFetched: boolean): Effect =>
  (args, at) => {
    if (/^(?:$|--no$|--no-install)/.test(args[0] ?? '')) return [];
    const index = args.findIndex((arg, i) => !arg.startsWith('-') && !/^--(?:with|python)$/.test(args[i - 1] ?? ''));
    const [, name, version] = /^((?:@[\w.-]+\/)?[a-z][\w.-]*)(?:\[.*\])?((?:@|==).+)?$/.exec(args[index] ?? '') ?? [];
    const isSure = isFetched || version !== undefined || args.slice(0, index).some((arg) => /^(?:-y|--yes)$/.test(arg));
    const itsOwn = name ? PROGRAMS.get(name)?.(args.slice(index + 1), at) : undefined;
    const fetched = isSure ? named(name ? `${REGISTRY}, to run ${name}` : REGISTRY, at) : [];
    return [...fetched, ...(itsOwn ?? [])];
  };

const installs: Effect = (args, at) => {
  const [action = '', ...rest] = args;
  if (action === 'dlx' || action === 'create') {
    const starter = rest.map((arg) => (action === 'create' ? arg.replace(/^[a-z]/, 'create-$&') : arg));
    if (action === 'dlx' || rest.some((arg) => arg.includes('@'))) return runsPackage(true)(starter, at);
  }
  // What follows `run` is the project's own, whatever it is called.
  if (action === 'run' || !args.slice(0, 3).some((arg) => INSTALLS.has(arg)) || isIdle(args) || action === '-s')
    return [];
  return [...named(REGISTRY, at), ...writesAfter(/^--(?:prefix|target)$/)(args, at)];
};

export const python: Effect = ([option, module = '', ...args], at) =>
  option === '-m' ? (PROGRAMS.get(module.replace('_', '-'))?.(args, at) ?? []) : [];

function reaches(what: string, subcommands: string | undefined): Effect {
  const known = subcommands && setOf(subcommands);
  return (args, at) => {
    const isRemote = known
      ? args[0] === UNKNOWN || args.slice(0, 6).some((arg) => known.has(arg))
      : !STAYS_LOCAL.test(args[0] ?? '');
    const logins = valuesAfter(args, /^--kubeconfig$/).flatMap((path) =>
      path.startsWith('~/') ? credential(path, at) : [],
    );
    return isRemote && !isIdle(args) ? [...named(what, at), ...logins] : [];
  };
}

const TABLE: readonly (readonly [string, Effect])[] = [
  ['curl curl.exe wget Invoke-WebRequest Invoke-RestMethod iwr irm yt-dlp youtube-dl aria2c gallery-dl', fetches],
  ['agent-browser playwright-cli lighthouse lynx w3m websocat', opensPage],
  ['cat head tail base64 source . zip less', reads],
  [
    'tar',
    (args, at) => [
      ...reads(args, at),
      ...when(/^-?\w*x/, writesAfter(/^-C$/))(args, at),
      ...writesAfter(/^-?[a-z]?c[a-z]{0,3}f$/)(args, at),
    ],
  ],
  ['grep jq yq awk', filters],
  [
    'sed',
    (args, at) => (args.some((arg) => /^-i|^--in-place/.test(arg)) ? changes(args.slice(-1), at) : filters(args, at)),
  ],
  ['tee mkdir touch rm rmdir trash venv', changes],
  [
    'find',
    (args, at) =>
      args.includes('-delete')
        ? changes(
            args.slice(
              0,
              args.findIndex((arg) => arg.startsWith('-')),
            ),
            at,
          )
        : [],
  ],
  ['dd', (args, at) => args.flatMap((arg) => (arg.startsWith('of=') ? writing(arg.slice(3), at) : []))],
  [
    'terraform tofu',
    (args, at) =>
      operandsOf(args)[0] === 'init' ? named(REGISTRY, at) : reaches('a cloud provider', CHANGES_CLOUD)(args, at),
  ],
  ['gpg', writesAfter(/^(?:-o|--output)$/)],
  ['unzip', writesAfter(/^-d$/)],
  ['ssh-keygen', when(/-t /, writesAfter(/^-f$/))],
  ['cp mv ln install', copies(false)],
  ['rsync scp', copies(true)],
  ['ssh sftp ssh-copy-id autossh mosh telnet ftp', connects(false)],
  ['nc ncat', when(/^(?!.*-\w*[lU])/, connects(true))],
  ['ping ping6 traceroute mtr dig nslookup nmap ssh-keyscan', probes],
  ['whois', (args, at) => (isIdle(args) ? [] : probes([UNKNOWN, ...valuesAfter(args, /^-h$/)], at))],
  ['openssl', (args, at) => probes(valuesAfter(args, /^-connect$/), at)],
  ['psql pg_dump mysql mysqldump mongosh redis-cli', queries],
  ['git', git],
  ['gh', gh],
  ['docker podman', docker],
  ['npm pnpm yarn bun pip pip3 pipx uv poetry pipenv pdm conda mamba cargo gem go composer', installs],
  ['brew apt apt-get apk dnf yum winget choco', installs],
  ['npx bunx', runsPackage(false)],
  ['uvx', runsPackage(true)],
  ['python python3', python],
  ['crontab', when(/^(?!.*-l)/, (_, at) => written("the user's crontab", at))],
  ['defaults', when(/^(?:write|delete) /, (_, at) => written("macOS's preferences", at))],
  [
    'security',
    (args, at) => [
      ...when(/^(?:find-\w+-password|dump-keychain)/, () => credential(KEYCHAIN, at))(args, at),
      ...when(/^(?:add|delete)-\w+-password/, () => written(KEYCHAIN, at))(args, at),
    ],
  ],
  ['secret-tool keyring', when(/^(?:lookup|get) /, (_, at) => credential(KEYCHAIN, at))],
  [
    'op bw pass gopass',
    when(/^(?:read|get|show|inject|run|item get) /, (_, at) => credential('a password manager', at)),
  ],
  ['sops', when(/(?:^| )(?:-d|--decrypt|decrypt|exec-env) /, (_, at) => credential('secrets that sops decrypts', at))],
  ['printenv', ([name = ''], at) => readingEnvironment(name, at)],
  ['claude', claude],
  ['gemini', when(/(?:^| )(?:-p|--prompt) /, (_, at) => named("Gemini CLI's model", at))],
  ...SERVICE_PROGRAMS.map(([names, what, subcommands]) => [names, reaches(what, subcommands)] as const),
];

/** What an installed program does that is not in the table, as far as its subcommand tells. */
export function byItsSubcommand(program: string, args: readonly string[], at: Span): Act[] {
  const [first = '', second = ''] = args;
  const isOnline =
    (/^[a-z]+$/.test(first) && args.includes('--api-key')) ||
    GOES_ONLINE.has(first.replace(/^login-.*/, 'login')) ||
    (/^[a-z]+$/.test(first) && (GOES_ONLINE.has(second) || second === 'send'));
  return isOnline && /^(?!my)[a-z][a-z\d-]{1,30}$/.test(program) && !TAKES_ANY_WORD.has(program)
    ? named(`the service behind ${program}`, at)
    : [];
}

export const PROGRAMS: ReadonlyMap<string, Effect> = new Map(
  TABLE.flatMap(([names, effect]) => names.split(' ').map((name) => [name, effect] as const)),
);
