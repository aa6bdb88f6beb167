// Which skills a branch may have changed the report of.
import path from 'node:path';
import {
  identityOf,
  libraryOf,
  listedName,
  type Library,
  type SkillSummary,
} from '../../../shared/src/measures/library/library.js';
import { claudePluginOf } from '../../../shared/src/plugins/shipping.js';
import { isMarkdown } from '../../../shared/src/skill/document.js';
import { parseSkill } from '../../../shared/src/skill/skill.js';
import { isSkillFileName, type SkillSource } from '../../../shared/src/skill/source.js';
import { memoizeWith } from '../../../shared/src/text/memo.js';
import { Files, repositoryOf } from '../files/files.js';
import { gitTree } from '../files/git-tree.js';
import { changesSince } from '../workspace/git/changes.js';
import { foldersUpFrom, isWithin, relativePath } from '../workspace/paths.js';
import { UserError } from '../workspace/user-error.js';
import { configured, type Choices } from './configs.js';
import { isSkillFile, skillFileIn } from './find-skills.js';
import { Project, type Subject } from './project.js';
import { readSummary } from './read-skill.js';
import { refuseArchives, type Target } from './targets.js';
import { rootOfManifest } from './packages.js';

export interface ChangedScope {
  readonly base: string;
  /** The files as they were where the branch left the base. */
  readonly earlier: Files;
  readonly removed: readonly string[];
  /** Those of which something that is read has changed. */
  readonly touched: ReadonlySet<Subject>;
  /** Those whose findings may have changed: they mention a name that has come, gone or become manual, or their plugin has changed. */
  readonly near: ReadonlySet<Subject>;
  /** By real path, whether only a user could start it then, for each skill of which that has changed. */
  readonly wereManual: ReadonlyMap<string, boolean>;
  /** For a commit hook, by real path: the files that it named, and those that are no part of the commit. */
  readonly named: ReadonlySet<string>;
  readonly leftOut: ReadonlySet<string>;
}

const PLUGIN_PART = /^(.*)[\\/](?:\.mcp\.json|(?:agents|commands)[\\/].*\.md)$/;

/** With `hookFiles`, those count as changed too, and what git does not track does not. */
export async function changedScope(
  files: Files,
  targets: readonly Target[],
  subjects: readonly Subject[],
  choices: Choices,
  asked?: string,
  hookFiles?: readonly string[],
): Promise<ChangedScope> {
  refuseArchives(targets, '--changed');
  const { base, differences } = await changesSince(repositoryFor(files, targets), asked ?? (hookFiles && 'HEAD'));
  const named = new Set(hookFiles?.map((file) => files.realPathOf(path.resolve(file)) ?? path.resolve(file)));
  const leftOut = new Set(hookFiles ? [...differences.untracked].filter((file) => !named.has(file)) : []);
  const earlier = new Files(gitTree(differences));
  const counted = new Set([...differences.before.keys(), ...named].filter((file) => !leftOut.has(file)));
  const changed = [...counted];
  const changes = changed.map((file) => {
    // A folder that came or went whole is the change.
    const top = [...foldersUpFrom(file)].findLast((each) => !files.statAt(each) !== !earlier.statAt(each));
    const owner = [...foldersUpFrom(file)].find((folder) => skillFileIn(files, folder) ?? skillFileIn(earlier, folder));
    return { file: top ?? file, exists: files.statAt(file) !== undefined, isMove: top !== undefined, owner };
  });
  const distinct = [...new Map(changes.map((change) => [`${change.file} ${change.owner}`, change])).values()];
  const switched = switchedAmong(changed, files, earlier);
  const wereManual = new Map(switched.map((summary) => [identityOf(summary), !!summary.manual]));
  const movedNames = [
    ...new Set([
      ...distinct.filter(({ isMove }) => isMove).map(({ file }) => path.basename(file)),
      ...changed
        .filter((file) => !files.statAt(file) && !isSkillFileName(path.basename(file)))
        .map((file) => path.basename(file)),
      ...switched.flatMap((summary) => [listedName(summary), path.basename(path.dirname(summary.path))]),
    ]),
  ].map((name) => name.toLowerCase());

  const plugins = changed.flatMap((file) => rootOfManifest(file) ?? PLUGIN_PART.exec(file)?.[1] ?? []);

  // Any of these may be a plugin's hook, or a script that one runs.
  const unowned = distinct.filter(({ owner, file }) => owner === undefined && !isMarkdown(file));
  const hasOtherPlugin = (source: SkillSource): boolean => {
    const root = unowned.length > 0 ? claudePluginOf(parseSkill(source))?.plugin.root : undefined;
    const real = root && files.realPathOf(path.normalize(root));
    return !!real && unowned.some(({ file }) => isWithin(real, file));
  };

  const project = new Project(files);
  const [touched, near] = [new Set<Subject>(), new Set<Subject>()];
  for (const subject of changed.length > 0 ? subjects : []) {
    const real = files.realPathOf(subject.file) ?? subject.file;
    if (counted.has(real)) touched.add(subject);
    if (counted.has(real) || leftOut.has(real)) continue;
    const { source, dependencies } = project.read(subject);
    const folder = files.realPathOf(path.dirname(subject.file)) ?? '';
    const isOfNestedSkill = (owner = folder): boolean => owner !== folder && isWithin(folder, owner);
    const configs = [files, earlier].flatMap((look) => {
      const { config } = configured(look, subject.file, choices);
      return config ? [config.file, ...config.sources] : [];
    });
    const texts = [source.text, ...Array.from(source.bundle?.files.values() ?? [], ({ text = '' }) => text)];
    if (
      configs.some((file) => counted.has(files.realPathOf(file) ?? file)) ||
      distinct.some((change) => dependencies.isAffectedBy(change) && !isOfNestedSkill(change.owner))
    )
      touched.add(subject);
    else if (
      texts.some((text) => mentionsAny(text.toLowerCase(), movedNames)) ||
      plugins.some((root) => isWithin(root, folder)) ||
      hasOtherPlugin(source)
    )
      near.add(subject);
  }

  const removed = changed.filter(
    (file) =>
      isSkillFileName(path.basename(file)) &&
      isSkillFile(earlier, file) &&
      !skillFileIn(files, path.dirname(file)) &&
      targets.some(({ root, searched }) => searched && isWithin(files.realPathOf(root) ?? root, file)) &&
      !configured(files, file, choices).ignored,
  );
  return {
    base,
    earlier,
    touched,
    near,
    wereManual,
    named,
    leftOut,
    removed: removed.map((file) => relativePath('.', file)),
  };
}

/** Today's rivals, so that a difference comes from a skill's own files, but each as startable as it was. */
export function projectThen(project: Project, { wereManual }: ChangedScope): Project {
  return wereManual.size === 0 ? project : new Project(project.files, libraryThen(project.library, wereManual));
}

const libraryThen = memoizeWith(({ skills }: Library, wereManual: ChangedScope['wereManual']) =>
  libraryOf(skills.map((skill) => ({ ...skill, manual: wereManual.get(identityOf(skill)) ?? skill.manual }))),
);

/** The earlier summaries of the skills that the model could start and no longer can, or the other way round. */
function switchedAmong(changed: readonly string[], files: Files, earlier: Files): SkillSummary[] {
  return changed
    .filter((file) => isSkillFileName(path.basename(file)) && files.stat(file) && earlier.stat(file))
    .flatMap((file) => {
      const then = readSummary(earlier, file);
      return then.manual === readSummary(files, file).manual ? [] : then;
    });
}

function mentionsAny(text: string, names: readonly string[]): boolean {
  return names.some((name) => text.includes(name));
}

function repositoryFor(files: Files, targets: readonly Target[]): string {
  const repositories = new Set(targets.map(({ root }) => repositoryOf(files, root)));
  const [repository] = repositories;
  if (repository === undefined || repositories.has(undefined))
    throw new UserError(
      '--changed needs a git repository, and the target is not in one. Run without it to check every skill.',
    );
  if (repositories.size > 1) throw new UserError('--changed takes targets in one git repository at a time.');
  return files.realPathOf(repository) ?? repository;
}
