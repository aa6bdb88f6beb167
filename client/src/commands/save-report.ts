import * as vscode from 'vscode';
import { COMMANDS, type MarkdownReport, type ReportParams } from '../../../shared/src/protocol.js';
import { noSkill } from '../failures.js';
import type { Server } from '../server.js';
import { verdictOf } from '../wording.js';

export async function saveReport(server: Server, file: string): Promise<void> {
  const { uri, rubrics } = (await server.scorecard(file)) ?? noSkill();
  const chosen = await vscode.window.showQuickPick(
    rubrics.map((card) => ({ label: card.rubric, description: `${card.label} · ${verdictOf(card)}` })),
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
  await vscode.window.showTextDocument(target);
}

/** Outside the skill where possible: inside, the report would become part of its bundle. */
function reportFolder(skill: vscode.Uri): vscode.Uri | undefined {
  if (skill.scheme !== 'file') return undefined;
  return vscode.workspace.getWorkspaceFolder(skill)?.uri ?? vscode.Uri.joinPath(skill, '..', '..');
}
