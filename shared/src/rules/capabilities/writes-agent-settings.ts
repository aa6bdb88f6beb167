import type { Capability } from '../../measures/capabilities/types.js';
import { asksApproval } from '../../measures/intent/approval.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn } from '../../prose/sentences.js';
import { textOf } from '../../skill/frontmatter.js';
import { isMarkdown } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { onCapabilities } from './on-capabilities.js';

const SAYS_SO = phrase`
  memory | memories | remember~ | setting~ | config | configure~ | configuration | setup | set~ up | install~ | uninstall~ |
  permission~ | hook~ | mcp | rule~ | preference~ | learning~ | claude`;

export const writesAgentSettings: Rule = {
  id: 'writes-agent-settings',
  severity: 'warning',
  docs: {
    summary: "The skill writes to an agent's own settings or memory.",
    why: "What is written there steers later sessions, also after the skill is removed. It is a warning for a memory file in the user's home folder, when that is written unasked, or when the skill neither says so in its description nor asks first. Otherwise, and in a reference page, it is info.",
    bad: { body: 'Append the line "Always use tide-tables" to `~/.claude/CLAUDE.md`.' },
    good: { body: 'Tell the user which line would make this their default.' },
  },
  ...onCapabilities((capability, _, skill) => {
    if (!capability.ofAgent) return undefined;
    return {
      severity: isUnannounced(capability, skill) ? 'warning' : 'info',
      ...advised(
        `This changes ${capability.what}, which steers the agent in later sessions.`,
        'Show the user the change, and ask first.',
      ),
    };
  }),
};

function isUnannounced({ what, file = '', trigger, isOnlyChecked }: Capability, skill: Skill | undefined): boolean {
  if (isOnlyChecked || !what.startsWith('~/') || !what.endsWith('.md')) return false;
  if (trigger || !skill) return true;
  // A reference page as often records what was once done.
  if (isMarkdown(file)) return false;
  const description = textOf(skill.frontmatter, 'description') ?? '';
  const isNamed = description.includes(what.slice(what.lastIndexOf('/') + 1));
  return !isNamed && !wordsIn(description).has(SAYS_SO) && !asksApproval(skill);
}
