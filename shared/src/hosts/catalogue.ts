import { claudeCode } from './models/claude-code.js';
import { claudeUpload } from './models/claude-upload.js';
import { codex } from './models/codex.js';
import { copilotCli } from './models/copilot-cli.js';
import { cursor } from './models/cursor.js';
import { geminiCli } from './models/gemini-cli.js';
import { openclaw } from './models/openclaw.js';
import { opencode } from './models/opencode.js';
import { pi } from './models/pi.js';
import { skillsCli } from './models/skills-cli.js';
import { skillsRef } from './models/skills-ref.js';
import { vscode } from './models/vscode.js';
import type { Host, Hosts } from './types.js';

/** In the order of `HOST_IDS`. */
export const HOSTS: readonly Host[] = [
  claudeCode,
  codex,
  geminiCli,
  copilotCli,
  vscode,
  opencode,
  skillsCli,
  pi,
  openclaw,
  claudeUpload,
  skillsRef,
  cursor,
];

/** For what is asked outside an analysis. */
export const BUILT_IN_HOSTS: Hosts = { hosts: HOSTS, memo: [] };
