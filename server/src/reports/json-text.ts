import type { RunResult } from './json.js';
import { resultJson } from './packed.js';
import { jsonText } from './safe-json.js';

/** One skill a line. */
export function* jsonReport({ formatVersion, skills, ...rest }: RunResult): Iterable<string | Uint8Array> {
  yield `{"formatVersion":${formatVersion},"skills":[`;
  for (const [i, skill] of skills.entries()) yield* [i === 0 ? '\n' : ',\n', resultJson(skill)];
  yield `\n],${jsonText(rest).slice(1)}\n`;
}

export function* jsonArray(items: Iterable<unknown>): Iterable<string> {
  let separator = '';
  yield '[';
  for (const item of items) {
    yield `${separator}\n${jsonText(item)}`;
    separator = ',';
  }
  yield '\n]';
}
