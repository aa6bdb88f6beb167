// A skill's result as lines of JSON in UTF-8: what the cache stores, a thread hands over, and a large run keeps in memory.
import { RUBRIC_IDS } from '../../../shared/src/ids.js';
import type { SkillResult } from './json-types.js';
import { jsonText } from './safe-json.js';

const LINES = new WeakMap<SkillResult, readonly Buffer[]>();

export function packResult({ hosts, scores, ...rest }: SkillResult): Buffer {
  return Buffer.from([rest, hosts, ...RUBRIC_IDS.map((id) => scores[id])].map(jsonText).join('\n'));
}

/** Hosts and scores are nine tenths of a result and most formats show few of them, so each is parsed when first read. */
export function unpackResult(bytes: Uint8Array): SkillResult {
  const lines = linesOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const parsed: unknown[] = [];
  const read = (line: number): unknown => (parsed[line] ??= JSON.parse(String(lines[line])));
  const lazy = (line: number): PropertyDescriptor => ({ enumerable: true, get: () => read(line) });
  const scores = Object.defineProperties({}, Object.fromEntries(RUBRIC_IDS.map((id, i) => [id, lazy(i + 2)])));
  const result = Object.defineProperties(read(0) as SkillResult, {
    hosts: lazy(1),
    scores: { enumerable: true, value: scores },
  });
  LINES.set(result, lines);
  return result;
}

/** The JSON of a result, which for one that was unpacked needs no parsing. */
export function resultText(result: SkillResult): string {
  const [rest, hosts, ...scores] = LINES.get(result)?.map(String) ?? [];
  if (rest === undefined) return jsonText(result);
  return `${rest.slice(0, -1)},"hosts":${hosts},"scores":{${RUBRIC_IDS.map((id, i) => `"${id}":${scores[i]}`).join()}}}`;
}

function linesOf(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  let start = 0;
  for (let end = bytes.indexOf(0x0a); end >= 0; start = end + 1, end = bytes.indexOf(0x0a, start))
    lines.push(bytes.subarray(start, end));
  return [...lines, bytes.subarray(start)];
}
