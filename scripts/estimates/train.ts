// Fits every model of the estimator to some samples.
import type { Tongue } from '../../shared/src/estimates/profile.js';
import type { Reader } from '../../shared/src/estimates/reading.js';
import { modelFrom, type StoredEstimator, type StoredTongue } from '../../shared/src/estimates/stored.js';
import type { Cheats } from './cheats.js';
import { fitGeneric, fitNonsense } from './gates.js';
import { fitAspects, fitDescription, fitMarks, fitNeeds } from './grades.js';
import { storedNumbers } from './regress.js';
import { inEnglish, NO_REPOSITORY, type Lesson, type Sample } from './samples.js';
import { vocabularyOf } from './vocabulary.js';

const PASSES_ALL = modelFrom({ bias: [0], means: [], scales: [], terms: storedNumbers([]), words: storedNumbers([]) });

export function train(samples: readonly Sample[], cheats: Cheats): StoredEstimator {
  const { stored, seenFrom } = vocabularyOf(samples);
  const lessonWith = (generic: Reader['generic']): Lesson => {
    const repositories = [NO_REPOSITORY, ...new Set(samples.map(({ repository }) => repository))];
    const readers = new Map(repositories.map((repository) => [repository, { lexicon: seenFrom(repository), generic }]));
    return { samples: inEnglish(samples), cheats, readerFor: (repository) => readers.get(repository) as Reader };
  };
  const generic = fitGeneric(lessonWith(PASSES_ALL));
  const english = lessonWith(modelFrom(generic));
  const forTongue = (tongue: Tongue): StoredTongue => {
    const lesson = tongue === 'english' ? english : { ...english, samples };
    const marks = fitMarks(lesson, tongue);
    return { aspects: fitAspects(lesson, tongue), marks, needs: fitNeeds(lesson, tongue, modelFrom(marks)), range: [] };
  };
  return {
    ...stored,
    generic,
    nonsense: fitNonsense(english),
    description: fitDescription(samples),
    tongues: { english: forTongue('english'), translated: forTongue('translated'), other: forTongue('other') },
  };
}
