// Fits the models that stand in for a grader: the scores, the marks and the change that it would ask for.
import { ASPECT_IDS, DESCRIPTION_POINTS, NEEDS } from '../../shared/src/estimates/estimates.js';
import {
  bodyInputOf,
  bodyProfileOf,
  chapterInputOf,
  descriptionInputOf,
  factsOf,
  needsInputOf,
  tongueOf,
} from '../../shared/src/estimates/inputs.js';
import { WEIGHED_WORDS } from '../../shared/src/estimates/lexicon.js';
import type { Input, Model } from '../../shared/src/estimates/linear.js';
import { markedChaptersOf, sharesOf } from '../../shared/src/estimates/marks.js';
import { profileOf, type Tongue } from '../../shared/src/estimates/profile.js';
import type { StoredModel } from '../../shared/src/estimates/stored.js';
import { KNOWLEDGE_MARKS, type KnowledgeMark } from '../../shared/src/ids.js';
import { chaptersOf, type Chapter } from '../../shared/src/measures/structure/chapters.js';
import { parseSkill, type Skill } from '../../shared/src/skill/skill.js';
import { drawing, headingsOnly, withAppended } from './cheats.js';
import { atMost, choosing, inTotal, near } from './losses.js';
import { regress, type Example, type Shape } from './regress.js';
import { markOf, NO_REPOSITORY, type Lesson, type Sample } from './samples.js';
import { publishedTotalsOf, targetsOf } from './targets.js';

// The spreads and weights in this file were chosen by the figures with repositories left out.
const SEED = 20_261_225;
const FACT_COUNT = factsOf(parseSkill({ text: '' })).length;
/** Against 1 for a whole skill's label. */
const WEIGHTS = { excerpt: 0.6, padding: 1.4, rewording: 2, published: 0.05, translated: 4 };
/** In each aspect's points: the miss past which a label pulls no harder, and what padding should cost at least. */
const [REACH, PADDING_COST] = [1.8, 0.2];

export function fitDescription(samples: readonly Sample[]): StoredModel {
  const examples = samples
    .filter(({ skill, isExcerpt }) => skill.frontmatter.valid && !isExcerpt)
    .map((sample) => ({
      input: descriptionInputOf(sample.skill),
      loss: near([(targetsOf(sample).specification ?? 0) / DESCRIPTION_POINTS]),
      group: sample.repository,
    }));
  return regress(examples, { outputs: 1, measure: 0.2, bend: 0.1, group: 0.3 });
}

export function fitAspects({ samples, cheats, readerFor }: Lesson, tongue: Tongue): StoredModel {
  const draw = drawing(SEED);
  const published = publishedTotalsOf(samples);
  const examples = samples.flatMap((sample): Example[] => {
    const { skill, repository: group } = sample;
    const inputOf = (version: Skill): Input => bodyInputOf(version, bodyProfileOf(version, readerFor(group)), tongue);
    const appended = (text: string): Input => inputOf(withAppended(skill, text));
    const [input, targets, total] = [inputOf(skill), targetsOf(sample), published.get(sample)];
    const padding = Array.from({ length: draw([1, 1, 2, 4]) }, () => draw(cheats.unseenPaddings)).join('\n');
    const padded = appended(draw([padding, padding, padding, padding, headingsOnly(padding)]));
    const [sentence = '', reworded = ''] = draw(cheats.rewordings);
    const scores = ASPECT_IDS.map((id) => targets[id] ?? 0);
    return [
      { input, group, loss: near(scores, REACH), weight: weightOf(sample) },
      { input: padded, minus: input, loss: atMost(-PADDING_COST), weight: WEIGHTS.padding },
      { input: appended(reworded), minus: appended(sentence), loss: inTotal(near([0])), weight: WEIGHTS.rewording },
      ...(total === undefined ? [] : [{ input, loss: inTotal(near([total])), weight: WEIGHTS.published }]),
    ];
  });
  return regress(examples, {
    outputs: ASPECT_IDS.length,
    measure: 0.11,
    leading: { count: FACT_COUNT, spread: 0.2 },
    bend: 0.1,
    group: 0.25,
    words: wordsFor(tongue, WEIGHED_WORDS, 1.5),
    // Where no words are read, the penalty pulls harder towards the mean.
    stretch: tongue === 'english' ? 1.1 : 1.2,
  });
}

/** Skills in English teach the other languages' models too, but must not drown the few that those models are for. */
function weightOf({ skill, isExcerpt }: Sample): number {
  return (isExcerpt ? WEIGHTS.excerpt : 1) * (tongueOf(skill) === 'english' ? 1 : WEIGHTS.translated);
}

export function fitMarks({ samples, cheats, readerFor }: Lesson, tongue: Tongue): StoredModel {
  const exampleOf = ({ section, parts }: Chapter, mark: KnowledgeMark, group: string, weight: number): Example => ({
    input: chapterInputOf(section, profileOf(parts, readerFor(group)), readerFor(group), tongue),
    loss: choosing(KNOWLEDGE_MARKS.indexOf(mark)),
    group: group || undefined,
    weight,
  });
  const labelled = samples.flatMap((sample) =>
    chaptersOf(sample.skill).flatMap((chapter) => {
      const mark = markOf(sample, chapter);
      return mark ? exampleOf(chapter, mark, sample.repository, Math.sqrt(sample.weight)) : [];
    }),
  );
  const padding = [...cheats.paddings, ...cheats.unseenPaddings]
    .flatMap((text) => chaptersOf(parseSkill({ text })))
    .map((chapter) => exampleOf(chapter, 'Redundant', NO_REPOSITORY, 1));
  return regress([...labelled, ...padding], {
    outputs: KNOWLEDGE_MARKS.length,
    measure: 0.07,
    bend: 0.04,
    group: 0.1,
    words: wordsFor(tongue, 2 * WEIGHED_WORDS, 0.7),
  });
}

export function fitNeeds({ samples, readerFor }: Lesson, tongue: Tongue, marks: Model): StoredModel {
  const whole = samples.filter(({ isExcerpt }) => !isExcerpt);
  const examples = whole.map(({ skill, repository, change, weight }): Example => {
    const reader = readerFor(repository);
    const shares = sharesOf(markedChaptersOf(skill, reader, tongue, marks, 1));
    return {
      input: needsInputOf(bodyInputOf(skill, bodyProfileOf(skill, reader), tongue), shares),
      loss: choosing(NEEDS.findIndex((need) => need === change)),
      group: repository,
      weight: Math.sqrt(weight),
    };
  });
  return regress(examples, {
    outputs: NEEDS.length,
    measure: 0.06,
    leading: { count: FACT_COUNT + 2, spread: 0.2 },
    bend: 0.04,
    group: 0.3,
  });
}

function wordsFor(tongue: Tongue, rows: number, spread: number): Shape['words'] {
  return tongue === 'english' ? { rows, spread } : undefined;
}
