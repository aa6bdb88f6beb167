import * as vscode from 'vscode';
import type { LiveScore, SkillEntry } from '../../shared/src/protocol.js';
import { canonicalUri } from './documents.js';
import type { Server } from './server.js';
import { counted, problemsOf, verdictOf } from './wording.js';

/** Every skill in the workspace, worst first. Nothing is scored for it until it is opened. */
export class SkillsView implements vscode.TreeDataProvider<SkillEntry>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly tree = vscode.window.createTreeView('skillgauge.skills', { treeDataProvider: this });
  private readonly subscriptions: vscode.Disposable;
  private entries: Promise<SkillEntry[]> | undefined;
  private sharedNames = new Set<string>();

  constructor(private readonly server: Server) {
    this.subscriptions = vscode.Disposable.from(
      this.tree,
      server.onSkillsChanged(() => this.refresh()),
      server.onScore((score) => this.rescore(score)),
    );
  }

  refresh(): void {
    this.entries = undefined;
    this.changed.fire();
  }

  async getChildren(parent?: SkillEntry): Promise<SkillEntry[]> {
    if (parent) return [];
    // A request is lost only when the server stops, and its next start refreshes the view.
    const entries = await (this.entries ??= this.server.skills().catch(() => []));
    const names = new Set<string>();
    this.sharedNames = new Set(entries.map(({ name }) => name).filter((name) => names.has(name) || !names.add(name)));
    this.tree.description = entries.length > 1 ? `${counted(entries.length, 'skill')}, worst first` : undefined;
    return entries;
  }

  getTreeItem(entry: SkillEntry): vscode.TreeItem {
    const uri = vscode.Uri.parse(entry.uri);
    const path = vscode.workspace.asRelativePath(uri);
    const { name, total } = entry;
    const problems = problemsOf(entry.problems);
    return {
      id: entry.uri,
      label: name,
      description: [total.label, problems, this.sharedNames.has(name) && path].filter(Boolean).join(' · '),
      tooltip: [path, `${total.label} ${verdictOf(total)}`, problems].filter(Boolean).join('\n'),
      iconPath: iconOf(entry),
      command: { command: 'vscode.open', title: 'Open', arguments: [uri] },
    };
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** In place, so that a row does not wander while its skill is being typed. */
  private rescore(score: LiveScore): void {
    if (!this.tree.visible) return this.refresh();
    const uri = canonicalUri(score.uri);
    this.entries = this.entries?.then((all) => all.map((entry) => (canonicalUri(entry.uri) === uri ? score : entry)));
    this.changed.fire();
  }
}

function iconOf({ problems, total }: SkillEntry): vscode.ThemeIcon {
  if (problems.error) return new vscode.ThemeIcon('error', new vscode.ThemeColor('problemsErrorIcon.foreground'));
  if (problems.warning) return new vscode.ThemeIcon('warning', new vscode.ThemeColor('problemsWarningIcon.foreground'));
  if (total.passed) return new vscode.ThemeIcon('pass', new vscode.ThemeColor('testing.iconPassed'));
  return new vscode.ThemeIcon('circle-large-outline');
}
