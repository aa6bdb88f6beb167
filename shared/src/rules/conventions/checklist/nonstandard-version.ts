import { metadataOf } from '../../../skill/frontmatter.js';
import type { Skill } from '../../../skill/skill.js';
import { replace } from '../../../text/edits.js';
import { slice } from '../../../text/span.js';
import type { Rule } from '../../rule.js';
import { placeOfMetadata } from '../additions.js';

export const SEMANTIC_VERSION = /\d{1,9}\.\d{1,9}\.\d{1,9}(?:-[\w.-]{1,40})?(?:\+[\w.-]{1,40})?/;
const WHOLE_VERSION = new RegExp(`^${SEMANTIC_VERSION.source}$`);

export const nonstandardVersion: Rule = {
  id: 'nonstandard-version',
  severity: 'warning',
  convention: 'checklist',
  docs: {
    summary: 'The version is not three numbers in quotes.',
    why: 'The checklist compares it with the changelog, and quotes keep YAML from reading a version such as 1.10 as a number.',
    bad: { header: 'metadata:\n  version: 1.4.0' },
    good: { header: 'metadata:\n  version: "1.4.0"' },
  },
  *check(skill) {
    if (!skill.frontmatter.valid || (metadataOf(skill.frontmatter, 'version') ?? '') === '') return;
    const at = placeOfMetadata(skill, 'version');
    const version = versionOf(skill);
    if (!version) yield { at, message: 'Write the version as three numbers in quotes, such as "1.4.0".' };
    else if (slice(skill.text, at).startsWith(version)) {
      const edit = replace({ start: at.start, end: at.start + version.length }, `"${version}"`);
      yield {
        at,
        message: 'Put the version in quotes.',
        fixes: [{ title: 'Quote the version', safe: true, edits: () => [edit] }],
      };
    }
  },
};

/** Nothing unless it is a semantic version. */
export function versionOf({ frontmatter }: Skill): string | undefined {
  const version = metadataOf(frontmatter, 'version');
  return typeof version === 'string' && WHOLE_VERSION.test(version) ? version : undefined;
}
