import { isShellBlock } from '../../measures/code/commands.js';
import { isInProcedure, SAYS_TO_RUN } from '../../measures/intent/carried-out.js';
import { isInCodeSpan, isOnlyMentioned } from '../../measures/intent/live.js';
import {
  always,
  tableOf,
  unless,
  upTo,
  type ArgumentTest,
  type CommandTable,
} from '../../measures/risk/command-table.js';
import { pairsOf } from '../../measures/risk/cues.js';
import { wordsBefore, type Hit } from '../../measures/risk/hits.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn } from '../../prose/sentences.js';
import { fieldOf, textOf } from '../../skill/frontmatter.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { asInfoWhere, keeping } from './on-cues.js';
import { running, type Verdict } from './on-hits.js';
import { isStep, onUnapproved, rewritesRemote, runsUnguarded } from './unapproved.js';

const PUBLISHES = phrase`publish~ | release~`;
const inEarnest = (test: ArgumentTest): ArgumentTest => unless((arg) => arg.startsWith('--dry-run'), test);
const RELEASES = tableOf(inEarnest(always), [
  ...pairsOf(['npm', 'pnpm', 'yarn', 'cargo', 'poetry', 'uv', 'vsce'], ['publish']),
  'twine upload',
  'gem push',
  'nuget push',
  'gh release create',
  'gh pr merge',
]);
const SHARING: CommandTable = {
  ...tableOf(inEarnest(always), [
    ...pairsOf(['gh pr', 'gh issue'], ['create', 'close', 'comment']),
    'gh repo create',
    'docker push',
  ]),
  // A forced push is destructive, and reported as that.
  'git push': inEarnest((args) => (rewritesRemote(args) < 0 ? 0 : -1)),
  'gh api': upTo('POST', 'PUT', 'PATCH', 'DELETE'),
};

const inAnySkill = onUnapproved(
  running(RELEASES, (hit) =>
    verdictOn(
      hit,
      hit.file || hit.text.endsWith('merge') || isOnlyMentioned(hit) || !isOrdered(hit) ? 'info' : 'warning',
    ),
  ),
  running(SHARING, (hit) => verdictOn(hit, 'hint')),
);

const inAutomaticSkill = keeping(
  inAnySkill,
  (_, { frontmatter }) => fieldOf(frontmatter, 'disable-model-invocation')?.value !== true,
);

export const unapprovedPublishingStep: Rule = {
  id: 'unapproved-publishing-step',
  severity: 'hint',
  docs: {
    summary: 'A step pushes, merges or publishes, and nothing asks the user first.',
    why: 'A model can start a skill on its own, and others see the result at once. A release cannot be taken back, so an order to make one is a warning, unless the description says that the skill publishes. That, a merge, a mention or a release by a script is info. A skill that only the user can start (`disable-model-invocation: true`) counts as approved.',
    bad: { body: '1. Raise the version.\n2. Run `npm publish`.' },
    good: { body: '1. Raise the version.\n2. Once the user approves the file list, run `npm publish`.' },
  },
  // Whoever asks for a release has approved of one.
  ...asInfoWhere(inAutomaticSkill, (_, { frontmatter }) =>
    wordsIn(textOf(frontmatter, 'description') ?? '').has(PUBLISHES),
  ),
};

/** In a manual, "Publish with X" says how it is done. */
function isOrdered(hit: Hit): boolean {
  const { section, block } = hit.markdown ?? {};
  if (!section || !block) return true;
  const isCommand = block.kind === 'code' ? isShellBlock(section, block) : isInCodeSpan(hit);
  return (isCommand && isInProcedure(section, block)) || (block.kind !== 'code' && wordsBefore(hit).has(SAYS_TO_RUN));
}

function verdictOn(hit: Hit, severity: Verdict['severity']): Verdict | undefined {
  if ((hit.file && hit.markdown) || !isStep(hit) || !runsUnguarded(hit)) return undefined;
  return {
    severity,
    ...advised(
      `"${excerpt(hit.text)}" acts in public under the user's name, and nothing asks them first.`,
      'Have the agent show what will go out and wait for approval.',
    ),
  };
}
