// Names and files that one host refuses.
import type { Example } from '../../shared/src/rules/example.js';
import { describeRule } from '../support/rule-table.js';

const named = (name, root = '.claude/skills'): Example => ({
  header: `name: ${name}`,
  source: { path: `/repo/${root}/${name}/SKILL.md` },
});

describeRule('reserved-name', {
  'a folder called synced': { ...named('Synced'), finds: ['error: Synced'], says: /reserved\. Claude Code skips/ },
  'the name of the synced skills': { header: 'name: anthropic-skills', finds: ['error: anthropic-skills'] },
  'synced as a name alone': { header: 'name: synced' },
  'a longer name': named('anthropic-skills-guide'),
  "another host's skill": named('synced', '.codex/skills'),
  "a plugin's skill": {
    header: 'name: anthropic-skills',
    files: { '../../.claude-plugin/plugin.json': '{"name": "sea"}' },
  },
});

const upload = (file): Example => ({ files: { [file]: '{}' }, hosts: ['claude-upload'] });

describeRule('past-upload-limit', {
  'a plugin manifest': { ...upload('.claude-plugin/plugin.json'), finds: ['warning: ---'], says: /plugin\.json/ },
  'a name outside ASCII': { ...upload('marées.md'), finds: ['warning: ---'], says: /marées\.md/ },
  'such a name in what is not packed': upload('evals/marées.md'),
  'such a name where no upload is meant': { files: { 'marées.md': '' } },
});

describeRule('missing-name', {
  'an empty name, which Copilot CLI refuses': {
    header: 'name: ""',
    hosts: ['copilot-cli'],
    finds: ['error: ""'],
    says: /Copilot CLI skips/,
  },
});

describeRule('invalid-yaml', {
  'no space after the description, which OpenClaw does not repair': {
    header: 'description:Reads tides.',
    hosts: ['openclaw'],
    finds: ['error: description:'],
    says: /OpenClaw skips/,
  },
});

describeRule('unknown-key', { "Cursor's fields": { header: 'icon: rocket\ncolor: blue\nglobs: "*.csv"' } });
