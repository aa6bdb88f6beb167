import assert from 'node:assert/strict';
import { allowedToolsOf } from '../../shared/src/hosts/tools.js';
import { parseFrontmatter } from '../../shared/src/skill/frontmatter.js';

describe('allowed-tools', () => {
  const FORMS = [
    'Read Bash(git add:*) mcp__sea__tides',
    'Read, Bash(git add:*), mcp__sea__tides',
    '"Read,Bash(git add:*),mcp__sea__tides" # approved',
    '[Read, "Bash(git add:*)", mcp__sea__tides]',
    '\n  - Read\n  - Bash(git add:*)\n  - mcp__sea__tides',
    '>-\n  Read Bash(git add:*)\n  mcp__sea__tides',
    '[Read, Bash(git add:*), mcp__sea__tides',
  ];
  for (const form of FORMS) {
    it(`is read from ${JSON.stringify(form)}`, () => {
      const text = `---\nallowed-tools: ${form}\n---\n`;
      assert.deepEqual(
        allowedToolsOf(parseFrontmatter(text)).map(({ tool, specifier, start, end }) => [
          tool,
          specifier,
          text.slice(start, end),
        ]),
        [
          ['Read', undefined, 'Read'],
          ['Bash', 'git add:*', 'Bash(git add:*)'],
          ['mcp__sea__tides', undefined, 'mcp__sea__tides'],
        ],
      );
    });
  }
});
