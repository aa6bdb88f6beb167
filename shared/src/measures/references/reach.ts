import type { Section } from '../../markdown/types.js';
import { documentOf, isMarkdown, type Document } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize, memoizeWith } from '../../text/memo.js';
import { slice } from '../../text/span.js';
import { contentsOf } from './contents.js';
import { referringSections, sourceReferences } from './index.js';
import { importsIn, joinedPathsIn, moduleNamesIn } from './modules.js';
import { folderOf, joinPath } from './paths.js';
import { nearestFile } from './suggest.js';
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
const SEPARATOR = '\0';

/** The shortest route to each file that has one. The same map until the bundle or the files that SKILL.md names change. */
export const routesOf = memoize((skill: Skill): Routes => {
  const { bundle, folder, frontmatter } = skill;
  if (!bundle?.files.size) return NO_ROUTES;
  const named = new Set([
    ...namedBy(sourceReferences(frontmatter, bundle, SKILL_FILE, folder), bundle),
    ...namedInBody(skill, bundle, folder),
  ]);
  return search(bundle, [...named].join(SEPARATOR), folder);
});

/** SKILL.md leads to other files but not to this one, so no agent is likely to meet its faults. */
export function isStranded(skill: Skill, path: string): boolean {
  const routes = routesOf(skill);
  return routes.size > 0 && !routes.has(path);
}

const search = memoizeWith((bundle: Bundle, named: string, skillFolder: string | undefined) =>
  routesFrom(named.split(SEPARATOR), bundle, skillFolder),
);

/** The routes that start at these files and folders. */
export function routesFrom(named: readonly string[], bundle: Bundle, skillFolder: string | undefined): Routes {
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
    if (file?.text) add(namedInFile(file, bundle, skillFolder), { depth: depth + 1, via });
  }
  return routes;
}

function namedInFile(file: BundleFile, bundle: Bundle, skillFolder: string | undefined): Iterable<string> {
  const document = documentOf(file);
  if (isMarkdown(file.path)) return namedInBody(document, bundle, skillFolder);
  const references = sourceReferences(document, bundle, file.path, skillFolder);
  const beside = joinedPathsIn(document.text).map((path) => joinPath(folderOf(file.path), path));
  return [...namedBy(references, bundle), ...beside, ...withShortName(moduleNamesIn(document.text), bundle)];
}

function namedInBody(document: Document, bundle: Bundle, skillFolder: string | undefined): Set<string> {
  const named = new Set<string>();
  for (const { section, references } of referringSections(document, bundle, skillFolder))
    for (const path of namedByPath(section, references, bundle)) named.add(path);
  // Most skills name each file by its path, and their code then has nothing to add.
  if (named.size >= bundle.files.size && [...bundle.files.keys()].every((path) => named.has(path))) return named;
  for (const { section } of document.sections) for (const path of namedInCode(section, bundle)) named.add(path);
  return named;
}

const namedByPath = memoizeWith((_: Section, references: readonly Reference[], bundle: Bundle): string[] =>
  namedBy(references, bundle),
);

const namedInCode = memoizeWith(({ text, blocks, codeSpans }: Section, bundle: Bundle): string[] => {
  const spans = codeSpans.map(({ value }) => value);
  const code = [...spans, ...blocks.flatMap((block) => (block.kind === 'code' ? slice(text, block.content) : []))];
  return code.length > 0 ? withShortName([...spans, ...importsIn(code.join('\n'))], bundle) : [];
});

/** Files and folders. A misspelt path counts for the file that it means, so that one slip is one finding. */
function namedBy(references: readonly Reference[], bundle: Bundle): string[] {
  return [...new Set(references.map(({ target }) => target))].flatMap((target) => {
    if (target.kind === 'several') return target.guessed ? [] : target.paths;
    if (target.kind === 'missing') return nearestFile(target.path, bundle) ?? [];
    return target.kind === 'file' || target.kind === 'folder' || target.kind === 'wrong-case' ? target.path : [];
  });
}

/** Code names a file without its extension, and a package or a folder of data by its last part. */
function withShortName(names: readonly string[], bundle: Bundle): string[] {
  const { byShortName } = contentsOf(bundle);
  return [...new Set(names.filter((name) => byShortName.has(name)))].flatMap((name) => byShortName.get(name) ?? []);
}
