// Measures how the judge rubric ranks skills against published grades.
// Usage: tsx scripts/calibrate.ts FOLDER, where FOLDER/labels.json is an array of { path, grader, repo, score }.
import fs from 'node:fs';
import path from 'node:path';
import { readSkill } from '../server/src/workspace/read-skill.js';
import { analyze } from '../shared/src/analyze.js';
import { judge } from '../shared/src/rubrics/judge/index.js';
import { parseSkill } from '../shared/src/skill/skill.js';
import { agreementOf, type Label } from './calibration/agreement.js';
import { fitWeights, sampleOf, scoreWith, type Sample } from './calibration/fit.js';

const [folder] = process.argv.slice(2);
if (!folder || !fs.existsSync(path.join(folder, 'labels.json'))) {
  console.error('Give a folder that holds labels.json: an array of { path, grader, repo, score }.');
  process.exit(2);
}

const labels = JSON.parse(fs.readFileSync(path.join(folder, 'labels.json'), 'utf8')) as Label[];
const samples = labels.map((label) =>
  sampleOf(label, analyze(parseSkill(readSkill(path.resolve(folder, label.path))))),
);

show('As shipped', (sample) => sample.ours.score);
show('Equal weights', (sample) => scoreWith(new Map(), sample));

// Each repository is scored with weights fitted, from equal ones, on the other repositories alone.
const repos = new Set(samples.map(({ repo }) => repo));
const weightsWithout = new Map(
  [...repos].map((repo) => [repo, fitWeights(samples.filter((other) => other.repo !== repo))]),
);
show('Repositories left out', (sample) => scoreWith(weightsWithout.get(sample.repo) ?? new Map(), sample));

console.log('\nEach dimension alone');
judge.dimensions.forEach(({ name }, i) => show(name, (sample) => sample.ours.dimensions[i]?.score ?? 0));

function show(title: string, scoreOf: (sample: Sample) => number): void {
  const { byGrader, mean } = agreementOf(samples, scoreOf);
  const parts = [...byGrader].map(([grader, rho]) => `${grader} ${rho.toFixed(2)}`);
  console.log(`${title.padEnd(26)} mean ${mean.toFixed(2)}   ${parts.join(', ')}`);
}
