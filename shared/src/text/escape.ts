// An author's text stays text wherever it is written.

// Control characters but tab and line feed, and the marks that reorder or hide text.
// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x08\x0B-\x1F\x7F-\x9F\u2028-\u202E\u2066-\u2069\uFFFE\uFFFF\u{E0000}-\u{E007F}]|\p{Cs}/gu;
const ENTITIES: Readonly<Record<string, string>> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": '#39' };

/** Safe for a terminal: what could move the cursor or reorder a line becomes U+FFFD, so columns hardly move. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\uFFFD');
}

// A runner's search can pass over invisible characters, and a log's reader over colours.
const UNSEEN = String.raw`(?:[\p{Cf}\p{DI}]|\x1B\[[\d;]*m)*`;
const INDENT = String.raw`(?:[\t\p{Zs}\p{Cf}\p{DI}]|\x1B\[[\d;]*m)*`;
const COMMAND_MARK = new RegExp(
  String.raw`^(${INDENT}):(?=${UNSEEN}:)|#(?=${UNSEEN}#${UNSEEN}(?:\[|v${UNSEEN}s${UNSEEN}o))`,
  'gimu',
);

/**
 * Whole lines that no CI runner obeys. GitHub's takes "::" after any indent and "##[" anywhere; Azure's takes "##vso"
 * anywhere. The first mark of each becomes U+FFFD.
 */
export function withoutCommands(lines: string): string {
  return lines.replace(COMMAND_MARK, '$1\uFFFD');
}

/** For HTML or XML, as content or as a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&${ENTITIES[mark]};`);
}

/** On one line, and free of links, mentions, tags and emphasis. Safe in a table cell. */
export function escapeMarkdown(text: string): string {
  return printable(text.replace(/\s+/g, ' ').trim())
    .replace(
      /[\\`*[\]<>|~$]|&(?! )|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[#+=-]|(?<=^\d{1,9})[.)](?= )|:(?=\/\/)|(?<=\bwww)\./g,
      '\\$&',
    )
    .replace(/@(?=\w)/g, '@\u200B');
}

/** A Markdown code block that the text cannot close. */
export function fenced(text: string, language = 'text'): string {
  let fence = '```';
  for (const [run] of text.matchAll(/`{3,}/g)) if (run.length >= fence.length) fence = `${run}\``;
  return `${fence}${language}\n${printable(text.trimEnd())}\n${fence}`;
}

/** The cells are Markdown already: pass an author's text through `escapeMarkdown`. */
export function markdownTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
