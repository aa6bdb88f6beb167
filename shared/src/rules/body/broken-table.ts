import type { Section } from '../../markdown/types.js';
import { tablesOf, type Table } from '../../measures/structure/tables.js';
import { insert, replace, type Edit } from '../../text/edits.js';
import { countWhile, lineAround, slice, type Span } from '../../text/span.js';
import { counted } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inSections } from '../scopes.js';

export const brokenTable: Rule = {
  id: 'broken-table',
  severity: 'info',
  docs: {
    summary: 'A table has no row of dashes, or a row with more cells than its header.',
    why: 'Values end up under the wrong column, and a Markdown viewer drops the extra cells or shows no table at all.',
    bad: { body: '| Port | Delay |\n| --- |\n| Dover | 12 |' },
    good: { body: '| Port | Delay |\n| --- | --- |\n| Dover | 12 |' },
  },
  check: inSections((section) => tablesOf(section).flatMap((table) => faultsOf(table, section))),
};

function faultsOf({ header, delimiter, rows }: Table, section: Section): Finding[] {
  const columns = header.cells.length;
  const dashes = `|${' --- |'.repeat(columns)}`;
  if (!delimiter) {
    const indent = section.text.slice(lineAround(section.text, header.start).start, header.start);
    const edits = (): Edit[] => [insert(header.end, `\n${indent.replace(/[^\s>]/g, ' ')}${dashes}`)];
    const message =
      'These rows have no header with a row of dashes below it, so they do not form a table. Add one, or join them to the table above.';
    return [{ at: header, message, fixes: [{ title: 'Add the row of dashes', safe: false, edits }] }];
  }
  if (delimiter.cells.length !== columns) {
    const message = `The header has ${counted(columns, 'cell')} and this row ${delimiter.cells.length}, so they do not form a table. Make them equal.`;
    const edits = (): Edit[] => [replace(delimiter, dashes)];
    return [{ at: delimiter, message, fixes: [{ title: 'Match the header', safe: false, edits }] }];
  }
  return rows
    .filter(({ cells }) => cells.slice(columns).some(Boolean))
    .map((row) => {
      const pipes = pipesInCode(row, section);
      const fault = `This row has ${row.cells.length} cells and the header ${columns}.`;
      if (pipes.length === 0) return { at: row, message: `${fault} Remove a cell, or write a pipe within one as \\|.` };
      const edits = (): Edit[] => pipes.map((offset) => insert(offset, '\\'));
      return {
        at: row,
        // An agent reads the source, where a pipe in code is plain enough; only a viewer cuts the cell there.
        severity: 'hint',
        message: `${fault} A pipe ends a cell even within code; write it as \\|.`,
        fixes: [{ title: 'Escape the pipes in code', safe: false, edits }],
      };
    });
}

function pipesInCode(row: Span, { text, codeSpans }: Section): number[] {
  const before = (offset: number): number => countWhile(codeSpans, ({ start }) => start < offset);
  return codeSpans
    .slice(before(row.start), before(row.end))
    .flatMap((span) => Array.from(slice(text, span).matchAll(/(?<!\\)\|/g), ({ index }) => span.start + index));
}
