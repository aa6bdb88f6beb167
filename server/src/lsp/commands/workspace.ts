import type { Severity } from '../../../../shared/src/ids.js';
import type { ProblemCounts } from '../../../../shared/src/protocol.js';
import { sum } from '../../../../shared/src/text/numbers.js';
import type { Session } from '../session.js';

export async function checkWorkspace({ survey }: Session): Promise<ProblemCounts> {
  survey.showProblems(true);
  const entries = await survey.entries();
  const count = (severity: Severity): number => sum(entries, ({ problems }) => problems[severity]);
  return { error: count('error'), warning: count('warning'), info: count('info'), hint: count('hint') };
}

export function clearWorkspace({ survey }: Session): void {
  survey.showProblems(false);
}
