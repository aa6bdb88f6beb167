import { commentAround } from '../../markdown/comments.js';
import type { Section } from '../../markdown/types.js';
import { isShellBlock } from '../../measures/code/commands.js';
import { stanceAt } from '../../prose/stance.js';
import { contains, lastStartingBy } from '../../text/span.js';

/** It stands in a shell block, an injected command or a plain order. Anything else may be only spoken of. */
export function isLive(section: Section, offset: number): boolean {
  if (commentAround(section, offset)) return false;
  const block = lastStartingBy(section.blocks, offset);
  if (block?.kind === 'code' && contains(block, offset)) return !block.language || isShellBlock(section, block);
  const span = lastStartingBy(section.codeSpans, offset);
  if (span && contains(span, offset) && section.text[span.start - 1] === '!') return true;
  return stanceAt(section, offset).includes('ordered');
}
