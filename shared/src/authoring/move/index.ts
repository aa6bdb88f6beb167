// After a move, every reference that worked still works and means the same file, or is named as one that will not.
import { posix } from 'node:path';
import { CONFIG_FILE_NAME } from '../../config/resolve.js';
import { isScript } from '../../measures/references/roles.js';
import type { Skill } from '../../skill/skill.js';
import { literally, spansOf } from '../../text/pattern.js';
import { countWhile, slice } from '../../text/span.js';
import { exactly } from '../exact.js';
import { bundledPaths } from './bundled-paths.js';
import { configEntries } from './config-entries.js';
import { leftovers } from './leftovers.js';
import type { Follower, Holder, Moving } from './moving.js';
import { pythonImports } from './python-imports.js';
import { repositoryLinks, repositoryPaths } from './repository-paths.js';
import { displacedScript, scriptPaths } from './script-paths.js';

/** In one text of a skill that moves, or in which something does. */
export function followersInSkill(skill: Skill, given: Holder, moving: Moving): Follower[] {
  const root = posix.dirname(skill.source.path ?? '');
  const holder = { ...given, document: exactly(given.document) };
  const own = { ...holder, top: root };
  const isCode = isScript(holder.path) || holder.document.text.startsWith('#!');
  return changesAmong(holder, [
    ...linkLabels(holder),
    ...(isCode ? [...displacedScript(own, moving), ...scriptPaths(own, moving)] : []),
    ...pythonImports(own, moving),
    ...repositoryPaths(holder, moving, root),
    ...bundledPaths(skill, holder, moving),
    ...leftovers(own, moving),
  ]);
}

/** In any other text of the repository. `skillFiles` are the skills that move. */
export function followersElsewhere(given: Holder, moving: Moving, skillFiles: readonly string[]): Follower[] {
  if (posix.basename(given.path) === CONFIG_FILE_NAME)
    return changesAmong(given, configEntries(given, moving, skillFiles));
  const holder = { ...given, document: exactly(given.document) };
  return changesAmong(holder, [
    ...linkLabels(holder),
    ...repositoryLinks(holder, moving),
    ...(isScript(holder.path) ? scriptPaths(holder, moving) : []),
    ...repositoryPaths(holder, moving),
  ]);
}

/** `[notes.md]` and its line `[notes.md]: …` must stay alike, so both stay as they are. */
function linkLabels({ document: { text, sections } }: Holder): Follower[] {
  const labels = sections.flatMap(({ section }) =>
    section.links
      .filter(({ kind }) => kind === 'definition')
      .map((link) => literally(slice(section.text, link).replace(/(?<=\]):.*/s, ''))),
  );
  const uses = labels.length > 0 ? spansOf(text, new RegExp(`(?:${labels.join('|')})(?!\\()`, 'gi')) : [];
  return uses.map((span) => ({ ...span, isSure: true }));
}

/** Where two readings of a place overlap, the earlier in the list holds. */
function changesAmong({ document }: Holder, followers: readonly Follower[]): Follower[] {
  const held: Follower[] = [];
  for (const follower of followers) {
    const index = countWhile(held, ({ end }) => end <= follower.start);
    if (follower.start < follower.end && follower.end <= (held[index]?.start ?? Infinity))
      held.splice(index, 0, follower);
  }
  return held.filter((each) => each.problem || (each.text !== undefined && each.text !== slice(document.text, each)));
}
