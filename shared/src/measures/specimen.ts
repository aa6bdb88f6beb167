import { setOf } from '../text/sets.js';

const TEST_DATA = setOf('fixtures __fixtures__ test-fixtures testdata .evals');
const TEMPLATES = setOf('_template _templates template skill-template template-skill');

/** A repository keeps it to test its own tools with, or for contributors to copy. Its faults are mostly on purpose. */
export function isSpecimen(folders: readonly string[] = []): boolean {
  const isBundled = folders.at(-2) !== 'skills' && folders.length > 1 && folders.at(-1) === 'templates';
  return isBundled || folders.some((folder) => TEST_DATA.has(folder)) || TEMPLATES.has(folders.at(-1) ?? '');
}
