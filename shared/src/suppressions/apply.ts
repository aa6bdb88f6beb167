import { LIMITS } from '../limits.js';
import { ruleById, RULES } from '../rules/index.js';
import { modelFinding } from '../rules/judgment/model-finding.js';
import type { Finding, Fix, Rule } from '../rules/rule.js';
import type { RuleFinding } from '../rules/run.js';
import { unusedSuppression } from '../rules/suppressions/unused-suppression.js';
import type { Settings } from '../settings.js';
import { documentIn, firstLineOf, type Skill } from '../skill/skill.js';
import { unknownWord } from '../text/choices.js';
import { replace } from '../text/edits.js';
import { groupBy } from '../text/groups.js';
import { contains, lineAround } from '../text/span.js';
import { suppressionsOf, type Suppression } from './comments.js';

/** Leaves out the findings that are silenced, and adds one for each suppression that silences nothing. */
export function applySuppressions(
  findings: RuleFinding[],
  skill: Skill,
  { suppressed, inlineSuppressions }: Settings,
  isShown: (rule: Rule) => boolean,
): RuleFinding[] {
  const comments = inlineSuppressions ? suppressionsOf(skill) : [];
  if (comments.length === 0 && suppressed.length === 0) return findings;

  // A rule that is off may well need its suppression under other settings, and a model's finding in another run.
  const isIdle = (id: string, among: readonly RuleFinding[]): boolean => {
    const rule = ruleById(id);
    if (rule === modelFinding) return false;
    return !rule || (rule !== unusedSuppression && isShown(rule) && !among.some((finding) => finding.rule === rule));
  };
  const findingsByFile = groupBy(findings, ({ file }) => file);
  const commentsByFile = groupBy(comments, ({ file }) => file);
  const idleComments = comments
    .flatMap((comment) => {
      const silenced = findingsByFile.get(comment.file)?.filter((finding) => silences(comment, finding)) ?? [];
      const idle = comment.covers ? comment.rules.find((id) => isIdle(id, silenced)) : undefined;
      return idle === undefined ? [] : { comment, idle };
    })
    .slice(0, LIMITS.findingsPerRule)
    .map(({ comment, idle }) => idleComment(comment, idle, skill));
  const idleEntries = suppressed.filter((id) => isIdle(id, findings)).map((id) => idleEntry(id, skill));
  const unused = (isShown(unusedSuppression) && !skill.unread ? [...idleComments, ...idleEntries] : []).map(
    (finding) => ({ severity: unusedSuppression.severity, ...finding, rule: unusedSuppression }),
  );
  return [...findings, ...unused].filter(
    (finding) =>
      !suppressed.includes(finding.rule.id) &&
      !commentsByFile.get(finding.file)?.some((comment) => silences(comment, finding)),
  );
}

export function silences(
  { file, covers, rules }: Suppression,
  finding: Pick<RuleFinding, 'file' | 'at' | 'rule'>,
): boolean {
  return (
    file === finding.file &&
    covers !== undefined &&
    contains(covers, finding.at.start) &&
    rules.includes(finding.rule.id)
  );
}

function idleComment(comment: Suppression, id: string, skill: Skill): Finding {
  const place = { file: comment.file, at: { start: comment.start, end: comment.end } };
  if (!ruleById(id)) {
    const ids = RULES.map((rule) => rule.id);
    return {
      ...place,
      severity: 'warning',
      message: `This comment cannot silence that rule. ${unknownWord('rule', id, ids)}`,
    };
  }
  if (comment.rules.length > 1) return { ...place, message: `${id} finds nothing here. Take it out of this comment.` };
  return { ...place, message: `${id} finds nothing here. Remove this comment.`, fixes: [removal(comment, skill)] };
}

function idleEntry(id: string, skill: Skill): Finding {
  return {
    at: firstLineOf(skill),
    message: `${id} finds nothing in this skill. Remove its suppression from the config.`,
  };
}

/** Not safe: the reason goes with it, and the rule may fire for other hosts or neighbours. */
function removal(comment: Suppression, skill: Skill): Fix {
  const { text } = documentIn(skill, comment.file);
  const lines = {
    start: lineAround(text, comment.start).start,
    end: Math.min(text.length, lineAround(text, comment.end).end + 1),
  };
  const standsAlone = /^[\s>]*$/.test(text.slice(lines.start, comment.start) + text.slice(comment.end, lines.end));
  return {
    title: 'Remove the unused suppression',
    safe: false,
    edits: () => [replace(standsAlone ? lines : comment, '')],
  };
}
