import * as vscode from 'vscode';
import type { Scorecard } from '../../../shared/src/protocol.js';
import type { EvidenceResult } from '../../../shared/src/result.js';
import { locationText, lossesIn, markOf, scoreText } from '../../../shared/src/scorecard/labels.js';
import { applyFix } from '../apply-fix.js';
import { reveal } from '../columns.js';
import type { Server } from '../server.js';
import { withoutIcons } from '../icons.js';

const FIRST_LINE = /^.{1,72}(?: |$)/;

interface LossItem extends vscode.QuickPickItem {
  readonly loss: EvidenceResult;
}

/** Lists the points that a dimension lost, or all of the leading rubric's, and goes to or fixes the one chosen. */
export async function showLosses(server: Server, { result, total }: Scorecard, id?: string): Promise<void> {
  const dimension = result.scores[result.rubric].dimensions.find((dimension) => dimension.id === id);
  const title = dimension ? `${dimension.name} ${scoreText(dimension)}` : `${total.label}: what to fix first`;
  const items = dimension
    ? lossesIn(dimension).map((loss) => itemOf(loss, loss.points))
    : result.fixFirst.map((loss) => itemOf(loss, -loss.gain));
  const chosen = await pick(title, items);
  if (chosen?.fix && chosen.loss.applyFix) await applyFix(server, chosen.loss.applyFix);
  else if (chosen?.loss.location) await reveal(chosen.loss.location);
}

/** A row does not wrap, so the advice is broken by hand onto its second line. */
function itemOf(loss: EvidenceResult, points: number): LossItem {
  const text = withoutIcons(loss.text);
  const firstLine = FIRST_LINE.exec(text)?.[0] ?? text;
  return {
    loss,
    label: `${markOf(loss, points)}  ${firstLine}`,
    detail: [text.slice(firstLine.length), loss.location && withoutIcons(locationText(loss.location))]
      .filter(Boolean)
      .join(' · '),
    buttons: loss.applyFix && [{ iconPath: new vscode.ThemeIcon('lightbulb-autofix'), tooltip: loss.applyFix.title }],
  };
}

function pick(title: string, items: LossItem[]): Promise<{ loss: EvidenceResult; fix: boolean } | undefined> {
  const list = vscode.window.createQuickPick<LossItem>();
  list.title = title;
  list.items = items;
  list.matchOnDetail = true;
  list.placeholder = items.length > 0 ? 'Choose one to go to it' : 'There is nothing to advise here';
  list.show();
  return new Promise<{ loss: EvidenceResult; fix: boolean } | undefined>((resolve) => {
    list.onDidAccept(() => resolve(list.selectedItems[0] && { loss: list.selectedItems[0].loss, fix: false }));
    list.onDidTriggerItemButton(({ item }) => resolve({ loss: item.loss, fix: true }));
    list.onDidHide(() => resolve(undefined));
  }).finally(() => list.dispose());
}
