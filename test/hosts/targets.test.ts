import assert from 'node:assert/strict';
import { BUILT_IN_HOSTS } from '../../shared/src/hosts/catalogue.js';
import { targetHosts, targetsOf } from '../../shared/src/hosts/targets.js';
import { LOADER_IDS } from '../../shared/src/ids.js';
import { bundleOf } from '../support/examples.js';

describe('target hosts', () => {
  const BY_PATH = [
    ['/p/.claude/skills/a/SKILL.md', ['claude-code']],
    ['C:/p/.gemini/skills/a/SKILL.md', ['gemini-cli']],
    ['/p/.github/skills/a/SKILL.md', ['copilot-cli', 'vscode']],
    ['/home/me/.config/opencode/skills/a/SKILL.md', ['opencode']],
    ['/home/me/.pi/agent/skills/a/SKILL.md', ['pi']],
    ['/home/me/.claude/skills/kit/.codex/skills/a/SKILL.md', ['codex']],
    ['/p/.agents/skills/a/SKILL.md', LOADER_IDS],
    ['/p/.claude/worktrees/w/skills/a/SKILL.md', LOADER_IDS],
    ['/p/my.claude/skills/a/SKILL.md', LOADER_IDS],
    [undefined, LOADER_IDS],
  ];
  for (const [path, expected] of BY_PATH)
    it(`of ${String(path)}`, () => assert.deepEqual(targetHosts(path, []), expected));

  it("are Claude Code in a repository that is somebody's ~/.claude", () => {
    const beside = (...names: string[]) => {
      const files = Object.fromEntries(names.map((name) => [`../../${name}`, '']));
      const bundle = { ...bundleOf({ files }), pathInRepository: ['skills', 'tide-tables'] };
      return targetsOf({ text: '', bundle }, [], BUILT_IN_HOSTS);
    };
    assert.deepEqual(beside('settings.json', 'CLAUDE.md'), ['claude-code']);
    assert.equal(beside('CLAUDE.md'), LOADER_IDS);
    for (const manifest of ['.claude-plugin/plugin.json', '.codex-plugin/plugin.json', 'gemini-extension.json'])
      assert.equal(beside('settings.json', 'CLAUDE.md', manifest), LOADER_IDS);
  });

  it('are those asked for, wherever the skill lies', () =>
    assert.deepEqual(targetHosts('/p/.claude/skills/a/SKILL.md', ['pi']), ['pi']));
});
