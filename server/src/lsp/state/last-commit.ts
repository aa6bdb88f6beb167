import path from 'node:path';
import { analyze, type Report } from '../../../../shared/src/analyze.js';
import type { Context } from '../../../../shared/src/rules/rule.js';
import { parseSkill, type Skill } from '../../../../shared/src/skill/skill.js';
import { memoizeWith } from '../../../../shared/src/text/memo.js';
import { Files, repositoryOf } from '../../files/files.js';
import { gitTree } from '../../files/git-tree.js';
import { readEarlier } from '../../project/project.js';
import { differencesFrom } from '../../workspace/git/changes.js';
import { commitOf } from '../../workspace/git/run.js';
import { watchHead } from '../../workspace/git/watch-head.js';

/** A scorecard is asked for on every keystroke; unless HEAD is seen to move, git is asked at most this often. */
const TRUSTED_MS = 1_000;

interface Committed {
  readonly commit: string;
  readonly skill: Skill | undefined;
}

/** The committed version of the skill that was last asked about. */
export class LastCommit {
  private last: { readonly file: string; time: number; readonly found: Promise<Committed | undefined> } | undefined;
  private watched: { readonly repository: string; readonly watching: AbortController } | undefined;

  /** Nothing without git, a repository or a commit that holds the skill. `onMove`: the answer may be another now. */
  async skill(file: string, onMove: () => void): Promise<Skill | undefined> {
    const earlier = this.last?.file === file ? this.last : undefined;
    const isTrusted = earlier && performance.now() - earlier.time < TRUSTED_MS;
    this.last = isTrusted ? earlier : { file, time: performance.now(), found: this.read(file, earlier?.found, onMove) };
    return (await this.last.found)?.skill;
  }

  private async read(
    file: string,
    earlier: Promise<Committed | undefined> | undefined,
    onMove: () => void,
  ): Promise<Committed | undefined> {
    try {
      const [files, folder] = [new Files(), path.dirname(file)];
      const repository = repositoryOf(files, files.realPathOf(folder) ?? folder);
      if (repository && repository !== this.watched?.repository) await this.watch(repository, onMove);
      const commit = repository && (await commitOf(repository, 'HEAD'));
      if (!commit) return undefined;
      const known = await earlier;
      if (known?.commit === commit) return known;
      const source = readEarlier(new Files(gitTree(await differencesFrom(repository, commit))), file, folder);
      return { commit, skill: source && parseSkill(source) };
    } catch {
      // The change since the last commit is an extra: the rest of a scorecard stands without it.
      return undefined;
    }
  }

  private watch(repository: string, onMove: () => void): Promise<void> {
    this.watched?.watching.abort();
    this.watched = { repository, watching: new AbortController() };
    return watchHead(repository, this.watched.watching.signal, () => {
      if (this.last) this.last.time = -Infinity;
      onMove();
    });
  }
}

/** In today's surroundings, so that only the skill's own changes move its score. */
export function reportIn({ library, machine, settings }: Context, committed: Skill): Report {
  return analyzeOnce(committed, library, machine, settings);
}

const analyzeOnce = memoizeWith(
  (skill: Skill, library: Context['library'], machine: Context['machine'], settings: Context['settings']) =>
    analyze(skill, { library, machine }, settings),
);
