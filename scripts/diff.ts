// npm run diff -- REF FOLDER
// Prints how the findings and scores of the skills below FOLDER differ between REF and the working tree.
// Exits with 0 when nothing differs, 1 when something does, and 2 when it cannot compare.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { unmatched } from '../server/src/reports/fingerprint.js';
import type { FindingResult, RunResult, SkillResult } from '../shared/src/result.js';
import { RUBRIC_IDS } from '../shared/src/ids.js';
import { printable } from '../shared/src/text/escape.js';
import { groupBy } from '../shared/src/text/groups.js';
import { counted } from '../shared/src/text/wording.js';

type Skills = ReadonlyMap<string, SkillResult>;

interface Difference {
  /** A rule, a rubric's scores, or the list of skills. */
  readonly topic: string;
  readonly kind: 'gone' | 'new' | 'changed';
  readonly sample: string;
}

const SAMPLES = 3;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'skillgauge-diff-'));
try {
  const [ref, given, ...more] = process.argv.slice(2);
  const folder = path.resolve(process.env.INIT_CWD ?? '.', given ?? '');
  if (!ref || !given || more.length > 0 || !fs.existsSync(folder))
    throw new Error('Usage: npm run diff -- REF FOLDER, where REF is a commit and FOLDER holds skills.');
  const [before, after] = [skillsBy(checkOut(ref), folder), skillsBy('.', folder)];
  const differences = [...differencesOf(before, after)];
  print(differences);
  console.log(`${counted(differences.length, 'difference')} from ${ref} in ${counted(after.size, 'skill')}.`);
  process.exitCode = differences.length > 0 ? 1 : 0;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}

/** It borrows the working tree's packages, so that only the source differs. */
function checkOut(ref: string): string {
  const [archive, tree] = [path.join(scratch, 'tree.tar'), path.join(scratch, 'tree')];
  fs.mkdirSync(tree);
  execFileSync('git', ['archive', '--output', archive, '--end-of-options', ref], { stdio: 'pipe' });
  execFileSync('tar', ['-xf', archive, '-C', tree]);
  fs.symlinkSync(path.resolve('node_modules'), path.join(tree, 'node_modules'), 'junction');
  return tree;
}

function skillsBy(tree: string, folder: string): Skills {
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: tree });
  const out = path.join(scratch, 'report.json');
  const args = [path.resolve(tree, 'dist/cli.js'), 'score', '--no-cache', '--quiet', '--format', 'json', '--out', out];
  if (spawnSync(process.execPath, args, { cwd: folder, stdio: 'inherit' }).status !== 0)
    throw new Error(`The skills in ${folder} could not be scored.`);
  const { skills } = JSON.parse(fs.readFileSync(out, 'utf8')) as RunResult;
  return new Map(skills.map((skill) => [skill.path, skill]));
}

function* differencesOf(before: Skills, after: Skills): Iterable<Difference> {
  for (const file of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(file), after.get(file)];
    if (!old || !now) {
      yield { topic: 'skills', kind: old ? 'gone' : 'new', sample: file };
      continue;
    }
    yield* onlyIn(old, now, 'gone');
    yield* onlyIn(now, old, 'new');
    for (const id of RUBRIC_IDS) {
      const [from, to] = [old, now].map(({ scores }) => `${scores[id]?.score} (${scores[id]?.verdict})`);
      if (from !== to) yield { topic: `scores by ${id}`, kind: 'changed', sample: `${file}: ${from} to ${to}` };
    }
  }
}

function onlyIn(skill: SkillResult, other: SkillResult, kind: Difference['kind']): Difference[] {
  const findings = unmatched(skill.findings, other.findings.map(lineOf), lineOf);
  return findings.map((finding) => ({ topic: `rule ${finding.rule}`, kind, sample: lineOf(finding) }));
}

function lineOf({ file, line, column, endLine, endColumn, severity, message, rule, fix }: FindingResult): string {
  return `${file}:${line}:${column}-${endLine}:${endColumn} ${severity}: ${message} (${rule}, ${fix ?? 'no'} fix)`;
}

function print(differences: readonly Difference[]): void {
  for (const [topic, all] of [...groupBy(differences, (each) => each.topic)].sort(([a], [b]) => a.localeCompare(b))) {
    const kinds = [...groupBy(all, ({ kind }) => kind)];
    console.log(`${topic}: ${kinds.map(([kind, some]) => `${some.length} ${kind}`).join(', ')}`);
    for (const [kind, some] of kinds)
      for (const { sample } of some.slice(0, SAMPLES)) console.log(`  ${kind}: ${printable(sample)}`);
  }
}
