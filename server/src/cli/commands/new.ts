import fs from 'node:fs';
import path from 'node:path';
import { newSkillFiles, type TemplateId } from '../../../../shared/src/authoring/templates.js';
import { nameProblem } from '../../../../shared/src/hosts/names.js';
import { Files } from '../../files/files.js';
import { skillFileIn } from '../../project/find-skills.js';
import { oneLine } from '../../reports/phrases.js';
import { relativePath, statOf } from '../../workspace/paths.js';
import { UserError } from '../../workspace/user-error.js';
import { createFile } from '../../workspace/write.js';
import { note, print, uninterrupted } from '../terminal.js';

export async function newSkill(given: string, { template }: { readonly template: TemplateId }): Promise<void> {
  const folder = path.resolve(given);
  const name = path.basename(folder);
  const problem = nameProblem(name);
  if (problem) throw new UserError(problem);

  const files = [...newSkillFiles(name, template)].map(([file, text]) => [path.join(folder, file), text] as const);
  const taken = skillFileIn(new Files(), folder) ?? files.find(([file]) => statOf(file))?.[0];
  if (taken) throw new UserError(`${relativePath('.', taken)} already exists. Choose another name.`);
  const made: string[] = [];
  try {
    await uninterrupted(() => files.forEach(([file, text]) => createFile(file, text) && made.push(file)));
  } catch (error) {
    // Half a skill would block the next try.
    for (const file of made) fs.rmSync(file);
    throw error;
  }
  await print(made.map((file) => `Created ${oneLine(relativePath('.', file))}\n`));
  note(`Fill in each [TODO: ...], then run: skillgauge score ${relativePath('.', folder) || '.'}`);
}
