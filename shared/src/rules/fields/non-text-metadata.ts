import { isMapValue } from '../../hosts/steps/values.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { excerpt, listed } from '../../text/wording.js';
import { headerRule } from '../header.js';

/** Hosts want these as a map or a boolean, or another rule speaks of them. */
const EXEMPT = new Set(['openclaw', 'clawdbot', 'moltbot', 'hermes', 'internal', 'version', 'short-description']);
const MOST_NAMED = 3;

export const nonTextMetadata = headerRule({
  id: 'non-text-metadata',
  severity: 'hint',
  docs: {
    summary: 'A value under `metadata` is not text.',
    why: 'The specification maps text to text. No host enforces that today, but a tool that follows it may refuse or flatten other values.',
    bad: { header: 'metadata:\n  reviewed: true' },
    good: { header: 'metadata:\n  reviewed: "true"' },
    source: 'https://agentskills.io/specification',
  },
  *check({ frontmatter }) {
    const field = fieldOf(frontmatter, 'metadata');
    if (!isMapValue(field?.value)) return;
    const keys = Object.entries(field.value).flatMap(([key, value]) =>
      typeof value === 'string' || EXEMPT.has(key) ? [] : key,
    );
    if (keys.length === 0) return;
    const named = keys.slice(0, MOST_NAMED).map((key) => `"${excerpt(key)}"`);
    const all = keys.length > MOST_NAMED ? [...named, `${keys.length - MOST_NAMED} more`] : named;
    yield {
      at: field.keyAt,
      problem: `The specification allows only text under metadata, and ${listed(all)} ${keys.length === 1 ? 'is' : 'are'} not.`,
      advice: 'Write each value as one quoted line.',
    };
  },
});
