import type { Edit } from '../text/edits.js';
import { itemsOf, spanOf, type JsonNode } from '../text/json.js';
import { lineAround } from '../text/span.js';
import { fieldIn, LABEL_KEYS, REQUEST_KEYS, type TriggerTest } from './test-file.js';

export type NewTest = Pick<TriggerTest, 'request' | 'shouldTrigger'>;

export function newTestFile(test: NewTest | undefined): string {
  return test ? `[\n  ${written(test)}\n]\n` : '[]\n';
}

/** After the list's last test, with that one's keys and indent. */
export function addingTest(text: string, list: JsonNode, test: NewTest): Edit {
  const last = itemsOf(list).at(-1);
  if (!last) return { ...spanOf(list), text: newTestFile(test).trimEnd() };
  const before = text.slice(lineAround(text, last.offset).start, last.offset);
  const { end } = spanOf(last);
  return { start: end, end, text: `,${before.trim() ? ' ' : `\n${before}`}${written(test, last)}` };
}

function written({ request, shouldTrigger }: NewTest, like?: JsonNode): string {
  const keyAmong = (keys: readonly string[]): string | undefined => keys.find((key) => fieldIn(like, [key])) ?? keys[0];
  return `{ "${keyAmong(REQUEST_KEYS)}": ${JSON.stringify(request)}, "${keyAmong(LABEL_KEYS)}": ${shouldTrigger} }`;
}
