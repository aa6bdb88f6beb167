import assert from 'node:assert/strict';
import { fixSkill } from '../../shared/src/fix.js';
import { findingsOf, reportOf, skillText } from '../support/examples.js';
import { STRONG } from '../support/scores.js';
import { script } from '../support/variants.js';

const conventionsShown = (example, rubric) =>
  new Set(reportOf(example, { rubric }).findings.flatMap(({ rule }) => rule.convention ?? []));
const fixed = (example, rubric, only = ({ rule }) => rule.convention === rubric) =>
  fixSkill(reportOf(example, { rubric }), { unsafe: true, only });
const messages = (id, example, rubric) => findingsOf(id, example, { rubric }).map(({ message }) => message);

describe('house conventions', () => {
  const example = { header: 'model: haiku' };

  it('show only while their rubric leads', () => {
    assert.deepEqual(conventionsShown(example, 'judge'), new Set());
    for (const rubric of ['metrics', 'audit', 'checklist'])
      assert.deepEqual(conventionsShown(example, rubric), new Set([rubric]));
  });

  it('stop asking for more words once the body is over the limit', () => {
    assert.equal(messages('shallow-body', { body: 'Go.\n'.repeat(400) }, 'metrics').length, 1);
    assert.equal(messages('shallow-body', { body: 'Go.\n'.repeat(600) }, 'metrics').length, 0);
  });

  it('give the same scores however the file was saved', () => {
    const text = skillText({ ...STRONG, header: 'metadata:\n  domain: linux\n  version: 1.0.0' });
    const scores = (saved) =>
      ['metrics', 'audit', 'checklist'].map((id) => reportOf({ ...STRONG, text: saved }).score(id).score);
    for (const saved of [text.replaceAll('\n', '\r\n'), `\uFEFF${text}`, text.trimEnd()])
      assert.deepEqual(scores(saved), scores(text));
  });
});

describe("the conventions' fixes", () => {
  for (const rubric of ['metrics', 'checklist']) {
    it(`build the whole skeleton that ${rubric} asks for, with valid frontmatter`, () => {
      const { report } = fixed({ body: '- Read the table.', files: { 'references/ports.md': 'Dover.' } }, rubric);
      assert.ok(report.skill.frontmatter.valid);
      assert.match(report.skill.text, /---\n\n# Tide tables\n\n\[TODO[^\n]*\n\n- Read the table\.\n\n## /);
      assert.deepEqual(
        report.findings.filter(({ rule, fixes }) => rule.convention && fixes?.length).map(({ message }) => message),
        [],
      );
    });
  }

  for (const [title, header, expected] of [
    ['keep the indentation', 'metadata:\n    author: Ann # skipper', '    author: Ann # skipper\n    triggers: "'],
    ['fill an empty map', 'metadata:\nlicense: MIT', 'metadata:\n  triggers: "'],
    ['go after a nested map', 'metadata:\n  boat:\n    kind: kayak', '    kind: kayak\n  triggers: "'],
  ]) {
    it(`${title} of metadata`, () => {
      const { text, frontmatter } = fixed({ header }, 'metrics').report.skill;
      assert.ok(frontmatter.valid && text.includes(expected), text);
    });
  }

  it('are not offered where they would break the file', () => {
    const fixesOf = (id, example) => findingsOf(id, example, { rubric: 'metrics' }).flatMap(({ fixes }) => fixes);
    for (const header of ['metadata: { author: Ann }', 'metadata:\n  triggers: []', 'metadata: Ann'])
      assert.deepEqual(fixesOf('missing-triggers', { header }), []);
    assert.deepEqual(fixesOf('missing-required-part', { body: '# Tides\n\nFor launches.\n\n```bash\ntides' }), []);
  });

  it('put MUST DO under the constraints', () => {
    const body = '## Constraints\n\nKeep a margin.\n\n## Notes\n\nNone.';
    const { text } = fixed({ body }, 'metrics', ({ rule }) => rule.id === 'missing-must-rules').report.skill;
    assert.match(text, /Keep a margin\.\n\n### MUST DO\n\n[^]*avoid\]\n\n## Notes/);
  });

  it('quote a version safely, and keep its comment', () => {
    const before = reportOf({ header: 'metadata:\n  version: 1.4.0 # spring' }, { rubric: 'checklist' });
    assert.match(fixSkill(before).report.skill.text, /\n {2}version: "1\.4\.0" # spring\n/);
  });
});

describe('undeclared-dependency', () => {
  const needed = (example) => messages('undeclared-dependency', example, 'audit').map((text) => text.split('"')[1]);

  it('finds packages and programs', () => {
    assert.deepEqual(needed(script('a.py', 'import os', 'from bs4 import Tag', 'subprocess.run(["ffmpeg"])')), [
      'bs4',
      'ffmpeg',
    ]);
    assert.deepEqual(needed(script('a.mjs', "import fs from 'node:fs';", "import sharp from 'sharp';")), ['sharp']);
    assert.deepEqual(needed(script('a.sh', '#!/bin/sh', 'grep a b | jq .')), ['jq']);
  });

  it("accepts a package's own name, a manifest, a probe and what the bundle defines", () => {
    assert.deepEqual(needed({ ...script('a.py', 'import bs4'), body: 'Install beautifulsoup4.' }), []);
    assert.deepEqual(
      needed({ files: { 'a.py': 'import numpy\nimport b', 'b.py': '', 'requirements.txt': 'numpy' } }),
      [],
    );
    assert.deepEqual(needed(script('a.sh', '#!/bin/sh', 'command -v jq || exit 1', 'jq .')), []);
    assert.deepEqual(needed({ files: { 'a.sh': '. ./lib.sh\nfetch_port', 'lib.sh': 'fetch_port() { true; }' } }), []);
  });
});
