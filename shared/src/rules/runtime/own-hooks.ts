// The hooks in a skill's frontmatter, with their places.
import { isMap, isNode, isScalar, parseDocument } from 'yaml';
import { hookCommands, type HookPath } from '../../hosts/hooks.js';
import { fieldOf, type Field, type Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { lineAround, shift, slice, type Span } from '../../text/span.js';

/** The span is the command as written in the file, with any quotes of YAML. */
export interface OwnCommand extends Span {
  readonly command: string;
  readonly written: string;
}

export function hooksFieldOf(frontmatter: Frontmatter): Field | undefined {
  const field = fieldOf(frontmatter, 'hooks');
  return field?.broken ? undefined : field;
}

export const ownCommandsOf = memoize((frontmatter: Frontmatter): readonly OwnCommand[] =>
  hookCommands(hooksFieldOf(frontmatter)?.value).flatMap(({ path, command }) => {
    const at = spanInHooks(frontmatter, path, false);
    return at ? { ...at, command, written: slice(frontmatter.text, at) } : [];
  }),
);

/** For a finding: the first line of a key or value, or the field's own key where an alias hides the place. */
export function placeInHooks(frontmatter: Frontmatter, field: Field, path: HookPath, isKey: boolean): Span {
  const at = spanInHooks(frontmatter, path, isKey);
  return at ? { start: at.start, end: Math.min(at.end, lineAround(frontmatter.text, at.start).end) } : field.keyAt;
}

function spanInHooks(frontmatter: Frontmatter, path: HookPath, isKey: boolean): Span | undefined {
  const { document, start } = hooksYamlOf(frontmatter);
  const holder = document.getIn(['hooks', ...(isKey ? path.slice(0, -1) : path)], true);
  const pair = isKey && isMap(holder) && holder.items.find(({ key }) => isScalar(key) && key.value === path.at(-1));
  const node = isKey ? pair && pair.key : holder;
  return isNode(node) && node.range ? shift({ start: node.range[0], end: node.range[1] }, start) : undefined;
}

/** The field has been read once within the limits on YAML, so it is safe to read again for its places. */
const hooksYamlOf = memoize((frontmatter: Frontmatter) => {
  const { start = 0, end = 0 } = hooksFieldOf(frontmatter) ?? {};
  return { start, document: parseDocument(frontmatter.text.slice(start, end), { uniqueKeys: false }) };
});
