// Where other hosts of the same project would keep this very skill.
import type { Hosts } from '../../hosts/types.js';
import type { SkillSource } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { collectionOf } from './collections.js';

export interface Twin {
  /** The dot folder: `.claude`, `.agents`. */
  readonly home: string;
  /** The skill's folder there, from the project's. */
  readonly shown: string;
  /** The same, absolute. */
  readonly folder: string;
}

const homesOf = memoize(({ hosts }: Hosts) => ['.agents', ...hosts.flatMap(({ folders = [] }) => folders)]);

/** Places only: there may be nothing in them. */
export function twinsOf({ path, repository }: Pick<SkillSource, 'path' | 'repository'>, catalogue: Hosts): Twin[] {
  const project = path && collectionOf({ path, repository });
  if (!project) return [];
  return homesOf(catalogue)
    .map((home) => {
      const shown = `${home}/skills/${path.split('/').at(-2)}`;
      return { home, shown, folder: `${project}/${shown}` };
    })
    .filter(({ folder }) => !path.startsWith(`${folder}/`));
}
