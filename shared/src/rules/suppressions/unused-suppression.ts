import { LIMITS } from '../../limits.js';
import { documentIn, firstLineOf, type Skill } from '../../skill/skill.js';
import { silences, type Suppression } from '../../suppressions.js';
import { unknownWord } from '../../text/choices.js';
import { replace } from '../../text/edits.js';
import { groupBy } from '../../text/groups.js';
import { lineAround } from '../../text/span.js';
import { isOn, type Context, type Finding, type Fix, type Rule } from '../rule.js';
import type { RuleFinding } from '../run.js';

const COMMENT = '<!-- skillgauge-disable-next-line untagged-fence -- output -->';

export const unusedSuppression: Rule = {
  id: 'unused-suppression',
  severity: 'info',
  docs: {
    summary: 'A suppression silences nothing, or names a rule that does not exist.',
    why: 'A suppression that outlives its finding hides the next real one, and an agent pays tokens to read it.',
    bad: { body: `${COMMENT}\n\`\`\`text\nHigh water 06:12\n\`\`\`` },
    good: { body: `${COMMENT}\n\`\`\`\nHigh water 06:12\n\`\`\`` },
  },
  // Its findings depend on those of every other rule, so `unusedAmong` makes them.
  check: () => [],
};

/** A finding for each comment, and each entry of the config, that silences none of `findings`. */
export function unusedAmong(
  findings: readonly RuleFinding[],
  comments: readonly Suppression[],
  skill: Skill,
  { catalogue, settings }: Context,
): RuleFinding[] {
  if (skill.unread || !isOn(unusedSuppression, settings)) return [];
  const crashed = findings.filter((finding) => finding.crashed);
  const isIdle = (id: string, among: readonly RuleFinding[]): boolean => {
    const rule = catalogue.rules.find((each) => each.id === id);
    if (!rule) return true;
    // A rule that is off may well need its suppression under other settings, and a model's finding in another run.
    if (rule === unusedSuppression || rule.needs === 'remarks' || !isOn(rule, settings)) return false;
    return ![...among, ...crashed].some((finding) => finding.rule === rule);
  };
  const findingsByFile = groupBy(findings, ({ file }) => file);
  const idleComments = comments
    .flatMap((comment) => {
      const silenced = findingsByFile.get(comment.file)?.filter((finding) => silences(comment, finding)) ?? [];
      const idle = comment.covers ? comment.rules.find((id) => isIdle(id, silenced)) : undefined;
      return idle === undefined ? [] : { comment, idle };
    })
    .slice(0, LIMITS.findingsPerRule)
    .map(({ comment, idle }) => idleComment(comment, idle, skill, catalogue.rules));
  const idleEntries = settings.suppressed.filter((id) => isIdle(id, findings)).map((id) => idleEntry(id, skill));
  const { severity } = unusedSuppression;
  return [...idleComments, ...idleEntries].map((finding) => ({ severity, ...finding, rule: unusedSuppression }));
}

function idleComment(comment: Suppression, id: string, skill: Skill, rules: readonly Rule[]): Finding {
  const place = { file: comment.file, at: { start: comment.start, end: comment.end } };
  const ids = rules.map((rule) => rule.id);
  if (!ids.includes(id)) {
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
