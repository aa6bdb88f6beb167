import { escapeMarkdown, fenced, printable } from '../../../../../shared/src/text/escape.js';

/** Writes a hover as Markdown or as plain text. Whatever passes through it stays text. */
export interface HoverWriter {
  readonly text: (text: string) => string;
  /** For a rule's words, in which backticks mark code. */
  readonly docs: (text: string) => string;
  /** Takes what `text` or `docs` has written. */
  readonly strong: (written: string) => string;
  readonly block: (text: string, language: string) => string;
  /** Stands between the parts of a hover that are about different things. */
  readonly divider: string;
}

const WIDEST_LINE = 160;

export const MARKDOWN: HoverWriter = {
  text: escapeMarkdown,
  docs: (text) =>
    escapeMarkdown(text).replace(/\\`([^`\n]+?)\\`/g, (_, code: string) => `\`${code.replace(/\\(.)/g, '$1')}\``),
  strong: (written) => `**${written}**`,
  block: fenced,
  divider: '\n\n---\n\n',
};

export const PLAIN_TEXT: HoverWriter = {
  text: printable,
  docs: printable,
  strong: (written) => written,
  block: (text) => printable(text.trimEnd()).replace(/^(?=.)/gm, '    '),
  divider: '\n\n\n',
};

/** The first lines of a text, none of them too wide for a hover. */
export function firstLines(text: string, most: number): string {
  const lines = text.trim().split('\n', most + 1);
  const cut = (line: string): string => (line.length > WIDEST_LINE ? `${line.slice(0, WIDEST_LINE)}…` : line);
  return lines.map((line, i) => (i < most ? cut(line) : '…')).join('\n');
}
