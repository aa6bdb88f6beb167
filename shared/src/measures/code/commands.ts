import type { CodeBlock, CodeSpan, Section } from '../../markdown/types.js';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import { linesOf } from '../../text/lines.js';
import { memoize } from '../../text/memo.js';
import { slice } from '../../text/span.js';
import { parseShell, type Command } from './shell.js';

const SHELL_LANGUAGE = /^(?:(?:ba|z|k|da)?sh|shell(?:script|-session)?|console|terminal|!)$/;
const SHELL_SHEBANG = /^\uFEFF?#!.{0,80}\b(?:ba|z|k|da)?sh\b/;
const PROMPT = /^[ \t]*\$ /;
// Where nothing says that code is shell, a path to a script or a well-known program does.
const EVIDENT_COMMAND =
  /^\s{0,40}(?:\$ |\.\/[\w./-]{1,200}\.(?:sh|py|js)\b|(?:sudo|git|gh|np[mx]|pnpm|yarn|bunx?|node|deno|python3?|pip[3x]?|uvx?|cargo|dotnet|docker|kubectl|helm|terraform|aws|az|gcloud|curl|wget|jq|bash|sh|make|brew|apt(?:-get)?|cd|ls|cat|cp|mv|rm|mkdir|chmod|grep|rg|sed|awk) [^\s=])/;

/** The commands in a section's shell blocks, with spans relative to the section. */
export const blockCommandsOf = memoize((section: Section): readonly Command[] =>
  section.blocks.flatMap((block) =>
    block.kind === 'code' && isShellBlock(section, block) ? commandsInBlock(section.text, block) : [],
  ),
);

/** The commands in those of a section's code spans that evidently hold one. */
export const inlineCommandsOf = memoize(({ text, codeSpans }: Section): readonly Command[] =>
  codeSpans.flatMap((span) => (EVIDENT_COMMAND.test(span.value) ? commandsInSpan(text, span) : [])),
);

/** The commands of a shell script, with spans into `documentOf(file).text`. Any other file has none. */
export const scriptCommandsOf = memoize((file: BundleFile): readonly Command[] =>
  isShellScript(file) ? parseShell(documentOf(file).text) : [],
);

export function isShellScript({ path, text = '' }: BundleFile): boolean {
  return /\.(?:ba|z|k)?sh$/i.test(path) || SHELL_SHEBANG.test(text);
}

export function isShellBlock({ text }: Section, { language, content }: CodeBlock): boolean {
  if (language) return SHELL_LANGUAGE.test(language);
  return EVIDENT_COMMAND.test(slice(text, content).replace(/^(?:[ \t]*#.*\n){1,5}/, ''));
}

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
