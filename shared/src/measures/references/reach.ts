import type { Section } from '../../markdown/types.js';
import { documentOf, isMarkdown } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize, memoizeWith } from '../../text/memo.js';
import { contentsOf } from './contents.js';
import { referencesIn, referencesOutsideBody } from './index.js';
import { moduleNamesIn } from './modules.js';
import { nameOf } from './paths.js';
import { SKILL_FILE, type Reference } from './types.js';

/** How an agent comes to a bundled file. */
export interface Route {
  /** 1 for a file that SKILL.md names, 2 for one that such a file names or imports, and so on. */
  readonly depth: number;
  /** The file that names it. */
  readonly via: string;
}

export type Routes = ReadonlyMap<string, Route>;

const NO_ROUTES: Routes = new Map();
const lastSearch = memoize<Bundle, { named?: string; routes?: Routes }>(() => ({}));

/** The shortest route to each file that has one. The same map until the bundle or the files that SKILL.md names change. */
export const routesOf = memoize((skill: Skill): Routes => {
  const { bundle } = skill;
  if (!bundle?.files.size) return NO_ROUTES;
  const paths = new Set([
    ...namedBy(referencesOutsideBody(skill, skill)),
    ...skill.sections.flatMap(({ section }) => namedInSection(section, referencesIn(section, skill), bundle)),
  ]);
  const named = [...paths].join('\n');
  const last = lastSearch(bundle);
  if (last.named !== named || !last.routes)
    return Object.assign(last, { named, routes: search(paths, skill, bundle) }).routes;
  return last.routes;
});

function search(named: Iterable<string>, skill: Skill, bundle: Bundle): Routes {
  const routes = new Map<string, Route>();
  const opened = new Set<string>();
  const add = (paths: Iterable<string>, route: Route): void => {
    for (const path of paths) {
      if (opened.has(path)) continue;
      opened.add(path);
      for (const file of contentsOf(bundle).folders.get(path) ?? [path])
        if (bundle.files.has(file) && !routes.has(file)) routes.set(file, route);
    }
  };
  add(named, { depth: 1, via: SKILL_FILE });
  // A map's iterator also visits what is added on the way, which makes this a breadth-first search.
  for (const [via, { depth }] of routes) {
    if (routes.size === bundle.files.size) break;
    const file = bundle.files.get(via);
    if (file?.text) add(namedInFile(file, skill, bundle), { depth: depth + 1, via });
  }
  return routes;
}

function namedInFile(file: BundleFile, skill: Skill, bundle: Bundle): string[] {
  const document = documentOf(file);
  if (isMarkdown(file.path))
    return document.sections.flatMap(({ section }) =>
      namedInSection(section, referencesIn(section, skill, file.path), bundle),
    );
  return [...namedBy(referencesOutsideBody(skill, document)), ...withShortName(moduleNamesIn(document.text), bundle)];
}

const namedInSection = memoizeWith((section: Section, references: readonly Reference[], bundle: Bundle): string[] => {
  const modules = section.blocks.some(({ kind }) => kind === 'code')
    ? moduleNamesIn(section.text, { quoted: false })
    : [];
  const names = [
    ...modules,
    ...section.codeSpans.flatMap(({ value }) => [value, ...moduleNamesIn(value, { quoted: false })]),
  ];
  return [...new Set([...namedBy(references), ...withShortName(names, bundle)])];
});

/** Files and folders. */
function namedBy(references: readonly Reference[]): string[] {
  return references.flatMap(({ target }) => {
    if (target.kind === 'several') return target.paths;
    return target.kind === 'file' || target.kind === 'folder' || target.kind === 'wrong-case' ? target.path : [];
  });
}

/** Code names a file without its extension, and a package or a folder of data by its last part. */
function withShortName(names: readonly string[], bundle: Bundle): string[] {
  const { byStem, byName } = contentsOf(bundle);
  return [...new Set(names)].flatMap((name) => [
    ...(byStem.get(name) ?? []),
    ...(byName.get(name.toLowerCase())?.filter((path) => nameOf(path) === name) ?? []),
  ]);
}
