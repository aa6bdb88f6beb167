import { SCORECARD_STYLE } from '../../../../shared/src/scorecard/style.js';

export const STYLE = `${SCORECARD_STYLE}
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1c2430; --muted: #5f6b7a; --line: #e2e6eb;
  --good: #17805a; --fair: #a06800; --poor: #c93a32; --accent: #2563c9;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11161d; --card: #1a212b; --text: #e3e8ef; --muted: #97a3b3; --line: #2c3644;
    --good: #4cc596; --fair: #e5b653; --poor: #f58077; --accent: #7db1ff;
  }
}
* { box-sizing: border-box; }
body { background: var(--page); font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
main, body > footer { max-width: 1400px; margin: auto; padding: 24px; }
body > footer { padding-top: 0; border: 0; text-align: center; }
h1 { font-size: 20px; }
small, output { color: var(--muted); font-size: 12px; font-weight: normal; }
.chip { display: inline-block; min-width: 24px; margin-left: 8px; padding: 0 7px; border-radius: 10px; font-size: 12px; font-weight: 600;
  text-align: center; background: color-mix(in srgb, currentColor 14%, transparent); }

.overview { display: flex; flex-wrap: wrap; gap: 4px 32px; align-items: baseline; }
.overview h1 { margin-right: auto; }
.overview p { color: var(--muted); }
.overview strong { font-size: 22px; }
.overview strong[class=""] { color: var(--text); }
.notes { margin-top: 8px; padding-left: 18px; list-style: disc; }
.single .notes { margin: 0 0 16px; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr)); gap: 12px; margin: 16px 0 24px; font-size: 13px; }
.charts section, .single { padding: 14px 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.charts h2 { margin-bottom: 8px; font-size: 14px; white-space: normal; }
.charts .value { min-width: 32px; }
.charts h2 small { display: block; }
.charts .row { gap: 8px; padding: 0; line-height: 22px; }
.charts progress { width: 22%; }
.charts button:hover { color: var(--accent); }
svg { display: block; width: 100%; height: 180px; border-bottom: 1px solid var(--line); }
rect { fill: currentColor; }
.axis { display: flex; justify-content: space-between; }

search { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin-bottom: 12px; }
input, select { max-width: 100%; height: 34px; padding: 0 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
input { width: 320px; }
/* Rows of fixed columns, so that the browser lays out only those in view. */
table { --leading: 224px; display: block; border: 1px solid var(--line); background: var(--card); font-size: 13px; }
table.wordy { --leading: 350px; }
thead, tbody { display: block; }
thead { position: sticky; top: 0; z-index: 1; background: var(--card); }
tr { display: grid; grid-template-columns: minmax(0, 1fr) var(--leading); grid-auto-flow: column; grid-auto-columns: 86px; align-items: center; border-bottom: 1px solid var(--line); cursor: pointer; }
tr[hidden] { display: none; }
tbody tr { padding-block: 6px; content-visibility: auto; contain-intrinsic-height: auto 38px; }
tbody tr:hover { background: var(--page); }
th, td { padding: 0 12px 0 0; text-align: right; white-space: nowrap; }
th { padding-block: 10px; color: var(--muted); font-weight: 600; }
th[aria-sort] { color: var(--text); }
th[aria-sort=ascending] button::after { content: '↑'; }
th[aria-sort=descending] button::after { content: '↓'; }
tr > :first-child { padding-left: 12px; text-align: left; }
td button, td small { display: block; }
td small { overflow: hidden; text-overflow: ellipsis; }
td button { font-weight: 600; white-space: normal; overflow-wrap: anywhere; }
td progress { float: left; width: 64px; margin-top: 7px; }

dialog { width: min(680px, 100%); max-width: none; height: 100%; max-height: none; margin: 0 0 0 auto; padding: 0; border: 0; background: var(--card); color: inherit; overscroll-behavior: contain; }
dialog::backdrop { background: #0006; }
dialog > div { min-height: 100%; padding: 24px 28px; }
.close { position: sticky; top: 16px; z-index: 1; float: right; width: 32px; margin: 16px 16px 0 -48px; background: var(--card); border-radius: 6px; font-size: 22px; text-align: center; }
dialog h1 { padding-right: 32px; }
.single { max-width: 760px; margin: 24px auto; padding: 24px 28px; }
article { overflow-wrap: anywhere; }

/* A narrower table gives up columns, all of which a skill's scorecard has too. */
@media (width < 1400px) {
  table { --leading: 150px; }
  table.wordy { --leading: 280px; }
  td progress { display: none; }
}
@media (width <= 1240px) { .other-rubric { display: none; } }
@media (width <= 900px) {
  main, .single, dialog > div { padding: 16px 12px; }
  .single { margin-block: 0; }
  .overview { column-gap: 20px; }
  .overview h1 { width: 100%; }
  tr { display: flex; flex-wrap: wrap; padding: 6px 0 6px 12px; }
  th, td { flex: none; width: 80px; padding: 0 8px 0 0; }
  tr > :first-child { width: 100%; padding-left: 0; }
  tr > :nth-child(2) { flex: 1 0 110px; text-align: left; white-space: normal; }
  tbody tr { contain-intrinsic-height: auto 58px; }
}
@media (width <= 540px) { .detail { display: none; } }
`;
