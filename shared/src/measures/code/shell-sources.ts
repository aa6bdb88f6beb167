import type { CodeBlock, Section } from '../../markdown/types.js';
import { documentOf } from '../../skill/document.js';
import type { Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { anyOf } from '../../text/pattern.js';
import { slice, type Span } from '../../text/span.js';
import { isShellScript, shebangOf } from './commands.js';

/** A bundled shell script, or a shell block of SKILL.md. */
export interface ShellSource {
  /** With the offsets of the original. In a block, placeholders are plain words and prompts and output are blank. */
  readonly text: string;
  /** Where `text` starts in its file. */
  readonly start: number;
  /** Absent for a block. */
  readonly file?: string;
}

const SHELL_LANGUAGES = new Set(['bash', 'sh', 'shell']);
const ANGLE_PLACEHOLDER = /(?<!<)<[\p{L}\d$.@#"'/~][^<>\n]{0,80}(?<![ \d&])>|(?<!<)<[\p{L}\d][\p{L}\d_-]{0,40}>/u;
const BRACE_PLACEHOLDER = /\$?\{\{[^{}\n]{0,80}\}\}|(?<![$@%^])\{[\p{L}_][^{}\n;"']{0,60}\}/u;
const OPTIONAL_PLACEHOLDER = /(?<=\s)\[[-\p{L}<][^[\]\n]{0,80}\]/u;
const PLACEHOLDER = anyOf([OPTIONAL_PLACEHOLDER, ANGLE_PLACEHOLDER, BRACE_PLACEHOLDER], 'gu');
const PROMPT = /^[ \t]{0,16}\$ /m;

export const shellSourcesOf = memoize((skill: Skill): readonly ShellSource[] => [
  ...skill.sections.flatMap(({ section, start }) =>
    shellBlocksIn(section).map((block) => ({ text: block.text, start: start + block.start })),
  ),
  ...(skill.bundle ? shellScriptsIn(skill.bundle) : []),
]);

/** `start` is relative to the section. */
const shellBlocksIn = memoize((section: Section): readonly ShellSource[] =>
  section.blocks
    .filter((block): block is CodeBlock => block.kind === 'code' && SHELL_LANGUAGES.has(block.language))
    .filter(({ closed, quoted }) => closed && !quoted)
    .map(({ content }) => ({ text: runnable(slice(section.text, content)), start: content.start })),
);

/** shellcheck does not read zsh. */
const shellScriptsIn = memoize((bundle: Bundle): readonly ShellSource[] =>
  [...bundle.files.values()]
    .filter(
      (file) =>
        file.text && isShellScript(file) && !file.path.endsWith('.zsh') && !shebangOf(file.text).includes('zsh'),
    )
    .map((file) => ({ text: documentOf(file).text.replace(/^\uFEFF/, ' '), start: 0, file: file.path })),
);

/** Whether a span is just what stands in for a placeholder, of which nothing can be said. */
export function isPlaceholder({ text, file }: ShellSource, span: Span): boolean {
  return file === undefined && /^["$]{0,2}_{3,}"?$/.test(slice(text, span));
}

/** To a shell, `rm <file>` is a syntax error, and that error would hide every real fault in the block. */
function runnable(block: string): string {
  const commands = PROMPT.test(block) ? withoutOutput(block) : block;
  return commands.replace(PLACEHOLDER, (placeholder) => '_'.repeat(placeholder.length));
}

function withoutOutput(transcript: string): string {
  let continued = false;
  const lines = transcript.split('\n').map((line) => {
    const isCommand = continued || PROMPT.test(line);
    const kept = continued ? line : line.replace('$', ' ');
    continued = isCommand && line.endsWith('\\');
    return isCommand ? kept : ' '.repeat(line.length);
  });
  return lines.join('\n');
}
