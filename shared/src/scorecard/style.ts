/**
 * For the panel and the HTML report, which each set --text, --muted, --line, --accent, --good, --fair and --poor.
 * Colour never stands alone: a figure or a word is always beside it.
 */
export const SCORECARD_STYLE = `
body { --wash: color-mix(in srgb, var(--text) 6%, transparent); --indent: 18px; margin: 0; padding: 0; color: var(--text); }
h1, h2, h3, p, ul, dl, dd { margin: 0; padding: 0; font: inherit; list-style: none; }
code { padding: 0 3px; color: inherit; background: var(--wash); font: 0.92em var(--vscode-editor-font-family, monospace); }
:where(button) { padding: 0; border: 0; color: inherit; background: none; font: inherit; text-align: start; cursor: pointer; }
:focus-visible { outline: 1px solid var(--vscode-focusBorder, var(--accent)); outline-offset: -1px; }
.note, footer, dt, h3 { color: var(--muted); font-size: 0.92em; }
.good { color: var(--good); }
.fair { color: var(--fair); }
.poor { color: var(--poor); }
.plain { color: var(--muted); }

/* Header */
h1 { font-size: 1.15em; font-weight: 600; overflow-wrap: anywhere; }
.total, .facts { display: flex; flex-wrap: wrap; gap: 0 12px; align-items: center; }
.figure { color: var(--muted); font-size: 1.3em; }
.figure strong { margin-right: 2px; color: var(--text); font-size: 2em; font-weight: 600; letter-spacing: -0.02em; }
.verdict { padding: 1px 10px; border: 1px solid var(--vscode-contrastBorder, transparent); border-radius: 1em; background: color-mix(in srgb, currentColor 14%, transparent); font-weight: 600; }
.facts, .since { color: var(--muted); }
.facts.lead { margin: 4px 0; color: var(--text); font-weight: 600; }
/* A dot stands in the gap before each fact, and so is clipped at the start of a line. */
.facts { column-gap: 24px; overflow: hidden; }
.facts > * { position: relative; }
.facts > ::before { content: '·'; position: absolute; left: -14px; color: var(--muted); font-weight: normal; }
footer, .section { margin-top: 12px; padding-top: 8px; border-top: 1px solid var(--line); }

/* Groups that open */
summary { position: relative; padding: 2px 6px 2px var(--indent); border-radius: 3px; list-style: none; cursor: pointer; user-select: none; }
summary::before { content: ''; position: absolute; top: calc(0.725em - 1px); left: 4px; width: 5px; height: 5px; border: solid var(--muted); border-width: 0 1px 1px 0; rotate: -45deg; }
[open] > summary::before { translate: 1px -1px; rotate: 45deg; }
summary:hover, .jump:hover { background: var(--vscode-list-hoverBackground, var(--wash)); outline: 1px dashed var(--vscode-contrastActiveBorder, transparent); outline-offset: -1px; }
.section > summary { display: flex; gap: 12px; align-items: baseline; justify-content: space-between; margin-bottom: 2px; text-align: end; }
h2 { font-weight: 600; white-space: nowrap; }
h3 { margin: 10px 0 2px var(--indent); }
details > p, dl { margin: 2px 6px 6px var(--indent); }
.rubric > .dimension, .dimension > ul { margin-left: 7px; border-left: 1px solid var(--line); }
.more > summary { color: var(--accent); }

/* A name, a bar and a figure. Names wrap and are never cut; bars get what room is left, the same in every row. */
article { container-type: inline-size; }
.row { display: flex; gap: 0 10px; align-items: center; box-sizing: border-box; width: 100%; padding: 2px 6px 2px var(--indent); border-radius: 3px; }
.name { flex: 1; min-width: 0; overflow-wrap: anywhere; }
.value { min-width: 4.6em; text-align: end; }
.change { font-size: 0.92em; }
progress { flex: none; width: min(60cqw - 160px, 200px); height: 6px; border: 0; border-radius: 3px; background: color-mix(in srgb, var(--text) 12%, transparent); appearance: none; }
progress::-webkit-progress-bar { border-radius: 3px; background: none; outline: 1px solid var(--vscode-contrastBorder, transparent); }
progress::-webkit-progress-value { border-radius: 3px; background: currentColor; }
progress::-moz-progress-bar { border-radius: 3px; background: currentColor; }
@media (prefers-reduced-motion: no-preference) { progress::-webkit-progress-value { transition: inline-size 150ms; } }

/* Lost points */
.loss { display: flex; gap: 6px; align-items: start; }
.reason { display: flex; flex: 1; gap: 8px; min-width: 0; padding: 4px 6px 4px var(--indent); border-radius: 3px; }
/* Room for the longest kind of advice, "description". */
.points { flex: none; min-width: 6.5em; font-weight: 600; }
.points[role='img'] { min-width: 1em; }
.advice, .why, dd { overflow-wrap: anywhere; }
.advice .note { display: block; }
.link { color: var(--accent); }
.link:hover { text-decoration: underline; }

/* Hosts */
.host > .row { flex-wrap: wrap; }
.row > .why { flex-basis: 100%; color: var(--muted); font-size: 0.92em; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 12px; align-items: baseline; }
dd { white-space: pre-wrap; }

/* Tokens */
.tiles { display: grid; grid-template-columns: repeat(3, 1fr); gap: 8px; margin: 6px 6px 0 var(--indent); }
.tile { padding: 6px 10px; border: 1px solid var(--vscode-contrastBorder, transparent); border-radius: 4px; background: var(--wash); }
.tile strong { display: block; font-size: 1.3em; font-weight: 600; }

@container (width < 420px) {
  .reason:not(:has([role='img'])) { flex-direction: column; gap: 0; }
}
@container (width < 330px) {
  progress { display: none; }
  .value { min-width: 0; }
  .loss { flex-direction: column; gap: 0; }
  .reason { box-sizing: border-box; width: 100%; }
  .tiles, dl { grid-template-columns: 1fr; }
}
`;
