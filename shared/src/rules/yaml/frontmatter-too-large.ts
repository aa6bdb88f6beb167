import { LIMITS } from '../../limits.js';
import { isPastLimit } from '../../skill/yaml.js';
import { lineAround } from '../../text/span.js';
import { grouped } from '../../text/wording.js';
import { headerRule, openingOf } from '../header.js';

const EXCESS = {
  TOO_LONG: `is longer than ${grouped(LIMITS.frontmatterChars)} characters`,
  TOO_MANY_TOKENS: `has more than ${grouped(LIMITS.yamlTokens)} YAML tokens`,
  TOO_DEEP: `nests more than ${LIMITS.nesting} levels deep`,
  TOO_MANY_ALIASES: `expands more than ${LIMITS.yamlAliases} aliases`,
};

export const frontmatterTooLarge = headerRule({
  id: 'frontmatter-too-large',
  severity: 'error',
  docs: {
    summary: 'The frontmatter is past the limit on its length, its nesting or its aliases.',
    why: 'Hosts parse the frontmatter of every skill at start-up. Such YAML can take a parser minutes or gigabytes, so it is not read, and what hosts do with it is unknown.',
    bad: {
      header: `metadata:\n  depths: ${'['.repeat(LIMITS.nesting + 2)}${']'.repeat(LIMITS.nesting + 2)}`,
      shown: `A value nested more than ${LIMITS.nesting} levels deep.`,
    },
    good: { header: 'metadata:\n  depths: assets/depths.json' },
  },
  *check({ frontmatter, harm }) {
    const { text, yaml, oversized, parsed } = frontmatter;
    const error = oversized ? ({ code: 'TOO_LONG', offset: 0 } as const) : parsed.error;
    if (!isPastLimit(error)) return;
    yield {
      at: oversized ? openingOf(frontmatter) : lineAround(text, Math.min(yaml.start + error.offset, yaml.end - 1)),
      problem: `The frontmatter ${EXCESS[error.code]}, so it is not checked in full.`,
      harm: harm(['frontmatter']),
      advice: 'Move the data into a bundled file.',
    };
  },
});
