import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fixSkill } from '../../shared/src/fix.js';
import { hostResultsOf } from '../../shared/src/hosts/index.js';
import { loadsOf } from '../../shared/src/hosts/loads.js';
import { HOST_IDS } from '../../shared/src/ids.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { BODY, FIELDS, headerReport, runs } from './support.js';

const PIECES = [
  ...'\n\n\n \t:#"\'\\[]{}*&!|>-,?\u00A0\uFEFF\r',
  '---',
  '\n---\n',
  '...',
  ': ',
  '\n  ',
  '\n- ',
  '\n  - ',
  'sea',
  '1.10',
  '&a ',
  '*a',
  '>-\n  ',
  '\nname: ',
  '\ndescription: ',
  '\nmetadata:\n  ',
  '\nallowed-tools: ',
  '\nargument-hint: ',
  '\nuser-invocable: ',
  '\nversion: ',
  '\n__proto__: ',
  '\nName: ',
];
const SOUND = `---\n${FIELDS}\nlicense: MIT\nmetadata:\n  author: Harbour Office\n---\n${BODY}`;
const edit = fc.tuple(fc.nat(SOUND.length), fc.nat(2), fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }));
const mangled = fc
  .array(edit, { minLength: 1, maxLength: 4 })
  .map((edits) =>
    edits.reduce((text, [at, cut, pieces]) => text.slice(0, at) + pieces.join('') + text.slice(at + cut * cut), SOUND),
  );
const lettersIn = (text) => new Set(text.match(/\p{L}+/gu));

describe('mangled frontmatter', () => {
  it('crashes nothing, and every host in trouble is named by a finding', () => {
    const property = fc.property(mangled, fc.constantFrom([], [...HOST_IDS]), (text, hosts) => {
      const report = headerReport({ text, hosts });
      const findings = report.findings;
      for (const { crashed, at, message } of findings) {
        assert.ok(!crashed, message);
        assert.ok(0 <= at.start && at.start <= at.end && at.end <= report.skill.text.length, message);
        assert.doesNotMatch(message, /undefined|NaN|\[object|\n/);
      }
      const named = findings.flatMap((finding) => finding.hosts ?? []);
      for (const { result, troubles } of loadsOf(report.skill, report.context.catalogue).loads) {
        const isInTrouble = troubles.some(({ cause }) => cause !== 'chosen' && cause !== 'empty-body');
        if (isInTrouble && report.context.targets.includes(result.host)) assert.ok(named.includes(result.host));
      }
    });
    fc.assert(property, runs(300));
  }).timeout(0);

  it('has safe fixes that settle and lose no word', () => {
    const property = fc.property(mangled, (text) => {
      const before = headerReport({ text });
      const { report } = fixSkill(before);
      assert.equal(fixSkill(report).applied, 0);
      const kept = lettersIn(report.skill.text.toLowerCase());
      const replaced = before.findings.some(({ rule }) => /misspelt-key|wrong-type/.test(rule.id));
      if (!replaced)
        assert.deepEqual(
          [...lettersIn(text.toLowerCase())].filter((word) => !kept.has(word)),
          [],
        );
    });
    fc.assert(property, runs(150));
  }).timeout(0);

  it('gives the same outcomes after an edit as when read afresh', () => {
    const property = fc.property(mangled, fc.constantFrom('', '\n---\n', 'More.\n'), (text, added) => {
      const previous = parseSkill({ text });
      hostResultsOf(previous);
      const source = { text: text.slice(0, -BODY.length) + added };
      assert.deepEqual(hostResultsOf(parseSkill(source, previous)), hostResultsOf(parseSkill(source)));
    });
    fc.assert(property, runs(200));
  }).timeout(0);
});
