import { fieldOf } from '../../skill/frontmatter.js';
import { pattern } from '../../text/pattern.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { keeping } from './on-hits.js';
import { isStep, LEASE_ON_SHARED_BRANCH, onUnapproved } from './unapproved.js';

const RELEASE =
  /\b(?:(?:npm|pnpm|yarn|cargo|poetry|uv|vsce) publish|twine upload|(?:gem|nuget) push|gh (?:release create|pr merge))\b/;
// A forced push is destructive, and reported as that.
const PUSH = pattern()`git push\b(?![^;|&\x60]{0,120} (?:--force(?!-)|-f\b|--delete|--mirror|[+:]\w)|${LEASE_ON_SHARED_BRANCH})`;
const SHARING = pattern()`
  \b(?:${PUSH}|docker push|gh (?:pr|issue) (?:create|close|comment)|gh repo create|gh api [^|;\x60]{0,120}(?:-X|--method) (?:POST|PUT|PATCH|DELETE))\b`;
const PUBLISHING = pattern('g')`(?:(?<release>${RELEASE})|${SHARING})(?![^;|&\x60]{0,80}--dry-run)`;
const CUE = /\b(?:git p|gh [aipr]|publish|twine |gem push|docker push|nuget push)/;

const inAnySkill = onUnapproved([CUE], PUBLISHING, (hit) => {
  if (!isStep(hit) || (hit.file && hit.markdown)) return undefined;
  return {
    severity: hit.match.groups?.['release'] ? 'warning' : 'hint',
    ...advised(
      `"${excerpt(hit.match[0])}" acts in public under the user's name, and nothing asks them first.`,
      'Have the agent show what will go out and wait for approval.',
    ),
  };
});

export const unapprovedPublishingStep: Rule = {
  id: 'unapproved-publishing-step',
  severity: 'hint',
  docs: {
    summary: 'A step pushes, merges or publishes, and nothing asks the user first.',
    why: 'A model can start a skill on its own, and others see the result at once. A release or a merge cannot be taken back, so it is a warning. A skill that only the user can start (`disable-model-invocation: true`) counts as approved.',
    bad: { body: '1. Raise the version.\n2. Run `npm publish`.' },
    good: { body: '1. Raise the version.\n2. Once the user approves the file list, run `npm publish`.' },
  },
  ...keeping(inAnySkill, (_, { frontmatter }) => fieldOf(frontmatter, 'disable-model-invocation')?.value !== true),
};
