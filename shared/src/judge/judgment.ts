// What is kept of a model's verified answer. It is also the stored format, so the schema is the one definition.
import * as v from 'valibot';
import { KNOWLEDGE_MARKS, RUBRIC_IDS } from '../ids.js';

const CITATION = {
  /** A path in the bundle; absent for SKILL.md. */
  file: v.optional(v.string()),
  /** Exactly as it stands in that file, with secrets masked. Empty when the file as a whole is cited. */
  quote: v.string(),
};
const ANSWER = v.object({ ...CITATION, id: v.string(), score: v.number(), reason: v.string() });
/** The rewrite takes the place of the quote. */
const REMARK = v.object({ ...CITATION, message: v.string(), rewrite: v.optional(v.string()) });

export const JUDGMENT = v.object({
  rubric: v.picklist(RUBRIC_IDS),
  model: v.string(),
  /** A digest of the text that was judged. */
  content: v.string(),
  /** What the answers came to at the time, to show once the text has changed. */
  total: v.object({ score: v.number(), max: v.number(), verdict: v.string() }),
  answers: v.array(ANSWER),
  remarks: v.array(REMARK),
  /** An improved description. One of the remarks has it as its rewrite. */
  description: v.optional(v.string()),
  /** For main sections, by the line of the heading in `text`. */
  marks: v.optional(v.array(v.object({ line: v.number(), mark: v.picklist(KNOWLEDGE_MARKS) }))),
  /** The SKILL.md that was judged, with secrets masked. Edits are measured against it. */
  text: v.optional(v.string()),
});

export type Judgment = v.InferOutput<typeof JUDGMENT>;
export type Answer = v.InferOutput<typeof ANSWER>;
export type Remark = v.InferOutput<typeof REMARK>;
export type Citation = Pick<Answer, 'file' | 'quote'>;
export type Opinion = Pick<Judgment, 'answers' | 'remarks' | 'description' | 'marks'>;

/** A judgment as it stands to a skill's present text. */
export interface HeldJudgment extends Judgment {
  /** The skill has changed since. */
  readonly stale: boolean;
  /** It is stale, and its scores still show, moved by the estimate's change. */
  readonly adjusted?: boolean;
  /** Over a third of the text has changed. */
  readonly isRewritten?: boolean;
}
