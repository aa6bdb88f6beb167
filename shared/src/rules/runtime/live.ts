import { commentAround } from '../../markdown/comments.js';
import type { Section } from '../../markdown/types.js';
import { blockCommandsOf, isShellBlock } from '../../measures/code/commands.js';
import { liveUsesOf, teachesAuthoring, variablesOf, type LiveUse } from '../../measures/portability/variable-uses.js';
import { stanceAt } from '../../prose/stance.js';
import type { Skill } from '../../skill/skill.js';
import { contains, lastStartingBy, lineAround } from '../../text/span.js';

/** It stands in a shell block, an injected command or a plain order. Anything else may be only spoken of. */
export function isLive(section: Section, offset: number): boolean {
  if (commentAround(section, offset)) return false;
  const block = lastStartingBy(section.blocks, offset);
  if (block?.kind === 'code' && contains(block, offset))
    return (!block.language || isShellBlock(section, block)) && !isInShellComment(section, offset);
  const span = lastStartingBy(section.codeSpans, offset);
  if (span && contains(span, offset) && section.text[span.start - 1] === '!') return true;
  return stanceAt(section, offset).includes('ordered');
}

export function isInShellComment({ text, blocks }: Section, offset: number): boolean {
  const block = lastStartingBy(blocks, offset);
  const isShell = block?.kind === 'code' && block.language.endsWith('sh');
  return isShell && /(?:^|\s)# /.test(text.slice(lineAround(text, offset).start, offset));
}

/** Those that the text acts on, and each in a shell block that leads to a real file, whatever is forbidden near it. */
export function usesOnFilesOf(page: Skill, exists: (path: string) => boolean): readonly LiveUse[] {
  const inCommands = page.sections.flatMap(({ section, start: offset }) =>
    variablesOf(section)
      .filter(
        ({ start, rest }) =>
          rest && blockCommandsOf(section).some((command) => contains(command, start)) && exists(rest.path),
      )
      .map((use) => ({ ...use, section, offset, isInShellBlock: true })),
  );
  const live = liveUsesOf(page);
  if (inCommands.length === 0 || teachesAuthoring(page.frontmatter)) return live;
  return [
    ...live,
    ...inCommands.filter((use) => !live.some(({ section, start }) => section === use.section && start === use.start)),
  ];
}
