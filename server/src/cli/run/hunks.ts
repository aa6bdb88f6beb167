import { structuredPatch } from 'diff';

const CONTEXT = 3;

/** A line of either text, with its sign, and the remark that follows a last line with no line end. */
type Row = readonly [line: string, ...remark: string[]];

/** The lines of a unified diff, whose context stops short of any line that cannot be shown, where git allows that. */
export function hunksOf(before: string, after: string, canShow: (line: string) => boolean): string[] {
  const rows = rowsOf(before, after, canShow);
  const kept = new Set<number>();
  for (const [index, row] of rows.entries()) {
    if (!isChange(row)) continue;
    // Git takes a hunk that ends in a change to be at the end of the file.
    kept.add(index).add(index + 1);
    for (const step of [-1, 1])
      for (let distance = 1; distance <= CONTEXT && canShow(rows[index + step * distance]?.[0] ?? ''); distance++)
        kept.add(index + step * distance);
  }

  const hunks: { oldStart: number; newStart: number; lines: string[] }[] = [];
  let [oldStart, newStart] = [1, 1];
  for (const [index, row] of rows.entries()) {
    if (kept.has(index) && (index === 0 || !kept.has(index - 1))) hunks.push({ oldStart, newStart, lines: [] });
    if (kept.has(index)) hunks.at(-1)?.lines.push(...row);
    oldStart += Number(!row[0].startsWith('+'));
    newStart += Number(!row[0].startsWith('-'));
  }
  return hunks.flatMap((hunk) => {
    const count = (signs: string): number => hunk.lines.filter((line) => signs.includes(line.charAt(0))).length;
    return [`@@ -${hunk.oldStart},${count(' -')} +${hunk.newStart},${count(' +')} @@`, ...hunk.lines];
  });
}

/** Every line. One that follows a change and can be shown only behind a sign is removed and added again. */
function rowsOf(before: string, after: string, canShow: (line: string) => boolean): Row[] {
  const lines = structuredPatch('', '', before, after, '', '', { context: Infinity }).hunks[0]?.lines ?? [];
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith('\\')) continue;
    const remark = lines.slice(index + 1, index + 2).filter((next) => next.startsWith('\\'));
    const text = line.slice(1);
    if (line.startsWith(' ') && isChange(rows.at(-1)) && !canShow(line) && canShow(`-${text}`))
      rows.push([`-${text}`, ...remark], [`+${text}`, ...remark]);
    else rows.push([line, ...remark]);
  }
  return rows;
}

function isChange(row: Row | undefined): boolean {
  return row !== undefined && !row[0].startsWith(' ');
}
