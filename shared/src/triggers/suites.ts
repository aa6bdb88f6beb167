// Where a skill's trigger tests lie.
import { posix } from 'node:path';
import { foldersUp, within } from '../plugins/files.js';
import { looseDocument, type Document } from '../skill/document.js';
import type { Tree } from '../skill/source.js';
import { testFileOf, type TestFile } from './test-file.js';

export interface Suite extends TestFile {
  /** Absolute, with forward slashes. */
  readonly file: string;
  readonly document: Document;
}

export interface Tested {
  readonly folder: string;
  /** All that it goes by. */
  readonly names: readonly string[];
  readonly repository: string | undefined;
}

const EVALS = 'evals';
export const FIRST_TEST_FILE = `${EVALS}/trigger-evals.json`;
const DATA_FILE = /\.(?:json|csv)$/;
const KIND_AFTER_NAME = /[-_](?:trigger|eval|quer|prompt)\w*(?:-\w+)?$/;
/** These hold what a test reads or what a run wrote. */
const OTHER_FOLDER = /^(?:files|fixtures|results|runs|outputs?|node_modules|iteration-\d+)$/;
const DEPTH = 2;

/** Those in the skill's own `evals`, then those that an `evals` above it keeps under its name. */
export function suitesOf(tree: Tree, { folder, names, repository }: Tested): Suite[] {
  const isOwn = (name = ''): boolean => names.includes(name.split(':').at(-1) ?? '');
  const isNamed = (step: string): boolean => {
    const [stem = ''] = step.split('.');
    return isOwn(stem) || isOwn(stem.replace(KIND_AFTER_NAME, ''));
  };
  return foldersUp(folder, repository).flatMap((above) =>
    dataFilesIn(tree, within(above, EVALS), DEPTH).flatMap((steps) => {
      const isKnown = above === folder || steps.some(isNamed);
      if (!isKnown && steps.length > 1) return [];
      const suite = suiteAt(tree, within(above, [EVALS, ...steps].join('/')));
      const holdsTests = suite.tests.length + suite.faults.length > 0 || suite.list;
      return holdsTests && (isKnown || isOwn(suite.skillName)) ? suite : [];
    }),
  );
}

/** Whether a file could be among any skill's. */
export function mayHoldTests(file: string): boolean {
  return (
    DATA_FILE.test(file) &&
    file
      .split(/[\\/]/)
      .slice(-2 - DEPTH, -1)
      .includes(EVALS)
  );
}

function suiteAt(tree: Tree, file: string): Suite {
  const document = looseDocument(posix.basename(file), tree.readOutside(file) ?? '');
  return { ...testFileOf(document), file, document };
}

function dataFilesIn(tree: Tree, folder: string, depth: number): string[][] {
  return (tree.listFolder(folder) ?? []).toSorted().flatMap((name) => {
    if (DATA_FILE.test(name)) return [[name]];
    const below = depth > 0 && !OTHER_FOLDER.test(name) ? dataFilesIn(tree, within(folder, name), depth - 1) : [];
    return below.map((steps) => [name, ...steps]);
  });
}
