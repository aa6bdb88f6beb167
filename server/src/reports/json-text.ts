import type { RunResult } from './json.js';
import { resultText } from './packed.js';
import { jsonText } from './safe-json.js';

/** One skill a line. */
export function* jsonReport({ formatVersion, skills, ...rest }: RunResult): Iterable<string> {
  yield `{"formatVersion":${formatVersion},"skills":`;
  yield* jsonArray(skills, resultText);
  yield `,${jsonText(rest).slice(1)}\n`;
}

export function* jsonArray<Item>(items: Iterable<Item>, textOf: (item: Item) => string = jsonText): Iterable<string> {
  let separator = '';
  yield '[';
  for (const item of items) {
    yield `${separator}\n${textOf(item)}`;
    separator = ',';
  }
  yield '\n]';
}
