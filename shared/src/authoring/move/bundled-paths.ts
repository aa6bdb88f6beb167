// Follows what the resolver finds in a skill's own texts.
import { posix } from 'node:path';
import { contentsOf } from '../../measures/references/contents.js';
import { referencesOf } from '../../measures/references/index.js';
import { WILDCARD } from '../../measures/references/loose.js';
import { asLinkTarget, folded, folderOf, nameOf, pathFrom } from '../../measures/references/paths.js';
import { SKILL_FILE, type Found, type Reference, type Several } from '../../measures/references/types.js';
import type { Skill } from '../../skill/skill.js';
import { holdsInOrder } from '../../text/in-order.js';
import { contains, shift } from '../../text/span.js';
import { isAtOrBelow, joined, respelt, type Follower, type Holder, type Moving, type Outcome } from './moving.js';
import { quoted } from './quoting.js';
import { isSurelyBundled } from './sureness.js';

interface Scene extends Holder {
  readonly skill: Skill;
  readonly root: string;
  readonly moving: Moving;
}

export function* bundledPaths(skill: Skill, holder: Holder, moving: Moving): Generator<Follower> {
  const { document } = holder;
  const scene = { ...holder, skill, moving, root: posix.dirname(skill.source.path ?? '') };
  const references = referencesOf(skill, document);
  for (const reference of references) {
    const { at, form, path, target } = reference;
    yield* installedName(reference, scene);
    if (target.kind === 'several') yield* patternFollower(reference, target, scene);
    else if (!path || target.kind === 'missing' || (form === 'label' && !labelsItself(reference, references, scene)))
      yield { ...at, isSure: true };
    else {
      const { text, problem } = outcomeOf(reference, target, scene);
      const isSure = form === 'label' || isSurelyBundled(reference, document);
      if (form === 'link') yield { ...at, isSure, problem, text: text && asLinkTarget(text) };
      else yield quoted({ ...at, isSure, problem, text }, document);
    }
  }
}

function outcomeOf({ path: written, form, rooted }: Reference, found: Found, scene: Scene): Outcome {
  const { skill, root, moving, document } = scene;
  const target = found.path === SKILL_FILE ? (skill.source.path ?? '') : joined(root, found.path);
  const [base, newTarget, newRoot] = [joined(root, found.from), moving.after(target), moving.after(root)];
  const newFolder = posix.dirname(moving.after(scene.path));
  // A link is read from its own file's folder; a path in a command or in prose, as it was, from the skill's.
  const followsFile = !rooted && found.from === folderOf(document.file ?? '') && (form === 'link' || found.from !== '');
  const keptBase = followsFile ? newFolder : moving.after(base);
  const isShortForm = !followsFile && found.from !== '';
  const newBase = isShortForm && !staysUnique(newTarget, keptBase, scene) ? newRoot : keptBase;
  // One that was spelt loosely, as in another letter case, is left so unless the move bears on it.
  const isAsItWas = joined(base, written) !== target && pathFrom(base, target) === pathFrom(newBase, newTarget);
  const text = isAsItWas ? undefined : respelt(written, newBase, newTarget);

  const nearer = joined(newFolder, text ?? written);
  if (rooted || isAsItWas || nearer === newTarget || !moving.willExist(nearer)) return { text };
  return form === 'link'
    ? { text: pathFrom(newFolder, newTarget) }
    : { problem: `it would also fit ${pathFrom(newRoot, nearer)}` };
}

/** A path that leaves out its first folders serves only while one file has that name. */
function staysUnique(newTarget: string, base: string, { skill: { bundle }, root, moving }: Scene): boolean {
  const namesakes = bundle && contentsOf(bundle).byName.get(folded(nameOf(newTarget)));
  const isRival = (path: string): boolean => {
    const after = moving.after(joined(root, path));
    return after !== newTarget && nameOf(after) === nameOf(newTarget);
  };
  return isAtOrBelow(base, newTarget) && !namesakes?.some(isRival);
}

/** A glob follows its folder, and must still fit every file that it fitted. */
function* patternFollower(reference: Reference, { paths }: Several, scene: Scene): Generator<Follower> {
  const { root, moving, document } = scene;
  const { at, path } = reference;
  const wild = path.search(WILDCARD);
  const folder = path.slice(0, path.lastIndexOf('/', wild) + 1);
  const base = [posix.dirname(scene.path), root].find((each) =>
    paths.every((file) => isAtOrBelow(joined(each, folder), joined(root, file))),
  );
  // A piece of a regular expression, such as `s*`, fits files too.
  if (wild <= 0 || base === undefined || !(folder || /\.\w+$/.test(path))) return;
  const newBase = base === root ? moving.after(root) : moving.baseAfter(base, scene);
  const newFolder = moving.after(joined(base, folder));
  const pieces = `${newFolder}/${path.slice(folder.length)}`.split(WILDCARD);
  const fits = (file: string): boolean => holdsInOrder(moving.after(joined(root, file)), pieces);
  const lost = paths.find((file) => !fits(file));
  const isSure = isSurelyBundled(reference, document);
  const text = folder ? respelt(folder, newBase, newFolder) : undefined;
  yield quoted({ start: at.start, end: at.start + folder.length, isSure, text }, document);
  yield { start: at.start + folder.length, end: at.end, isSure, problem: lost && `it will no longer fit ${lost}` };
}

/** The text of a link to a web page may be any file's name. */
function labelsItself({ at, target }: Reference, references: readonly Reference[], { document }: Scene): boolean {
  const link = document.sections
    .flatMap(({ section, start }) => section.links.map((each) => shift(each, start)))
    .findLast((each) => contains(each, at.start));
  const pathOf = (each: Reference['target']): string | undefined => ('path' in each ? each.path : undefined);
  return references.some(
    (other) =>
      other.form === 'link' && link && contains(link, other.at.start) && pathOf(other.target) === pathOf(target),
  );
}

/** `~/.claude/skills/NAME/scripts/run.py` names the skill's own folder. */
function* installedName({ rooted, at }: Reference, { skill, document, root, moving }: Scene): Generator<Follower> {
  const [name, newName] = [skill.folder ?? '', posix.basename(moving.after(root))];
  if (rooted && name !== newName && document.text.endsWith(`skills/${name}/`, at.start))
    yield quoted({ start: at.start - name.length - 1, end: at.start - 1, text: newName, isSure: true }, document);
}
