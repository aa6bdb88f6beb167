import type { Report } from '../../../../shared/src/analyze.js';
import { RUBRICS } from '../../../../shared/src/rubrics/index.js';
import { dimensionsCiting, lossesOf } from '../../../../shared/src/rubrics/losses.js';
import type { RubricScore } from '../../../../shared/src/rubrics/rubric.js';
import { exampleText } from '../../../../shared/src/rules/example.js';
import { FRAMING_RULES } from '../../../../shared/src/rules/framing/index.js';
import type { Rule } from '../../../../shared/src/rules/rule.js';
import { YAML_RULES } from '../../../../shared/src/rules/yaml/index.js';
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
  const title = `${write.strong(write.docs(summary))} ${write.text(`(${rule.id})`)}`;
  const shown = example ? ['Good example:', write.block(example, language)] : [];
  const cost = costIn(report.score(), rule) ?? costElsewhere(rule, report);
  return [title, write.docs(why), ...shown, write.text(cost)].filter(Boolean).join('\n\n');
}

function costIn(scored: RubricScore, rule: Rule): string | undefined {
  const citing = dimensionsCiting(scored.rubric, rule);
  const losses = lossesOf(scored).filter((loss) => loss.rule === rule);
  const costs = scored.dimensions.flatMap((entry) => {
    const { dimension } = entry;
    const lost = sum(losses, (loss) => (loss.dimension === dimension ? -loss.points : 0));
    if (lost === 0 && !citing.includes(dimension)) return [];
    return `${lost > 0 ? counted(round(lost, 1), 'point') : 'points'} in ${dimension.name} (now ${scoreText(entry)})`;
  });
  return costs.length > 0 ? `${losses.length > 0 ? 'Costs' : 'Can cost'} ${listed(costs)}.` : undefined;
}

/** For a rule that the leading rubric does not cite. */
function costElsewhere(rule: Rule, { skill }: Report): string {
  if (!skill.frontmatter.valid && [...FRAMING_RULES, ...YAML_RULES].includes(rule))
    return 'No rubric passes a skill whose frontmatter cannot be read.';
  const places = Object.values(RUBRICS).flatMap((rubric) =>
    dimensionsCiting(rubric, rule).map(({ name }) => `${name} (${rubric.id})`),
  );
  return places.length > 0 ? `Counts in other rubrics: ${listed(places)}.` : '';
}
