import { firstLineOf } from '../../skill/skill.js';
import { advised, excerpt } from '../../text/wording.js';
import { nothingAround } from '../example.js';
import type { Rule } from '../rule.js';
import { fromReferences } from './scopes.js';
import { nameOf } from '../../measures/references/paths.js';
import { stepsBetween, within } from '../../plugins/files.js';
import { MANIFEST_PATHS } from '../../plugins/formats.js';
import type { Package } from '../../plugins/package.js';
import { isInAbsentSubmodule } from '../../plugins/submodules.js';

export const danglingLink: Rule = {
  id: 'dangling-link',
  severity: 'warning',
  docs: {
    summary: 'A symbolic link in a skill, or in a folder named `skills`, leads to nothing.',
    why: 'What it stood for is missing for everyone, and a tool that copies the skill skips the link or stops at it. Where the text links to it, `missing-file` reports it instead. It is info in a folder where no host or installer looks, and where it leads into a submodule that is not checked out.',
    bad: {
      source: {
        bundle: {
          files: new Map(),
          strayLinks: [{ path: 'charts', target: '../old-charts', leads: 'nowhere' }],
          truncated: false,
          ...nothingAround(),
        },
      },
      shown: 'charts -> ../old-charts, which was deleted.',
    },
    good: { shown: 'A real folder, charts.' },
  },
  *check(skill) {
    for (const { path, target, leads } of skill.bundle?.strayLinks ?? []) {
      if (leads !== 'nowhere' || deadPaths(skill).some(({ value, file }) => value === path && !file)) continue;
      yield {
        at: firstLineOf(skill),
        ...advised(
          `${path} is a symbolic link to ${excerpt(target, 120)}, which leads to nothing.`,
          'Put the real thing in its place, or delete the link.',
        ),
      };
    }
  },
  *checkPackage(pack) {
    const { root, tree, deadLinks, repository } = pack;
    for (const { file, target } of deadLinks) {
      // One that leaves the repository may well work on its author's machine.
      const leadsOut = (path: string): boolean =>
        path.startsWith('/') || (repository !== undefined && !stepsBetween(repository, within(root, path)));
      const firstStep = within(root, target.split('/', 1)[0] ?? '');
      const onTheWay = tree.linkTargetOf(firstStep);
      const leaves = leadsOut(target) || (onTheWay !== undefined && leadsOut(onTheWay));
      const problem = `${nameOf(file)} is a symbolic link to ${excerpt(target, 120)}, which leads to nothing, so no host loads a skill for it.`;
      const words = advised(problem, "Point it at the skill's folder, or delete it.");
      yield {
        file,
        at: { start: 0, end: 0 },
        severity:
          leaves || isInAbsentSubmodule(tree, repository, within(root, target)) || !isSearched(pack)
            ? 'info'
            : 'warning',
        ...words,
      };
    }
  },
};

/** The folder of skills is a host's, the repository's own or a plugin's. */
function isSearched({ root, tree, repository, listedAround }: Package): boolean {
  const holder = within(root, '..');
  const isPlugin = listedAround.length > 0 || MANIFEST_PATHS.some((path) => tree.kindOf(within(holder, path)));
  return (
    repository === undefined || holder === repository || holder.slice(repository.length).includes('/.') || isPlugin
  );
}

const deadPaths = fromReferences(({ form, target }) =>
  form === 'link' && target.kind === 'missing' ? target.path : undefined,
);
