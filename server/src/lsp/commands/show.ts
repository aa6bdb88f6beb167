// What a lens shows in an editor that has no pop-ups of ours.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { type Range } from 'vscode-languageserver';
import { hostLabel } from '../../../../shared/src/hosts/index.js';
import { RUBRIC_IDS } from '../../../../shared/src/ids.js';
import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import type { DimensionParams, DocumentParams, MarkdownReport, ReportParams } from '../../../../shared/src/protocol.js';
import { lossesOf } from '../../../../shared/src/rubrics/losses.js';
import { escapeMarkdown, markdownTable } from '../../../../shared/src/text/escape.js';
import { listed } from '../../../../shared/src/text/wording.js';
import { runResult, skillResult } from '../../reports/json.js';
import { judgmentResult } from '../../reports/judgment.js';
import { reportStem, rubricReport } from '../../reports/rubrics/index.js';
import { safeData } from '../../reports/safe-text.js';
import { scoreText } from '../../reports/phrases.js';
import { relativePath } from '../../workspace/paths.js';
import { uriOf } from '../convert/uris.js';
import { handlesIn } from '../features/losses.js';
import { refuse, tell, type Session } from '../session.js';
import { hostSummaryOf, nameOf } from '../summaries.js';
import { skillAround } from './arguments.js';

let pagesFolder: string | undefined;

/** It does not wait for the user's choice: some editors block until a command has answered. */
export function showLosses(session: Session, { uri, dimension }: DimensionParams): void {
  const checked = skillAround(session, uri);
  const scored = checked.report.score();
  const one = scored.dimensions.find((each) => each.dimension.id === dimension);
  const heading = one ? `${one.dimension.name} ${scoreText(one)}` : `${scored.rubric.id} ${scoreText(scored)}`;
  const losses = (one ? lossesOf({ ...scored, dimensions: [one] }) : checked.report.advice()).map((loss) => ({
    points: loss.points,
    text: maskSecrets(loss.text),
    ...handlesIn(session.client, checked).reason(loss),
  }));
  if (losses.length === 0) return tell(session, `${heading}: ${one ? 'no points lost' : 'nothing to advise'}.`);
  const actions = losses.map(({ points, estimated, text }) => ({
    title: estimated || !points ? text : `${points} ${text}`,
  }));
  void session.connection.window
    .showInformationMessage(`${heading}. ${one ? 'Lost points' : 'Fix first'}:`, ...actions)
    .then((chosen) => {
      const location = losses[actions.findIndex(({ title }) => title === chosen?.title)]?.location;
      if (location) reveal(session, location.uri, location.range);
    });
}

export function showHosts(session: Session, { uri }: DocumentParams): void {
  const checked = skillAround(session, uri).report;
  const cards = checked.hosts.map((each) => ({ ...safeData(each), label: hostLabel(each.host) }));
  if (!session.client.showsDocuments) {
    const lines = cards.map(({ label, outcome, reason }) => `${label}: ${outcome}${reason ? `. ${reason}` : ''}`);
    return tell(session, [hostSummaryOf(checked), ...lines].join('\n'));
  }
  const rows = cards.map(({ label, outcome, reason, name, description }) =>
    [label, outcome, reason, name, description].map((cell) => escapeMarkdown(cell ?? '')),
  );
  const table = markdownTable(['Host', 'Outcome', 'Why', 'Name that it reads', 'Description that it reads'], rows);
  const markdown = `# ${escapeMarkdown(nameOf(checked.skill))}\n\n${hostSummaryOf(checked)}.\n\n${table}\n`;
  showPage(session, { fileName: 'hosts.md', markdown });
}

export function showReport(session: Session, params: ReportParams): void {
  if (session.client.showsDocuments) showPage(session, report(session, params));
  else showLosses(session, params);
}

export function report(session: Session, { uri, rubric: asked }: ReportParams): MarkdownReport {
  const { report: checked, path: file, judgments } = skillAround(session, uri);
  const rubric = asked ?? checked.context.settings.rubric;
  if (!RUBRIC_IDS.includes(rubric)) refuse(`The rubrics are ${listed(RUBRIC_IDS)}.`);
  const root = file && (session.workspace.roots.around(file) ?? path.dirname(path.dirname(file)));
  const result = skillResult(checked, root && file ? relativePath(root, file) : 'SKILL.md');
  const judgment = judgments.find((each) => each.rubric === rubric);
  const run = runResult([{ ...result, judgment: judgment && judgmentResult([judgment], checked.skill, result.path) }]);
  const fileName = `${reportStem(nameOf(checked.skill), rubric)}.md`;
  return { fileName, markdown: maskSecrets(rubricReport(run, rubric)) };
}

/** Opens a file, where the editor lets a server do that. */
export function reveal({ connection, client }: Session, uri: string, selection?: Range): void {
  if (client.showsDocuments) void connection.window.showDocument({ uri, selection, takeFocus: true });
}

/** LSP can show only files, so the page is written to a folder that goes when the server does. */
function showPage(session: Session, { fileName, markdown }: MarkdownReport): void {
  const file = path.join((pagesFolder ??= temporaryFolder()), fileName);
  fs.writeFileSync(file, markdown);
  reveal(session, uriOf(file));
}

function temporaryFolder(): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'skillgauge-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
