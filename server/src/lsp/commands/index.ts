import type { ExecuteCommandParams } from 'vscode-languageserver';
import { COMMANDS } from '../../../../shared/src/protocol.js';
import { showCapabilities } from '../features/capabilities.js';
import { extractSection } from '../refactor/extract.js';
import { refuse, type Session } from '../session.js';
import { createFile, newSkill } from './create.js';
import { applyFix, fixAll, renameFile, suppress } from './edit.js';
import { judgeInBackground, judgeTestsInBackground } from './judge.js';
import { applyRewrite } from './rewrite.js';
import { report, showHosts, showLosses, showReport } from './show.js';
import { checkWorkspace, clearWorkspace } from './workspace.js';
import { saveTest, showTests } from './triggers.js';

const HANDLERS: Readonly<Record<keyof typeof COMMANDS, (session: Session, argument: never) => unknown>> = {
  showLosses,
  showHosts,
  showCapabilities,
  showReport,
  report,
  applyFix,
  fixAll,
  suppress,
  extractSection,
  renameFile,
  createFile,
  newSkill,
  judge: judgeInBackground,
  applyRewrite,
  showTests,
  saveTest,
  judgeTests: judgeTestsInBackground,
  checkWorkspace,
  clearWorkspace,
};

export function executeCommand(session: Session, { command, arguments: given }: ExecuteCommandParams): unknown {
  const name = (Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]).find((each) => COMMANDS[each] === command);
  if (!name) refuse(`Skillgauge has no command "${command}".`);
  return HANDLERS[name](session, (given?.[0] ?? {}) as never);
}
