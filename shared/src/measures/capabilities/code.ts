// What Python, JavaScript and TypeScript do.
import { remembered } from '../../text/memo.js';
import { anyOf, matchesOf } from '../../text/pattern.js';
import { lineAround, matchSpan, type Span } from '../../text/span.js';
import { nameOf } from '../references/paths.js';
import { isScript } from '../references/roles.js';
import { argumentsAt, codeOf, endOfExpression, receiverAt, type Code, type Language } from './code-text.js';
import { effectOf, mayRequest, type Effect } from './code-calls.js';
import { commandsIn, commandsOf } from './code-commands.js';
import { evaluatorFor, type Evaluator } from './code-values.js';
import { keysIn } from './keys.js';
import { librariesIn } from './libraries.js';
import { byItsSubcommand, PROGRAMS, python } from './programs.js';
import { BROWSER_COOKIES } from './remotes.js';
import { contacting, hostOf } from './subjects.js';
import { EVALUATES, UNKNOWN, type Act, type Imported, type Reading } from './types.js';

const MAY_BE_ADDRESS = /^\s*(?:f?["'`](?:http|GET|POST|PUT|\$?\{)|[\w.]*(?:ur[li]|api|base|endpoint))/i;
const HAS_CLIENT =
  /\b(?:requests|httpx|aiohttp|axios|urllib3|playwright|patchright|puppeteer|selenium|build_opener|cloudscraper)\b/;
const STARTS = anyOf([
  /^(?:subprocess\.\w+|os\.(?:system|popen))$|(?:^|process\.|cp\.|Bun\.)(?:exec(?:File|a)?|spawn)(?:Sync|Async)?$/,
  /^(?:self\.|this\.)?_?(?:run|sh|shell|(?:run|exec|execute)_?(?:cmd|command|shell|[Cc]md|Command|Shell))$/,
]);
/** A helper that is named for the program that it starts. */
const WRAPS = /^(?:self\.)?_?(?:run_?)?(git|gh|ssh|kubectl|aws|az)(?:_?(?:cmd|command|json))?$/i;
const TAKES_COOKIES =
  /["'](?:--cookies-from-browser|cookiesfrombrowser|(?:Network|Storage)\.get(?:All)?Cookies)["']|\b(?:context|ctx|page|driver)\.(?:get_)?cookies\(/g;
/** Through a browser's port for debugging. */
const NAVIGATES = /(?:Page\.navigate|Target\.createTarget)["'], ?\{\s{0,40}url: /g;
const IS_IMPORTED = /^\w{3,}(?: |$)/;
const EVALUATED = /(?<![\w.])(?:eval|exec)\((?:await |\()*$/;
const IN_NAME = /[\w$.]/;
const LOCAL_MODULE = /(?:\bfrom |\bimport ?\(?|\brequire\()["'](\.\.?\/[^"'\n]{1,200})["']/g;
const MOST_CALLS = 1_000;

export function readCode(text: string, language: Language): Reading {
  const code = codeOf(text, language);
  const hasClient = HAS_CLIENT.test(text);
  const started: Reading['started'][number][] = [];
  const gaps: Reading['gaps'][number][] = [];
  let evaluator: Evaluator | undefined;
  let imported: Imported | undefined;
  let asked = 0;
  const ask: Imported = (name) => (IS_IMPORTED.test(name) ? (asked++, imported?.(name)) : undefined);
  const evaluate = (span: Span | undefined): string[] =>
    span ? (evaluator ??= evaluatorFor(code, ask)).valuesOf(span) : [UNKNOWN];
  const run = ([program = '', ...words]: readonly string[], at: Span): Act[] => {
    started.push(...[program, ...words].filter(isScript).map((path) => ({ path, at })));
    if (program.endsWith(UNKNOWN) && words[0] === '-m') return python(words, at);
    return PROGRAMS.get(nameOf(program))?.(words, at) ?? byItsSubcommand(program, words, at);
  };

  const settled = [...keysIn(code), ...cookiesIn(code)];
  /** What calls do whose arguments hold a name that is not defined here. */
  const open: { readonly acts: Act[]; readonly again: () => Act[] }[] = [];
  const effects = new Map<string, ReturnType<typeof roleOf>>();
  let callsLeft = MOST_CALLS;
  for (let bracket = code.bare.indexOf('('); bracket >= 0; bracket = code.bare.indexOf('(', bracket + 1)) {
    const name = calleeAt(code.bare, bracket);
    const effect = name && remembered(effects, name, () => roleOf(name, language, hasClient));
    const start = bracket - name.length;
    if (!effect || /\b(?:def|function) $/.test(code.bare.slice(Math.max(0, start - 10), start))) continue;
    if (effect === mayRequest && !MAY_BE_ADDRESS.test(text.slice(bracket + 1, bracket + 60))) continue;
    if (callsLeft-- === 0) {
      gaps.push({ what: 'It makes too many calls, so the rest was not read.', at: { start, end: bracket } });
      break;
    }
    const args = argumentsAt(code, bracket);
    const end = args.at(-1)?.end ?? bracket;
    const at = { start, end: Math.min(end + 1, lineAround(text, bracket).end) };
    const values = (index: number): string[] =>
      evaluate(index < 0 ? receiverAt(code, start + name.lastIndexOf('.')) : args[index]);
    const call = { name, at, args, values, written: text.slice(bracket + 1, end) };
    if (effect === 'evaluates') gaps.push({ what: EVALUATES, at });
    else if (effect === 'starts')
      settled.push(
        ...commandsOf(code, args, evaluate, WRAPS.exec(name)?.[1]?.toLowerCase()).flatMap((words) => run(words, at)),
      );
    else {
      const isRun = EVALUATED.test(code.bare.slice(Math.max(0, start - 30), start));
      const again = (): Act[] =>
        effect(call, code).map((act) => (isRun && act.kind === 'network' ? { ...act, isRun } : act));
      const [before, acts] = [asked, again()];
      if (asked > before) open.push({ acts, again });
      else settled.push(...acts);
    }
  }
  for (const {
    index,
    0: { length },
  } of text.includes('url:') ? matchesOf(text, NAVIGATES) : []) {
    const at = { start: index + length, end: endOfExpression(code, index + length, ',') };
    settled.push(...contacting(evaluate(at).filter(hostOf), at, false));
  }
  const keys = [...settled, ...open.flatMap(({ acts }) => acts)].filter(({ kind }) => kind === 'reads-credentials');
  settled.push(...librariesIn(code, language, keys));
  for (const { words, at } of commandsIn(code, evaluate)) settled.push(...run(words, at));
  for (const match of language === 'javascript' ? matchesOf(text, LOCAL_MODULE) : [])
    if (code.bare[match.index] !== ' ') started.push({ path: match[1] ?? '', at: matchSpan(match) });
  const inOrder = (more: readonly Act[]): Act[] => [...settled, ...more].sort((a, b) => a.at.start - b.at.start);
  const given = (valuesOf: Imported): Act[] => {
    imported = valuesOf;
    return inOrder(open.flatMap(({ again }) => again()));
  };
  return { acts: inOrder(open.flatMap(({ acts }) => acts)), started, gaps, given: open.length > 0 ? given : undefined };
}

/** The dotted name before a bracket. It starts with a dot where it follows another call. */
function calleeAt(bare: string, open: number): string {
  // As in `(given ?? fetch)(`.
  if (bare.endsWith(' fetch)', open)) return 'fetch';
  let start = open;
  while (start > open - 80 && IN_NAME.test(bare.charAt(start - 1))) start--;
  return bare.slice(start, open);
}

function roleOf(name: string, language: Language, hasClient: boolean): Effect | 'starts' | 'evaluates' | undefined {
  if (name === 'eval' || (language === 'python' && name === 'exec')) return 'evaluates';
  return STARTS.test(name) || WRAPS.test(name) ? 'starts' : effectOf(name, language, hasClient);
}

function cookiesIn({ text, bare }: Code): Act[] {
  if (!/[Cc]ookies/.test(text)) return [];
  return [...matchesOf(text, TAKES_COOKIES)]
    .filter(({ index }) => bare[index] !== ' ')
    .map((match) => ({ kind: 'reads-credentials', what: BROWSER_COOKIES, at: matchSpan(match) }));
}
