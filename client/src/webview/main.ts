import './scorecard.css';
import { SCORECARD_STYLE } from '../../../shared/src/scorecard/style.js';
import { patchChildren } from './dom.js';
import type { FromPanel, ToPanel } from './messages.js';

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void };

const editor = acquireVsCodeApi();
const main = document.querySelector('main') ?? document.body;

// Made by the script, so that the page's policy need not allow inline styles.
const sheet = new CSSStyleSheet();
sheet.replaceSync(SCORECARD_STYLE);
document.adoptedStyleSheets = [sheet];

window.addEventListener('message', ({ data: { html, section } }: MessageEvent<ToPanel>) => {
  const fresh = document.createElement('main');
  // The server has escaped all of a skill's text.
  fresh.innerHTML = html ?? '<p class="plain">Open a SKILL.md to see its scorecard.</p>';
  patchChildren(main, fresh);
  if (!html || !section) return;
  const group = main.querySelector<HTMLDetailsElement>(`details[data-key="${section}"]`);
  group?.setAttribute('open', '');
  group?.scrollIntoView();
  editor.postMessage({ type: 'sectionShown' });
});

// The second click of a double click on a button must neither take the focus back nor reach what has slid under it.
let hasActed = false;
for (const type of ['mousedown', 'click'] as const)
  document.addEventListener(type, (event) => {
    if (hasActed && event.detail > 1) return event.preventDefault();
    const action =
      type === 'click' && event.target instanceof Element && event.target.closest('button')?.dataset.action;
    hasActed = Boolean(action);
    if (action) editor.postMessage(JSON.parse(decodeURIComponent(action)) as FromPanel);
  });

editor.postMessage({ type: 'ready' });
