import { documentOf } from '../../../skill/document.js';
import type { Bundle } from '../../../skill/source.js';
import { memoize } from '../../../text/memo.js';
import { matchesOf, pattern } from '../../../text/pattern.js';
import { withPlainSpaces } from '../../../text/spaces.js';
import { staleVersion } from '../../bundle/stale-version.js';
import type { Rule } from '../../rule.js';
import { fires } from '../../run.js';
import { placeOfMetadata } from '../additions.js';
import { SEMANTIC_VERSION, versionOf } from './nonstandard-version.js';

const HEADER = 'metadata:\n  version: "1.1.0"';
const DATE = /[\d-]{10}[\d: ]{0,9}[ |–—-]{1,4}/;
const VERSION = pattern()`(?:version |release |v)?(?<version>${SEMANTIC_VERSION})|v(?<short>\d{1,9}\.\d{1,9})\b`;
// A version counts where it opens an entry, not where a note mentions some tool's.
const RELEASE = pattern('gim')`^\uFEFF?[#*|[ -]{0,10}${DATE}?[(*[]{0,2}${VERSION}`;

export const changelogMismatch: Rule = {
  id: 'changelog-mismatch',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: "CHANGELOG.md is missing, or its latest release is not the skill's version.",
    why: 'The checklist traces every version to a record of what changed.',
    bad: { header: HEADER, files: { 'CHANGELOG.md': '# Changes\n\nAdds neap tides.\n' } },
    good: { header: HEADER, files: { 'CHANGELOG.md': '## v1.1.0\n\nAdds neap tides.\n' } },
  },
  *check(skill, context) {
    // Where the general rule sees the mismatch it reports it, under any rubric.
    if (!skill.bundle || fires(staleVersion, skill, context)) return;
    const message = complaint(changelogIn(skill.bundle), versionOf(skill));
    if (message) yield { at: placeOfMetadata(skill, 'version'), message };
  },
};

interface Changelog {
  readonly latest: string | undefined;
}

function complaint(changelog: Changelog | undefined, version: string | undefined): string | undefined {
  if (!changelog) return 'Add a CHANGELOG.md beside SKILL.md, with an entry for the current version.';
  if (!changelog.latest) return 'CHANGELOG.md names no release. Head each entry with its version.';
  if (changelog.latest === version) return undefined;
  return version
    ? `The version is ${version}, but the latest release in CHANGELOG.md is ${changelog.latest}. Make them agree.`
    : `Set "metadata.version" to "${changelog.latest}", the latest release in CHANGELOG.md.`;
}

const changelogIn = memoize((bundle: Bundle): Changelog | undefined => {
  const file = [...bundle.files.values()].find(({ path }) => path.toLowerCase() === 'changelog.md');
  if (!file) return undefined;
  const releases = Array.from(
    matchesOf(withPlainSpaces(documentOf(file).text), RELEASE),
    ({ groups }) => groups?.['version'] ?? `${groups?.['short']}.0`,
  );
  // Entries run from the newest or from the oldest.
  const [first = '', last = ''] = [releases[0], releases.at(-1)];
  return { latest: (rankOf(last) > rankOf(first) ? last : first) || undefined };
});

function rankOf(version: string): string {
  return version.replace(/-.*/, '').replace(/\d+/g, (digits) => digits.padStart(9, '0'));
}
