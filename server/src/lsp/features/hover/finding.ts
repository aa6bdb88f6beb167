import type { Report } from '../../../../../shared/src/analyze.js';
import { dimensionsCiting, placesCiting } from '../../../../../shared/src/rubrics/losses.js';
import type { DimensionScore, RubricScore } from '../../../../../shared/src/rubrics/rubric.js';
import { exampleText } from '../../../../../shared/src/rules/example.js';
import { FRAMING_RULES } from '../../../../../shared/src/rules/framing/index.js';
import type { Rule } from '../../../../../shared/src/rules/rule.js';
import { YAML_RULES } from '../../../../../shared/src/rules/yaml/index.js';
import { round, sum } from '../../../../../shared/src/text/numbers.js';
import { counted, listed } from '../../../../../shared/src/text/wording.js';
import { scoreText } from '../../../reports/phrases.js';
import { firstLines, type HoverWriter } from './text.js';

const EXAMPLE_LINES = 8;

/** The editor shows the finding's own message beside this, so it is not repeated. */
export function ruleHover(rule: Rule, report: Report | undefined, write: HoverWriter): string {
  const { summary, why, good } = rule.docs;
  const example = firstLines(exampleText(good), EXAMPLE_LINES);
  const language = good.shown ? 'text' : good.header && !good.body ? 'yaml' : 'markdown';
  const title = `${write.strong(write.docs(summary))} ${write.text(`(${rule.id})`)}`;
  const shown = example ? ['Good example:', write.block(example, language)] : [];
  const cost = report ? (costIn(report.score(), rule) ?? costElsewhere(rule, report)) : '';
  // A hover shows about ten lines before it scrolls, so the cost comes before the longer parts.
  return [title, write.text(cost), write.docs(why), ...shown].filter(Boolean).join('\n\n');
}

function costIn(scored: RubricScore, rule: Rule): string | undefined {
  const citing = dimensionsCiting(scored.rubric, rule);
  const lostIn = ({ evidence }: DimensionScore): number =>
    round(
      sum(evidence, (entry) => (entry.rule === rule ? -entry.points : 0)),
      1,
    );
  const named = (each: DimensionScore): string => `${each.dimension.name} (now ${scoreText(each)})`;
  const losing = scored.dimensions.filter((each) => lostIn(each) > 0);
  if (losing.length > 0)
    return `Costs ${listed(losing.map((each) => `${counted(lostIn(each), 'point')} in ${named(each)}`))}.`;
  const atRisk = scored.dimensions.filter(({ dimension }) => citing.includes(dimension));
  return atRisk.length > 0 ? `Can cost points in ${listed(atRisk.map(named))}.` : undefined;
}

/** For a rule that the leading rubric does not cite. */
function costElsewhere(rule: Rule, { skill }: Report): string {
  if (!skill.frontmatter.valid && [...FRAMING_RULES, ...YAML_RULES].includes(rule))
    return 'No rubric passes a skill whose frontmatter cannot be read.';
  const places = placesCiting(rule);
  return places.length > 0 ? `Counts in other rubrics: ${listed(places)}.` : '';
}
