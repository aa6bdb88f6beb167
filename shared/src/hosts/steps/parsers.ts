// The hosts' YAML libraries, each as its differences from the one parser that we run.
import { withoutFields, type Yaml, type YamlError } from '../../skill/yaml.js';
import type { ReadYaml } from './model.js';

// oxlint-disable-next-line no-control-regex
export const UNPRINTABLE = /[\0-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]/;
const OPENS_QUOTE_OR_FLOW = /^[\w-]+:[ \t]+(["'[{])/;
const CLOSERS: Readonly<Record<string, RegExp>> = { '"': /(?<!\\)"/, "'": /(?<!')'(?!')/, '[': /]/, '{': /}/ };
const CUSTOM_TAG = /(?:^|\s)!(?![!\s])\S*[ \t]*$/;

/** The `yaml` package. */
export function parseStrictly(text: string, read: ReadYaml): Yaml {
  return refuseDuplicates(read(text));
}

/** libyaml and its ports take a quoted value that goes on at the margin, but no control characters. */
export function parseLikeLibyaml(text: string, read: ReadYaml): Yaml {
  if (UNPRINTABLE.test(text)) return refused(text, 'UNEXPECTED_TOKEN');
  return retried(read(text), () => read(indentContinuations(text)));
}

export function parseLikeJsYaml(text: string, read: ReadYaml): Yaml {
  const yaml = refuseDuplicates(parseLikeLibyaml(text, read));
  const before = yaml.uses.tag && yaml.text.slice(Math.max(0, yaml.uses.tag.start - 200), yaml.uses.tag.start);
  return before && CUSTOM_TAG.test(before) ? refused(text, 'TAG_RESOLVE_FAILED') : yaml;
}

/** The parsers written in Python take no tab in or around an unquoted value. */
export function parseLikePython(text: string, read: ReadYaml): Yaml {
  const yaml = parseLikeLibyaml(text, read);
  if (!text.includes('\t')) return yaml;
  const hasTab = /^[\w-]+: *\t/m.test(text) || [...yaml.plain.values()].some((value) => value.includes('\t'));
  return hasTab ? refused(text, 'TAB_AS_INDENT') : yaml;
}

export function refuseDuplicates(yaml: Yaml): Yaml {
  return yaml.duplicates.length > 0 ? refused(yaml.text, 'DUPLICATE_KEY') : yaml;
}

export function refused(text: string, code: YamlError['code']): Yaml {
  return { ...withoutFields(text), error: { code, offset: 0 } };
}

/** The first attempt's error stands unless the second succeeds. */
export function retried(first: Yaml, again: () => Yaml): Yaml {
  const second = first.error ? again() : first;
  return second.error ? first : second;
}

export function mapLines(text: string, change: (line: string) => string): string {
  return text.split('\n').map(change).join('\n');
}

function indentContinuations(text: string): string {
  let closer: RegExp | undefined;
  return mapLines(text, (line) => {
    const isInside = closer !== undefined;
    const [lead = '', mark = ''] = (isInside ? undefined : OPENS_QUOTE_OR_FLOW.exec(line)) ?? [];
    closer ??= CLOSERS[mark];
    if (closer?.test(line.slice(lead.length))) closer = undefined;
    return isInside ? ` ${line}` : line;
  });
}
