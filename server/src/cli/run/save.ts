import path from 'node:path';
import type { RubricId } from '../../../../shared/src/ids.js';
import { runResult, type SkillResult } from '../../reports/json.js';
import { reportStem, rubricReport } from '../../reports/rubrics/index.js';
import { createFile } from '../../workspace/write.js';

/** Saves a skill's Markdown report in the working folder, and never over another file. Gives the file's name. */
export function saveReport(skill: SkillResult, rubric: RubricId | 'all' = skill.rubric): string {
  const text = rubricReport(runResult([skill]), rubric);
  const stem = reportStem(skill.name ?? path.basename(path.resolve(skill.path, '..')), rubric);
  for (let attempt = 0; ; attempt++) {
    const file = `${[stem, attempt > 0 && today(), attempt > 1 && attempt].filter(Boolean).join('-')}.md`;
    if (createFile(file, text)) return file;
  }
}

/** YYYYMMDD, in the user's time zone. */
function today(): number {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}
