import assert from 'node:assert/strict';
import { referencesOf } from '../../shared/src/measures/references/index.js';
import { pathFrom } from '../../shared/src/measures/references/paths.js';
import { routesOf } from '../../shared/src/measures/references/reach.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { slice } from '../../shared/src/text/span.js';
import { skillOf } from '../support/examples.js';

const files = {
  'references/ports.md': '[k](kent.md)',
  'references/kent.md': '',
  'scripts/run.sh': '',
  '../shared.md': '',
};

describe('references', () => {
  const CASES = {
    '[a](./references/ports.md#top "Ports")': 'link ./references/ports.md #top -> file references/ports.md',
    '`${CLAUDE_SKILL_DIR}/scripts/run.sh`': 'code scripts/run.sh -> file scripts/run.sh',
    '`<skill-dir>/scripts/run.sh`': 'code scripts/run.sh -> file scripts/run.sh',
    '`~/.claude/skills/tide-tables/scripts/run.sh`': 'code scripts/run.sh -> file scripts/run.sh',
    '```sh\nsh {baseDir}/scripts/run.sh\n```': 'fence scripts/run.sh -> file scripts/run.sh',
    'See _kent.md_.': 'prose kent.md -> file references/kent.md',
    'See @references/ports.md#top, then go.': 'prose references/ports.md #top -> file references/ports.md',
    '详见references/ports.md文件': 'prose references/ports.md -> file references/ports.md',
    'Look in `scripts/`.': 'code scripts/ -> folder scripts',
    '`references/*.md`': 'code references/*.md -> several references/kent.md,references/ports.md',
    '[a](../shared.md)': 'link ../shared.md -> outside ../shared.md',
    '[a](../Shared.md)': 'link ../Shared.md -> wrong-case ../shared.md',
    'Edit `src/run.sh` and/or https://x.org/scripts/run.sh, e.g. `rows.map()`.': '',
  };
  for (const [body, expected] of Object.entries(CASES)) {
    it(`reads ${JSON.stringify(body)}`, () => {
      const skill = skillOf({ body, files });
      const found = referencesOf(skill).map(({ form, at, anchor, target }) => {
        const written = `${slice(skill.text, at)}${anchor ? ` #${slice(skill.text, anchor.at)}` : ''}`;
        return `${form} ${written} -> ${target.kind} ${target.kind === 'several' ? target.paths.join() : target.path}`;
      });
      assert.equal(found.join('\n'), expected);
    });
  }

  it('writes a path from any folder', () => {
    assert.deepEqual(
      [pathFrom('', 'a/b.md'), pathFrom('a', 'a/b.md'), pathFrom('a/c', 'd.md'), pathFrom('a', '../e.md')],
      ['a/b.md', 'b.md', '../../d.md', '../../e.md'],
    );
  });
});

describe('routes', () => {
  const skill = skillOf({ body: 'Read references/ports.md.', files });
  const edited = (more) => parseSkill({ ...skill.source, text: skill.source.text + more }, skill);

  it('gives the shortest way to each file', () => {
    assert.deepEqual(Object.fromEntries(routesOf(skill)), {
      'references/ports.md': { depth: 1, via: 'SKILL.md' },
      'references/kent.md': { depth: 2, via: 'references/ports.md' },
    });
  });

  it('searches again only when an edit changes which files are named', () => {
    assert.equal(routesOf(edited('More words.')), routesOf(skill));
    assert.equal(routesOf(edited('And kent.md.')).get('references/kent.md').depth, 1);
  });
});
