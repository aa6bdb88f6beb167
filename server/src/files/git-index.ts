import path from 'node:path';
import { statOf } from '../workspace/paths.js';
import type { Files } from './files.js';

/** In a worktree or a submodule, `.git` is a file that names it. */
export function gitFolderOf(files: Files, repository: string): string {
  const { text } = files.read(path.join(repository, '.git'));
  return path.resolve(repository, /^gitdir: (.*)/.exec(text)?.[1] ?? '.git');
}

/** Keeps what git has said of a repository until its index or HEAD changes: a server looks afresh after every change. */
export function whileIndexStands<Answer>(
  ask: (repository: string) => Answer,
  withoutIndex: Answer,
): (files: Files, repository: string) => Answer {
  const kept = new Map<string, { readonly stamp: string; readonly answer: Answer }>();
  const current = (files: Files, repository: string): Answer => {
    const gitFolder = gitFolderOf(files, repository);
    // A commit, a reset and a checkout each add to HEAD's log.
    const [index, log] = ['index', 'logs/HEAD'].map((name) => {
      const file = files.realPathOf(path.join(gitFolder, name));
      return file === undefined ? undefined : statOf(file);
    });
    if (!index) return withoutIndex;
    const [stamp, known] = [`${index.ino} ${index.mtimeMs} ${index.size} ${log?.size}`, kept.get(repository)];
    const answer = known?.stamp === stamp ? known.answer : ask(repository);
    kept.set(repository, { stamp, answer });
    return answer;
  };
  return (files, repository) => files.shared(current, repository);
}
