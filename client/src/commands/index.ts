import * as vscode from 'vscode';
import {
  COMMANDS,
  LENS_COMMANDS,
  type DimensionParams,
  type DocumentParams,
  type ExtractParams,
} from '../../../shared/src/protocol.js';
import { selectingNewBlank } from '../blanks.js';
import { noSkill, showingFailure } from '../failures.js';
import { chooseModel } from '../judge/choose-model.js';
import { judge } from '../judge/command.js';
import type { Keys } from '../judge/keys.js';
import type { ScorecardPanel } from '../scorecard-panel.js';
import type { Server } from '../server.js';
import type { SkillsView } from '../skills-view.js';
import { chooseHosts, chooseRubric } from './choose.js';
import { newSkill } from './new-skill.js';
import { saveReport } from './save-report.js';
import { showLosses } from './show-losses.js';
import { checkWorkspace, clearWorkspace, markWorkspaceChecked } from './workspace-problems.js';

/** A menu passes a URI, a lens or a row of the view an object that has one, and the palette nothing. */
type Target = vscode.Uri | DocumentParams | undefined;

export function registerCommands(
  server: Server,
  panel: ScorecardPanel,
  view: SkillsView,
  keys: Keys,
): vscode.Disposable[] {
  const uriOf = (target: Target): string | undefined => {
    if (target instanceof vscode.Uri) return target.toString();
    return target?.uri ?? panel.activeSkill ?? vscode.window.activeTextEditor?.document.uri.toString();
  };
  const skillOf = (target: Target): string => uriOf(target) ?? noSkill();
  const commands: Record<string, (argument: never) => unknown> = {
    // Run again from the palette, it is the way into the panel by keyboard.
    [LENS_COMMANDS.showScorecard]: (target: Target) => panel.show(uriOf(target), { focus: !target }),
    [LENS_COMMANDS.showHosts]: (target: Target) => panel.show(uriOf(target), { section: 'hosts' }),
    [LENS_COMMANDS.showLosses]: (lens?: DimensionParams) => showLosses(server, { ...lens, uri: skillOf(lens) }),
    [LENS_COMMANDS.judge]: (target: Target) => judge(server, keys, { uri: skillOf(target) }),
    'skillgauge.judgeAll': (target: Target) => judge(server, keys, { uri: skillOf(target), all: true }),
    'skillgauge.chooseModel': chooseModel,
    'skillgauge.setKey': () => keys.set(),
    'skillgauge.newSkill': (folder: unknown) => newSkill(server, folder instanceof vscode.Uri ? folder : undefined),
    'skillgauge.chooseRubric': () => chooseRubric(server, uriOf(undefined)),
    'skillgauge.chooseHosts': () => chooseHosts(server, uriOf(undefined)),
    'skillgauge.fixAll': (target: Target) => server.run(COMMANDS.fixAll, { uri: skillOf(target) }),
    'skillgauge.extractSection': () => selectingNewBlank(() => server.run(COMMANDS.extractSection, sectionAtCursor())),
    'skillgauge.saveReport': (target: Target) => saveReport(server, skillOf(target)),
    'skillgauge.checkWorkspace': () => checkWorkspace(server),
    'skillgauge.clearWorkspace': () => clearWorkspace(server),
    'skillgauge.refreshSkills': () => view.refresh(),
    'skillgauge.restartServer': () => server.restart(),
  };
  const registered = Object.entries(commands).map(([id, run]) =>
    vscode.commands.registerCommand(id, (argument: never) => showingFailure(() => run(argument))),
  );
  return [...registered, server.onStop(() => markWorkspaceChecked(false))];
}

function sectionAtCursor(): ExtractParams {
  const { document, selection } = vscode.window.activeTextEditor ?? noSkill();
  return { uri: document.uri.toString(), line: selection.active.line };
}
