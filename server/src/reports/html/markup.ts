import { escapeMarkup } from '../../../../shared/src/text/escape.js';

/** HTML that is safe to write as it is. Any other value is escaped on its way in. */
export interface Markup {
  readonly source: string;
}

/** `false` and `undefined` are left out. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template tag. The indentation of the template is dropped: it would be much of a large report. */
export function html(literals: TemplateStringsArray, ...values: Content[]): Markup {
  const parts = literals.map((literal, index) => literal.replace(/\n */g, ' ') + sourceOf(values[index]));
  return { source: parts.join('') };
}

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return '';
  if (typeof content !== 'object') return escapeMarkup(String(content));
  return 'source' in content ? content.source : content.map(sourceOf).join('');
}
