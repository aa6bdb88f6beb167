// The labelled skills. labels.tsv holds their paths and grades; their text stays outside the project.
import fs from 'node:fs';
import path from 'node:path';
import { Files } from '../../server/src/files/files.js';
import { readSkill } from '../../server/src/project/read-skill.js';
import { ASPECT_IDS, type Aspect } from '../../shared/src/estimates/estimates.js';
import { tongueOf } from '../../shared/src/estimates/inputs.js';
import type { Reader } from '../../shared/src/estimates/reading.js';
import { KNOWLEDGE_MARKS, type KnowledgeMark } from '../../shared/src/ids.js';
import { chapterLineOf, type Chapter } from '../../shared/src/measures/structure/chapters.js';
import { judge } from '../../shared/src/rubrics/judge/index.js';
import { parseSkill, type Skill } from '../../shared/src/skill/skill.js';
import { groupBy } from '../../shared/src/text/groups.js';
import type { Cheats } from './cheats.js';

export interface Sample {
  readonly skill: Skill;
  /** Some lines of a longer skill, graded as a skill of their own, so that short does not always mean weak. */
  readonly isExcerpt: boolean;
  /** A translation counts as its original's. */
  readonly repository: string;
  /** Under 1 in a large repository, so that each counts as a dozen skills at most. */
  readonly weight: number;
  readonly scores: Readonly<Record<Aspect | 'specification', number>>;
  /** By the line of the heading, from 1. */
  readonly marks: ReadonlyMap<number, KnowledgeMark>;
  readonly change: string;
  /** A grade that others gave it, by another rubric. */
  readonly published: { readonly grader: string; readonly score: number } | undefined;
}

/** What a model learns from. */
export interface Lesson {
  readonly samples: readonly Sample[];
  readonly cheats: Cheats;
  /** Reads a repository's skills as if it had never seen that repository. */
  readonly readerFor: (repository: string) => Reader;
}

/** That of the cheats. */
export const NO_REPOSITORY = '';
const MOST_PER_REPOSITORY = 12;

export function readSamples(folder: string): Sample[] {
  const rows = readOwn('labels.tsv')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('\t'));
  const sizes = groupBy(
    rows.filter(([place]) => !place?.includes('#')),
    ([, repository]) => repository,
  );
  return rows.map(([place = '', repository = '', scores = '', change = '', marks = '', published]) => {
    const [file = '', lines] = place.split('#');
    const skill = parseSkill(readSkill(new Files(), path.resolve(folder, file)));
    const numbers = scores.split(' ').map(Number);
    const [grader, score] = published?.split(' ') ?? [];
    return {
      skill: lines ? excerptOf(skill, lines) : skill,
      isExcerpt: lines !== undefined,
      repository,
      weight: Math.min(1, MOST_PER_REPOSITORY / (sizes.get(repository)?.length ?? 1)),
      scores: Object.fromEntries(judge.dimensions.map(({ id }, i) => [id, numbers[i]])) as Sample['scores'],
      marks: new Map(
        Array.from(marks.matchAll(/(\d+)([EAR])/g), ([, line, initial = '']) => [
          Number(line),
          KNOWLEDGE_MARKS.find((mark) => mark.startsWith(initial)) ?? 'Redundant',
        ]),
      ),
      change,
      published: grader ? { grader, score: Number(score) } : undefined,
    };
  });
}

/** The frontmatter, and the lines `FIRST-LAST`. */
function excerptOf({ source }: Skill, range: string): Skill {
  const [first = 1, last] = range.split('-').map(Number);
  const lines = source.text.split('\n');
  const text = [...lines.slice(0, lines.indexOf('---', 1) + 1), '', ...lines.slice(first - 1, last)].join('\n');
  return parseSkill({ text });
}

export function inEnglish(samples: readonly Sample[]): Sample[] {
  return samples.filter(({ skill }) => tongueOf(skill) === 'english');
}

export function markOf({ skill, marks }: Sample, chapter: Chapter): KnowledgeMark | undefined {
  return marks.get(chapterLineOf(skill, chapter));
}

export function totalOf({ scores }: Sample): number {
  return ASPECT_IDS.reduce((total, id) => total + scores[id], scores.specification);
}

export function readOwn(file: string): string {
  return fs.readFileSync(new URL(file, import.meta.url), 'utf8');
}
