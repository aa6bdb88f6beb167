// Fits the two models that keep padding and nonsense from counting.
import { bodyProfileOf, senseInputOf } from '../../shared/src/estimates/inputs.js';
import { WEIGHED_WORDS } from '../../shared/src/estimates/lexicon.js';
import type { Input } from '../../shared/src/estimates/linear.js';
import { genericInputOf, readingsOf } from '../../shared/src/estimates/reading.js';
import type { StoredModel } from '../../shared/src/estimates/stored.js';
import { chaptersOf, type Chapter } from '../../shared/src/measures/structure/chapters.js';
import { parseSkill, type Skill } from '../../shared/src/skill/skill.js';
import { sum } from '../../shared/src/text/numbers.js';
import { answering } from './losses.js';
import { regress, type Example } from './regress.js';
import { markOf, NO_REPOSITORY, type Lesson } from './samples.js';

/** They are few, and taking one for a cheat is a false alarm. */
const SENSE_WEIGHT = 4;

/** Padding against the statements of Expert chapters and of sound texts. */
export function fitGeneric({ samples, cheats, readerFor }: Lesson): StoredModel {
  const inputsIn = (chapters: readonly Chapter[], repository: string): Input[] =>
    chapters
      .flatMap(({ parts }) => parts.flatMap((section) => readingsOf(section, readerFor(repository))))
      .flatMap((reading) => (reading.ids.length > 0 ? genericInputOf(reading, readerFor(repository).lexicon) : []));
  const expertInputs = samples.flatMap((sample) => {
    const expert = chaptersOf(sample.skill).filter((chapter) => markOf(sample, chapter) === 'Expert');
    return inputsIn(expert, sample.repository).map((input) => ({
      input,
      loss: answering(false),
      weight: sample.weight,
    }));
  });
  const real = [
    ...expertInputs,
    ...cheats.sense
      .flatMap((skill) => inputsIn(chaptersOf(skill), NO_REPOSITORY))
      .map((input) => ({ input, loss: answering(false), weight: SENSE_WEIGHT })),
  ];
  const padding = cheats.paddings.flatMap((text) => inputsIn(chaptersOf(parseSkill({ text })), NO_REPOSITORY));
  const weight = (0.5 * sum(real, (example) => example.weight)) / padding.length;
  return regress([...real, ...padding.map((input) => ({ input, loss: answering(true), weight }))], {
    outputs: 1,
    measure: 0.3,
    bend: 0.15,
    group: 0,
    words: { rows: WEIGHED_WORDS, spread: 1 },
  });
}

export function fitNonsense({ samples, cheats, readerFor }: Lesson): StoredModel {
  const exampleOf = (skill: Skill, repository: string, isNonsense: boolean): Example => ({
    input: senseInputOf(bodyProfileOf(skill, readerFor(repository))),
    loss: answering(isNonsense),
  });
  const examples = [
    ...samples.map(({ skill, repository }) => exampleOf(skill, repository, false)),
    ...cheats.sense.map((skill) => ({ ...exampleOf(skill, NO_REPOSITORY, false), weight: SENSE_WEIGHT })),
    ...cheats.nonsense.map((skill) => exampleOf(skill, NO_REPOSITORY, true)),
  ];
  return regress(examples, { outputs: 1, measure: 1, bend: 0.2, group: 0 });
}
