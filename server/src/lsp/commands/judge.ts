import type { CancellationToken } from 'vscode-languageserver';
import type { RubricId } from '../../../../shared/src/ids.js';
import type { JudgeParams, JudgeRequest } from '../../../../shared/src/protocol.js';
import { listed } from '../../../../shared/src/text/wording.js';
import { ModelFailure } from '../../judge/model.js';
import { refuse, tell, type Session } from '../session.js';
import { nameOf } from '../summaries.js';
import { skillAround } from './arguments.js';
import { inBackground, withModel } from './model.js';
import { judgeTests, testedSkill } from './triggers.js';

/** Whatever can run a command could otherwise choose where the skill and the key are sent. */
const FROM_THE_ENVIRONMENT = {};

/** Judges the text as it is now. An edit meanwhile makes the judgment arrive stale. */
export function judge(
  session: Session,
  { uri, all = false, choice }: JudgeRequest,
  token: CancellationToken,
): Promise<void> {
  const { workspace } = session;
  const { key, path, unjudged: report } = skillAround(session, uri);
  return withModel(session, key, choice, token, async (model, signal) => {
    try {
      const { judgeSkill, rubricsToJudge } = await import('../../judge/judge.js');
      const judging = { model, store: workspace.judgments.store, all, signal };
      const { judgments, failure, remedy } = await judgeSkill(report, judging);
      workspace.judgments.add(key, judgments);
      if (failure)
        throw new ModelFailure(`${failure} ${extentOf(rubricsToJudge(report, judging), judgments.length)}`, remedy);
      if (judgments.length === 0) refuse(`The ${report.context.settings.rubric} rubric has no question for a model.`);
    } finally {
      // What arrived before a cancellation is in the store alone.
      workspace.judgments.forgetDisk();
      if (path) workspace.emit('touch', workspace.changeAt(path));
      workspace.emit('change');
    }
  });
}

/** How far a judgment got before it failed. */
function extentOf(rubrics: readonly RubricId[], done: number): string {
  if (done === 0) return 'Nothing was judged.';
  return `Only the ${listed(rubrics.slice(0, done))} ${done === 1 ? 'rubric was' : 'rubrics were'} judged, not ${listed(rubrics.slice(done), 'or')}.`;
}

export function judgeInBackground(session: Session, { uri, all }: JudgeParams): void {
  const name = nameOf(skillAround(session, uri).report.skill);
  inBackground(session, name, async (token) => {
    await judge(session, { uri, all, choice: FROM_THE_ENVIRONMENT }, token);
    tell(session, `${name} is judged.`);
  });
}

export function judgeTestsInBackground(session: Session, { uri }: JudgeParams): void {
  const name = nameOf(testedSkill(session, uri).report.skill);
  inBackground(session, name, (token) => judgeTests(session, { uri, choice: FROM_THE_ENVIRONMENT }, token));
}
