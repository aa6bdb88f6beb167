import * as vscode from 'vscode';
import { COMMANDS, type DimensionParams, type LossCard } from '../../../shared/src/protocol.js';
import { reveal } from '../documents.js';
import { noSkill } from '../failures.js';
import type { Server } from '../server.js';
import { markOf, placeOf, withoutIcons } from '../wording.js';

const FIRST_LINE = /^.{1,72}(?: |$)/;

interface LossItem extends vscode.QuickPickItem {
  readonly loss: LossCard;
}

/** Lists the points that a dimension lost, or all of the leading rubric's, and goes to or fixes the one chosen. */
export async function showLosses(server: Server, { uri, dimension: id }: DimensionParams): Promise<void> {
  const card = (await server.scorecard(uri)) ?? noSkill();
  const dimension = card.rubrics[0]?.dimensions.find((dimension) => dimension.id === id);
  const title = dimension ? `${dimension.name} ${dimension.label}` : `${card.total.label}: what to fix first`;
  const items = (dimension?.losses ?? card.fixFirst).map((loss) => itemOf(loss, dimension ? loss.points : -loss.gain));
  const chosen = await pick(title, items);
  if (chosen?.loss.location) await reveal(chosen.loss.location);
  if (chosen?.fix) await server.run(COMMANDS.applyFix, chosen.loss.fix);
}

/** A row does not wrap, so the advice is broken by hand onto its second line. */
function itemOf(loss: LossCard, points: number): LossItem {
  const text = withoutIcons(loss.text);
  const firstLine = FIRST_LINE.exec(text)?.[0] ?? text;
  return {
    loss,
    label: `${markOf(loss, points)}  ${firstLine}`,
    detail: [text.slice(firstLine.length), loss.location && withoutIcons(placeOf(loss.location))]
      .filter(Boolean)
      .join(' · '),
    buttons: loss.fix && [{ iconPath: new vscode.ThemeIcon('lightbulb-autofix'), tooltip: loss.fix.title }],
  };
}

function pick(title: string, items: LossItem[]): Promise<{ loss: LossCard; fix: boolean } | undefined> {
  const list = vscode.window.createQuickPick<LossItem>();
  list.title = title;
  list.items = items;
  list.matchOnDetail = true;
  list.placeholder = items.length > 0 ? 'Choose one to go to it' : 'There is nothing to advise here';
  list.show();
  return new Promise<{ loss: LossCard; fix: boolean } | undefined>((resolve) => {
    list.onDidAccept(() => resolve(list.selectedItems[0] && { loss: list.selectedItems[0].loss, fix: false }));
    list.onDidTriggerItemButton(({ item }) => resolve({ loss: item.loss, fix: true }));
    list.onDidHide(() => resolve(undefined));
  }).finally(() => list.dispose());
}
