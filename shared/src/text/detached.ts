/** A copy. A piece cut from a text keeps all of that text in memory. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
