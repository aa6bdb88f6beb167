// Reads a model's reply, and keeps only what has evidence.
import * as v from 'valibot';
import type { Report } from '../analyze.js';
import { KNOWLEDGE_MARKS } from '../ids.js';
import { maskSecrets } from '../measures/risk/secrets.js';
import { printable } from '../text/escape.js';
import { excerpt, listed } from '../text/wording.js';
import type { Answer, Citation, Opinion, Remark } from './judgment.js';
import type { Material } from './material.js';
import { markKeyOf, type AskedQuestion } from './questions.js';
import { verifyQuote } from './quotes.js';
import { descriptionRemark, withSoundRewrite } from './rewrites.js';
import { MOST_FINDINGS } from './schema.js';

export interface Reading {
  /** Absent unless every question has a sound answer. */
  readonly opinion?: Opinion;
  /** Sentences for the user and for the model. With an opinion, they are about findings that were dropped. */
  readonly faults: readonly string[];
}

const LONGEST_SENTENCES = 500;
const OPTIONAL_TEXT = v.fallback(v.string(), '');
const SCORE = v.object({ score: v.number(), quote: OPTIONAL_TEXT, reason: OPTIONAL_TEXT });
const FINDING = v.object({ quote: v.string(), message: v.string(), rewrite: OPTIONAL_TEXT });
const REPLY = v.object({
  scores: v.record(v.string(), v.fallback(v.nullable(SCORE), null)),
  findings: v.fallback(v.array(v.fallback(v.nullable(FINDING), null)), []),
  improvedDescription: OPTIONAL_TEXT,
  sections: v.fallback(v.record(v.string(), v.fallback(v.nullable(v.picklist(KNOWLEDGE_MARKS)), null)), {}),
});
const SCORE_FAULTS = {
  missing: 'It has no score for',
  range: 'The score is out of range for',
  invented: 'The quote is not in the skill for',
} as const;

type Reply = v.InferOutput<typeof REPLY>;
type Verify = (quote: string) => Citation | undefined;

export function readReply(
  text: string,
  report: Report,
  questions: readonly AskedQuestion[],
  material: readonly Material[],
  lines: readonly number[] = [],
): Reading {
  const reply = parseReply(text);
  if (!reply) return { faults: ['The reply is not JSON of the form that was asked for.'] };
  const verify: Verify = (quote) => verifyQuote(quote, report.skill, material);
  const read = questions.map((question) => answerTo(question, reply, verify));
  const faults = Object.entries(SCORE_FAULTS).flatMap(([fault, words]) => {
    const keys = questions.filter((_, i) => read[i] === fault).map(({ key }) => key);
    return keys.length > 0 ? `${words} ${listed(keys)}.` : [];
  });
  if (faults.length > 0) return { faults };

  const findings = remarksIn(reply, verify);
  const remarks = findings.flatMap((remark) => (remark ? withSoundRewrite(remark, report) : []));
  const description = reply.improvedDescription.replace(/\s+/g, ' ').trim();
  const improvement = descriptionRemark(description, report);
  return {
    opinion: {
      answers: read.filter((answer) => typeof answer !== 'string'),
      remarks: improvement ? [...remarks, improvement] : remarks,
      description: improvement && description,
      // Marks are an extra: a judgment stands without them.
      marks: lines.flatMap((line) => {
        const mark = reply.sections[markKeyOf(line)];
        return mark ? { line, mark } : [];
      }),
    },
    faults: findings.includes(undefined) ? ['The quote of a finding is not in the skill.'] : [],
  };
}

/** Without structured output, the JSON may come in a code fence, between sentences, or after the model's thinking. */
function parseReply(text: string): Reply | undefined {
  const object = (part: string): string => part.slice(part.indexOf('{'), part.lastIndexOf('}') + 1);
  const afterThinking = text.slice(text.indexOf('</think>') + 1);
  for (const candidate of [object(text), object(afterThinking)]) {
    try {
      return v.parse(REPLY, JSON.parse(candidate));
    } catch {
      continue;
    }
  }
  return undefined;
}

function answerTo(question: AskedQuestion, { scores }: Reply, verify: Verify): Answer | keyof typeof SCORE_FAULTS {
  const given = scores[question.key];
  if (!given) return 'missing';
  if (given.score < question.min || given.score > question.max) return 'range';
  const citation = verify(given.quote);
  if (!citation) return 'invented';
  const reason = sentences(given.reason) || 'The model gave no reason.';
  return { id: question.id, score: Math.round(given.score), reason, ...citation };
}

/** Nothing in the place of one whose quote is not there. */
function remarksIn({ findings }: Reply, verify: Verify): (Remark | undefined)[] {
  return findings
    .flatMap((finding) => (finding?.message.trim() ? finding : []))
    .slice(0, MOST_FINDINGS)
    .map(({ quote, message, rewrite }) => {
      const citation = verify(quote);
      return citation && { ...citation, message: sentences(message), rewrite };
    });
}

function sentences(text: string): string {
  return printable(excerpt(maskSecrets(text), LONGEST_SENTENCES));
}
