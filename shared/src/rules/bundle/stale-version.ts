import { plainTitleOf } from '../../prose/plain.js';
import { documentOf } from '../../skill/document.js';
import { fieldOf, type Frontmatter } from '../../skill/frontmatter.js';
import type { Bundle } from '../../skill/source.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { slice, type Span } from '../../text/span.js';
import type { Rule } from '../rule.js';

const CHANGELOGS = new Set(['changelog.md', 'changes.md']);
const RELEASE = /^\W{0,4}(?:version |release )?v?(\d{1,4}\.\d{1,4}(?:\.\d{1,6})?)(?![\w.]|-[a-z])/i;
const VERSION_LINE = /^[ \t]*version:[ \t]*["']?v?(\d{1,4}(?:\.\d{1,6}){1,2})(?![\w.+-])/m;
const FILES = { 'CHANGELOG.md': '# Changes\n\n## 1.1.0\n\nSpring tides.\n\n## 1.0.0\n\nFirst release.' };

export const staleVersion: Rule = {
  id: 'stale-version',
  severity: 'info',
  docs: {
    summary: "The skill's version is not the newest one in its changelog.",
    why: 'One of the two was forgotten at the last release, so users cannot tell which changes they have.',
    bad: { header: 'metadata:\n  version: "1.0.0"', files: FILES },
    good: { header: 'metadata:\n  version: "1.1.0"', files: FILES },
  },
  *check({ bundle, frontmatter }) {
    const newest = bundle && newestRelease(bundle);
    const at = newest && versionAt(frontmatter);
    if (!newest || !at) return;
    const version = slice(frontmatter.text, at);
    const order = compareVersions(version, newest);
    if (order > 0) yield { at, message: `The changelog ends at ${newest}. Add an entry for ${version}.` };
    if (order >= 0) return;
    yield {
      at,
      message: `The changelog has reached ${newest}, and this still says ${version}. Update it.`,
      fixes: [{ title: `Change to ${newest}`, safe: false, edits: () => [replace(at, newest)] }],
    };
  },
};

const newestRelease = memoize((bundle: Bundle): string | undefined => {
  const changelog = [...bundle.files.values()].find(({ path }) => CHANGELOGS.has(path.toLowerCase()));
  return (changelog ? documentOf(changelog).sections : [])
    .flatMap(({ section }) => RELEASE.exec(plainTitleOf(section))?.[1] ?? [])
    .sort(compareVersions)
    .at(-1);
});

function versionAt(frontmatter: Frontmatter): Span | undefined {
  for (const key of ['metadata', 'version']) {
    const field = fieldOf(frontmatter, key);
    const match = field && VERSION_LINE.exec(slice(frontmatter.text, field));
    if (!match?.[1] || !field) continue;
    const end = field.start + match.index + match[0].length;
    return { start: end - match[1].length, end };
  }
  return undefined;
}

function compareVersions(one: string, other: string): number {
  const [a, b] = [one.split('.').map(Number), other.split('.').map(Number)];
  return [0, 1, 2].map((i) => (a[i] ?? 0) - (b[i] ?? 0)).find(Boolean) ?? 0;
}
