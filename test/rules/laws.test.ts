// The laws that hold for every rule, run on the examples in its own docs.
import assert from 'node:assert/strict';
import { catalogueOf } from '../../shared/src/catalogue.js';
import { fixSkill } from '../../shared/src/fix.js';
import { RULES } from '../../shared/src/rules/index.js';
import { documentIn } from '../../shared/src/skill/skill.js';
import { packageFindingsOf, reportOf, skillText } from '../support/examples.js';

// Written out, so that a rule that loses its fix fails here.
const FIXABLE = `
  broken-manifest-path invalid-manifest plugin-version-mismatch unresolved-name wrong-mcp-name
  accidental-argument agent-without-fork backslash-path broken-quotes broken-table byte-order-mark comment-cuts-value
  dashes-in-frontmatter duplicate-key hard-coded-home-path invalid-name invalid-value invalid-yaml invisible-character
  garbled-text invalid-evals second-frontmatter
  leading-indicator malformed-fence missing-anchor missing-error-table missing-file missing-frontmatter
  missing-house-field missing-must-rules missing-name missing-references-section missing-required-part
  missing-specification missing-triggers missing-troubleshooting-table misspelt-key name-mismatch no-opening-paragraph
  nonstandard-version not-loaded-as-written script-without-shebang silent-script-failure skipped-heading-level
  stale-file-list stale-version tab-indentation text-before-frontmatter unclosed-fence unclosed-frontmatter
  arguments-counted-from-one hook-script-not-found injected-command-not-allowed invalid-hooks missing-plugin-file
  path-breaks-on-install unfilled-variable unknown-variable
  unindented-line unknown-key unknown-tool unmapped-tests unquoted-colon unquoted-version unsupported-yaml
  missing-import module-run-as-file unknown-script-option
  unused-suppression wrong-case-path wrong-type`.match(/\S+/g);

const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const errorsIn = (report) => report.findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule.id);

describe('the rule catalogue', () => {
  it('has unique kebab-case ids', () => {
    const ids = RULES.map(({ id }) => id);
    assert.deepEqual(ids, [...new Set(ids)]);
    for (const id of ids) assert.match(id, /^[a-z0-9]+(-[a-z0-9]+)*$/);
  });

  it('has nothing above a hint to say of a sound skill', () => {
    const shown = reportOf({}).findings.filter(({ severity }) => severity !== 'hint');
    assert.deepEqual(
      shown.map(({ message }) => message),
      [],
    );
  });
});

// Those whose examples show a fault outside the skill.
const OF_PACKAGES = RULES.filter((rule) => packageFindingsOf(rule.docs.bad).some((finding) => finding.rule === rule));

for (const rule of OF_PACKAGES)
  describe(`rule ${rule.id}, outside the skill`, () => {
    const own = (example) => packageFindingsOf(example).filter((finding) => finding.rule === rule);

    it('says what is wrong, and nothing of its good example', () => {
      for (const { message, crashed } of own(rule.docs.bad))
        assert.ok(!crashed && !/undefined|NaN|\[object|\n/.test(message), message);
      assert.deepEqual(packageFindingsOf(rule.docs.good), []);
    });

    it('has a fix that mends it, if and only if it is listed in FIXABLE', () => {
      const [{ file, fixed }] = own(rule.docs.bad);
      assert.equal(fixed !== undefined, FIXABLE.includes(rule.id));
      const files = { ...rule.docs.bad.files, [file.replace('/repo', '../..')]: fixed };
      if (fixed) assert.deepEqual(packageFindingsOf({ ...rule.docs.bad, files }), []);
    });
  });

for (const rule of RULES.filter((each) => !OF_PACKAGES.includes(each))) {
  const run = (example, catalogue?) => reportOf(example, { rubric: rule.convention ?? 'judge' }, catalogue);
  const own = (report) => report.findings.filter((finding) => finding.rule === rule);

  describe(`rule ${rule.id}`, () => {
    it('fires on its bad example, inside the file, and nothing crashes', () => {
      const report = run(rule.docs.bad);
      assert.ok(own(report).length > 0);
      assert.deepEqual(
        report.findings.filter(({ crashed }) => crashed).map(({ message }) => message),
        [],
      );
      for (const { at, file, message } of own(report)) {
        assert.ok(0 <= at.start && at.start <= at.end && at.end <= documentIn(report.skill, file).text.length);
        assert.doesNotMatch(message, /undefined|NaN|\[object|\n/);
      }
    });

    it('is silent on its good example, which has no error', () => {
      const report = run(rule.docs.good);
      assert.deepEqual(
        own(report).map(({ message }) => message),
        [],
      );
      assert.deepEqual(errorsIn(report), []);
    });

    it("fires with only what it says it needs, and without another rule's cues", () => {
      const { neighbours, machine, remarks, ...bare } = rule.docs.bad;
      const needed = { library: { neighbours }, machine: { machine }, remarks: { remarks } }[rule.needs];
      const rules = RULES.filter((other) => other === rule || !other.cues);
      assert.ok(own(run({ ...bare, ...needed }, catalogueOf({ rules }))).length > 0);
    });

    it('offers a fix if and only if it is listed in FIXABLE', () => {
      assert.equal(
        own(run(rule.docs.bad)).some(({ fixes }) => fixes?.length),
        FIXABLE.includes(rule.id),
      );
    });

    if (!FIXABLE.includes(rule.id)) return;
    const fixOptions = { unsafe: true, only: (finding) => finding.rule === rule };

    it('has a fix that converges, adds no error and loses no word outside its range', () => {
      const before = run(rule.docs.bad);
      const { report, texts } = fixSkill(before, fixOptions);
      assert.ok(texts.size > 0);
      assert.deepEqual(
        own(report).filter(({ fixes }) => fixes?.length),
        [],
      );
      assert.deepEqual(
        errorsIn(report).filter((id) => !errorsIn(before).includes(id)),
        [],
      );
      for (const [file, text] of texts) {
        // A misspelt key, name or path is the one thing that a fix may replace.
        const old = documentIn(before.skill, file).text;
        const replaceable = own(before).flatMap(({ at }) =>
          at.end - at.start <= 64 ? wordsIn(old.slice(at.start, at.end)) : [],
        );
        const kept = new Set([...wordsIn(text), ...replaceable]);
        assert.deepEqual(
          wordsIn(old).filter((word) => !kept.has(word)),
          [],
        );
      }
    });

    it('keeps CRLF line ends when it fixes SKILL.md', () => {
      const crlf = (text) => text?.replaceAll('\n', '\r\n');
      const fixed = (example) => fixSkill(run(example), fixOptions).texts.get(undefined);
      const text = skillText(rule.docs.bad);
      const expected = fixed(rule.docs.bad);
      assert.equal(fixed({ ...rule.docs.bad, text: crlf(text) }), text.includes('\n') ? crlf(expected) : expected);
    });
  });
}
