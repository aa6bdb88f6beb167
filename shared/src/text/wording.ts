/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1 line", "1,200 lines". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** Written out because the first call to `toLocaleString` takes longer than checking a skill. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

/** The author's text for a message: on one line, and cut between words past `most` characters. */
export function excerpt(text: string, most = 60): string {
  const line = text
    .slice(0, most * 8)
    .replace(/\s+/g, ' ')
    .trim();
  if (line.length <= most) return line;
  const gap = line.lastIndexOf(' ', most - 1);
  return `${line.slice(0, gap > most / 2 ? gap : most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** A message that says what is wrong and what to do, with the advice also on its own. `after` is appended as it is. */
export function advised(problem: string, advice: string, after = ''): { message: string; advice?: string } {
  return { message: [problem, advice].filter(Boolean).join(' ') + after, advice: advice || undefined };
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
