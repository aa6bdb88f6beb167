import assert from 'node:assert/strict';
import { libraryOf } from '../../shared/src/measures/library/library.js';
import { standingIn } from '../../shared/src/measures/library/standing.js';

const summary = (name, description) => ({ path: `/repo/skills/${name}/SKILL.md`, name, description });

describe("a skill's standing", () => {
  it('ignores the older summary of the same skill', () => {
    const library = libraryOf([summary('tides', 'Finds launch windows in tide tables.')]);
    const live = { ...library.skills[0], name: 'tide', description: 'Finds launch windows in tide charts.' };
    assert.deepEqual(standingIn(library, live), standingIn(libraryOf([]), live));
  });

  const family = Array.from({ length: 1_000 }, (_, i) =>
    summary(`port-${i}`, `Finds launch windows in tide tables for harbour${i}.`),
  );

  it('names a few rivals for each of a thousand near-copies', () => {
    const library = libraryOf(family);
    for (const own of family) assert.equal(standingIn(library, own).rivals.length, 3);
  });

  it('finds the one true rival among them, in any order', () => {
    const pair = [
      summary('x', 'Finds river gauge levels in tables.'),
      summary('y', 'Finds levels in river gauge tables.'),
    ];
    const skills = [...family, ...pair];
    const standing = standingIn(libraryOf(skills), pair[0]);
    assert.deepEqual([standing.rivals[0].name, standing.rivals[0].similarity], ['y', 1]);
    assert.deepEqual(standingIn(libraryOf(skills.toReversed()), pair[0]), standing);
  });
});
