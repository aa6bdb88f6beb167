import type { CodeBlock, Section } from '../../../markdown/types.js';
import { isShellBlock } from '../../../measures/code/commands.js';
import { excusedBy } from '../../../prose/stance.js';
import { slice } from '../../../text/span.js';
import type { Rule } from '../../rule.js';
import { inSections } from '../../scopes.js';

const LEAST_LINES = 15;
const SHELL_CONTROL = /^[ \t]{0,40}(?:if|for|while|until|case) /gm;
const ENTRY_POINT = /^#!\/|^if __name__ == /m;
const CODE_LINE = /^[ \t]{0,80}[^\s#]/gm;
const fetchPort = (port: number): string => `if tides has ${port}; then\n  tides fetch ${port}\nfi\n`;

const isExcused = excusedBy('forbidden', 'discussed');

export const inlineScript: Rule = {
  id: 'inline-script',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'A code block is a whole program that the agent has to copy out.',
    why: 'A bundled script runs the same way every time, can be tested, and costs no tokens. A list of separate commands is not a program.',
    bad: {
      body: `\`\`\`bash\n${[1, 2, 3, 4, 5].map(fetchPort).join('')}\`\`\``,
      shown: 'A shell block of 15 lines or more, with loops or branches.',
    },
    good: { body: 'Run `scripts/fetch-all.sh`.', files: { 'scripts/fetch-all.sh': `#!/bin/bash\n${fetchPort(1)}` } },
  },
  check: inSections(function* (section) {
    for (const block of section.blocks) {
      if (block.kind !== 'code' || !block.fence || !isProgram(section, block)) continue;
      yield {
        at: { start: block.start, end: block.content.start - 1 },
        message: 'This block is a whole program. Move it to scripts/ and say how to run it.',
      };
    }
  }),
};

function isProgram(section: Section, block: CodeBlock): boolean {
  const code = slice(section.text, block.content);
  const runs =
    ENTRY_POINT.test(code) || (isShellBlock(section, block) && (code.match(SHELL_CONTROL)?.length ?? 0) >= 2);
  return runs && (code.match(CODE_LINE)?.length ?? 0) >= LEAST_LINES && !isExcused(section, block.content.start);
}
