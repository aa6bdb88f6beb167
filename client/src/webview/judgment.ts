import type { CitedCard, JudgmentCard, Scorecard } from '../../../shared/src/protocol.js';
import { placeOf } from '../wording.js';
import { element, type Child } from './dom.js';
import { button, jumpButton, prose, section, shortList } from './parts.js';

const SHOWN = 3;

/** For the header: who judged the skill, and the way to ask. */
export function judgmentLine({ uri, judgment, rubrics: [leading] }: Scorecard): Child {
  const ask = (label: string): HTMLElement =>
    button('link', 'Sends the skill to a model', { type: 'judge', uri }, label);
  if (!judgment) return leading?.basis === 'estimated' && element('p.facts', {}, ask('Judge with a model'));
  const { stale, summary } = judgment;
  if (!stale) return element('p.facts', {}, summary);
  const state = element('span.fair', {}, summary);
  return element('p.facts', {}, state, element('span', {}, ask('Judge again')));
}

export function judgmentSection({ judgment }: Scorecard): Child {
  if (!judgment) return undefined;
  const { model, stale, findings, answers } = judgment;
  const items = [
    ...findings.map(findingItem),
    ...answers.map((answer) => citedItem(answer.label, answer, answer.name)),
  ];
  const note = `by ${model}${stale ? ', before your edits' : ''}`;
  return section('judgment', 'Judgment', note, shortList(items, Math.max(SHOWN, findings.length)));
}

function findingItem({ rewrite, ...finding }: JudgmentCard['findings'][number]): HTMLElement {
  const preview = rewrite && button('fix', "Preview the model's rewrite", { type: 'rewrite', rewrite }, 'Rewrite…');
  return citedItem('Fault', finding, undefined, preview);
}

function citedItem(mark: string, { text, quote, location }: CitedCard, source?: string, action?: Child): HTMLElement {
  const where = [source, location ? placeOf(location) : 'no longer in the skill'].filter(Boolean).join(' · ');
  const evidence = element('span.note', {}, element('q', {}, quote), ` · ${where}`);
  const content = [element('span.points', {}, mark), element('span.advice', {}, prose(text), evidence)];
  const reason = location ? jumpButton('reason', location, content) : element('div.reason', {}, content);
  return element('li.loss', {}, reason, action);
}
