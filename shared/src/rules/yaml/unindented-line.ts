import { isSentence, type Field, type Frontmatter } from '../../skill/frontmatter.js';
import { BLOCK_HEADER, PROSE_KEYS } from '../../skill/written.js';
import { readYaml } from '../../skill/yaml.js';
import { replace } from '../../text/edits.js';
import { slice } from '../../text/span.js';
import { keyMeantBy } from '../fields/keys.js';
import { headerRule } from '../header.js';
import type { Fix } from '../rule.js';
import { complaintsAbout } from './complaints.js';
import { quoteFix } from './quoting.js';

export const unindentedLine = headerRule({
  id: 'unindented-line',
  severity: 'error',
  docs: {
    summary: 'A value goes on in a line that is not indented.',
    why: 'At the margin YAML expects the next key. A wrapped line there is an error or, if it holds a colon, a new key that no host reads.',
    bad: { header: 'description: Reads tide tables.\nUse when the user plans a launch.' },
    good: { header: 'description: Reads tide tables.\n  Use when the user plans a launch.' },
  },
  *check(header) {
    const { frontmatter } = header;
    yield* complaintsAbout(header, ['unindented'], ({ field }) => {
      const isWrapped = PROSE_KEYS.has(field.key) || /^["'|>]/.test(slice(frontmatter.text, field.valueAt));
      return {
        problem: 'This line is neither a "key: value" nor indented, which breaks the YAML.',
        advice: isWrapped ? `Indent it to make it part of the ${field.key}.` : 'Give it a key, indent it or remove it.',
        fixes: isWrapped ? [joinFix(frontmatter, field, field.end)] : [],
      };
    });
    for (const [i, field] of frontmatter.fields.entries()) {
      const above = frontmatter.fields[i - 1];
      if (!above || !isSentence(field.key, above.key) || keyMeantBy(frontmatter, field.key)) continue;
      yield {
        at: field,
        severity: 'warning',
        problem: `YAML takes this line for a new key, so it is no part of the ${above.key}.`,
        advice: 'Indent it, and put the value in quotes.',
        fixes: [joinFix(frontmatter, above, field.end)],
      };
    }
  },
});

function joinFix({ text }: Frontmatter, field: Field, end: number): Fix {
  const value = { start: field.valueAt.start, end };
  const edits: Fix['edits'] = () => {
    const written = slice(text, value);
    const indent = (BLOCK_HEADER.test(written) && /\n( +)\S/.exec(written)?.[1]) || '  ';
    const lines = { start: field.start, end };
    const indented = slice(text, lines).replace(/\n(?=\S)/g, `\n${indent}`);
    const isText = typeof readYaml(`${indented}\n`).values.get(field.key) === 'string';
    return isText ? [replace(lines, indented)] : quoteFix(text, value, false).edits();
  };
  return { title: `Make it part of the ${field.key}`, safe: false, edits };
}
