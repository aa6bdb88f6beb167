import { documentOf, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoize, memoizeWith } from '../../text/memo.js';
import { referringSections } from './index.js';
import { isHousekeeping, isInstructions } from './roles.js';

const NONE: ReadonlySet<string> = new Set();
const SEPARATOR = '\0';

/**
 * For `fileKind`: the files that SKILL.md points to one by one, and those that such pages point to. To name a folder
 * says nothing of each file in it. The same set until the bundle or those pointers change.
 */
export const referredOf = memoize((skill: Skill): ReadonlySet<string> => {
  const { bundle, folder } = skill;
  return bundle && hasHousekeeping(bundle)
    ? search(bundle, pointedTo(skill, bundle, folder).join(SEPARATOR), folder)
    : NONE;
});

const hasHousekeeping = memoize(({ files }: Bundle) => [...files.keys()].some((path) => isHousekeeping(path)));

const search = memoizeWith((bundle: Bundle, named: string, skillFolder: string | undefined) => {
  const referred = new Set(named.split(SEPARATOR));
  for (const path of referred) {
    const file = bundle.files.get(path);
    if (file?.text && isInstructions(path, referred))
      for (const next of pointedTo(documentOf(file), bundle, skillFolder)) referred.add(next);
  }
  return referred;
});

/** A bare name may be a file of the user's project, which has its own README and package.json. */
function pointedTo(document: Document, bundle: Bundle, skillFolder: string | undefined): string[] {
  const paths: string[] = [];
  for (const { references } of referringSections(document, bundle, skillFolder))
    for (const { target, form, path } of references)
      if (target.kind === 'file' && form !== 'label' && (form === 'link' || path.includes('/')))
        paths.push(target.path);
  return paths;
}
