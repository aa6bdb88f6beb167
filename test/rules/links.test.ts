// Symbolic links and copies, on a real disk.
import assert from 'node:assert/strict';
import path from 'node:path';
import { Files } from '../../server/src/files/files.js';
import { findSkills } from '../../server/src/project/find-skills.js';
import { readSkill } from '../../server/src/project/read-skill.js';
import { analyze } from '../../shared/src/analyze.js';
import { hostResultsOf } from '../../shared/src/hosts/index.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { skillText, SOUND_BODY } from '../support/examples.js';
import { link, tempFolder } from '../support/folders.js';

const SKILL = skillText({});
const [PLAIN, CLAUDE, AGENTS] = ['skills', '.claude/skills', '.agents/skills'].map((root) => `${root}/tide-tables`);

function skillsOf(files: Record<string, string>, links: Record<string, string> = {}) {
  const root = tempFolder({ '.git/HEAD': '', ...files });
  for (const [name, target] of Object.entries(links)) link(root, name, target);
  return findSkills(new Files(), root).map((file) => parseSkill(readSkill(new Files(), path.resolve(file), root)));
}

const loudIn = (skill) => analyze(skill).findings.filter(({ severity }) => severity !== 'hint');
const found = (files, links?) =>
  skillsOf(files, links).flatMap((skill) => loudIn(skill).map(({ rule, severity }) => `${rule.id} ${severity}`));

(process.platform === 'win32' ? describe.skip : describe)('symbolic links', () => {
  it('reports one that leads to nothing or in a loop, and bundles neither', () => {
    const [skill] = skillsOf({ [`${PLAIN}/SKILL.md`]: SKILL }, { [`${PLAIN}/a`]: 'gone', [`${PLAIN}/b`]: 'b' });
    assert.deepEqual(
      loudIn(skill).map(({ message }) => message.split(',')[0]),
      ['a is a symbolic link to gone', 'b is a symbolic link to b'],
    );
    assert.equal(skill.bundle.files.size, 0);
  });

  it('leaves a dead one that the text links to to missing-file, and an ignored one alone', () => {
    const files = {
      [`${PLAIN}/SKILL.md`]: skillText({ body: `${SOUND_BODY}\n3. Read [this](a.md).` }),
      '.gitignore': 'b',
    };
    assert.deepEqual(found(files, { [`${PLAIN}/a.md`]: 'gone', [`${PLAIN}/b`]: 'gone' }), ['missing-file error']);
  });

  it('reports one that leaves a skill that is to be installed, but none that stays inside', () => {
    const around = (folder, target) =>
      found(
        { [`${folder}/SKILL.md`]: SKILL, [`${folder}/NOTICE`]: 'x', LICENSE: 'x' },
        { [`${folder}/LICENSE`]: target },
      );
    assert.deepEqual(around(PLAIN, '../../LICENSE'), ['linked-from-outside info']);
    assert.deepEqual(around(PLAIN, 'NOTICE'), []);
    assert.deepEqual(around(CLAUDE, '../../../LICENSE'), []);
  });

  it('knows that Codex skips a linked SKILL.md, and that Claude Code does not', () => {
    const linked = (folder) => [{ 'tides.md': SKILL }, { [`${folder}/SKILL.md`]: '../../../tides.md' }] as const;
    assert.deepEqual(found(...linked(AGENTS)), ['linked-skill-file error']);
    assert.deepEqual(found(...linked(CLAUDE)), []);
    const dropped = hostResultsOf(skillsOf(...linked(AGENTS))[0]).filter(({ outcome }) => outcome === 'dropped');
    assert.deepEqual(
      dropped.map(({ host }) => host),
      ['codex'],
    );
  });

  it('reports a link to the file of another skill there, and takes a link to its folder', () => {
    const files = { [`${CLAUDE}/SKILL.md`]: SKILL };
    assert.deepEqual(found(files, { [`${AGENTS}/SKILL.md`]: `../../../${CLAUDE}/SKILL.md` }), [
      'linked-skill-file warning',
    ]);
    assert.deepEqual(found(files, { [AGENTS]: `../../${CLAUDE}` }), []);
  });
});

describe('drifted-copy', () => {
  const drift = (own, other, files = {}) =>
    skillsOf({ [`${CLAUDE}/SKILL.md`]: skillText(own), [`${AGENTS}/SKILL.md`]: skillText(other), ...files })
      .flatMap(loudIn)
      .filter(({ rule }) => rule.id === 'drifted-copy')
      .map(({ message }) => message)
      .at(-1);
  const body = (...lines) => ({ body: [SOUND_BODY, ...lines].join('\n') });

  it('shows the first difference, also beside a line for one host', () => {
    assert.match(
      drift(body('Read CLAUDE.md.', 'Wait 5 minutes.'), body('Read AGENTS.md.', 'Wait 9 minutes.')),
      /\.agents\/skills\/tide-tables\/SKILL\.md has "Wait 9 minutes\." where this one has "Wait 5 minutes\."/,
    );
  });

  it('shows a line that only one has', () => {
    assert.match(drift(body('Wait.'), body()), /lacks "Wait\."/);
    assert.match(drift(body(), body('Wait.')), /also has "Wait\."/);
  });

  it('compares descriptions and bundled files', () => {
    assert.match(drift({ header: 'description: Reads tides.' }, {}), /this one has "Reads tides\."/);
    assert.match(drift({}, {}, { [`${CLAUDE}/a.py`]: 'x = 1', [`${AGENTS}/a.py`]: 'x = 2' }), /a\.py has "x = 2"/);
  });

  it('leaves alone other fields, layout and the marks of commands', () => {
    assert.equal(
      drift({ ...body('Then run', '/moor **now**.'), header: 'model: opus' }, body('', 'Then run $moor now.')),
      undefined,
    );
  });

  it('leaves alone a port', () => {
    const port = (host, last) => body(...[1, 2, 3, 4].map((step) => `${host} does step ${step}.`), last);
    assert.equal(drift(port('Claude', 'Wait.'), port('Codex', 'Go on.')), undefined);
  });
});
