import { KNOWLEDGE_MARKS } from '../ids.js';
import { markKeyOf, type AskedQuestion } from './questions.js';

export type JsonSchema = {
  readonly type: 'object';
  readonly [keyword: string]: unknown;
};

export const MOST_FINDINGS = 6;

/** Inline, with every field required and no other allowed: the form that strict and local decoders all take. */
export function answerSchema(questions: readonly AskedQuestion[], lines: readonly number[]): JsonSchema {
  const quote = text('A passage copied exactly from the skill.');
  // The evidence comes before the score, so that a model has written it by the time it chooses a number.
  const answer = ({ min, max }: AskedQuestion): JsonSchema =>
    object({
      quote,
      reason: text('One or two sentences.'),
      score: { type: 'integer', minimum: min, maximum: max },
    });
  const finding = object({
    quote,
    message: text('What is wrong with the passage and what to do, in one sentence.'),
    rewrite: text('Text to put in place of the passage, or an empty string.'),
  });
  const marks = lines.map((line) => [markKeyOf(line), { type: 'string', enum: KNOWLEDGE_MARKS }] as const);
  return object({
    ...(marks.length > 0 && { sections: object(Object.fromEntries(marks)) }),
    scores: object(Object.fromEntries(questions.map((question) => [question.key, answer(question)]))),
    findings: { type: 'array', items: finding },
    improvedDescription: text('A better description, or an empty string.'),
  });
}

function object(properties: Readonly<Record<string, object>>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

function text(description: string): object {
  return { type: 'string', description };
}
