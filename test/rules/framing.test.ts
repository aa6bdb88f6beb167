import { BODY, FIELDS, table } from '../hosts/support.js';

const SOUND = `---\n${FIELDS}\n---\n${BODY}`;
const file = (text, hosts?) => ({ text, hosts });
const at = (path, hosts?) => ({ source: { path }, hosts });

describe('framing rules', () =>
  table([
    ['a rule and frontmatter in the body', file(`${SOUND}\n---\n\n\`\`\`\n---\nname: x\n---\n\`\`\`\n`)],
    ['an empty file', file(''), 'missing-frontmatter error', { says: 'is empty' }],
    [
      'no frontmatter',
      file('# Tides\n\nReads: tides.\n'),
      'missing-frontmatter error',
      { fixed: 'description: "Reads: tides."' },
    ],
    [
      'no frontmatter inside another skill',
      { text: '# Neaps\n', files: { '../SKILL.md': '' } },
      'missing-frontmatter info',
      { says: 'rename it' },
    ],
    ['no frontmatter for a host that needs none', file('# Tides\n', ['claude-code']), 'missing-frontmatter warning'],
    ['no opening fence', file(SOUND.slice(4)), 'missing-frontmatter error', { fixed: SOUND }],
    ['no closing fence', file(`---\n${FIELDS}\n${BODY}`), 'unclosed-frontmatter error', { fixed: SOUND }],
    [
      'a fence at the end of a value',
      file(`---\n${FIELDS}---\n${BODY}`),
      'unclosed-frontmatter error',
      { fixed: SOUND },
    ],
    ['two dashes for a fence', file(`---\n${FIELDS}\n--\n${BODY}`), 'malformed-fence error', { fixed: SOUND }],
    [
      'a byte-order mark',
      file(`\uFEFF${SOUND}`),
      'byte-order-mark error',
      { hosts: ['codex', 'gemini-cli', 'vscode'], fixed: SOUND },
    ],
    ['a byte-order mark that the target skips', file(`\uFEFF${SOUND}`, ['claude-code'])],
    [
      'blank lines first',
      file(`${'\n'.repeat(12)}${SOUND}`),
      'text-before-frontmatter error',
      { safe: true, fixed: SOUND },
    ],
    [
      'a title first',
      file(`# Tides\n\n${SOUND}`),
      'text-before-frontmatter error',
      { at: '# Tides\n', fixed: '---\n\n# Tides\n' },
    ],
    [
      'a space after the opening fence',
      file(SOUND.replace('---', '--- ')),
      'malformed-fence error',
      { hosts: ['gemini-cli', 'skills-cli'], fixed: SOUND },
    ],
    [
      'a space after the closing fence',
      file(`---\n${FIELDS}\n--- \n${BODY}`),
      'malformed-fence error',
      { says: 'Gemini CLI loads the skill with no instructions.', fixed: SOUND },
    ],
    ['a space that the target forgives', file(SOUND.replace('---', '--- '), ['pi']), 'malformed-fence hint'],
    ['dots for a fence', file(`---\n${FIELDS}\n...\n${BODY}`), 'malformed-fence error', { fixed: SOUND }],
    [
      'text after the fence',
      file(`---\n${FIELDS}\n---# Tides\nRead.\n`),
      'malformed-fence error',
      { fixed: '\n---\n# Tides\n' },
    ],
    [
      'two faults, each with its own hosts',
      file(`\uFEFF--- \n${FIELDS}\n---\n${BODY}`),
      ['byte-order-mark error', 'malformed-fence error'],
      { hosts: ['codex', 'gemini-cli', 'vscode'] },
    ],
    [
      'dashes in a value',
      'description: Splits at --- lines.',
      'dashes-in-frontmatter warning',
      { hosts: ['claude-code'], at: '---', fixed: '"Splits at -\\x2D- lines."' },
    ],
    ['dashes in a comment', '# ---- more\nlicense: MIT', 'dashes-in-frontmatter warning', { fixed: '# ==== more' }],
    ['dashes that no target minds', { header: 'license: a --- b', hosts: ['codex'] }],
    ['skill.md', at('/s/tide-tables/skill.md'), 'wrong-file-name error'],
    [
      'too deep for the host',
      at('/p/.claude/skills/sea/tide-tables/SKILL.md'),
      'misplaced-skill error',
      { hosts: ['claude-code'] },
    ],
    ['deep, for a host that searches', at('/p/.codex/skills/sea/tide-tables/SKILL.md')],
    ['synced from an account', at('/p/.claude/skills/synced/tide-tables/SKILL.md')],
    ['synced, in the folder of an account', at('/p/.claude/skills/synced/4f2a/tide-tables/SKILL.md')],
    ['built into Codex', at('/p/.codex/skills/.system/tide-tables/SKILL.md')],
    [
      'in a .system that is not that of Codex',
      at('/p/.agents/skills/.system/tide-tables/SKILL.md'),
      'misplaced-skill error',
    ],
    ['a binary file', { source: { encoding: 'binary' } }, 'unreadable-file error'],
    [
      'an unreadable file',
      { text: '', source: { unreadable: 'permission was denied' } },
      'unreadable-file error',
      { says: 'permission was denied' },
    ],
    ['UTF-16', { source: { encoding: 'utf-16be' } }, 'wrong-encoding error', { says: 'UTF-16' }],
    [
      'Latin-1',
      { header: 'description: Liest Gezeiten für Häfen.', source: { encoding: 'latin-1' } },
      'wrong-encoding error',
      { says: 'Codex skips' },
    ],
    ['300 KB', { source: { size: 300_000 } }, 'file-too-large error', { hosts: ['openclaw'] }],
    [
      'past our own limit',
      { header: 'name: tides', source: { size: 5_000_000 }, hosts: ['pi'] },
      ['file-too-large warning', 'name-mismatch warning'],
    ],
    [
      'carriage returns alone',
      file(SOUND.replaceAll('\n', '\r')),
      'not-loaded-as-written error',
      { says: 'carriage return' },
    ],
  ]));
