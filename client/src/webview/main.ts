import './scorecard.css';
import { element, patchChildren } from './dom.js';
import type { FromPanel, ToPanel } from './messages.js';
import { scorecard } from './scorecard.js';

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void };

const editor = acquireVsCodeApi();
const main = document.querySelector('main') ?? document.body;

window.addEventListener('message', ({ data: { card, section } }: MessageEvent<ToPanel>) => {
  const content = card ? scorecard(card) : element('p.empty', {}, 'Open a SKILL.md to see its scorecard.');
  patchChildren(main, element('main', {}, content));
  if (!card || !section) return;
  const group = main.querySelector<HTMLDetailsElement>(`details[data-key="${section}"]`);
  group?.setAttribute('open', '');
  group?.scrollIntoView();
  editor.postMessage({ type: 'sectionShown' });
});

main.addEventListener('click', ({ target }) => {
  const message = target instanceof Element && target.closest('button')?.dataset.message;
  if (message) editor.postMessage(JSON.parse(message) as FromPanel);
});

editor.postMessage({ type: 'ready' });
