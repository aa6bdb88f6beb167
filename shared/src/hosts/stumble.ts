import type { Field } from '../skill/frontmatter.js';
import { linesOf } from '../text/lines.js';
import type { Span } from '../text/span.js';
import { excerpt } from '../text/wording.js';
import type { SkillFile } from './skill-file.js';
import { UNPRINTABLE } from './steps/parsers.js';

/** What it is in sound-looking frontmatter that a host's parser trips over. */
export interface Stumble {
  /** A sentence. */
  readonly cause: string;
  readonly advice: string;
  readonly at?: Span;
  /** The value that quotes would mend. */
  readonly unquoted?: Field;
}

const OPENING_MARK = /^\s+((?:- +)?["']|[[{]|[|>](?=[+-]?\s*$))/;

export function stumbleIn({ frontmatter, hasLoneCr }: SkillFile): Stumble | undefined {
  const { text, yaml, fields, parsed } = frontmatter;
  if (hasLoneCr)
    return { cause: 'A line ends in a carriage return alone.', advice: 'Save the file with LF or CRLF line ends.' };
  const lines = linesOf(text, yaml);
  for (const line of lines) {
    const code = UNPRINTABLE.exec(line.text)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    if (code)
      return { cause: `The frontmatter holds the control character U+${code}.`, advice: 'Remove it.', at: line };
  }
  for (const field of fields) {
    if (field.broken || parsed.plain.get(field.key) !== field.value) continue;
    for (const line of linesOf(text, field.valueAt).slice(1)) {
      const mark = OPENING_MARK.exec(line.text)?.[1];
      if (!mark) continue;
      const cause = `A wrapped line of the unquoted ${excerpt(field.key)} starts with ${excerpt(mark)}, which reads as the start of another value.`;
      return { cause, advice: 'Put the value in quotes.', at: line, unquoted: field };
    }
  }
  const at = lines.find((line) => line.text.startsWith('? '));
  return at && { cause: 'A key is written in the long form, after a question mark.', advice: 'Write key: value.', at };
}
