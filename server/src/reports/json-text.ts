import type { RunResult } from './json.js';
import { resultJson } from './packed.js';
import { jsonText } from './safe-json.js';

export function* jsonReport({ formatVersion, skills, ...rest }: RunResult): Iterable<string | Uint8Array> {
  yield `{"formatVersion":${formatVersion},"skills":`;
  yield* jsonArray(skills, resultJson);
  yield `,${jsonText(rest).slice(1)}\n`;
}

/** One item a line. */
export function* jsonArray<Item, Json>(items: Iterable<Item>, jsonOf: (item: Item) => Json): Iterable<string | Json> {
  let separator = '\n';
  yield '[';
  for (const item of items) {
    yield* [separator, jsonOf(item)];
    separator = ',\n';
  }
  yield '\n]';
}
