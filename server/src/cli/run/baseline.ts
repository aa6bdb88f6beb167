import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { sum } from '../../../../shared/src/text/numbers.js';
import { unmatched } from '../../reports/fingerprint.js';
import type { FindingResult, RunResult, SkillResult } from '../../reports/json.js';
import { relativePath, statOf } from '../../workspace/paths.js';
import { causeOf, UserError } from '../../workspace/user-error.js';
import { replaceFile } from '../../workspace/write.js';

export interface Baseline {
  readonly file: string;
  /** By the path from the baseline's folder to a SKILL.md, an entry for each known finding. */
  readonly skills: ReadonlyMap<string, readonly string[]>;
}

const FORMAT_VERSION = 1;
const BASELINE_SCHEMA = v.object({
  formatVersion: v.literal(FORMAT_VERSION),
  skills: v.record(v.string(), v.array(v.string())),
});
const NEWER_SCHEMA = v.object({ formatVersion: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

export function readBaseline(file: string): Baseline {
  if (!statOf(file)) throw new UserError(`No such baseline: ${file}. Make it with --write-baseline.`);
  const data = readJson(file);
  if (v.is(NEWER_SCHEMA, data))
    throw new UserError(
      `The baseline ${file} has format version ${data.formatVersion}. Upgrade Skillgauge to read it.`,
    );
  if (!v.is(BASELINE_SCHEMA, data))
    throw new UserError(
      `${file} is not a valid baseline. If it once was, delete it and make it again with --write-baseline.`,
    );
  return { file, skills: new Map(Object.entries(data.skills)) };
}

/** The baseline that is about to be renewed. Some other file in its place is an error, and so is not overwritten. */
export function baselineToWrite(file: string): Baseline {
  return statOf(file)?.size ? readBaseline(file) : { file, skills: new Map() };
}

/** The entries of skills that this run did not check are kept for as long as those skills exist. */
export function writeBaseline(old: Baseline, checked: readonly SkillResult[]): Baseline {
  const { file } = old;
  const skills = new Map([...old.skills].filter(([skill]) => statOf(path.resolve(file, '..', skill))));
  for (const skill of checked) skills.set(keyOf(skill, file), skill.findings.map(entryOf).sort());
  const sorted = [...skills].filter(([, entries]) => entries.length > 0).sort(([a], [b]) => (a < b ? -1 : 1));
  replaceFile(file, [
    `${JSON.stringify({ formatVersion: FORMAT_VERSION, skills: Object.fromEntries(sorted) }, undefined, 2)}\n`,
  ]);
  return { file, skills };
}

export function withoutKnown(
  baseline: Baseline,
  checked: readonly SkillResult[],
): Pick<RunResult, 'skills' | 'baseline'> {
  const knownOf = (skill: SkillResult): readonly string[] => baseline.skills.get(keyOf(skill, baseline.file)) ?? [];
  const skills = checked.map((skill) => ({ ...skill, findings: unmatched(skill.findings, knownOf(skill), entryOf) }));
  const known = sum(checked, ({ findings }) => findings.length) - sum(skills, ({ findings }) => findings.length);
  return { skills, baseline: { known, gone: sum(checked, (skill) => knownOf(skill).length) - known } };
}

function keyOf(skill: SkillResult, file: string): string {
  return relativePath(path.dirname(file), skill.path).normalize();
}

function entryOf({ rule, fingerprint }: FindingResult): string {
  return `${rule} ${fingerprint}`;
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    const cause = error instanceof SyntaxError ? 'it is not valid JSON, which must be saved as UTF-8' : causeOf(error);
    throw new UserError(`Cannot read the baseline ${file}: ${cause}.`);
  }
}
