import { knowledgeMarksOf, knowledgeSharesOf, type MarkedSection } from '../../measures/content/knowledge.js';
import { substanceOf } from '../../measures/content/substance.js';
import { teachesBasics } from '../../rules/patterns/teaches-basics.js';
import type { Skill } from '../../skill/skill.js';
import { largest } from '../../text/numbers.js';
import { counted } from '../../text/wording.js';
import { enough, findingsOfAll, graded, inEnglish, placeIn, ramp, reasonFrom } from '../criteria.js';
import { bodyDimension } from '../estimated.js';
import { sectionName } from '../places.js';
import type { Cap, Criterion } from '../rubric.js';

export const expertShare: Criterion = {
  label: 'Expert content',
  points: 5,
  basis: 'estimated',
  award({ skill }) {
    const { Expert, Redundant } = knowledgeSharesOf(skill);
    const share = ramp(Expert / (Expert + Redundant || 1), 0.45, 0.9);
    const worst = share < 1 ? largestRedundant(skill) : undefined;
    const advice = `${Math.round(100 * Redundant)}% of the content reads as known to a model, most of all in ${sectionName(worst)}. Cut it, or add the conditions, limits and commands that only you know.`;
    const none = 'No section holds expert knowledge. Add what an agent would get wrong without this skill.';
    return graded(
      share,
      'Nearly every section directs, decides or warns.',
      worst ? advice : none,
      placeIn(skill, worst),
    );
  },
};

export const noFiller: Criterion = inEnglish({
  label: 'No filler',
  points: 4,
  basis: 'estimated',
  rules: [teachesBasics],
  award(evidence) {
    const { filler, words } = substanceOf(evidence.skill);
    const lessons = findingsOfAll(evidence, [teachesBasics]);
    const share = ramp((filler.length + 2 * lessons.length) / (words + 300), 1 / 100, 0);
    const [first] = filler;
    const reason = reasonFrom(lessons);
    if (reason || !first) return { share, text: 'No words go on praise or textbook definitions.', ...reason };
    const text = `Cut wording that describes or praises where it could instruct, such as "${first.filler?.phrase}" (${counted(filler.length, 'sentence')}).`;
    return { share, text, at: { start: first.start, end: first.end } };
  },
});

export const wholeStatements: Criterion = {
  label: 'Statements, not topics',
  points: 7,
  basis: 'estimated',
  award({ skill }) {
    const { count, first } = substanceOf(skill);
    const idle = count.topic + count.padding;
    const share = ramp(idle / (idle + count.sentence + count.step + count.row + count.code || 1), 0.35, 0.05);
    const advice = `Say what to do about each topic, or cut it: ${counted(idle, 'line is', 'lines are')} only a label, a list of words or a blank to fill in.`;
    return graded(
      share,
      'List items say something; they do not just name topics.',
      advice,
      first.topic ?? first.padding,
    );
  },
};

export const specifics = enough({
  label: 'Specifics',
  points: 4,
  of: ['specific', 'code'],
  least: 3,
  every: 25,
  praise: 'It names exact commands, files and values.',
  advice: 'Name the exact commands, files, values and limits. A model can supply the general picture itself.',
});

export const mostlyRedundant: Cap = {
  limit({ skill }) {
    if (!needsRework(skill)) return undefined;
    const text = 'Over half of the content is redundant. Rework the skill around what a model does not know.';
    return { most: 12, text, at: placeIn(skill, largestRedundant(skill)) };
  },
};

export const knowledgeDelta = bodyDimension({
  id: 'knowledge-delta',
  name: 'Knowledge Delta',
  shortName: 'Knowledge',
  max: 20,
  criteria: [expertShare, noFiller, wholeStatements, specifics],
  caps: [mostlyRedundant],
  question: {
    ask: 'How much does the skill add to what a capable model already knows? Hard-won lessons, unexpected failure modes and ways to decide count; tutorials, syntax and restated documentation do not.',
    anchors: [
      ['18-20', 'A practitioner would recognise insights that are far from obvious.'],
      ['13-17', 'Useful knowledge of the field, mixed with some that is obvious.'],
      ['7-12', 'Most of it is common knowledge.'],
      ['0-6', 'It adds nothing.'],
    ],
  },
});

export function needsRework(skill: Skill): boolean {
  return knowledgeSharesOf(skill).Redundant > 0.5;
}

/** The section with the most words that earn nothing. */
function largestRedundant(skill: Skill): MarkedSection | undefined {
  const wasteIn = ({ mark, words, idleWords }: MarkedSection): number =>
    mark === 'Activation' ? 0 : idleWords + (mark === 'Redundant' ? words : 0);
  return largest(knowledgeMarksOf(skill), wasteIn);
}
