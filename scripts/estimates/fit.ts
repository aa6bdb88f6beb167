// `npm run fit -- FOLDER` writes the estimator's weights, and prints its figures with whole repositories left out.
// FOLDER holds the skills that labels.tsv names. The same labels and skills give the same weights.
import fs from 'node:fs';
import { analyze } from '../../shared/src/analyze.js';
import { estimatorFrom, type StoredEstimator } from '../../shared/src/estimates/stored.js';
import { groupBy } from '../../shared/src/text/groups.js';
import { sum } from '../../shared/src/text/numbers.js';
import { readCheats } from './cheats.js';
import { figuresOf, publishedFiguresOf, rangeOf, type Trial } from './figures.js';
import { readSamples, type Sample } from './samples.js';
import { train } from './train.js';

const FOLDS = 10;
const WEIGHTS = new URL('../../shared/src/estimates/weights.json', import.meta.url);
const MOST_BYTES = 300_000;

const [folder] = process.argv.slice(2);
const samples = folder ? readSamples(folder) : [];
const unread = samples.find(({ skill }) => skill.unread === 'unreadable');
if (!folder || unread) {
  console.error(
    `Name the folder that holds the skills of labels.tsv.${unread ? ` ${unread.skill.source.path} is not there.` : ''}`,
  );
  process.exit(2);
}
const cheats = readCheats();

const trials = foldsOf(samples).flatMap((leftOut, i): Trial[] => {
  console.error(`Fold ${i + 1} of ${FOLDS}`);
  const estimator = estimatorFrom(
    train(
      samples.filter((sample) => !leftOut.includes(sample)),
      cheats,
    ),
  );
  return leftOut
    .filter(({ isExcerpt }) => !isExcerpt)
    .map((sample) => ({ sample, report: analyze(sample.skill, { estimator }) }));
});
const isEnglish = ({ report }: Trial): boolean => report.estimates().tongue === 'english';
const [english, others] = [trials.filter(isEnglish), trials.filter((trial) => !isEnglish(trial))];
print('All skills', { ...figuresOf(trials, rangeOf(trials)), ...publishedFiguresOf(trials) });
print('In English', figuresOf(english, rangeOf(english)));
print('In other languages', figuresOf(others, rangeOf(others)));

const fitted = train(samples, cheats);
const tongues: StoredEstimator['tongues'] = {
  english: { ...fitted.tongues.english, range: rangeOf(english) },
  translated: { ...fitted.tongues.translated, range: rangeOf(others) },
  other: { ...fitted.tongues.other, range: rangeOf(others) },
};
const text = `${JSON.stringify({ ...fitted, tongues })}\n`;
if (text.length > MOST_BYTES) throw new Error(`The weights take ${text.length} bytes, and the limit is ${MOST_BYTES}.`);
fs.writeFileSync(WEIGHTS, text);
console.log(`\nWrote ${text.length} bytes of weights.`);

/** Whole repositories, the largest first, each to the fold that weighs least so far. */
function foldsOf(all: readonly Sample[]): Sample[][] {
  const folds = Array.from({ length: FOLDS }, (): Sample[] => []);
  const weightOf = (fold: readonly Sample[]): number => sum(fold, ({ weight, isExcerpt }) => (isExcerpt ? 0 : weight));
  for (const own of [...groupBy(all, ({ repository }) => repository).values()].sort((a, b) => b.length - a.length))
    folds.reduce((a, b) => (weightOf(b) < weightOf(a) - 1e-6 ? b : a)).push(...own);
  return folds;
}

function print(title: string, figures: Readonly<Record<string, number>>): void {
  console.log(`\n${title}`);
  for (const [name, value] of Object.entries(figures))
    console.log(`  ${name.padEnd(42)}${Number.isInteger(value) ? value : value.toFixed(3)}`);
}
