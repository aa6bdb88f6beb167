import { isDeepStrictEqual } from 'node:util';
import { isMap, isScalar, isSeq, parseDocument, stringify } from 'yaml';
import { DEFAULT_REASON } from '../suppressions.js';
import { applyEdits, insert, replace, type Edit } from '../text/edits.js';
import { normalizeLineEnds } from '../text/lines.js';
import { lineAround } from '../text/span.js';
import { parseConfig } from './parse.js';
import { skillFolderOf } from './resolve.js';

/**
 * The edit to a config's text (empty for a new file) that silences a rule in one skill, whose path is given from the
 * config's folder. Nothing when the config has problems.
 */
export function addSuppression(saved: string, skillPath: string, rule: string): Edit | undefined {
  const text = normalizeLineEnds(saved);
  const { config, problems } = parseConfig(text);
  if (problems.length > 0) return undefined;
  const entry = { skill: skillFolderOf(skillPath), rule, reason: DEFAULT_REASON };
  const expected = { ...config, suppressions: [...(config.suppressions ?? []), entry] };
  return editsAdding(entry, text).find((edit) =>
    isDeepStrictEqual(parseConfig(applyEdits(text, [edit])).config, expected),
  );
}

/** New lines leave the rest of the file as it is; a list in brackets has to be written anew. */
function editsAdding(entry: object, text: string): Edit[] {
  const document = parseDocument(text);
  const pair = isMap(document.contents)
    ? document.contents.items.find(({ key }) => isScalar(key) && key.value === 'suppressions')
    : undefined;
  const list = pair?.value;
  const lines = (indent: number): string =>
    stringify([entry], { lineWidth: 0 }).trimEnd().replace(/^/gm, ' '.repeat(indent));
  const afterLine = (offset: number, indent: number): Edit =>
    insert(lineAround(text, offset).end, `\n${lines(indent)}`);

  const inPlace = !pair
    ? insert(text.length, `${text === '' || text.endsWith('\n') ? '' : '\n'}suppressions:\n${lines(2)}\n`)
    : isSeq(list)
      ? afterLine(list.range[1] - 1, list.range[0] - lineAround(text, list.range[0]).start)
      : afterLine(pair.key.range[0], 2);
  if (isSeq(list)) document.addIn(['suppressions'], entry);
  else if (isMap(document.contents)) document.set('suppressions', [entry]);
  return [inPlace, replace({ start: 0, end: text.length }, document.toString({ lineWidth: 0 }))];
}
