import { isMapValue } from '../../hosts/steps/values.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { writing } from '../writing.js';
import { gradedHookFaults } from './hook-slips.js';
import { hooksFieldOf, placeInHooks } from './own-hooks.js';
import { pluginHookFaults } from './plugin-hooks.js';

const HANDLERS = '    - hooks:\n        - type: command\n          command: tides check';

export const invalidHooks: Rule = {
  id: 'invalid-hooks',
  severity: 'error',
  docs: {
    summary: 'A hook has a misspelt event or matcher, or not the shape that Claude Code reads.',
    why: 'Claude Code wants a list under each event, a `hooks` list in each entry, and a `type` in each handler. It passes over anything else without a word, so the check that the hook was to make never happens. A near miss of an event, a key or a value to match is a warning, as is a matcher or an `if` that can never hold. A name that a later release may have added is info, and so is the form of another host that the plugin serves.',
    bad: { header: `hooks:\n  PostTooluse:\n${HANDLERS}` },
    good: { header: `hooks:\n  PostToolUse:\n${HANDLERS}` },
    source: 'https://code.claude.com/docs/en/hooks',
  },
  check: ({ frontmatter }, { targets }) => (targets.includes('claude-code') ? inFrontmatter(frontmatter) : []),
  checkPackage: (pack, wants) => (wants('claude-code') ? pluginHookFaults(pack) : []),
};

const inFrontmatter = memoize((frontmatter: Frontmatter): readonly Finding[] => {
  const field = hooksFieldOf(frontmatter);
  // A field that is no map at all is for wrong-type.
  if (!field || !isMapValue(field.value)) return [];
  return gradedHookFaults(field.value).map(({ path, isKey, problem, advice, severity, mended }) => {
    const at = placeInHooks(frontmatter, field, path, isKey);
    const isFixable = mended !== undefined && at !== field.keyAt && !Object.hasOwn(field.value as object, mended);
    return {
      at,
      severity,
      hosts: ['claude-code'],
      ...advised(problem, advice),
      fixes: isFixable ? writing(at, mended, 'Change to') : [],
    };
  });
});
