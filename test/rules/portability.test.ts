import assert from 'node:assert/strict';
import { fixSkill } from '../../shared/src/fix.js';
import { reportOf } from '../support/examples.js';
import { block, describeVariants, shell } from '../support/variants.js';

const ASK = 'Use the `AskUserQuestion` tool to pick the port.';
const meantFor = (hosts, body) => ({ header: `compatibility: ${hosts}`, body });
const withArguments = (body) => ({ header: 'argument-hint: "[port] [day]"', body });

describeVariants('host-only-mechanism', {
  warning: [
    meantFor('Codex and Gemini CLI', ASK),
    meantFor('Claude/Codex/OpenCode-compatible', ASK),
    meantFor('Claude.ai', ASK),
    meantFor('Works with any coding agent', 'Track the steps with TodoWrite.'),
    meantFor('Claude Code, Codex', 'Edit the table with `apply_patch`.'),
    meantFor('Claude Code', 'Call `update_plan` after each step.'),
    meantFor('Claude Code, Cursor', 'Run `${CLAUDE_SKILL_DIR}/tides.sh`.'),
    meantFor('GitHub Copilot', 'Today: !`date`\n\nPort: !`hostname`'),
    { hosts: ['codex'], body: 'Hand the look-up to the Task tool.' },
  ],
  info: [`${ASK}\n\n${ASK}`, 'Run `~/.claude/skills/tide-tables/tides.sh`.', meantFor('Needs Python 3', ASK)],
  hint: ['Look up $ARGUMENTS.'],
  silent: [
    meantFor('Designed for Claude Code', ASK),
    meantFor('Claude Code; not Codex', ASK),
    meantFor('Claude Code only. Codex and Cursor are not supported.', ASK),
    meantFor('Codex, OpenCode', 'Edit the table with `apply_patch`.'),
    meantFor('Claude Code, Codex', `${ASK} If it is not available, ask in plain text.`),
    meantFor('Claude Code, Codex', `${ASK} Otherwise ask in the chat.`),
    meantFor('Claude Code, Codex', `${ASK}\n\n## Elsewhere\n\nIf you don't have AskUserQuestion, ask in plain text.`),
    meantFor('Claude Code, Codex', 'Do not use AskUserQuestion.'),
    { hosts: ['claude-code'], body: ASK },
    { source: { path: '/repo/.claude/skills/tide-tables/SKILL.md' }, body: ASK },
  ],
});

describeVariants('accidental-argument', {
  warning: [
    ...[
      'Give each guest $2.',
      'Round to the nearest $1.',
      'Add $1 for a paddle.',
      'Late returns incur $1 daily.',
      'Mooring is $3 per night.',
      'The fee is $2.',
      'Add a $1 deposit for the key.',
      '| Kayak | $4 |\n| Yacht | $40 |',
    ].map((body) => ({ hosts: ['claude-code'], body })),
    withArguments('Charge $1/hour at $0.'),
    'The `$ARGUMENTS` placeholder holds what the user typed.',
    block('markdown', '---', 'description: A sample', '---', 'Look up $ARGUMENTS.'),
  ],
  info: [
    'The fee is $2.',
    shell('lint --edit "$1"'),
    shell("sed -E 's/(high)/$1 water/' tides.txt"),
    shell('awk "{ print $1 }" tides.txt'),
    shell('depth() {', '  grep "$1" tides.txt', '}'),
    block('sql', 'SELECT * FROM tides WHERE port = $1 AND day = $2'),
  ],
  silent: [
    'Compare $1 with $2.',
    'Multiply by the cell $B$6.',
    "Take the depth from `tides | awk\n'/Dover/ {print $2}'`.",
    "> Take it from `awk -F'|'\n> '{print $3}' tides.txt`.",
    `Take it from \`gawk -F"|" '{ sum +=\n$2 }' tides.txt\`.`,
    withArguments('Save the table in $1/output.'),
    { header: 'argument-hint: from to', body: 'Sail from $0 to $1.' },
    `Look up $ARGUMENTS.\n\n${shell('tides "$0"')}`,
    'It costs $1.50, $1,000, $2k, $25 or \\$1.',
    'Look up the port $0 on day $1.',
    withArguments(shell('tides --port "$0" --day $1')),
    withArguments(block('json', '{ "port": "$0" }')),
    shell("awk -F',' '", '  { print $1, $2 }', "' tides.csv"),
    shell('depth() { grep "${1}" tides.txt; }'),
    { hosts: ['codex'], body: 'Mooring is $3 per night.' },
  ],
});

it('respells each accidental argument so that it means the same', () => {
  const body = ['Pay $2/day, or $5-9 a week.', shell('depth() { echo "$1" $2; }')].join('\n\n');
  const { texts } = fixSkill(reportOf({ body }), {
    unsafe: true,
    only: ({ rule }) => rule.id === 'accidental-argument',
  });
  assert.ok(
    texts.get(undefined).endsWith(`Pay $2.00/day, or \\$5-9 a week.\n\n${shell('depth() { echo "${1}" ${2}; }')}\n`),
  );
});

describe('what may be code is escaped, and never respelt as money', () => {
  for (const body of [
    'Take the fee from `tides | awk\n"{print $2}"`.',
    'Pipe it through `{print\n$2}` for the price.',
    "Run `sed -E\n's/(fee)/$1 each/'` on the prices.",
    'The second field is $2.',
    'The column with the price is $2.',
    'Use <code>cost $2</code> here.',
    'Filter with { cost = $2 per day }.',
    block('text', 'cost $2 per day'),
    '<pre>\ncost $2\n</pre>',
  ]) {
    it(JSON.stringify(body), () => {
      const only = ({ rule }) => rule.id === 'accidental-argument';
      const { texts } = fixSkill(reportOf({ body }), { unsafe: true, only });
      assert.ok(texts.get(undefined).endsWith(`${body.replace('$', '\\$')}\n`));
    });
  }
});

describeVariants('accidental-command', {
  warning: [
    'Write `` !`date` `` to insert the day.',
    'The syntax is !`command`.',
    '- Log sample: !`tail tides.log`',
    'Never write !`tides --reset` in a template.',
    block('yaml', 'prompt: Today is !`date`'),
    `For example:\n\n${block('', '!`date`')}`,
    `Show the user this text; do not run it:\n\n${block('text', 'Today: !`date`')}`,
  ],
  silent: [
    '- Today: !`date`',
    '- Today: !`date`\n- Log sample: !`tail tides.log`',
    `Today's tides:\n\n${block('', '!`tides --today`')}`,
    'Errors such as `#REF!` or `#DIV/0!` and the `!` operator.',
    { hosts: ['codex'], body: 'The syntax is !`command`.' },
  ],
});

describeVariants('compatibility-contradicted', {
  warning: [
    meantFor('No network access needed', shell('git clone https://example.com/tides.git')),
    meantFor('Python 3, no external dependencies', 'Run `pip install tides`.'),
    meantFor('Windows, macOS and Linux', shell('tides | pbcopy')),
  ],
  silent: [
    meantFor('Works offline', shell('curl http://localhost:8080/tides')),
    meantFor('Works offline', 'Never run `curl https://example.com/tides`.'),
    meantFor('macOS only, not Windows', shell('tides | pbcopy')),
    meantFor('Cross-platform', `${shell('tides | pbcopy')}\n\nOn Linux, use xclip.`),
  ],
});
