import assert from 'node:assert/strict';
import { analyze } from '../../shared/src/analyze.js';
import { BUILT_IN, catalogueOf, wantsMachineFacts } from '../../shared/src/catalogue.js';
import { fixSkill } from '../../shared/src/fix.js';
import { ruleById } from '../../shared/src/rules/index.js';
import { matching, onHits } from '../../shared/src/rules/safety/on-hits.js';
import { inSections } from '../../shared/src/rules/scopes.js';
import { DEFAULT_SETTINGS } from '../../shared/src/settings.js';
import { reportOf, skillOf } from '../support/examples.js';

const ruleWith = (parts) => ({ id: 'house-rule', severity: 'warning', ...parts });
const adding = (parts) => catalogueOf({ rules: [...BUILT_IN.rules, ruleWith(parts)] });
const scuttling = () =>
  adding(
    onHits(
      ['forbidden'],
      matching(['scuttle'], /\bscuttle --all/g, () => ({ message: 'Risky.' })),
    ),
  );
const idsIn = ({ findings }) => findings.map(({ rule }) => rule.id);
const BODY = 'Run `scuttle --all`.';

describe('a catalogue that is passed in', () => {
  it('fires a new safety rule by its own cues, also on a skill that was analysed without it', () => {
    const skill = skillOf({ body: BODY, files: { 'run.sh': 'scuttle --all\n' } });
    const count = (catalogue?) => idsIn(analyze(skill, { catalogue })).filter((id) => id === 'house-rule').length;
    assert.deepEqual([count(), count(scuttling()), count()], [0, 2, 0]);
  });

  it('holds for suppressions and through the passes of a fix', () => {
    const silenced = { body: `<!-- skillgauge-disable-next-line house-rule -- wanted -->\n${BODY}` };
    assert.doesNotMatch(idsIn(reportOf(silenced, {}, scuttling())).join(), /house-rule|suppression/);
    const { report, applied } = fixSkill(reportOf({ header: 'name: tides', body: BODY }, {}, scuttling()), {
      unsafe: true,
    });
    assert.ok(applied > 0 && idsIn(report).includes('house-rule'));
  });

  it('shows only its own rules, while a rubric still scores those that it cites', () => {
    const { bad } = ruleById('instruction-override').docs;
    const report = reportOf(bad, {}, catalogueOf({ rules: [] }));
    assert.deepEqual(report.findings, []);
    assert.equal(report.findingsOf(ruleById('instruction-override')).length, 1);
  });

  it('gives the rubrics', () => {
    const judge = { ...BUILT_IN.rubrics.judge, total: () => ({ score: 1, max: 2 }) };
    assert.equal(reportOf({}, {}, catalogueOf({ rubrics: { ...BUILT_IN.rubrics, judge } })).score().max, 2);
  });

  it('gives the hosts, with their models and folders', () => {
    const pi = BUILT_IN.hosts.find(({ id }) => id === 'pi');
    const catalogue = catalogueOf({ hosts: [{ ...pi, folders: ['.tau'], model: { ...pi.model, mostBytes: 10 } }] });
    const skill = skillOf({ source: { path: '/p/.tau/skills/tide-tables/SKILL.md' } });
    assert.ok(!idsIn(analyze(skill)).includes('file-too-large'));
    const report = analyze(skill, { catalogue });
    assert.deepEqual([report.context.targets, report.hosts.map(({ outcome }) => outcome)], [['pi'], ['dropped']]);
    assert.ok(idsIn(report).includes('file-too-large'));
  });

  it('has the machine asked only for a rule that needs it', () => {
    const catalogue = adding({ needs: 'machine', check: () => [] });
    const off = { ...DEFAULT_SETTINGS, severities: { 'house-rule': 'off' as const } };
    assert.deepEqual(
      [
        wantsMachineFacts(DEFAULT_SETTINGS),
        wantsMachineFacts(DEFAULT_SETTINGS, catalogue),
        wantsMachineFacts(off, catalogue),
      ],
      [false, true, false],
    );
  });

  it('takes no more memo slots each time it is rebuilt, and still checks a section once', () => {
    const skill = skillOf({ body: BODY });
    let runs = 0;
    const slotsAfterRebuild = () => {
      const catalogue = adding({ check: inSections(() => (runs++, [])) });
      analyze(skill, { catalogue });
      analyze(skill, { catalogue });
      return [skill, skill.frontmatter, skill.bundle, skill.sections[0].section].map(({ memo }) => memo.length);
    };
    assert.deepEqual(slotsAfterRebuild(), slotsAfterRebuild());
    assert.equal(runs, 2 * skill.sections.length);
  });
});
