import path from 'node:path';
import { DEFAULT_TEMPLATE, newSkillFiles, TEMPLATE_IDS } from '../../../../shared/src/authoring/templates.js';
import { nameProblem } from '../../../../shared/src/hosts/names.js';
import { stemOf } from '../../../../shared/src/measures/references/paths.js';
import type { DocumentParams, NewSkillParams } from '../../../../shared/src/protocol.js';
import { isMarkdown } from '../../../../shared/src/skill/document.js';
import { capitalised, listed } from '../../../../shared/src/text/wording.js';
import { createFile as createOnDisk } from '../../workspace/write.js';
import { uriOf } from '../convert/uris.js';
import { refuse, type Session } from '../session.js';
import { isTaken } from '../state/disk.js';
import { placeOnDisk, skillAround } from './arguments.js';
import { reveal } from './show.js';

export function createFile(session: Session, { uri }: DocumentParams): void {
  const file = placeOnDisk(uri);
  skillAround(session, uri);
  if (isTaken(file, session.workspace.openFiles)) refuse(`${path.basename(file)} already exists.`);
  const title = stemOf(path.basename(file)).replace(/[-_]+/g, ' ');
  write(file, isMarkdown(file) ? `# ${capitalised(title)}\n` : '');
  session.workspace.changedOnDisk([file]);
  reveal(session, uri);
}

export function newSkill(session: Session, { parent, name = '', template }: Partial<NewSkillParams>): DocumentParams {
  const problem = nameProblem(name);
  if (problem) refuse(problem);
  const chosen = TEMPLATE_IDS.find((id) => id === (template ?? DEFAULT_TEMPLATE));
  if (!chosen) refuse(`The templates are ${listed(TEMPLATE_IDS)}.`);
  const folder = path.join(placeOnDisk(parent), name);
  if (isTaken(folder, session.workspace.openFiles)) refuse(`${name} already exists there.`);
  for (const [file, text] of newSkillFiles(name, chosen)) write(path.join(folder, file), text);
  session.workspace.changedOnDisk([folder]);
  const uri = uriOf(path.join(folder, 'SKILL.md'));
  reveal(session, uri);
  return { uri };
}

function write(file: string, text: string): void {
  try {
    if (!createOnDisk(file, text)) refuse(`${path.basename(file)} already exists.`);
  } catch (error) {
    refuse((error as Error).message);
  }
}
