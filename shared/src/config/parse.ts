import * as v from 'valibot';
import { isMap, isNode, isScalar, isSeq, parseDocument, type Document, type YAMLError } from 'yaml';
import { LIMITS } from '../limits.js';
import { lineStartsOf, normalizeLineEnds, positionIn, type Position } from '../text/lines.js';
import { recent } from '../text/memo.js';
import type { Span } from '../text/span.js';
import { configSchema, type Config } from './schema.js';
import { NOT_A_MAP, type Schema } from './shapes.js';

export interface ParsedConfig {
  /** Empty, which means the defaults, when there are problems. */
  readonly config: Config;
  readonly problems: readonly ConfigProblem[];
}

export interface ConfigProblem {
  readonly message: string;
  readonly start: Position;
  readonly end: Position;
}

interface Fault {
  readonly message: string;
  readonly at: Span;
}

const NON_BREAKING_SEPARATOR = /^ *(?:- ?)?(?:\w[\w-]*:)?\u00A0/m;
/** Whether there is such a rule is known only once the configs that this one extends are read. */
const HOUSE_ID = /\bhouse\/[\w-]+/g;
const START: Span = { start: 0, end: 0 };
const MOST_PASSES = 20;
const MOST_REMEMBERED = 8;

/** Never throws. The same text gives the same object, so a config that is read again keeps its compiled rules. */
export const parseConfig = recent((saved: string): ParsedConfig => {
  const text = normalizeLineEnds(saved).replace(/^\uFEFF/, '');
  const { config = {}, faults = [] } = read(text);
  const lineStarts = lineStartsOf(text);
  const problems = faults
    .sort((a, b) => a.at.start - b.at.start)
    .filter(({ message, at }, i, sorted) => message !== sorted[i - 1]?.message || at.start !== sorted[i - 1]?.at.start)
    .map(({ message, at }) => ({
      message,
      start: positionIn(lineStarts, Math.min(at.start, text.length)),
      end: positionIn(lineStarts, Math.min(at.end, text.length)),
    }));
  return { config, problems };
}, MOST_REMEMBERED);

/** A problem with the value at some keys of a config that parses, such as `extends` and 0. */
export function problemAt(saved: string, keys: readonly (string | number)[], message: string): ConfigProblem {
  const text = normalizeLineEnds(saved).replace(/^\uFEFF/, '');
  const { start, end } = spanAt(parseDocument(text, { logLevel: 'silent' }), keys.map(String), false);
  return { message, start: positionIn(lineStartsOf(text), start), end: positionIn(lineStartsOf(text), end) };
}

function read(text: string): { config?: Config; faults?: Fault[] } {
  const odd = NON_BREAKING_SEPARATOR.exec(text);
  if (odd) {
    const end = odd.index + odd[0].length;
    return { faults: [{ message: 'This is a non-breaking space. Type a plain one.', at: { start: end - 1, end } }] };
  }
  try {
    const document = parseDocument(text, { prettyErrors: false, logLevel: 'error' });
    const [error] = document.errors;
    if (error) return { faults: [{ message: syntaxMessage(error), at: { start: error.pos[0], end: error.pos[1] } }] };
    const data: unknown = document.toJS({ maxAliasCount: LIMITS.yamlAliases, reviver: withoutEmptyKeys }) ?? {};
    const schema = configSchema([...new Set(text.match(HOUSE_ID))]);
    const result = v.safeParse(schema, data);
    return result.success ? { config: result.output } : { faults: faultsIn(schema, data, document) };
  } catch (error) {
    // An alias throws only when it is resolved. A pattern such as *.md reads as one.
    const message = `This is not valid YAML: ${(error as Error).message}. Put quotes around a pattern that starts with *.`;
    const alias = /(?<=[\s[,])\*\S*/.exec(text);
    return { faults: [{ message, at: alias ? { start: alias.index, end: alias.index + alias[0].length } : START }] };
  }
}

function syntaxMessage({ code, message }: YAMLError): string {
  if (code === 'DUPLICATE_KEY') return 'This key is given twice. Keep one.';
  return code === 'TAB_AS_INDENT' ? 'Indent with spaces, not tabs.' : `This is not valid YAML: ${message}.`;
}

/** A key with nothing under it, as when its entries are commented out, counts as absent. */
function withoutEmptyKeys(this: unknown, _key: unknown, value: unknown): unknown {
  return value === null && !Array.isArray(this) ? undefined : value;
}

/** The schema names one unknown key of a map at a time, so each is taken out to find the next. */
function faultsIn(schema: Schema<Config>, data: unknown, document: Document): Fault[] {
  const faults: Fault[] = [];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    // A map that has lost a misspelt key may fail a check for that reason alone.
    const issues = (v.safeParse(schema, data).issues ?? []).filter(({ type }) => pass === 0 || type !== 'check');
    const unknownKeys = issues.filter(({ expected }) => expected === 'never');
    faults.push(
      ...(unknownKeys.length > 0 ? unknownKeys : issues)
        .slice(0, LIMITS.findingsPerRule)
        .map((issue) => faultOf(issue, document)),
    );
    if (unknownKeys.length === 0) break;
    for (const { path } of unknownKeys)
      Reflect.deleteProperty(path?.at(-1)?.input as object, path?.at(-1)?.key as string);
  }
  return faults;
}

function faultOf(issue: v.BaseIssue<unknown>, document: Document): Fault {
  // Of "one value or a list", the arm that the author took.
  const arm = issue.issues?.find(({ path }) => path) ?? issue.issues?.[0];
  const keys = [...(issue.path ?? []), ...(arm?.path ?? [])].map(({ key }) => String(key));
  // To the schema, a list in place of a map is a map with the keys 0, 1 and so on.
  const parent = issue.path?.at(-1);
  if (parent?.type === 'object' && Array.isArray(parent.input))
    return { message: NOT_A_MAP, at: spanAt(document, keys.slice(0, -1), false) };
  return { message: (arm ?? issue).message, at: spanAt(document, keys, issue.expected === 'never') };
}

/** The deepest node on the path that is there. */
function spanAt(document: Document, keys: readonly string[], wantsKey: boolean): Span {
  let node: unknown = document.contents;
  for (const [depth, key] of keys.entries()) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const child = isSeq(node)
      ? node.items[Number(key)]
      : wantsKey && depth === keys.length - 1
        ? pair?.key
        : pair?.value;
    if (!child) break;
    node = child;
  }
  return isNode(node) && node.range ? { start: node.range[0], end: node.range[1] } : START;
}
