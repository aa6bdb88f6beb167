import * as vscode from 'vscode';
import { LENS_COMMANDS, type Scorecard } from '../../../shared/src/protocol.js';
import {
  lackingText,
  MATCH_MARKS,
  matchText,
  tallyText,
  WORD_MATCH_NOTE,
} from '../../../shared/src/scorecard/trigger-labels.js';
import type { TestResult } from '../../../shared/src/trigger-result.js';
import { reveal } from '../columns.js';
import { withoutIcons } from '../icons.js';
import { JUDGE_TESTS } from '../judge/command.js';

interface Item extends vscode.QuickPickItem {
  readonly run?: () => unknown;
}

/** Lists the requests that the skill does not win, with their winners, and goes to the one chosen. */
export async function showTests({ uri, tests }: Scorecard): Promise<void> {
  if (!tests) throw new Error('The other skills are still being read. Try again in a moment.');
  const group = (label: string, isIn: (test: TestResult) => boolean): Item[] => {
    const items = tests.filter(isIn).map(itemOf);
    return items.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...items] : [];
  };
  const command = (label: string, id: string): Item => ({
    label,
    alwaysShow: true,
    run: () => vscode.commands.executeCommand(id, { uri }),
  });
  const items = [
    ...group('lost', ({ shouldTrigger, match }) => shouldTrigger && match === 'loses'),
    ...group('contested', ({ shouldTrigger, match }) => shouldTrigger && match === 'contested'),
    ...group('should not fire', ({ shouldTrigger, match }) => !shouldTrigger && match !== 'wins'),
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    command('$(search) Try a Request…', LENS_COMMANDS.tryRequest),
    command('$(beaker) Run Trigger Tests with a Model', JUDGE_TESTS),
  ];
  const title = tests.length > 0 ? `By words: ${tallyText(tests)}` : 'No trigger tests yet';
  const chosen = await vscode.window.showQuickPick<Item>(items, {
    title,
    placeHolder: WORD_MATCH_NOTE,
    matchOnDetail: true,
  });
  await chosen?.run?.();
}

function itemOf(test: TestResult): Item {
  const { match, request, lacking, location } = test;
  return {
    label: `${MATCH_MARKS[match]} ${withoutIcons(request)}`,
    detail: withoutIcons(`${matchText(test)}${lacking ? `; ${lackingText(lacking)}` : ''}`),
    run: () => location && reveal(location),
  };
}
