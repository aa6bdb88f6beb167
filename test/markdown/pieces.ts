import fc from 'fast-check';

const PREFIXES = ['', '', '', '', ' ', '  ', '   ', '    ', '\t', '> ', '>', '- ', '* ', '1. ', '12) ', '  - ', '-'];
// prettier-ignore
const BLOCKS = [
  '', '', '', '# Tide', '## Ebb ##', '#', '#tag', '```', '```sh', '````', '~~~', '---', '===', '* * *', '<div>', '</div>',
  '<!--', '-->', '<pre>', '</pre>', '<port name="dover">', '| a | b |', '[chart]: chart.md',
];
// prettier-ignore
const INLINES = [
  'tide', 'ebb', ' ', ' ', '`', '``', '`run`', '[', ']', '](', ')', '(', '!', '\\', '<', '>', '"', '*', '&amp;', '潮', '🌊',
  '[a](b.md)', '![a](b.png "c")', '](<a b.md>)', '<b>', '<https://example.com>', '<a@example.com>', '<!-- c -->',
];

const joined = (parts: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...parts), { maxLength }).map((chosen) => chosen.join(''));

export const markdownLine = fc
  .tuple(joined(PREFIXES, 2), fc.oneof(fc.constantFrom(...BLOCKS), joined(INLINES, 8)))
  .map((parts) => parts.join(''));

/** Short texts made of the marks that Markdown gives a meaning. */
export const markdown = fc.array(markdownLine, { maxLength: 10 }).map((lines) => `${lines.join('\n')}\n`);
