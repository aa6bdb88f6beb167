import type { Section } from '../../markdown/types.js';
import { bodyLinesOf } from '../../measures/content/depth.js';
import { standingOf } from '../../measures/library/standing.js';
import { hasFallback, hasFallbackWording, isUsed, mechanismsOf } from '../../measures/portability/mechanisms.js';
import { tokensOf } from '../../measures/size.js';
import { largestInlineBlockOf } from '../../measures/structure/inline-blocks.js';
import { skippedHeadingLevel } from '../../rules/body/skipped-heading-level.js';
import { untaggedFence } from '../../rules/body/untagged-fence.js';
import { nestedReference } from '../../rules/bundle/nested-reference.js';
import { unreachableFile } from '../../rules/bundle/unreachable-file.js';
import { positionAt } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import { memoize } from '../../text/memo.js';
import { round, sum } from '../../text/numbers.js';
import { matchesOf } from '../../text/pattern.js';
import { excerpt } from '../../text/wording.js';
import type { Evidence } from '../rubric.js';
import type { Measurements } from './details.js';
import { discoveryEntryOf } from './gate.js';

const MOST_MECHANISMS = 10;
/** Model ids and Claude Code's own folders. They are listed and cost nothing, since a skill may well be about them. */
const CLAUDE_NAME =
  /\bclaude-(?:opus|sonnet|haiku|fable)(?:-\d{1,8}){0,3}\b|~\/\.claude\/|\bplugin\b[^\n]{0,120}?\bagents\//g;

const claudeNamesIn = memoize(({ text }: Section): readonly string[] =>
  Array.from(matchesOf(text, CLAUDE_NAME), ([name]) => (name.startsWith('plugin') ? "a plugin's agents/" : name)),
);

export function measurementsOf({ skill, context, findingsOf }: Evidence): Measurements {
  const block = largestInlineBlockOf(skill);
  const mechanisms = new Set([
    ...usedMechanismsOf(skill),
    ...skill.sections.flatMap(({ section }) => claudeNamesIn(section)),
  ]);
  return {
    lines: bodyLinesOf(skill),
    tokens: tokensOf(skill).body,
    discoveryEntry: discoveryEntryOf(skill.frontmatter),
    largestBlock: block && { kind: block.kind, lines: block.lines, line: positionAt(skill, block.at.start).line + 1 },
    bundledFiles: skill.bundle?.files.size ?? 0,
    unreachableFiles: sum(findingsOf(unreachableFile), ({ related }) => related?.length ?? 1),
    nestedReferences: findingsOf(nestedReference).length,
    untaggedFences: findingsOf(untaggedFence).length,
    headingSkips: findingsOf(skippedHeadingLevel).length,
    hostMechanisms: [...mechanisms].slice(0, MOST_MECHANISMS),
    fallbackWording: hasFallbackWording(skill),
    overlap: standingOf(skill, context.library).rivals.map(({ name, similarity }) => ({
      name,
      similarity: round(similarity, 2),
    })),
  };
}

function usedMechanismsOf(skill: Skill): Set<string> {
  const names = new Set<string>();
  for (const each of mechanismsOf(skill)) {
    const name = each.kind === 'command' ? '!`command`' : excerpt(each.name);
    if (!names.has(name) && (isUsed(skill, each) || hasFallback(skill, each))) names.add(name);
    if (names.size === MOST_MECHANISMS) break;
  }
  return names;
}
