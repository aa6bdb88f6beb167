export const STYLE = `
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
* { box-sizing: border-box; margin: 0; }
body { background: var(--page); color: var(--text); font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
main, footer { max-width: 1400px; margin: auto; padding: 24px; }
footer { padding-top: 0; text-align: center; }
h1 { font-size: 20px; overflow-wrap: anywhere; }
h2 { margin-bottom: 8px; font-size: 14px; }
small, footer, output { color: var(--muted); font-size: 12px; font-weight: normal; }
code { padding: 0 3px; border-radius: 3px; background: var(--line); font-size: 12px; }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: inherit; cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); }
.good { color: var(--good); } .fair { color: var(--fair); } .poor { color: var(--poor); } .plain { color: var(--muted); }
.chip { display: inline-block; min-width: 24px; margin-left: 8px; padding: 0 7px; border-radius: 10px; font-size: 12px; font-weight: 600;
  text-align: center; background: color-mix(in srgb, currentColor 14%, transparent); }

progress { flex: none; width: 30%; height: 6px; border: 0; border-radius: 3px; background: var(--line); appearance: none; overflow: hidden; }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { border-radius: 3px; background: currentColor; }
progress::-moz-progress-bar { border-radius: 3px; background: currentColor; }
.row { display: flex; gap: 10px; align-items: center; width: 100%; }
.name { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.value { min-width: 32px; text-align: right; }

.overview { display: flex; flex-wrap: wrap; gap: 4px 32px; align-items: baseline; }
.overview h1 { margin-right: auto; }
.overview p { color: var(--muted); }
.overview strong { font-size: 22px; }
.overview strong[class=""] { color: var(--text); }
.notes { margin-top: 8px; padding-left: 18px; }
.single .notes { margin: 0 0 16px; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(280px, 1fr)); gap: 12px; margin: 16px 0 24px; font-size: 13px; }
.charts section, .single { padding: 14px 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.charts h2 small { display: block; }
.charts .row { gap: 8px; line-height: 22px; }
.charts progress { width: 22%; }
.charts button:hover, summary:hover { color: var(--accent); }
svg { display: block; width: 100%; height: 180px; border-bottom: 1px solid var(--line); }
rect { fill: currentColor; }
.axis { display: flex; justify-content: space-between; }

search { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; margin-bottom: 12px; }
input, select { max-width: 100%; height: 34px; padding: 0 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; font: inherit; }
input { width: 320px; }
/* Rows of fixed columns, so that the browser lays out only those in view. */
table { --leading: 200px; display: block; min-width: calc(var(--leading) + 940px); border: 1px solid var(--line); background: var(--card); font-size: 13px; }
table.audit, table.evaluator { --leading: 350px; }
table.metrics, table.checklist { --leading: 224px; }
thead, tbody { display: block; }
thead { position: sticky; top: 0; z-index: 1; background: var(--card); }
tr { display: grid; grid-template-columns: minmax(0, 1fr) var(--leading); grid-auto-flow: column; grid-auto-columns: 86px; align-items: center; border-bottom: 1px solid var(--line); cursor: pointer; }
tr[hidden] { display: none; }
tbody tr { height: 52px; content-visibility: auto; }
tbody tr:hover { background: var(--page); }
th, td { padding: 0 12px 0 0; text-align: right; white-space: nowrap; }
th { padding-block: 10px; color: var(--muted); font-weight: 600; }
th[aria-sort] { color: var(--text); }
th[aria-sort=ascending] button::after { content: '↑'; }
th[aria-sort=descending] button::after { content: '↓'; }
tr > :first-child { padding-left: 12px; text-align: left; }
td button, td small { display: block; max-width: 100%; overflow: hidden; text-overflow: ellipsis; }
td button { font-weight: 600; }
td progress { float: left; width: 64px; margin-top: 7px; }

dialog { width: min(680px, 100%); max-width: none; height: 100%; max-height: none; margin-left: auto; padding: 0; border: 0; background: var(--card); color: inherit; overscroll-behavior: contain; }
dialog::backdrop { background: #0006; }
dialog > div { min-height: 100%; padding: 24px 28px; }
.close { position: sticky; top: 16px; float: right; width: 32px; margin: 16px; border-radius: 6px; font-size: 22px; text-align: center; }
.single { max-width: 760px; margin: 24px auto; padding: 24px 28px; }
article { overflow-wrap: anywhere; }
article h2 { margin-top: 18px; padding-top: 14px; border-top: 1px solid var(--line); }
article .row { position: relative; padding: 2px 0 2px 16px; }
article .value { min-width: 64px; }
.total { display: flex; gap: 8px; align-items: center; margin: 8px 0; }
.total strong { font-size: 30px; }
summary { cursor: pointer; }
summary::before { content: '›'; position: absolute; left: 2px; color: var(--muted); }
[open] > summary::before { rotate: 90deg; }
details > :not(summary) { width: auto; margin-left: 16px; }
.item { display: flex; gap: 8px; padding: 3px 0; }
.item > b { flex: none; width: 64px; font-size: 13px; }
q { display: block; color: var(--muted); }
`;
