// Follows a skill in the suppressions and the patterns of a config.
import { posix } from 'node:path';
import { isPair, isScalar, parseDocument, stringify, visit } from 'yaml';
import { fitsPattern, skillFolderOf } from '../../config/resolve.js';
import { pathFrom } from '../../measures/references/paths.js';
import type { Follower, Holder, Move, Moving, Outcome } from './moving.js';

/** `skillFiles` are the skills that move. */
export function configEntries({ path, document }: Holder, moving: Moving, skillFiles: readonly string[]): Follower[] {
  const moves = skillFiles.map((file) => ({
    from: pathFrom(posix.dirname(path), file),
    to: pathFrom(posix.dirname(moving.after(path)), moving.after(file)),
  }));
  const followers: Follower[] = [];
  visit(parseDocument(document.text), {
    Scalar(role, { value, range, type }, ancestors) {
      const key = ancestors.findLast(isPair)?.key;
      const outcomeOf = isScalar(key) && role !== 'key' ? OUTCOMES.get(key.value) : undefined;
      if (!outcomeOf || typeof value !== 'string' || !range) return;
      const { text, problem } = outcomeOf(
        value,
        moves.filter(({ from, to }) => from !== to),
      );
      const written = text && stringify(text, { defaultStringType: type, lineWidth: 0 }).trimEnd();
      followers.push({ start: range[0], end: range[1], isSure: true, text: written, problem });
    },
  });
  return followers;
}

const OUTCOMES = new Map<unknown, (value: string, moves: readonly Move[]) => Outcome>([
  ['skill', suppressedSkill],
  ['paths', pattern],
  ['ignore', pattern],
]);

function suppressedSkill(value: string, moves: readonly Move[]): Outcome {
  const move = moves.find(({ from }) => skillFolderOf(from) === skillFolderOf(value));
  return move && skillFolderOf(move.to) !== skillFolderOf(value) ? { text: skillFolderOf(move.to) } : {};
}

/** It must fit the same skills afterwards, with the names that change in their paths changed in it too. */
function pattern(value: string, moves: readonly Move[]): Outcome {
  const misfit = (candidate: string): Move | undefined =>
    moves.find(({ from, to }) => fitsPattern(value, from) !== fitsPattern(candidate, to));
  const lost = misfit(value);
  if (!lost) return {};
  const [from, to] = [lost.from.split('/'), lost.to.split('/')];
  while (from.length > 1 && from.at(-1) === to.at(-1)) [from, to].forEach((parts) => parts.pop());
  const swapped = (old: string, fresh: string): string =>
    value.replace(
      /^(!?)(.*)$/s,
      (_, negation: string, rest: string) =>
        negation + `/${rest}/`.replace(`/${old}/`, () => `/${fresh}/`).slice(1, -1),
    );
  const candidates = [swapped(from.join('/'), to.join('/')), swapped(from.at(-1) ?? '', to.at(-1) ?? '')];
  const text = candidates.find((candidate) => !misfit(candidate));
  const change = fitsPattern(value, lost.from) ? 'no longer' : 'now';
  return text ? { text } : { problem: `it will ${change} fit ${skillFolderOf(lost.to)}` };
}
