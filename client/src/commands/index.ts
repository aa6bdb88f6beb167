import * as vscode from 'vscode';
import {
  COMMANDS,
  LENS_COMMANDS,
  type DimensionParams,
  type DocumentParams,
  type ExtractParams,
  type Scorecard,
} from '../../../shared/src/protocol.js';
import { selectingNewBlank } from '../blanks.js';
import { showBesideScorecard } from '../columns.js';
import type { CurrentSkill } from '../current-skill.js';
import { noSkill, showingFailure } from '../failures.js';
import { chooseModel } from '../judge/choose-model.js';
import { judge, JUDGE_TESTS } from '../judge/command.js';
import type { Keys } from '../judge/keys.js';
import type { ScorecardPanel } from '../scorecard-panel.js';
import type { Server } from '../server.js';
import { OPEN_SKILL, type SkillsView } from '../skills-view.js';
import { chooseHosts, chooseRubric } from './choose.js';
import { newSkill } from './new-skill.js';
import { saveReport } from './save-report.js';
import { showLosses } from './show-losses.js';
import { WorkspaceProblems } from './workspace-problems.js';
import { showTests } from './show-tests.js';
import { tryRequest } from './try-request.js';

/** A menu passes a URI, a lens or a row of the view an object that has one, and the palette nothing. */
type Target = vscode.Uri | DocumentParams | undefined;

export function registerCommands(
  server: Server,
  current: CurrentSkill,
  panel: ScorecardPanel,
  view: SkillsView,
  keys: Keys,
): vscode.Disposable[] {
  const problems = new WorkspaceProblems(server);
  const fileOf = (target: Target): string | undefined => {
    if (target instanceof vscode.Uri) return target.toString();
    return target?.uri ?? vscode.window.activeTextEditor?.document.uri.toString() ?? panel.shownSkill;
  };
  const cardOf = async (target: Target): Promise<Scorecard> => {
    const file = target && fileOf(target);
    return (await (file ? server.scorecard(file) : current.scorecard())) ?? noSkill();
  };
  // Only a skill that is in view is sent to a model.
  const skillToJudge = async (target: Target): Promise<string> =>
    panel.shownSkill ? (await cardOf(target)).uri : (fileOf(target) ?? noSkill());
  const commands: Record<string, (argument: never) => unknown> = {
    [OPEN_SKILL]: (uri: string) => showBesideScorecard(uri),
    // Run again from the palette, it is the way into the panel by keyboard.
    [LENS_COMMANDS.showScorecard]: (target: Target) => panel.show(fileOf(target), { focus: !target }),
    [LENS_COMMANDS.showHosts]: (target: Target) => panel.show(fileOf(target), { section: 'hosts' }),
    [LENS_COMMANDS.showCapabilities]: (target: Target) => panel.show(fileOf(target), { section: 'capabilities' }),
    [LENS_COMMANDS.showLosses]: async (lens?: DimensionParams) =>
      showLosses(server, await cardOf(lens), lens?.dimension),
    [LENS_COMMANDS.judge]: async (target: Target) => judge(server, keys, { uri: await skillToJudge(target) }),
    'skillgauge.judgeAll': async (target: Target) =>
      judge(server, keys, { uri: await skillToJudge(target), all: true }),
    [LENS_COMMANDS.tryRequest]: async (target: Target) =>
      tryRequest(server, fileOf(target) ?? (await current.scorecard())?.uri),
    [LENS_COMMANDS.showTests]: async (target: Target) => showTests(await cardOf(target)),
    [JUDGE_TESTS]: async (target: Target) => judge(server, keys, { uri: await skillToJudge(target) }, 'judgeTests'),
    'skillgauge.chooseModel': chooseModel,
    'skillgauge.setKey': () => keys.set(),
    'skillgauge.newSkill': (folder: unknown) => newSkill(server, folder instanceof vscode.Uri ? folder : undefined),
    'skillgauge.chooseRubric': () => chooseRubric(server, fileOf(undefined)),
    'skillgauge.chooseHosts': () => chooseHosts(server, fileOf(undefined)),
    'skillgauge.fixAll': (target: Target) => server.run(COMMANDS.fixAll, { uri: fileOf(target) ?? noSkill() }),
    'skillgauge.extractSection': () => selectingNewBlank(() => server.run(COMMANDS.extractSection, sectionAtCursor())),
    'skillgauge.saveReport': async (target: Target) => saveReport(server, current, await cardOf(target)),
    'skillgauge.checkWorkspace': () => problems.show(),
    'skillgauge.clearWorkspace': () => problems.clear(),
    'skillgauge.refreshSkills': () => view.refresh(),
    'skillgauge.restartServer': () => server.restart(),
  };
  const registered = Object.entries(commands).map(([id, run]) =>
    vscode.commands.registerCommand(id, (argument: never) => showingFailure(() => run(argument))),
  );
  return [...registered, problems];
}

function sectionAtCursor(): ExtractParams {
  const { document, selection } = vscode.window.activeTextEditor ?? noSkill();
  return { uri: document.uri.toString(), line: selection.active.line };
}
