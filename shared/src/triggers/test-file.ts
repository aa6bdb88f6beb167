// The forms in which people write trigger tests.
import { CsvError, parse as parseCsv } from 'csv-parse/sync';
import { switchOf } from '../hosts/steps/values.js';
import { LIMITS } from '../limits.js';
import { offsetAt, type Document } from '../skill/document.js';
import {
  entriesOf,
  isString,
  itemsOf,
  nodeAt,
  parseJson,
  placeOf,
  spanOf,
  stringAt,
  type JsonNode,
} from '../text/json.js';
import { memoize } from '../text/memo.js';
import { lineAround, type Span } from '../text/span.js';
import { grouped } from '../text/wording.js';

export interface TriggerTest {
  readonly request: string;
  readonly shouldTrigger: boolean;
  readonly at: Span;
}

export interface Fault {
  readonly at: Span;
  readonly message: string;
}

export interface TestFile {
  readonly tests: readonly TriggerTest[];
  readonly faults: readonly Fault[];
  /** The skill that the file says it is for. */
  readonly skillName?: string | undefined;
  /** The list of labelled requests to which another can be added. */
  readonly list?: JsonNode | undefined;
}

export const REQUEST_KEYS = ['query', 'prompt', 'request', 'input'];
export const LABEL_KEYS = ['should_trigger', 'shouldTrigger'];
const LABELS_OF_LISTS = new Map([
  ['should_trigger', true],
  ['should_not_trigger', false],
  ['shouldTrigger', true],
  ['shouldNotTrigger', false],
]);
/** What a runner adds when it writes the tests out again with their outcomes. */
const RESULT_KEYS = ['trigger_rate', 'triggered'];
const SIGN_IN_TEXT = /should_?(?:not_?)?trigger/i;
const SIGN_IN_NAME = /trigger|queries|eval_set|\.prompts\./i;
const CREATORS_FILE = /(?:^|\/)evals\.json$/;
const START: Span = { start: 0, end: 1 };
const NO_TESTS: TestFile = { tests: [], faults: [] };

/** A file that is meant for something else has neither tests nor faults. */
export const testFileOf = memoize((document: Document): TestFile => {
  const { text, file = '' } = document;
  const isMeant = SIGN_IN_TEXT.test(text) || CREATORS_FILE.test(file);
  const isNamed = SIGN_IN_NAME.test(file.split('/').at(-1) ?? '');
  if (!isMeant && !isNamed) return NO_TESTS;
  if (Buffer.byteLength(text) >= LIMITS.testFileBytes)
    return broken(START, `A test file must be under ${grouped(LIMITS.testFileBytes)} bytes.`);
  if (file.endsWith('.csv')) return csvTests(document);
  const { root, error } = parseJson(text);
  if (error || !root)
    return broken(error?.at ?? START, `This file is not valid JSON: ${error?.cause ?? 'it is empty'}.`);
  const read = jsonTests(root, CREATORS_FILE.test(file));
  const isUnlabelled = !isMeant && itemsOf(root).some((item) => fieldIn(item, REQUEST_KEYS));
  return isUnlabelled ? broken(placeOf(root), 'These requests need "should_trigger": true or false.') : read;
});

function broken(at: Span, message: string): TestFile {
  return { tests: [], faults: [{ at, message }] };
}

function jsonTests(root: JsonNode, isCreators: boolean): TestFile {
  const outcomes: (TriggerTest | Fault)[] = [];
  let list = root.type === 'array' && !root.children?.length ? root : undefined;
  for (const { key, items, node } of listsIn(root)) {
    if (items.some((item) => fieldIn(item, RESULT_KEYS))) continue;
    const isLabelled = items.some((item) => fieldIn(item, LABEL_KEYS));
    const usual = LABELS_OF_LISTS.get(key) ?? (isCreators && key === 'evals' ? true : undefined);
    if (!isLabelled && usual === undefined) continue;
    if (isLabelled && usual === undefined) list ??= node;
    // A task of skill-creator's may be described in other ways than by a prompt.
    const requests = key === 'evals' && !isLabelled ? items.filter((item) => fieldIn(item, REQUEST_KEYS)) : items;
    for (const item of requests) outcomes.push(testIn(item, usual));
  }
  return { ...sorted(outcomes), list, skillName: stringAt(root, 'skill_name') ?? stringAt(root, 'skill') };
}

/** The file's own list, or those in its object and in that one's objects. */
function listsIn(node: JsonNode, key = '', depth = 2): { key: string; items: JsonNode[]; node: JsonNode }[] {
  if (node.type === 'array') return [{ key, items: itemsOf(node), node }];
  return depth > 0 ? entriesOf(node).flatMap((entry) => listsIn(entry.value, entry.key.value, depth - 1)) : [];
}

function testIn(item: JsonNode, usual: boolean | undefined): TriggerTest | Fault {
  const [request, label] = [isString(item) ? item : fieldIn(item, REQUEST_KEYS), fieldIn(item, LABEL_KEYS)];
  if (!isString(request) || !request.value.trim())
    return { at: placeOf(request ?? item), message: 'This test needs a request, as text under "query" or "prompt".' };
  const shouldTrigger = label ? switchOf(label.value ?? null) : usual;
  if (shouldTrigger === undefined)
    return { at: placeOf(label ?? item), message: 'This test needs "should_trigger": true or false.' };
  return { request: request.value, shouldTrigger, at: spanOf(request) };
}

export function fieldIn(item: JsonNode | undefined, keys: readonly string[]): JsonNode | undefined {
  return item?.type === 'object' ? keys.map((key) => nodeAt(item, key)).find(Boolean) : undefined;
}

function csvTests(document: Document): TestFile {
  const lineAt = (line: number): Span => lineAround(document.text, offsetAt(document, { line: line - 1, column: 0 }));
  const rows: { cells: string[]; line: number }[] = [];
  try {
    parseCsv(document.text, {
      bom: true,
      trim: true,
      skip_empty_lines: true,
      relax_quotes: true,
      on_record: (cells, { lines }) => void rows.push({ cells, line: lines - (cells.join().split('\n').length - 1) }),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return broken(lineAt(Number(error.lines)), `This file is not valid CSV. ${error.message}.`);
  }
  const [header, ...records] = rows;
  const [requests = -1, labels = -1] = [REQUEST_KEYS, LABEL_KEYS].map((keys) =>
    header?.cells.findIndex((cell) => keys.includes(cell)),
  );
  if (requests < 0 || labels < 0)
    return broken(lineAt(header?.line ?? 1), 'The first line must name the columns "prompt" and "should_trigger".');
  return sorted(
    records.map(({ cells, line }) => {
      const [request, shouldTrigger, at] = [cells[requests], switchOf(cells[labels]), lineAt(line)];
      if (!request) return { at, message: 'This test has no prompt.' };
      return shouldTrigger === undefined
        ? { at, message: '"should_trigger" must be true or false.' }
        : { request, shouldTrigger, at };
    }),
  );
}

function sorted(outcomes: readonly (TriggerTest | Fault)[]): TestFile {
  const faults = outcomes.filter((each) => 'message' in each).slice(0, LIMITS.findingsPerRule);
  return { tests: outcomes.filter((each) => 'request' in each), faults };
}
