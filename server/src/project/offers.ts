// Skills as a host offers them to its model, and their trigger tests.
import path from 'node:path';
import { OPENAI_YAML } from '../../../shared/src/hosts/openai-yaml.js';
import type { Host } from '../../../shared/src/hosts/types.js';
import type { Placed } from '../../../shared/src/measures/library/collections.js';
import { useOf } from '../../../shared/src/measures/use.js';
import { stepsBetween } from '../../../shared/src/plugins/files.js';
import { parseSkill, type Skill } from '../../../shared/src/skill/skill.js';
import type { BundleFile } from '../../../shared/src/skill/source.js';
import { remembered } from '../../../shared/src/text/memo.js';
import { offerOf, type Offer } from '../../../shared/src/triggers/offer.js';
import { fieldOf, type Field } from '../../../shared/src/triggers/ranking.js';
import { suitesOf, type Suite } from '../../../shared/src/triggers/suites.js';
import type { Files } from '../files/files.js';
import { withForwardSlashes } from '../workspace/paths.js';
import { boundaryOf, readSkillFile } from './read-skill.js';
import { treeOf } from './tree.js';
import { withoutLinkedCopies } from './find-skills.js';

/** With only that part of its bundle which decides whether a host lists it. */
export function readForListing(files: Files, file: string, root: string = path.dirname(file)): Skill {
  const tree = treeOf(files, path.dirname(file), boundaryOf(files, file, root));
  const text = tree.readOutside(OPENAI_YAML);
  const bundled = new Map<string, BundleFile>();
  if (text)
    bundled.set(OPENAI_YAML, {
      path: OPENAI_YAML,
      text,
      size: text.length,
      executable: false,
      encoding: 'utf-8',
      memo: [],
    });
  return parseSkill({ ...readSkillFile(files, file, root), bundle: { ...tree, files: bundled, truncated: false } });
}

export function testsOf(files: Files, file: string, root: string, own: Offer, repository: string | undefined): Suite[] {
  const folder = path.dirname(file);
  const names = [own.skill, path.basename(folder)];
  return suitesOf(treeOf(files, folder, boundaryOf(files, file, root)), {
    folder: withForwardSlashes(folder),
    names,
    repository,
  });
}

/** A repository's fixtures, templates and archives are installed nowhere. */
export function isInstallable({ path: file, repository }: Placed): boolean {
  const use = useOf((repository === undefined ? undefined : stepsBetween(repository, path.posix.dirname(file))) ?? []);
  return use === 'shipped' || use === 'doubtful';
}

/** The skills that compete for a repository's requests. */
export function competitorsIn<Each extends Placed>(skills: readonly Each[], repository: string | undefined): Each[] {
  return skills.filter((each) => each.repository === repository && isInstallable(each));
}

/** One look at the files, in which each skill is read once. */
export class Offers {
  private readonly skills = new Map<string, Skill>();
  private readonly fields = new Map<string, Field>();

  constructor(
    readonly files: Files,
    /** The files of the skills that compete. */
    private readonly rivals: readonly string[] = [],
  ) {}

  /** `file` is spelt as in a summary. */
  skillAt(file: string): Skill {
    return remembered(this.skills, file, () => readForListing(this.files, path.normalize(file)));
  }

  fieldIn(repository: string | undefined, host: Host): Field {
    return remembered(this.fields, `${host.id} ${repository}`, () => {
      const sources = this.rivals
        .filter((file) => this.files.stat(file))
        .map((file) => ({ ...this.skillAt(withForwardSlashes(file)).source, path: withForwardSlashes(file) }));
      return fieldOf(
        competitorsIn(withoutLinkedCopies(sources), repository).map((each) => offerOf(this.skillAt(each.path), host)),
      );
    });
  }
}
