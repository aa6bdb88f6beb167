import { readYaml } from '../../skill/yaml.js';
import { slice } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { headerRule } from '../header.js';
import { complaintsAbout, quoteFault } from './complaints.js';

export const brokenQuotes = headerRule({
  id: 'broken-quotes',
  severity: 'error',
  docs: {
    summary: 'A value starts with a quote that closes too early or never, or holds a bad backslash escape.',
    why: 'A quote at the start of a value must enclose all of it. Inside it, the same quote ends the value, and between double quotes a backslash starts an escape.',
    bad: { header: 'description: "Reads tide tables. Use when the user asks for "high water" times."' },
    good: { header: `description: 'Reads tide tables. Use when the user asks for "high water" times.'` },
  },
  check: (header) =>
    complaintsAbout(header, ['quotes'], (fault) => ({
      ...wordingFor(slice(header.frontmatter.text, fault.value), excerpt(fault.key)),
      fixes: quoteFault(header, fault),
    })),
});

function wordingFor(written: string, key: string): { problem: string; advice: string } {
  if (readYaml(`value: ${written}\n`).error?.code === 'BAD_DQ_ESCAPE')
    return {
      problem: `A backslash in the double-quoted ${key} breaks the YAML.`,
      advice: 'Double it, or use single quotes.',
    };
  if (!written.includes(written.charAt(0), 1))
    return { problem: `The quote that opens the ${key} is never closed, which breaks the YAML.`, advice: 'Close it.' };
  return {
    problem: `The quote that opens the ${key} closes before the value ends, which breaks the YAML.`,
    advice: 'Put the whole value in quotes of the other kind.',
  };
}
