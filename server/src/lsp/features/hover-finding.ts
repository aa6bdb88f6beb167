import type { Report } from '../../../../shared/src/analyze.js';
import { dimensionsCiting, lossesOf } from '../../../../shared/src/rubrics/losses.js';
import { exampleText } from '../../../../shared/src/rules/example.js';
import type { Rule } from '../../../../shared/src/rules/rule.js';
import { round, sum } from '../../../../shared/src/text/numbers.js';
import { counted, listed } from '../../../../shared/src/text/wording.js';
import { scoreText } from '../../reports/rubrics/parts.js';
import { firstLines, type HoverWriter } from './hover-text.js';

const EXAMPLE_LINES = 8;

/** The editor shows the finding's own message beside this, so it is not repeated. */
export function ruleHover(rule: Rule, report: Report, write: HoverWriter): string {
  const { summary, why, good } = rule.docs;
  const example = firstLines(exampleText(good), EXAMPLE_LINES);
  const language = good.shown ? 'text' : good.header && !good.body ? 'yaml' : 'markdown';
  return [
    `${write.strong(summary)} ${write.text(`(${rule.id})`)}`,
    write.text(why),
    ...(example ? ['Good example:', write.block(example, language)] : []),
    write.text(costOf(rule, report)),
  ].join('\n\n');
}

function costOf(rule: Rule, report: Report): string {
  const scored = report.score();
  const citing = dimensionsCiting(scored.rubric, rule);
  const losses = lossesOf(scored).filter((loss) => loss.rule === rule);
  const costs = scored.dimensions.flatMap((entry) => {
    const { dimension } = entry;
    const lost = round(
      sum(losses, (loss) => (loss.dimension === dimension ? -loss.points : 0)),
      1,
    );
    if (lost === 0 && !citing.includes(dimension)) return [];
    return `${lost > 0 ? counted(lost, 'point') : 'points'} in ${dimension.name} (now ${scoreText(entry)})`;
  });
  if (costs.length === 0) return `Costs no points in the ${scored.rubric.id} rubric.`;
  return `${losses.length > 0 ? 'Costs' : 'Can cost'} ${listed(costs)}.`;
}
