import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { LiveScore, SkillEntry } from '../../shared/src/protocol.js';
import { problemsOf, rangeOf, verdictOf } from '../../shared/src/scorecard/labels.js';
import { counted } from '../../shared/src/text/wording.js';
import { canonicalUri } from './documents.js';
import type { Server } from './server.js';

export const OPEN_SKILL = 'skillgauge.openSkill';

/** Every skill in the workspace, worst first. Nothing is scored for it until it is opened. */
export class SkillsView implements vscode.TreeDataProvider<SkillEntry>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly tree = vscode.window.createTreeView('skillgauge.skills', { treeDataProvider: this });
  private readonly subscriptions: vscode.Disposable;
  /** By canonical URI. */
  private entries: Promise<Map<string, SkillEntry>> | undefined;
  private sharedNames = new Set<string>();

  constructor(private readonly server: Server) {
    // Without a message, VS Code says until the first list that there is no skill, and the focus is lost with those words.
    this.tree.message = 'Looking for skills…';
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
    const entries = [...(await (this.entries ??= this.load())).values()];
    this.tree.message = undefined;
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
    const details = [path, `${total.label} ${verdictOf(total)}`, rangeOf(total), problems].filter(Boolean);
    return {
      id: entry.uri,
      label: name,
      description: [total.label, problems, this.sharedNames.has(name) && path].filter(Boolean).join(' · '),
      tooltip: details.join('\n'),
      accessibilityInformation: { label: [name, ...details].join(', ') },
      iconPath: iconOf(entry),
      command: { command: OPEN_SKILL, title: 'Open', arguments: [entry.uri] },
    };
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async load(): Promise<Map<string, SkillEntry>> {
    // A request is lost only when the server stops, and its next start refreshes the view.
    const entries = await this.server.skills().catch(() => []);
    return new Map(entries.map((entry) => [canonicalUri(entry.uri), entry]));
  }

  /** In place, so that a row does not wander while its skill is being typed. */
  private async rescore({ uri, name, total, problems }: LiveScore): Promise<void> {
    if (!this.tree.visible) return this.refresh();
    const entries = await this.entries;
    const shown = entries?.get(canonicalUri(uri));
    const entry = shown && { ...shown, name, total, problems };
    if (!entry || isDeepStrictEqual(entry, shown)) return;
    entries?.set(canonicalUri(uri), entry);
    this.changed.fire();
  }
}

function iconOf({ problems, total }: SkillEntry): vscode.ThemeIcon {
  if (problems.error) return new vscode.ThemeIcon('error', new vscode.ThemeColor('problemsErrorIcon.foreground'));
  if (problems.warning) return new vscode.ThemeIcon('warning', new vscode.ThemeColor('problemsWarningIcon.foreground'));
  if (total.passed) return new vscode.ThemeIcon('pass', new vscode.ThemeColor('testing.iconPassed'));
  return new vscode.ThemeIcon('circle-large-outline');
}
