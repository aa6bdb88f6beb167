/** How many matches in one section or file get a closer look. Far past real use, it bounds the cost of a wall of them. */
export const MOST_MATCHES = 1_000;

/** The first `MOST_MATCHES` of a global pattern. */
export function matchesIn(text: string, form: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  form.lastIndex = 0;
  for (let match = form.exec(text); match && matches.length < MOST_MATCHES; match = form.exec(text))
    matches.push(match);
  form.lastIndex = 0;
  return matches;
}
