import type { CodeBlock, CodeSpan, Section } from '../../markdown/types.js';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { linesOf } from '../../text/lines.js';
import { memoize } from '../../text/memo.js';
import { setOf } from '../../text/sets.js';
import { slice } from '../../text/span.js';
import { parseShell, type Command } from './shell.js';

const SHELLS = setOf('sh bash zsh ksh dash');
const SHELL_LANGUAGES = new Set([...SHELLS, ...setOf('shell shellscript shell-session console terminal !')]);
const SHEBANG = /^\uFEFF?#!(.{0,100})/;
const PROMPT = /^[ \t]*\$ /;
// Where nothing says that code is shell, a path to a script or a well-known program does.
const COMMAND_START = /^\s{0,40}(?:\$ |\.\/[\w./-]{1,200}\.(?:sh|py|js)\b|([\w-]{2,9}) [^\s=])/;
const WELL_KNOWN = setOf(`
  sudo git gh npm npx pnpm yarn bun bunx node deno python python3 pip pip3 pipx uv uvx cargo dotnet docker kubectl
  helm terraform aws az gcloud curl wget jq bash sh make brew apt apt-get cd ls cat cp mv rm mkdir chmod grep rg sed
  awk`);

/** The commands in a section's shell blocks, with spans relative to the section. */
export const blockCommandsOf = memoize((section: Section): readonly Command[] =>
  section.blocks.flatMap((block) =>
    block.kind === 'code' && isShellBlock(section, block)
      ? commandsInBlock(block.quoted ? unquotedTextOf(section) : section.text, block)
      : [],
  ),
);

/** The commands in those of a section's code spans that evidently hold one. */
export const inlineCommandsOf = memoize(({ text, codeSpans }: Section): readonly Command[] =>
  codeSpans.flatMap((span) => (isEvidentCommand(span.value) ? commandsInSpan(text, span) : [])),
);

/** Those, and the commands of the other spans that a caller knows for one. */
export function commandsInSpansOf(section: Section, isCommand: (code: string) => boolean): readonly Command[] {
  const more = section.codeSpans.filter(({ value }) => !isEvidentCommand(value) && isCommand(value));
  return [...inlineCommandsOf(section), ...more.flatMap((span) => commandsInSpan(section.text, span))].sort(
    (a, b) => a.start - b.start,
  );
}

/** The commands of a shell script, with spans into `documentOf(file).text`. Any other file has none. */
export const scriptCommandsOf = memoize((file: BundleFile): readonly Command[] =>
  isShellScript(file) ? parseShell(documentOf(file).text) : [],
);

export function isShellScript({ path, text = '' }: BundleFile): boolean {
  return /\.(?:ba|z|k)?sh$/i.test(path) || shebangOf(text).some((word) => SHELLS.has(word));
}

/** The words of the first line that name what runs a script, without their version numbers. */
export function shebangOf(text: string): readonly string[] {
  return SHEBANG.exec(text)?.[1]?.match(/[a-z]+/g) ?? [];
}

export function isShellBlock({ text }: Section, { language, content }: CodeBlock): boolean {
  if (language) return SHELL_LANGUAGES.has(language);
  return isEvidentCommand(slice(text, content).replace(/^(?:[ \t]*#.*\n){1,5}/, ''));
}

function isEvidentCommand(code: string): boolean {
  const [start, program] = COMMAND_START.exec(code) ?? [];
  return program ? WELL_KNOWN.has(program) : start !== undefined;
}

/** With spaces for the marks of a quotation, which a shell would take for redirections. */
const unquotedTextOf = memoize(({ text }: Section): string =>
  text.replace(/^[ >]{1,64}/gm, ({ length }) => ' '.repeat(length)),
);

/** In a transcript only the lines after a prompt are commands. */
function commandsInBlock(text: string, { content }: CodeBlock): Command[] {
  const prompted = slice(text, content).includes('$ ')
    ? linesOf(text, content).filter((line) => PROMPT.test(line.text))
    : [];
  return (prompted.length > 0 ? prompted : [content]).flatMap((span) => parseShell(text, span));
}

function commandsInSpan(text: string, span: CodeSpan): Command[] {
  const ticks = slice(text, span).search(/[^`]/);
  return parseShell(text, { start: span.start + ticks, end: span.end - ticks });
}
