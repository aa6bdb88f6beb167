import assert from 'node:assert/strict';
import fs from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };
import { HOST_IDS, RUBRIC_IDS } from '../../shared/src/ids.js';

const { commands, configuration, menus } = manifest.contributes;
const read = (file) => fs.readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');

describe("the extension's manifest", () => {
  it('offers every rubric and host in the settings', () => {
    assert.deepEqual(configuration.properties['skillgauge.rubric'].enum, ['', ...RUBRIC_IDS]);
    assert.deepEqual(configuration.properties['skillgauge.hosts'].items.enum, ['all', ...HOST_IDS]);
  });

  it('lets no workspace choose where a skill is sent', () => {
    const judging = Object.entries(configuration.properties).filter(([name]) => name.startsWith('skillgauge.judge.'));
    assert.deepEqual([...new Set(judging.map(([, { scope }]) => scope))], ['application']);
  });

  it('declares every command that a menu has', () => {
    const declared = commands.map(({ command }) => command);
    for (const { command } of Object.values(menus).flat()) assert.ok(declared.includes(command), command);
  });

  it('has its commands and settings in the manual', () => {
    const manual = read('docs/editors.md');
    const names = [...commands.map(({ title }) => title), ...Object.keys(configuration.properties)];
    assert.deepEqual(
      names.filter((name) => !manual.includes(name)),
      [],
    );
  });
});
