import type { HostId } from '../../../ids.js';
import { termsIn } from '../../../measures/description/trigger-terms.js';
import { fieldOf, metadataOf } from '../../../skill/frontmatter.js';
import { firstLineOf } from '../../../skill/skill.js';
import type { Rule } from '../../rule.js';
import { addField, addMetadata, placeOfMetadata } from '../additions.js';

/** They reject any key outside the specification, and a host's limit comes before a house style. */
const STRICT_HOSTS: readonly HostId[] = ['claude-upload', 'skills-ref'];

export const missingHouseField: Rule = {
  id: 'missing-house-field',
  severity: 'warning',
  convention: 'checklist',
  docs: {
    summary: 'The frontmatter lacks `metadata.version`, `metadata.tags` or `user-invocable`.',
    why: 'The checklist treats all three as critical. `user-invocable` is not asked for when a target host would reject it.',
    bad: { header: 'license: MIT' },
    good: { header: 'user-invocable: true\nmetadata:\n  version: "1.0.0"\n  tags: tides, kayaking' },
  },
  *check(skill, { targets }) {
    const { frontmatter } = skill;
    if (!frontmatter.valid) return;
    if ((metadataOf(frontmatter, 'version') ?? '') === '') {
      yield {
        at: placeOfMetadata(skill, 'version'),
        message: 'Give the skill a version in "metadata.version".',
        fixes: addMetadata(skill, 'version', '"1.0.0"'),
      };
    }
    if (termsIn(metadataOf(frontmatter, 'tags')).length === 0) {
      yield {
        at: placeOfMetadata(skill, 'tags'),
        message: 'List at least one tag in "metadata.tags".',
        fixes: addMetadata(skill, 'tags', '"[TODO: tags with commas between them]"'),
      };
    }
    if (!fieldOf(frontmatter, 'user-invocable') && !targets.some((host) => STRICT_HOSTS.includes(host))) {
      yield {
        at: firstLineOf(skill),
        message: 'Say with "user-invocable" whether users may start the skill themselves.',
        fixes: addField(skill, 'user-invocable', 'true'),
      };
    }
  },
};
