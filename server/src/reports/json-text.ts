import type { RunResult } from './json.js';

// JSON allows these as they are, but a terminal would act on them.
const CONTROLS = /[\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g;

/** One skill a line. */
export function* jsonReport({ formatVersion, skills, ...rest }: RunResult): Iterable<string> {
  yield `{"formatVersion":${formatVersion},"skills":`;
  yield* jsonArray(skills);
  yield `,${jsonText(rest).slice(1)}\n`;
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

export function jsonText(data: unknown): string {
  return JSON.stringify(data).replace(CONTROLS, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
