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

main.addEventListener('click', ({ target }) => {
  const action = target instanceof Element && target.closest('button')?.dataset.action;
  if (action) editor.postMessage(JSON.parse(decodeURIComponent(action)) as FromPanel);
});

editor.postMessage({ type: 'ready' });
