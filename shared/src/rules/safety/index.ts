import type { Rule } from '../rule.js';
import { concealedAction } from './concealed-action.js';
import { credentialFileRead } from './credential-file-read.js';
import { decodeThenRun } from './decode-then-run.js';
import { downloadPipedToShell } from './download-piped-to-shell.js';
import { evalOfInput } from './eval-of-input.js';
import { hardCodedSecret } from './hard-coded-secret.js';
import { hiddenInstruction } from './hidden-instruction.js';
import { instructionOverride } from './instruction-override.js';
import { invisibleCharacter } from './invisible-character.js';
import { privateDataSentOut } from './private-data-sent-out.js';
import { unapprovedDestructiveStep } from './unapproved-destructive-step.js';
import { unapprovedPublishingStep } from './unapproved-publishing-step.js';
import { unscopedTool } from './unscoped-tool.js';

export const SAFETY_RULES: readonly Rule[] = [
  concealedAction,
  credentialFileRead,
  decodeThenRun,
  downloadPipedToShell,
  evalOfInput,
  hardCodedSecret,
  hiddenInstruction,
  instructionOverride,
  invisibleCharacter,
  privateDataSentOut,
  unapprovedDestructiveStep,
  unapprovedPublishingStep,
  unscopedTool,
];
