import type { Section } from '../../markdown/types.js';
import { depthOf } from '../../measures/structure/named-sections.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf } from '../../prose/sentences.js';
import { MARK, NUMBER } from '../../prose/vocabulary/grammar.js';
import { STAGE } from '../../prose/vocabulary/instructions.js';
import type { Skill } from '../../skill/skill.js';
import { memoize } from '../../text/memo.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { shift, type Span } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inSections } from '../scopes.js';

interface Step extends Span {
  readonly number: number;
}

const STEP_TITLE = phrase`^ ${MARK}{0,3} (?<label> ${STAGE} ${NUMBER})`;
// "Step 2b", "Step 2.5", "Step 2-4" and "Step 2, continued" stand between others, so their sequence is not judged.
const PARTIAL_NUMBER = /^\D+\d+(?:[a-z]|\.\d| ?[-–&+/] ?\d)/i;
const VARIANT = phrase`cont | cont'd | continued | alt | alternate | alternative | option~ | optional`;

const inLists = inSections(function* ({ blocks, text }) {
  const lists = new Map<number, Step[]>();
  const all: Step[][] = [];
  for (const block of blocks) {
    const marker = block.kind === 'paragraph' ? block.marker : undefined;
    const number = Number.parseInt(marker ?? '');
    // A list ends at anything that is not inside one of its items.
    for (const depth of lists.keys()) if (depth > block.listDepth) lists.delete(depth);
    if (!marker || Number.isNaN(number) || number > 99) continue;
    const start = text.lastIndexOf(marker, block.start);
    const step = { start, end: start + marker.length, number };
    if (lists.get(block.listDepth)?.push(step)) continue;
    const list = [step];
    lists.set(block.listDepth, list);
    all.push(list);
  }
  // Markdown numbers a list of nothing but "1." by itself.
  for (const list of all) if (list.some(({ number }) => number !== list[0]?.number)) yield* firstBreak(list);
});

export const stepsOutOfOrder: Rule = {
  id: 'steps-out-of-order',
  severity: 'info',
  docs: {
    summary: 'Numbered steps skip a number, repeat one or run backwards.',
    why: 'A preview renumbers a list, but the agent reads the numbers as written: it looks for the missing step, or takes the steps in another order.',
    bad: { body: '1. Ask for the port.\n3. Report each window.\n2. Look up the tides.' },
    good: { body: '1. Ask for the port.\n2. Look up the tides.\n3. Report each window.' },
  },
  check: (skill) => [...inLists(skill), ...inHeadings(skill)],
};

function inHeadings({ sections }: Skill): Finding[] {
  const sequences = new Map<string, (Step | undefined)[]>();
  let parent = 0;
  let depth = 0;
  for (const { section, start } of sections) {
    // Steps under another parent heading are another procedure.
    if (depthOf(section) < depth) parent = start;
    const title = stepTitleOf(section);
    if (!title) continue;
    depth = depthOf(section);
    const sequence = `${parent} ${title.sequence}`;
    const step = title.step && { ...title.step, ...shift(title.step, start) };
    if (!sequences.get(sequence)?.push(step)) sequences.set(sequence, [step]);
  }
  return [...sequences.values()].flatMap((steps) =>
    steps.every((step) => step !== undefined) ? firstBreak(steps) : [],
  );
}

const stepTitleOf = memoize((section: Section): { sequence: string; step?: Step } | undefined => {
  const title = titleWordsOf(section);
  const label = title.find(STEP_TITLE)?.groups['label'];
  if (!label) return undefined;
  const sequence = `${depthOf(section)} ${label.wordAt(0)}`;
  if (PARTIAL_NUMBER.test(title.prose) || title.has(VARIANT)) return { sequence };
  const start = withPlainSpaces(section.text).indexOf(label.prose);
  return { sequence, step: { start, end: start + label.prose.length, number: Number.parseInt(label.wordAt(1)) } };
});

/** Starting again from 0 or 1 begins another sequence. */
function firstBreak(steps: readonly Step[]): Finding[] {
  const index = steps.findIndex(({ number }, i) => i > 0 && number > 1 && number !== (steps[i - 1]?.number ?? 0) + 1);
  const [previous, step] = [steps[index - 1], steps[index]];
  if (!previous || !step) return [];
  const fault =
    step.number === previous.number
      ? `Two steps are numbered ${step.number}`
      : `Step ${step.number} follows step ${previous.number}`;
  return [
    { at: { start: step.start, end: step.end }, ...advised(`${fault}.`, 'Put the steps in order and renumber them.') },
  ];
}
