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

type Attributes = Readonly<Record<string, string | boolean | undefined>>;

/**
 * `selector` is a tag and its classes: `span.chip.good`. Unlike a template it puts no white space between children,
 * which the panel would take for nodes that have moved.
 */
export function element(selector: string, attributes: Attributes, ...children: Content[]): Markup {
  const [tag, ...classes] = selector.split('.');
  const written = Object.entries<Attributes[string]>({ class: classes.join(' ').trim(), ...attributes }).map(
    ([name, value]) => (value ? ` ${name}="${value === true ? '' : escapeMarkup(value)}"` : ''),
  );
  return { source: `<${tag}${written.join('')}>${sourceOf(children)}</${tag}>` };
}

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return '';
  if (typeof content !== 'object') return escapeMarkup(String(content));
  return 'source' in content ? content.source : content.map(sourceOf).join('');
}
