import type { RubricCard, Scorecard } from '../../../shared/src/protocol.js';
import { problemsOf, rangeOf, signed, verdictOf } from '../wording.js';
import { element, type Child } from './dom.js';
import { hostsSection } from './hosts.js';
import { judgmentLine, judgmentSection } from './judgment.js';
import { fixFirstSection, problemsSection } from './losses.js';
import { leadingSection, otherRubricsSection } from './rubrics.js';
import { tokensSection } from './tokens.js';

export function scorecard(card: Scorecard): Child {
  const [leading, ...others] = card.rubrics;
  return [
    leading && header(card, leading),
    problemsSection(card),
    fixFirstSection(card),
    leading && leadingSection(leading),
    judgmentSection(card),
    otherRubricsSection(others),
    hostsSection(card),
    tokensSection(card.tokens),
    element(
      'footer',
      {},
      '~ marks an estimate. It goes by how the text reads, and cannot tell true from false. A score is conformance to a rubric: it does not predict how well the agent does the task.',
    ),
  ];
}

function header(card: Scorecard, leading: RubricCard): HTMLElement {
  const { name, problems, hostSummary } = card;
  const [score, max] = leading.label.split('/');
  const problemTone = problems.error ? 'poor' : problems.warning ? 'fair' : '';
  return element(
    'header',
    {},
    element('h1', {}, name),
    element(
      'p.facts.lead',
      {},
      element('span', {}, hostSummary),
      element(`span.${problemTone}`, {}, problemsOf(problems) || 'No errors or warnings'),
    ),
    element(
      'p.total',
      {},
      element('span.figure', {}, element('strong', {}, score), `/${max}`),
      element(`span.verdict.${leading.passed ? 'good' : 'poor'}`, {}, verdictOf(leading)),
      sinceCommit(leading.change),
    ),
    leading.range && element('p.facts', {}, `An estimate, which cannot tell true from false. ${rangeOf(leading)}`),
    judgmentLine(card),
  );
}

function sinceCommit(change: number | undefined): Child {
  if (!change) return undefined;
  const points = element(`b.${change > 0 ? 'good' : 'poor'}`, {}, signed(change));
  return element('span.since', {}, points, ' since the last commit');
}
