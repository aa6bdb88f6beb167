import path from 'node:path';
import { DEFAULT_SETTINGS } from '../../../../shared/src/settings.js';
import { isSkillFileName } from '../../../../shared/src/skill/source.js';
import { counted, grouped } from '../../../../shared/src/text/wording.js';
import { Files } from '../../files/files.js';
import { packingList } from '../../project/packing.js';
import { noSkillIn, subjectsOf } from '../../project/plan.js';
import { Project } from '../../project/project.js';
import { refuseArchives, resolveTarget, STANDARD_INPUT } from '../../project/targets.js';
import { skillResult, type FindingResult, type SkillResult } from '../../reports/json.js';
import { oneLine, placeOf } from '../../reports/phrases.js';
import { relativePath } from '../../workspace/paths.js';
import { UserError } from '../../workspace/user-error.js';
import { vetOutput } from '../../workspace/write.js';
import { zipOf } from '../../workspace/zip.js';
import type { ConfigOptions } from '../options.js';
import { choicesOf } from '../run/configure.js';
import { note, output, print } from '../terminal.js';

export async function pack(word: string, options: ConfigOptions & { readonly out?: string }): Promise<void> {
  if (word === STANDARD_INPUT) throw new UserError("pack needs a skill's folder, not standard input.");
  const disk = new Files();
  const target = await resolveTarget(disk, word);
  refuseArchives([target], 'pack');
  const jobs = subjectsOf(disk, [target], {
    ...choicesOf(options),
    hosts: ['claude-upload'],
    rubric: DEFAULT_SETTINGS.rubric,
  });
  const job = jobs.length === 1 ? jobs[0] : jobs.find(({ file }) => path.dirname(file) === target.root);
  if (jobs.length === 0) throw noSkillIn([target]);
  if (!job)
    throw new UserError(
      `pack takes one skill, and ${word} holds ${grouped(jobs.length)}. Name one, such as ${jobs[0]?.shownPath}.`,
    );
  if (!isSkillFileName(path.basename(job.file))) throw new UserError(`${word} is not a SKILL.md.`);

  const { report, source } = await new Project(disk).check(job);
  const skill = skillResult(report, job.shownPath);
  const usualName = `${skill.name}.zip`;
  const out = path.resolve(options.out ?? usualName);
  const { files, leftOut } = packingList(disk, job.file, [out, path.resolve(job.file, '..', usualName)]);
  const packed = new Set(files.values());
  const findings = skill.findings.filter(({ file }) => packed.has(path.resolve(file)));
  const refusals = refusalsOf({ ...skill, findings });
  if (refusals.length > 0 || skill.name === null)
    throw new UserError(['Nothing was packed. Mend these first:', ...refusals].join('\n  '));

  for (const finding of findings) if (finding.severity === 'warning') note(`warning: ${findingLine(finding)}`);
  for (const reason of leftOut) note(`Left out ${reason}.`);
  for (const { path: name, origin } of source.bundle?.files.values() ?? [])
    if (origin === 'ignored') note(`Left out ${name}: the skill mentions it, but it is ignored.`);
  const zip = zipOf(skill.name, files);
  vetOutput(out, jobs);
  await output([zip], out);
  await print([
    `Packed ${counted(files.size, 'file')} into ${oneLine(relativePath('.', out))} (${counted(zip.length, 'byte')}).\n`,
  ]);
}

/** A suppression silences a finding, but does not make the upload take the skill. */
function refusalsOf({ findings, hosts }: SkillResult): string[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const upload = hosts['claude-upload'];
  if (errors.length === 0 && upload?.outcome === 'dropped') return [`The upload rejects this skill: ${upload.reason}`];
  return errors.map(findingLine);
}

function findingLine(finding: FindingResult): string {
  return `${placeOf(finding)}: ${finding.message} (${finding.rule})`;
}
