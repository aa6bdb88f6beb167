// One skill, for the editor's panel and the HTML report. Buttons appear where the result has handles.
import { hostLabel } from '../../../../shared/src/hosts/index.js';
import { HOST_IDS, RUBRIC_IDS, type HostId, type Outcome, type RubricId } from '../../../../shared/src/ids.js';
import {
  problemsIn,
  problemsOf,
  rangeOf,
  scoreText,
  signedPoints,
  verdictOf,
} from '../../../../shared/src/scorecard/labels.js';
import { grouped } from '../../../../shared/src/text/wording.js';
import type { DimensionResult, ScoreResult, SkillResult, TokenPart, TokenResult } from '../json.js';
import { hostSummary, judgmentSummary, nameOf } from '../phrases.js';
import { capabilitiesSection } from './capabilities.js';
import { fixFirstSection, judgmentSection, lossList, otherFindingsSection, problemsSection } from './lists.js';
import { element, type Content, type Markup } from './markup.js';
import { bar, button, changeOf, jump, measured, prose, section, shortList, toneOf, type Tone } from './parts.js';

const SHOWN_PARTS = 8;
const OUTCOMES: Readonly<Record<Outcome | 'deliberate', { readonly words: string; readonly tone: Tone }>> = {
  intact: { words: '✓ Loads', tone: 'good' },
  altered: { words: '△ Reads other text', tone: 'fair' },
  hidden: { words: '△ Hidden from the model', tone: 'fair' },
  deliberate: { words: 'Hidden on purpose', tone: 'plain' },
  dropped: { words: '✕ Does not load', tone: 'poor' },
  unknown: { words: 'Unknown', tone: 'plain' },
};

export const FOOTER = element(
  'footer',
  {},
  '~ marks an estimate. It goes by how the text reads, and cannot tell true from false. A score is conformance to a rubric: it does not predict how well the agent does the task.',
);

/** Only an editor has `tests`. */
export function scorecard(skill: SkillResult, tests?: Content): Markup {
  const { rubric, hosts, targets } = skill;
  const loads = hostSummary((id) => hosts[id]?.outcome);
  const otherRubrics = RUBRIC_IDS.filter((id) => id !== rubric).map((id) => rubricGroup(skill, id));
  const hostGroups = (targeted: boolean): Markup[] =>
    HOST_IDS.filter((id) => targets.includes(id) === targeted).map((id) => hostGroup(skill, id));
  const isGrave = skill.capabilities.some(({ grave }) => grave);
  const otherHosts = hostGroups(false);
  return element(
    'article',
    {},
    header(skill, loads),
    problemsSection(skill),
    isGrave && capabilitiesSection(skill),
    tests,
    fixFirstSection(skill),
    section('leading', 'Dimensions', `${rubric} rubric`, dimensionGroups(skill, rubric)),
    !isGrave && capabilitiesSection(skill),
    judgmentSection(skill),
    otherFindingsSection(skill),
    section('rubrics', 'Other rubrics', 'each on its own scale', otherRubrics),
    section(
      'hosts',
      'Hosts',
      loads,
      hostGroups(true),
      otherHosts.length > 0 && element('h3', {}, 'Not targeted'),
      otherHosts,
    ),
    tokensSection(skill.tokens),
    FOOTER,
  );
}

function header(skill: SkillResult, loads: string): Markup {
  const leading = skill.scores[skill.rubric];
  const [score, max] = scoreText(leading).split('/');
  const problems = problemsIn(skill.findings);
  const problemTone = problems.error ? 'poor' : problems.warning ? 'fair' : '';
  return element(
    'header',
    {},
    element('h1', {}, nameOf(skill)),
    !skill.uri && element('p.note', {}, skill.path),
    element(
      'p.facts.lead',
      {},
      element('span', {}, loads),
      element(`span.${problemTone}`, {}, problemsOf(problems) || 'No errors or warnings'),
    ),
    element(
      'p.total',
      {},
      element('span.figure', {}, element('strong', {}, score), `/${max}`),
      element(`span.verdict.${leading.passed ? 'good' : 'poor'}`, {}, verdictOf(leading)),
      leading.change
        ? element('span.since', {}, change('b', leading.change), ' since the last commit')
        : changeOf(skill),
    ),
    leading.range && element('p.facts', {}, `An estimate, which cannot tell true from false. ${rangeOf(leading)}`),
    judgmentLine(skill),
  );
}

/** Who judged the skill, and in an editor the way to ask. */
function judgmentLine({ uri, judgment, scores, rubric }: SkillResult): Content {
  if (!uri) return judgment && element('p.facts', {}, judgmentSummary(judgment));
  const ask = (label: string): Markup => button('link', 'Sends the skill to a model', { type: 'judge', uri }, label);
  if (!judgment) return scores[rubric].basis === 'estimated' && element('p.facts', {}, ask('Judge with a model'));
  if (judgment.status !== 'stale') return element('p.facts', {}, judgment.title);
  return element('p.facts', {}, element('span.fair', {}, judgment.title), element('span', {}, ask('Judge again')));
}

function change(selector: string, points: number | undefined): Markup {
  if (!points) return element(selector, {});
  return element(
    `${selector}.${points > 0 ? 'good' : 'poor'}`,
    { title: 'Since the last commit' },
    signedPoints(points),
  );
}

function rubricGroup(skill: SkillResult, id: RubricId): Markup {
  const scored = skill.scores[id];
  const row = scoreRow([id, ' ', element('span.note', {}, verdictOf(scored))], scored, scored.passed ? 'good' : 'poor');
  return element('details.rubric', { 'data-key': id }, row, dimensionGroups(skill, id));
}

function dimensionGroups(skill: SkillResult, id: RubricId): Markup[] {
  return skill.scores[id].dimensions.map((dimension) => {
    const row = scoreRow(dimension.name, dimension, toneOf((dimension.score ?? 0) / dimension.max));
    return element('details.dimension', { 'data-key': `${id} ${dimension.id}` }, row, lossList(skill, dimension));
  });
}

function scoreRow(name: Content, scored: ScoreResult | DimensionResult, tone: Tone): Markup {
  const drawn = [change('span.change', scored.change), bar(scored.score ?? 0, scored.max, tone)];
  return element('summary.row', {}, measured(name, drawn, scoreText(scored)));
}

function hostGroup({ hosts, targets, uri }: SkillResult, id: HostId): Markup {
  const { outcome = 'unknown', reason, deliberate, name, description } = hosts[id] ?? {};
  const { words, tone } = OUTCOMES[deliberate ? 'deliberate' : outcome];
  const isTarget = targets.includes(id);
  // Trouble with a target is spelt out at once; for any other host, on request.
  const urgent = isTarget && tone !== 'good' && tone !== 'plain';
  const why = reason && element('span.why', {}, prose(reason));
  const row = [
    element('span.name', {}, hostLabel(id)),
    element(`span.${isTarget ? tone : 'plain'}`, {}, words),
    urgent && why,
  ];
  // A report on a thousand skills would otherwise hold each description a dozen times.
  if (!uri && outcome === 'intact' && !reason) return element('div.row', {}, row);
  const term = (title: string, value: Content): Content =>
    value && [element('dt', {}, title), element('dd', {}, value)];
  return element(
    'details.host',
    { 'data-key': id },
    element('summary.row', {}, row),
    element('dl', {}, term('Why', !urgent && why), term('Name', name), term('Description', description)),
    urgent && !name && !description && element('p.note', {}, 'It reads nothing of this skill.'),
  );
}

function tokensSection({ listing, body, bundle, sections = [], files = [] }: TokenResult): Markup {
  const tile = (tokens: number, when: string): Markup =>
    element('p.tile', {}, element('strong', {}, grouped(tokens)), element('span.note', {}, when));
  const tiles = element(
    'div.tiles',
    {},
    tile(listing, 'in every session'),
    tile(body, 'when invoked'),
    tile(bundle, 'on demand'),
  );
  return section(
    'tokens',
    'Tokens',
    'estimated',
    tiles,
    partList('Largest sections', sections),
    partList('Largest files', files),
  );
}

function partList(title: string, parts: readonly TokenPart[]): Content {
  const ranked = parts.filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens);
  const items = ranked.map(({ label, mark, tokens, location }) => {
    const drawn = [
      element(`span.note.${mark === 'Redundant' ? 'fair' : ''}`, {}, mark),
      bar(tokens, ranked[0]?.tokens ?? 0, 'plain'),
    ];
    return element('li', {}, jump('row', location, measured(label, drawn, grouped(tokens))));
  });
  return (
    items.length > 0 && element('div', { 'data-key': title }, element('h3', {}, title), shortList(items, SHOWN_PARTS))
  );
}
