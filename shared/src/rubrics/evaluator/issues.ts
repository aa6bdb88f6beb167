import { maskSecrets } from '../../measures/risk/secrets.js';
import { positionAt } from '../../skill/document.js';
import { documentIn } from '../../skill/skill.js';
import { applyEdits } from '../../text/edits.js';
import { lineAround, shift, slice } from '../../text/span.js';
import type { Cap, DimensionScore, Evidence, Reason, ScoreEntry } from '../rubric.js';
import type { Issue } from './details.js';
import { boundary, unusableFrontmatter } from './frontmatter.js';
import { noBody } from './instructions.js';

export const ISSUE_SEVERITIES = ['Critical', 'Major', 'Minor'] as const;

const CRITICAL_CAPS: readonly Cap[] = [unusableFrontmatter, noBody];
// A shortfall in these is polish, however large.
const MINOR_DIMENSIONS = new Set(['examples', 'composability', 'agentic-design']);
const WORKS_BUT_COULD_IMPROVE = 3;
const LONGEST_REWRITE = 1200;

/** Worst first. What stops the skill from working hides the lesser issues of its dimension. */
export function issuesOf(dimensions: readonly DimensionScore[], evidence: Evidence): Issue[] {
  const ranked = dimensions.flatMap((scored) => {
    const { id, caps = [], weight = 1 } = scored.dimension;
    const critical = caps.flatMap((cap) => (CRITICAL_CAPS.includes(cap) && cap.limit(evidence, scored.max)) || []);
    if (critical.length > 0)
      return critical.map((reason) => ({ cost: 0, issue: issueFrom(reason, 'Critical', id, evidence) }));
    if (evidence.skill.unread) return [];
    return scored.evidence
      .filter(({ kind }) => kind !== 'none')
      .map((entry) => ({
        cost: -entry.points * weight,
        issue: {
          ...issueFrom(entry, severityOf(entry, scored), id, evidence),
          criterion: entry.criterion?.label,
          kind: entry.kind,
        },
      }));
  });
  const rank = ({ severity }: Issue): number => ISSUE_SEVERITIES.indexOf(severity);
  const sorted = ranked.sort((a, b) => rank(a.issue) - rank(b.issue) || b.cost - a.cost).map(({ issue }) => issue);
  // One cause can cost points in several dimensions.
  return sorted.filter((issue, i) => sorted.findIndex(({ text }) => text === issue.text) === i);
}

function severityOf({ share, criterion }: ScoreEntry, { dimension, score }: DimensionScore): Issue['severity'] {
  if (share >= 0.5 || criterion === boundary || MINOR_DIMENSIONS.has(dimension.id)) return 'Minor';
  const isWeak = (score ?? 0) <= WORKS_BUT_COULD_IMPROVE;
  return isWeak || dimension.id === 'frontmatter' ? 'Major' : 'Minor';
}

function issueFrom(reason: Reason, severity: Issue['severity'], dimension: string, evidence: Evidence): Issue {
  const { text, at, file, rule } = reason;
  const line = at && positionAt(documentIn(evidence.skill, file), at.start).line + 1;
  return { severity, dimension, text, file, line, rule: rule?.id, rewrite: rewriteFor(reason, evidence) };
}

function rewriteFor({ rule, at, file }: Reason, { skill, findingsOf }: Evidence): Issue['rewrite'] {
  const finding = rule && findingsOf(rule).find((found) => found.at.start === at?.start && found.file === file);
  const edits = finding?.fixes?.[0]?.edits() ?? [];
  if (edits.length === 0) return undefined;
  const { text } = documentIn(skill, file);
  const { start } = lineAround(
    text,
    edits.reduce((least, edit) => Math.min(least, edit.start), Infinity),
  );
  const { end } = lineAround(
    text,
    edits.reduce((most, edit) => Math.max(most, edit.end), 0),
  );
  if (end - start > LONGEST_REWRITE) return undefined;
  const before = slice(text, { start, end });
  const after = applyEdits(
    before,
    edits.map((edit) => ({ ...edit, ...shift(edit, -start) })),
  );
  return { before: maskSecrets(before), after: maskSecrets(after) };
}
