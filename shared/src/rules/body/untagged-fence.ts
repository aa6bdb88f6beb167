import type { Rule } from '../rule.js';
import { inSections } from '../scopes.js';

export const untaggedFence: Rule = {
  id: 'untagged-fence',
  severity: 'hint',
  docs: {
    summary: 'A code fence names no language.',
    why: 'The tag tells an agent whether a block is a command to run, a file to write or output to expect.',
    bad: { body: '```\ntides --port dover\n```' },
    good: { body: '```bash\ntides --port dover\n```' },
  },
  check: inSections(function* ({ blocks }) {
    for (const block of blocks) {
      if (block.kind !== 'code' || !block.fence || block.language || !block.closed) continue;
      yield {
        at: { start: block.start, end: block.start + block.fence.length },
        message: 'Name the language of this block, or use "text" for plain output.',
      };
    }
  }),
};
