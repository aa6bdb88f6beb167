import type { Question } from './rubric.js';

export function yesOrNo(ask: string, yes: string, no: string): Question {
  return {
    ask,
    anchors: [
      ['1', yes],
      ['0', no],
    ],
  };
}
