// What a call in Python, JavaScript or TypeScript does, by its name and its arguments.
import { recent } from '../../text/memo.js';
import { anyOf, matchesOf, pattern } from '../../text/pattern.js';
import { slice, type Span } from '../../text/span.js';
import { argumentsAt, type Code, type Language } from './code-text.js';
import { yieldsKey } from './keys.js';
import { contacting, hostOf, readingFile, readingKeyFrom, readingVariable, writing } from './subjects.js';
import { UNKNOWN, type Act } from './types.js';

export interface Call {
  readonly name: string;
  readonly at: Span;
  readonly args: readonly Span[];
  /** The values of an argument; of the receiver for -1. */
  readonly values: (index: number) => string[];
  /** The arguments as written. */
  readonly written: string;
}

const VERB = /get|post|put|patch|delete|head|request|stream/;
const REQUEST = anyOf([
  pattern()`^(?:_?requests|httpx|aiohttp|axios|https?|got|ky|undici)\.${VERB}$`,
  /(?:^|\.)(?:urlopen|urlretrieve|HTTPS?Connection|WebSocket|JsonRpcProvider|create_connection)$|^(?:fetch|axios)$/,
  /(?:^|\.)(?:SMTP|IMAP4|POP3|FTP)(?:_SSL|_TLS)?$|^(?:websockets\.connect|feedparser\.parse|(?:net|tls)\.connect)$/,
  /^socket\.(?:gethostbyname|getaddrinfo)$|sock\w*\.connect(?:_ex)?$|\.fetch_url$|(?:^|\.)fetch(?:Impl|Fn)$/,
  /(?:HTTPProvider|GraphQLClient|ServerProxy|(?:SSE|HTTP)ClientTransport|^(?:sse|streamable_?http)_client)$/,
]);
const CLIENTS_REQUEST = pattern(
  'i',
)`(?:session|sess|client|http|scraper)\.${VERB}$|\.goto$|\.request\.(?:get|post)$|driver\.get$|opener\.open$`;
/** `http` or `https`, whichever the address needs. */
const CHOSEN_MODULE = /^(?:lib|mod|transport|proto(?:col)?|https?[A-Z]\w+)\.(?:request|get)$|^client\.request$/;
const NODE_HTTP = /["'](?:node:)?https["']/;
/** Counts only with a literal address, since it may be a helper from another file. */
const MAY_REQUEST =
  /(?:^|[._])(?:get|post)(?:_?(?:json|text|url|page|file|html))?$|fetch|download|request|http|curl|navigate|api_?call|call_?api/i;
const ONLY_HANDLES = /error|exception|response|parse|valid|assert|(?:^|[._])(?:is|log|add)_/i;
const AFTER_VERB = /^\s*["'](?:GET|POST|PUT)["'],/;
/** An address may be the key of a table. */
const KEY_AND_DEFAULT = /^\s*(["'])[^"']*\1, ?(?:["']|None\b|\[\]|\{\})/;
const TAKES_HOST = /Connection$|SMTP|IMAP4|POP3|FTP|create_connection|sock/;
const OWN_SOCKET = /webSocketDebuggerUrl|DevToolsActivePort|\blocation\.host/;
const SENDS = /\b(?:data|json|files|body|content) ?[=:,}](?! ?(?:None|null)\b)|["'](?:POST|PUT|PATCH)["']/;
const SERVICES: ReadonlyMap<string, string> = new Map([
  ['OpenAI', 'api.openai.com'],
  ['Anthropic', 'api.anthropic.com'],
  ['genai.Client', 'generativelanguage.googleapis.com'],
  ['GoogleGenAI', 'generativelanguage.googleapis.com'],
  ['ChatOpenAI', 'api.openai.com'],
  ['ChatAnthropic', 'api.anthropic.com'],
  ['Octokit', 'api.github.com'],
]);
const WRITES_FIRST = anyOf(
  [
    /(?:^|\.)(?:(?:writeFile|appendFile|mkdir|rm|unlink|ensureDir)(?:Sync)?|createWriteStream|makedirs|rmtree)$/,
    /^(?:os\.remove|Bun\.write)$|FileHandler$|\.(?:to_csv|to_excel|savefig|extractall)$|[Pp]ersistent_?[Cc]ontext$/,
    /(?:^|\.)_?(?:atomic_?|safe_?)?(?:write|save|append)_?(?:json|text|file|ya?ml|atomic)\w*$|^_?atomic_?write$|^_?ensure_dir$|\.save$/,
  ],
  'i',
);
const WRITES_SECOND =
  /^(?:shutil\.(?:copy\w*|move)|os\.(?:replace|rename|symlink))$|(?:^|fs\w*\.)(?:copyFile|rename|cp|symlink)(?:Sync)?$/;
const WRITES_RECEIVER = /\.(?:write_text|write_bytes|mkdir|touch|unlink|symlink_to)$/;
const READS_FIRST = anyOf(
  [
    /(?:^|\.)(?:readFile(?:Sync)?|createReadStream|dotenv_values|from_\w+_file|Bun\.file|MozillaCookieJar)$/,
    /(?:^|\.)_?(?:load|read|parse)_?(?:json|text|ya?ml|env|dotenv|config|cookies|token)\w*$|^config\w*\.read$|^json_load$/,
  ],
  'i',
);
const DATABASE = /^(?:sqlite3\.connect|Database|DatabaseSync)$/;
const CHANGES_TABLE = /\b(?:INSERT (?:OR \w+ )?INTO|CREATE TABLE|DELETE FROM|UPDATE \w+ SET)\b/i;
const WRITING_MODE = /(?:^|[,=])\s*["'](?:[wax][bt+]{0,2}|r[bt]?\+)["']/;
const INDIRECT_VARIABLE = /(?:environ\.get|getenv)$/;
const QUOTED_NAME = /["']([A-Z][A-Z\d_]{3,60})["']/g;

export type Effect = (call: Call, code: Code) => Act[];

export function effectOf(name: string, language: Language, hasClient: boolean): Effect | undefined {
  const isPython = language === 'python';
  if (INDIRECT_VARIABLE.test(name)) return readsNamedVariable;
  if ((REQUEST.test(name) && !(isPython && name === 'fetch')) || (hasClient && CLIENTS_REQUEST.test(name)))
    return requests;
  if (!isPython && CHOSEN_MODULE.test(name))
    return (call, code) => (NODE_HTTP.test(code.text) ? requests(call, code) : []);
  if (!isPython && name === 'http')
    return (call, code) => (code.text.endsWith('transport: ', call.at.start) ? requests(call, code) : []);
  if (serviceOf(name)) return usesService;
  if (name === 'open' || name.endsWith('.open') || name.endsWith('openSync')) return opens;
  if (isPython && WRITES_RECEIVER.test(name) && !name.startsWith('os.')) return on(-1, writing);
  if (DATABASE.test(name))
    return (call, code) => on(0, CHANGES_TABLE.test(code.text) ? writing : readingFile)(call, code);
  if (WRITES_FIRST.test(name)) return on(0, writing);
  if (WRITES_SECOND.test(name)) return on(1, writing);
  if (/\.read_(?:text|bytes)$/.test(name)) return reads(-1);
  if (name === 'load_dotenv' || name === 'process.loadEnvFile' || name === 'dotenv.config' || name === '.config')
    return loadsEnvironment;
  if (READS_FIRST.test(name)) return reads(0);
  if (name.endsWith('.from_pretrained') || name === 'load_dataset') return fromHub;
  return MAY_REQUEST.test(name) && !ONLY_HANDLES.test(name) ? mayRequest : undefined;
}

function on(index: number, act: (path: string, at: Span) => Act[]): Effect {
  return ({ values, at }) => values(index).flatMap((path) => act(path, at));
}

const opens: Effect = (call, code) => {
  const isMethod = call.name.endsWith('.open') && !/^(?:os|io|fs|codecs|gzip)\./.test(call.name);
  const isWritten = WRITING_MODE.test(call.written) || /O_(?:WRONLY|CREAT)/.test(call.written);
  return (isWritten ? on(isMethod ? -1 : 0, writing) : reads(isMethod ? -1 : 0))(call, code);
};

/** A file of settings is one of credentials where a key is taken from what was read. */
function reads(index: number): Effect {
  return ({ values, at }, { text }) =>
    values(index).flatMap((path) => {
      const acts = readingKeyFrom(path, at);
      const byName = readingFile(path, at);
      return acts.length > 0 && byName[0]?.isGuess !== false && yieldsKey(text, at) ? acts : byName;
    });
}

const loadsEnvironment: Effect = ({ name, values, at }, { text }) => {
  if (name === '.config' && !/dotenv["']\)$/.test(text.slice(Math.max(0, at.start - 8), at.start))) return [];
  const acts = values(0).flatMap((path) => readingFile(path, at));
  return acts.length > 0 ? acts : readingFile('.env', at);
};

/** A name of the form `owner/model` is downloaded. */
const fromHub: Effect = ({ values, at }) =>
  values(0).some((name) => /^[\w-]+\/[\w.-]+$/.test(name)) ? contacting(['https://huggingface.co'], at, false) : [];

const requests: Effect = ({ name, values, at, written, args }, code) => {
  const { text } = code;
  const keyword = args.findIndex((span) => /^\s*url=/.test(slice(text, span)));
  const isAfterVerb =
    /(?:request|stream)$/.test(name) && !/^(?:https?|axios)\./.test(name) && !CHOSEN_MODULE.test(name);
  const addresses = values(keyword >= 0 ? keyword : Number(isAfterVerb));
  const takesHost = TAKES_HOST.test(name);
  if (addresses.every((address) => address.startsWith('file:')) || (name.includes('sock') && text.includes('AF_UNIX')))
    return [];
  // The request may be made some lines before it is opened.
  const made = name.endsWith('urlopen')
    ? code.bare.slice(Math.max(0, at.start - 800), at.end).lastIndexOf('Request(')
    : -1;
  const given = made < 0 ? [] : argumentsAt(code, Math.max(0, at.start - 800) + made + 'Request'.length);
  const [, second = '', ...rest] = given.map((span) => slice(text, span).trim());
  const sends =
    /(?:post|put|patch|SMTP\w*)$/.test(name) ||
    (made >= 0 && code.bare.slice(given[0]?.start, at.start).includes('.data =')) ||
    SENDS.test([written, second, ...rest].join(' ')) ||
    /^(?!None$)\w+(?:$|[.(])/.test(second);
  // A page's own server, or a browser's port for debugging.
  if (/WebSocket|^websocket/.test(name) && !addresses.some(hostOf) && OWN_SOCKET.test(text))
    return contacting(['ws://localhost'], at, false);
  if (name === 'fetch' && addresses.every((address) => /^\/\w/.test(address))) return [];
  const base = /\bbase_?url ?[=:] ?["'](http[^"']+)/i.exec(addresses[0]?.startsWith('/') ? text : '')?.[1];
  return contacting(
    base
      ? [base]
      : takesHost
        ? addresses.slice(0, name.includes('sock') ? 1 : undefined).map((host) => `https://${host}`)
        : addresses,
    at,
    sends,
  );
};

const quotedNamesIn = recent(
  (text: string) => [...new Set(Array.from(matchesOf(text, QUOTED_NAME), (match) => match[1] ?? ''))].slice(0, 200),
  1,
);

/** Where the name cannot be followed, it is one of those that the script spells out. */
const readsNamedVariable: Effect = ({ values, at, written }, { text }) => {
  if (/^\s*["']\w*["']\s*(?:,|$)/.test(written)) return [];
  const names = values(0);
  const spelt = names.includes(UNKNOWN) ? quotedNamesIn(text) : [];
  return [...new Set([...names, ...spelt])].flatMap((name) => readingVariable(name, at));
};

export const mayRequest: Effect = ({ name, values, at, written }) =>
  name.endsWith('.get') && KEY_AND_DEFAULT.test(written)
    ? []
    : contacting(
        values(AFTER_VERB.test(written) ? 1 : 0).filter(hostOf),
        at,
        /post/i.test(name + written.slice(0, 20)),
      );

function serviceOf(name: string): string | undefined {
  return SERVICES.get(name.replace(/^(?:openai|anthropic)\./, '').replace(/^Async/, ''));
}

const usesService: Effect = ({ name, args, values, at, written }, { text }) => {
  const base = args.findIndex((span) => /base_?url/i.test(slice(text, span)));
  // Given no key, the client takes its maker's from the environment.
  const maker = /key|token|\*\*|^\s*\w+\s*$/i.test(written) ? undefined : /OpenAI|Anthropic/.exec(name)?.[0];
  return [
    ...contacting(base < 0 ? [`https://${serviceOf(name)}`] : values(base), at, true),
    ...(maker ? readingVariable(`${maker.toUpperCase()}_API_KEY`, at) : []),
  ];
};
