import { stringify } from 'yaml';
import { fieldInfo } from '../../hosts/fields.js';
import { losesFirstWord } from '../../hosts/meant.js';
import type { Field } from '../../skill/frontmatter.js';
import { commentStart } from '../../skill/written.js';
import { readYaml } from '../../skill/yaml.js';
import { replace } from '../../text/edits.js';
import { slice } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { harmAlone, headerRule, severityOf, SOUND_YAML, valueOrKey } from '../header.js';
import type { Fix } from '../rule.js';

const MAY_USE_SYNTAX = /[[{&!]/;
const MOST_FIELDS = 20;

export const unsupportedYaml = headerRule({
  id: 'unsupported-yaml',
  severity: 'error',
  docs: {
    summary: 'A field uses valid YAML that a target host does not take: brackets, braces, an anchor or a tag.',
    why: "The specification's reference validator reads only the block style of YAML, and VS Code takes an anchor for text.",
    bad: { header: 'allowed-tools: [Read, Grep]', hosts: ['skills-ref'] },
    good: { header: 'allowed-tools:\n  - Read\n  - Grep', hosts: ['skills-ref'] },
  },
  *check(header) {
    const { frontmatter } = header;
    if (!frontmatter.valid || header.harm(['frontmatter']).hosts.length === 0) return;
    const suspects = frontmatter.fields.filter((field) => MAY_USE_SYNTAX.test(slice(frontmatter.text, field)));
    for (const field of suspects.slice(0, MOST_FIELDS)) {
      const written = slice(frontmatter.text, field);
      const { flow, anchor, tag } = readYaml(`${written}\n`).uses;
      // Other rules speak of brackets and marks that were meant as text.
      const isText = (flow && fieldInfo(field.key)?.type === 'string') || losesFirstWord(frontmatter, field);
      if (!(flow ?? anchor ?? tag) || isText) continue;
      const others = SOUND_YAML.split('\n').filter((line) => !line.startsWith(`${field.key}:`));
      const harm = harmAlone(header, {
        yaml: [...others, written, anchor && aliasTo(written)].filter(Boolean).join('\n'),
      });
      if (harm.hosts.length === 0) continue;
      yield {
        at: valueOrKey(field),
        severity: severityOf(harm, 'hint'),
        problem: `The value of "${excerpt(field.key)}" uses ${flow ? 'brackets or braces' : 'an anchor or a tag'}.`,
        harm,
        advice: flow ? 'Write one item on each line.' : 'Write the value out plainly.',
        fixes: anchor || tag || frontmatter.parsed.inlineEntries ? [] : blockStyle(field, written),
      };
    }
  },
});

/** Keeps the anchor in use, as it is in the whole frontmatter. */
function aliasTo(written: string): string {
  return `# *${/&(\S+)/.exec(written)?.[1]}`;
}

/** Numbers may come out in another form, so it is not safe. An empty collection has no block form. */
function blockStyle(field: Field, written: string): Fix[] {
  if (commentStart(written) >= 0 || /\[\s*\]|\{\s*\}/.test(written)) return [];
  const edits: Fix['edits'] = () => [
    replace(field, stringify({ [field.key]: field.value }, { lineWidth: 0 }).trimEnd()),
  ];
  return [{ title: 'Write one item on each line', safe: false, edits }];
}
