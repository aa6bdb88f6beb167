import * as vscode from 'vscode';
import { RUBRIC_IDS } from '../../../shared/src/ids.js';
import { COMMANDS, type MarkdownReport, type ReportParams, type Scorecard } from '../../../shared/src/protocol.js';
import { scoreText, verdictOf } from '../../../shared/src/scorecard/labels.js';
import { showBesideScorecard } from '../columns.js';
import type { CurrentSkill } from '../current-skill.js';
import type { Server } from '../server.js';

export async function saveReport(server: Server, current: CurrentSkill, { uri, result }: Scorecard): Promise<void> {
  const chosen = await vscode.window.showQuickPick(
    [...new Set([result.rubric, ...RUBRIC_IDS])].map((id) => ({
      label: id,
      description: `${scoreText(result.scores[id])} · ${verdictOf(result.scores[id])}`,
    })),
    { title: 'Save a report', placeHolder: 'Which rubric?' },
  );
  if (!chosen) return;
  const params: ReportParams = { uri, rubric: chosen.label };
  const { fileName, markdown } = await server.run<MarkdownReport>(COMMANDS.report, params);
  const folder = reportFolder(vscode.Uri.parse(uri));
  const target = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.joinPath(folder, fileName),
    filters: { Markdown: ['md'] },
  });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, Buffer.from(markdown));
  // The report may be of a skill that is not open, and the scorecard beside it should be of the same one.
  current.follow(uri);
  await showBesideScorecard(target.toString());
}

/** Outside the skill, also one that is a whole workspace folder: inside, the report would become part of its bundle. */
function reportFolder(skill: vscode.Uri): vscode.Uri | undefined {
  if (skill.scheme !== 'file') return undefined;
  const parent = vscode.Uri.joinPath(skill, '..', '..');
  return vscode.workspace.getWorkspaceFolder(parent)?.uri ?? parent;
}
