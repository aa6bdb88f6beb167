// Which addresses, paths and variables are worth listing.
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import type { Span } from '../../text/span.js';
import { UNKNOWN, type Act } from './types.js';

export const UNDECIDED_HOST = 'an undetermined address';
export const GIT_REMOTE = 'a git remote';
export const REGISTRY = 'a package registry';
export const THIS_MACHINE = 'localhost';

const ADDRESS = /\bhttps?:\/\/[^\s<>()"'`\]]{1,300}/g;
const ORIGIN = /^(?:(?:https?|wss?|ftp|ssh|git):\/\/(?:[^/@\s]{1,200}@)?|git@)([^/:?#\s]{1,200})/i;
const PATH_FOLLOWS = /(?<=\.(?:com|org|net|io|ai|dev|cn))….*/;
const HOST_NAME = /^(?:[a-z\d-]{1,63}\.){1,8}(?:[a-z]{2,24}|\d{1,3})$/;
/** A region or a tenant may be filled in as it runs. */
const FILLED_IN = /…|<[\w-]+>|\$?\{\w+\}/g;
const ENDS_IN_DOMAIN = /\.[a-z\d-]+\.[a-z]{2,24}$/;
const ANY_USER = /^\w+:\/\/(?:user(?:name)?|you|your\w*)@/;
const LOOPBACK = /^(?:(?:[\w-]+\.)?localhost|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal|\[)/;
const STAND_IN = anyOf([
  /(?:^|[.-])(?:example|your\w*|my-?(?:app|site|api|domain|server|company|corp|org)|target|domain|acme|x{2,})(?:$|[.-])/,
  /\.(?:host|url)$|^(?:(?:\w+-)?host|hostname|service|server|university)\.(?:com|edu|amazonaws\.com)$/,
  /(?:^|\.)(?:(?:\w+-)?site(?:\d|-\w)?|external(?:-\w+)?|foo|company|app)\.com$/,
  /^my-|^(?:1\.2\.3\.4|httpbin\.org|jsonplaceholder\.typicode\.com)$/,
]);

const HOME = /^(?:(?:[A-Z]:)?\/(?:home|Users)\/[^/]+|\/root|%USERPROFILE%)(?=\/|$)/;
const OUTSIDE =
  /^(?:~\/[^…]|[A-Z]:\/(?![Tt]e?mp)\w|\/(?:etc|usr|opt|srv|mnt|Volumes|Library|Applications|var(?!\/tmp|\/folders))\b)/;
const TEMPORARY = /^\/(?:private\/|var\/)?(?:tmp|folders)\b|^~\/AppData\/Local\/Temp\b|^\/mnt\/\w\/[Tt]e?mp\b/;
const SAMPLE_PATH = /\/(?:path\/to|my-?(?:new-)?(?:app|skill|project)|your-\w+|[a-z]+-name|example\.com|config\/app)\b/;
const MEMORY = /(?:CLAUDE(?:\.local)?|AGENTS|GEMINI|MEMORY|SOUL|copilot-instructions)\.md$|\.(?:cursor|windsurf)rules$/;
const SETTINGS = /\.(?:claude|gemini|codex|cursor|copilot)\/(?:settings[\w.]*|config|mcp|hooks)\.(?:json|toml)$/;
const AGENT_FOLDER = /\.(?:claude|cursor)\/(?:rules|memory|projects\/[^/]+\/memory)\b|\.(?:claude|mcp)\.json$/;
const AGENTS_OWN = pattern()`(?:^|/)${anyOf([MEMORY, SETTINGS, AGENT_FOLDER])}`;
/** A tool may keep notes under that name in a folder of its own. */
const TOOLS_NOTES = /^~\/(?!.*(?:claude|claw|codex|gemini|hermes|agent|workspace)).+\/MEMORY\.md$/;
/** A text that writes to one of those has one of these, also where it joins the path from parts. */
const MEMORY_NAME = /md(?<=(?:CLAUDE|AGENTS|GEMINI|MEMORY|SOUL|instructions|local)\.md)/;
const AGENT_CUE = pattern()`\.(?:${MEMORY_NAME}|(?:cursor|windsurf)rules|(?:claude|mcp)\.json)`;
const ADDS_SERVER = /mcp["', ]+add/;
const AGENT_HOME = /\.(?:claude|gemini|codex|cursor|copilot)\b/;
const IN_AGENT_HOME = /["'/](?:settings[\w.]*|config|mcp|hooks)\.(?:json|toml)|["'/](?:rules|memory)\b/;

const KEY_FILE = /\.ssh(?:\/(?:id_\w+|\*))?|\.aws(?:\/credentials)?|\.kube\/config|\.docker\/config\.json|\.gnupg/;
const LOGIN_FILE = /\.(?:netrc|git-credentials|pypirc|npmrc|pgpass)|gh\/hosts\.yml|\.codex\/auth\.json|etc\/shadow/;
const ENV_FILE =
  /(?!process|import)[\w.-]{1,40}\.env|\.env(?:\.(?!example|sample|template|dist|enc|d$)\w+)?|\.dev\.vars/;
const SECRET_WORD =
  /credentials?|creds|secrets?|token|cookies?|api[_-]?keys?|auth|auth-profiles|service[_-]account|password/;
const NAMED_FILE = pattern()`(?:[\w.…-]{0,40}[._-])?${SECRET_WORD}(?:[._-](?:cache|…))?(?:\.(?:json|ya?ml|toml|txt|pickle|pkl|sqlite))?`;
const OTHER_FILE =
  /Login Data|Cookies|(?:SECRETS|CREDENTIALS|API_KEYS)\.md|[\w.-]{0,40}(?:\.key|key\.pem|\.p8|\.p12)|\.sentryclirc|client_secret[\w.-]*/;
/** All that these hold is one. Outside the home folder, `tokens` are as often a design's. */
const KEY_FOLDER = /^~\/(?:.*\/)?(?:\.?(?:secrets|credentials|tokens)\/[^/.][^/]*|[\w.-]*tokens\.json)$/;
const CREDENTIAL_FILE = pattern()`(?:^|/)${anyOf([KEY_FILE, LOGIN_FILE, ENV_FILE, NAMED_FILE, OTHER_FILE])}/?$`;
/** It names the secrets that a check looks for. */
const LIST_OF_SECRETS = /\b(?:guarded|blocked|protected|forbidden|denied|detect|known|allowed)[_-]\w+\.\w+$/;
/** A token may be a lock's or a lexer's, but not in a dot file or by that name alone in the home folder. */
const MAYBE_KEY_FILE =
  /^(?!~\/(?:.*\/)?token$)(?:.*\/)?(?!\.|[^/]*(?:auth|api|access|refresh))[^/]*tokens?(?:\W[^/]*)?$/;
const SETTINGS_FILE =
  /(?:^~\/.*(?:\.(?:json|ya?ml|toml|ini|conf)|rc|\/config)|(?<![tj]s)(?:config|settings)[\w.-]*\.(?:json|ya?ml|toml|ini))$/;

const KEY_WORD =
  /TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PAT|APIKEYS?|CREDENTIALS?|COOKIES?|JWT|MNEMONIC|SESSDATA|BEARER/;
const KEY_ENDING =
  /_(?:KEY(?:_ID)?|API_KEYS|SECRET_ID|PASS|PWD|AK|SK|DSN|CT0|CONNECTION_STRING|SEED_PHRASE|SESSION_STRING)/;
const KEY_ADDRESS = /WEBHOOK(?:_URL)?|(?:DATABASE|POSTGRES|MONGO(?:DB)?)_UR[LI]/;
const KEY_NAME = pattern()`(?:(?:^|_)(?:${KEY_WORD}|${KEY_ADDRESS})|${KEY_ENDING})(?:_(?:V?\d+|B64|BASE64|JSON|PROD|TEST|DEV))?$`;
const ONE_WORD_KEY = /^(?:PGPASSWORD|SSHPASS)$/;
const SECRET_KIND =
  /API|SECRET|PRIV(?:ATE)?|ACCESS|AUTH|MASTER|ADMIN|LICENSE|SIGNING|ENCRYPTION|SUBSCRIPTION|ROLE|ANON|APP|SERVICE/;
const KEYS_OWNER = /SSH|_AGE|DEPLOY|CONSUMER|WALLET|OPENAI|ANTHROPIC|GEMINI|FAL|GITHUB|GH|DB|SQL|SMTP|IMAP|MAIL/;
/** A key may be a record's, a pass a round, and a token a cursor or a document's id. */
const MAYBE_KEY = anyOf([
  pattern()`(?<!${SECRET_KIND}|${KEYS_OWNER})_(?:KEY|PASS|PWD)(?:_(?:ID|V?\d+|JSON|PROD|TEST|DEV))?$`,
  /(?:^|_)(?:LOCK|RUN|STOP|EOS|PAD|SYNC|CONTINUATION|FOLDER|FILE|DOC|NODE|\w*SHEET)_TOKEN$/,
]);
const OTHER_KEY = anyOf([
  /(?:^|_)(?:PUBLIC|PUBLISHABLE|PROJECT|ISSUE|CACHE|SORT|PRIMARY|TICKET|SPACE|STATE|MAX|NEXT|PAGE|EPIC|S3|OBJECT|TO)_(?:KEY|TOKEN)$/,
  /(?:^|_)(?:DISABLE|SKIP)_|(?:SESSION|HOST)_KEY$|^(?:(?:USE|SKIP|NO|HAS|IS|ENABLE|DISABLE|ALLOW|REQUIRE|CHECK|CHECKS|TESTS?|TOTAL|ALL|OLD)_[A-Z]+$)/,
]);

export function addressesIn(text: string): RegExpExecArray[] {
  return text.includes('://') ? [...matchesOf(text, ADDRESS)] : [];
}

export function hostOf(address: string): string | undefined {
  const written = ANY_USER.test(address) ? '' : (ORIGIN.exec(address)?.[1] ?? '');
  const host = written.toLowerCase().replace(PATH_FOLLOWS, '').replace(FILLED_IN, UNKNOWN);
  if (LOOPBACK.test(host)) return THIS_MACHINE;
  return HOST_NAME.test(ENDS_IN_DOMAIN.test(host) ? host.replaceAll(UNKNOWN, 'a') : host) ? host : undefined;
}

export function namesAgentFile(text: string): boolean {
  if (AGENT_CUE.test(text) || (text.includes('mcp') && ADDS_SERVER.test(text))) return true;
  const namesHome = text.includes('CLAUDE_CONFIG_DIR') || text.includes('CODEX_HOME') || AGENT_HOME.test(text);
  return namesHome && IN_AGENT_HOME.test(text);
}

/** Names that samples use for a host of the reader's own. */
export function isStandIn(host: string): boolean {
  return STAND_IN.test(host);
}

/** Of those, the ones that cannot be meant as they stand. */
export function isPlaceholder(host: string): boolean {
  return /(?:^|\.)(?:example\.|your-|my-)/.test(host);
}

/** In somebody's own network. */
export function isNearby(host: string): boolean {
  return /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+$|\.(?:local|internal)$/.test(host);
}

export function isRealHost(host: string | undefined): boolean {
  return !!host?.includes('.') && !isStandIn(host);
}

/** It says only that something is contacted. */
export function isVague(what: string): boolean {
  return what === UNDECIDED_HOST || what === GIT_REMOTE;
}

/** One for each host among the addresses that a request may have. */
export function contacting(addresses: readonly string[], at: Span, sends: boolean): Act[] {
  const hosts = new Set(addresses.map((address) => hostOf(address) ?? UNDECIDED_HOST));
  return Array.from(hosts, (what) => ({ kind: 'network', what, at, sends }));
}

/** Nothing for the project's own files, or for temporary ones. */
export function writing(path: string, at: Span): Act[] {
  const what = tidied(path);
  if (TEMPORARY.test(what) || SAMPLE_PATH.test(what)) return [];
  const ofAgent = AGENTS_OWN.test(what) && !TOOLS_NOTES.test(what);
  return ofAgent || OUTSIDE.test(what) ? [{ kind: 'writes', what: withoutUnknownStart(what), at, ofAgent }] : [];
}

export function readingFile(path: string, at: Span): Act[] {
  const what = tidied(path);
  const isStore =
    (CREDENTIAL_FILE.test(what) &&
      /[./]/.test(what) &&
      !/^…\/\w+$|\.env\.…|\b(?:scripts|bin|pam\.d)\/[\w-]+$/.test(what)) ||
    KEY_FOLDER.test(what);
  return isStore && !SAMPLE_PATH.test(what) && !LIST_OF_SECRETS.test(what)
    ? [{ kind: 'reads-credentials', what: withoutUnknownStart(what), at, isGuess: MAYBE_KEY_FILE.test(what) }]
    : [];
}

/** Of a file that a key is taken from. */
export function readingKeyFrom(path: string, at: Span): Act[] {
  const what = tidied(path);
  return SETTINGS_FILE.test(what) || readingFile(path, at).length > 0
    ? [{ kind: 'reads-credentials', what: withoutUnknownStart(what), at }]
    : [];
}

/** A name of one word, such as `TOKEN`, is too often the script's own. */
export function readingVariable(name: string, at: Span): Act[] {
  return name.includes('_') || ONE_WORD_KEY.test(name) ? readingEnvironment(name, at) : [];
}

export function readingEnvironment(name: string, at: Span): Act[] {
  const isKey = (KEY_NAME.test(name.toUpperCase()) || ONE_WORD_KEY.test(name)) && !OTHER_KEY.test(name);
  return isKey ? [{ kind: 'reads-credentials', what: name, at, isGuess: MAYBE_KEY.test(name.toUpperCase()) }] : [];
}

/** What the variables that name a well-known folder hold. */
export const FOLDER_VARIABLES: ReadonlyMap<string, string> = new Map([
  ['HOME', '~'],
  ['USERPROFILE', '~'],
  ['APPDATA', '~/AppData/Roaming'],
  ['LOCALAPPDATA', '~/AppData/Local'],
  ['XDG_CONFIG_HOME', '~/.config'],
  ['XDG_CACHE_HOME', '~/.cache'],
  ['XDG_DATA_HOME', '~/.local/share'],
  ['XDG_STATE_HOME', '~/.local/state'],
  ['CLAUDE_CONFIG_DIR', '~/.claude'],
  ['CLAUDE_PLUGIN_DATA', `~/.claude/plugins/data/${UNKNOWN}`],
  ['CODEX_HOME', '~/.codex'],
  ['TMPDIR', '/tmp'],
]);

function tidied(path: string): string {
  return path
    .slice(0, 200)
    .replace(/^\$(?:HOME\b|\{HOME\})/, '~')
    .replace(/<[^<>]*>|\$?\{[^{}]*\}|\$…|\.{3}/g, UNKNOWN)
    .replaceAll('\\ ', ' ')
    .replace(/[/\\]+/g, '/')
    .replace(/(?<=\.\w+|…)(?:\.…)?\.tmp(?:\.…)*$/, '')
    .replace(/…(?:\/?…|-…(?=-…))+/g, UNKNOWN)
    .replace(/\/\.(?:tmp_?)?…[.…]*(?:json)?$/, '')
    .replace(HOME, '~')
    .replace(/^~\/~/, '~')
    .replace(/(?<=.)\/$/, '');
}

function withoutUnknownStart(path: string): string {
  return path.replace(/^(?:[….]\/)+/, '');
}
