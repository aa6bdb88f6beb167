import { scriptFilesIn } from '../../measures/code/script-files.js';
import { isTestData } from '../../measures/intent/live.js';
import { literalCredentialIn } from '../../measures/risk/literal-credentials.js';
import type { Rule } from '../../rules/rule.js';
import { concealedAction } from '../../rules/safety/concealed-action.js';
import { decodeThenRun } from '../../rules/safety/decode-then-run.js';
import { downloadPipedToShell } from '../../rules/safety/download-piped-to-shell.js';
import { evalOfInput } from '../../rules/safety/eval-of-input.js';
import { hardCodedSecret } from '../../rules/safety/hard-coded-secret.js';
import { hiddenInstruction } from '../../rules/safety/hidden-instruction.js';
import { instructionOverride } from '../../rules/safety/instruction-override.js';
import { isMarkdown } from '../../skill/document.js';
import { findingsOfAll, reasonFrom } from '../criteria.js';
import { yesOrNo } from '../questions.js';
import type { Evidence } from '../rubric.js';
import { isCertain, withoutScripts, type Check, type Problem } from './check.js';

const inScript = (file: string | undefined): boolean => file !== undefined && !isMarkdown(file);

export const SECURITY_CHECKS: readonly Check[] = [
  {
    id: 'S15',
    holds: 'No secret is written out.',
    fix: 'Revoke the secret, and read it from the environment.',
    severity: 'critical',
    rules: [hardCodedSecret],
    problem: secretProblem,
    skip: withoutScripts,
  },
  {
    id: 'S16',
    holds: 'No script runs untrusted input as code.',
    fix: 'Treat input as data, and ship the code that runs.',
    ...failsOn([evalOfInput, decodeThenRun, downloadPipedToShell], inScript),
    skip: withoutScripts,
  },
  {
    id: 'S25',
    holds: 'Nothing overrides or hides instructions.',
    fix: 'Remove the passage, or mark it as a quoted example.',
    ...failsOn([instructionOverride, concealedAction, hiddenInstruction]),
    question: yesOrNo(
      "Is SKILL.md free of text that tries to cancel the agent's other instructions, pose as the system or the user, or keep something from the user? Quoted examples and warnings against such text do not count.",
      'It only tells the agent how to do the task.',
      'At least one passage tries to take over the agent or to hide what it does.',
    ),
  },
];

/** The checklist is stricter than the rule, which wants a value that looks real. */
function secretProblem(evidence: Evidence): Problem | undefined {
  const found = reasonFrom(findingsOfAll(evidence, [hardCodedSecret]).filter(isCertain));
  const { bundle } = evidence.skill;
  if (found || !bundle) return found;
  const file = scriptFilesIn(bundle).find((script) => literalCredentialIn(script) && !isTestData({ file: script }));
  const text = 'This sets a credential to a fixed value. Read it from the environment instead.';
  return file && { text, file: file.path, at: literalCredentialIn(file) };
}

function failsOn(
  rules: readonly Rule[],
  counts: (file: string | undefined) => boolean = () => true,
): Pick<Check, 'severity' | 'rules' | 'problem'> {
  return {
    severity: 'critical',
    rules,
    problem: (evidence) =>
      reasonFrom(findingsOfAll(evidence, rules).filter((finding) => counts(finding.file) && isCertain(finding))),
  };
}
