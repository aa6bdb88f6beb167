import { NO_HARM } from '../../hosts/harm.js';
import { losesFirstWord } from '../../hosts/meant.js';
import { PROSE_KEYS } from '../../skill/written.js';
import { excerpt } from '../../text/wording.js';
import { headerRule, severityOf } from '../header.js';
import { complaintsAbout, harmOfField, quoteFault } from './complaints.js';
import { quoteFix } from './quoting.js';

export const leadingIndicator = headerRule({
  id: 'leading-indicator',
  severity: 'error',
  docs: {
    summary: 'An unquoted value starts with a character that has a meaning in YAML.',
    why: 'At the start of a value, brackets, braces, `*`, `&`, `!`, `@`, `%`, `>`, `|` and a backtick are syntax. The YAML then fails, or the first word is lost.',
    bad: { header: 'argument-hint: [port] [date]' },
    good: { header: 'argument-hint: "[port] [date]"' },
  },
  *check(header) {
    const { frontmatter } = header;
    const { text } = frontmatter;
    const advice = 'Put the value in quotes.';
    yield* complaintsAbout(header, ['indicator'], (fault) => ({
      problem: `The unquoted ${excerpt(fault.key)} starts with "${text[fault.value.start]}", which breaks the YAML.`,
      advice,
      fixes: quoteFault(header, fault),
    }));
    for (const field of frontmatter.fields) {
      if (!PROSE_KEYS.has(field.key) || !losesFirstWord(frontmatter, field)) continue;
      const harm = field.key === 'description' ? harmOfField(header, field) : NO_HARM;
      yield {
        at: field.valueAt,
        severity: severityOf(harm, 'warning'),
        problem: `The unquoted ${field.key} starts with "${text[field.valueAt.start]}", so YAML drops its first word.`,
        harm,
        advice,
        fixes: [quoteFix(text, { start: field.valueAt.start, end: field.end }, false)],
      };
    }
  },
});
