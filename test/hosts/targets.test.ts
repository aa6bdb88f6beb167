import assert from 'node:assert/strict';
import { targetHosts } from '../../shared/src/hosts/targets.js';
import { LOADER_IDS } from '../../shared/src/ids.js';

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

  it('are those asked for, wherever the skill lies', () =>
    assert.deepEqual(targetHosts('/p/.claude/skills/a/SKILL.md', ['pi']), ['pi']));
});
