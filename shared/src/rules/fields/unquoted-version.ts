import { isMapValue } from '../../hosts/steps/values.js';
import { fieldOf, type Frontmatter } from '../../skill/frontmatter.js';
import { matchSpan, slice, type Span } from '../../text/span.js';
import { headerRule } from '../header.js';
import { quoteFix } from '../yaml/quoting.js';

const NESTED_VERSION = /(?<=(?:^|[\s{,])version: {1,8})\d[\d.]*(?![^\s,}])/;

export const unquotedVersion = headerRule({
  id: 'unquoted-version',
  severity: 'info',
  docs: {
    summary: 'A version is written as a number.',
    why: 'YAML reads `1.10` as the number 1.1 and `2.0` as 2, so tools that compare versions get another one than was written.',
    bad: { header: 'metadata:\n  version: 1.10' },
    good: { header: 'metadata:\n  version: "1.10"' },
  },
  *check({ frontmatter }) {
    for (const at of numericVersions(frontmatter)) {
      const written = slice(frontmatter.text, at);
      const read = String(Number(written));
      const isAnotherVersion = /\.\d*[1-9]0+$/.test(written);
      yield {
        at,
        severity: isAnotherVersion ? 'warning' : read === written ? 'hint' : 'info',
        problem: `YAML reads this version as ${read === written ? 'a number' : `the number ${read}`}, not as text.`,
        advice: 'Put it in quotes.',
        fixes: [quoteFix(frontmatter.text, at, true)],
      };
    }
  },
});

function* numericVersions(frontmatter: Frontmatter): Generator<Span> {
  const version = fieldOf(frontmatter, 'version');
  if (typeof version?.value === 'number' && /^[\d.]{1,20}$/.test(slice(frontmatter.text, version.valueAt)))
    yield version.valueAt;
  const metadata = fieldOf(frontmatter, 'metadata');
  if (!isMapValue(metadata?.value) || typeof metadata.value.version !== 'number') return;
  const nested = NESTED_VERSION.exec(slice(frontmatter.text, metadata.valueAt));
  if (nested && Number(nested[0]) === metadata.value.version) yield matchSpan(nested, metadata.valueAt.start);
}
