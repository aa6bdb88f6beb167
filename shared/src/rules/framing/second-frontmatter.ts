import { isDeepStrictEqual } from 'node:util';
import { fieldInfo } from '../../hosts/fields.js';
import type { Section } from '../../markdown/types.js';
import { isInCode } from '../../skill/document.js';
import { fieldOf, parseFrontmatter, textOf, type Field, type Frontmatter } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import { insert, replace } from '../../text/edits.js';
import { memoize, recent } from '../../text/memo.js';
import { spansOf } from '../../text/pattern.js';
import { lineAround, slice, type Span } from '../../text/span.js';
import { advised, listed } from '../../text/wording.js';
import type { Finding, Fix, Rule } from '../rule.js';

const FILE = '---\nname: tide-tables\ndescription: Reads tide tables. Use when the user plans a launch.\n';
const BODY = '\nRead the table.\n';
const FENCE = '---\n';
/** The fence that closes the frontmatter may also be taken to open the next block. */
const LEADING = /[\s\uFEFF]{0,200}?^\uFEFF?(---[ \t]*\n\n?)?(?=[a-z][\w-]*:\s)/my;
const NAME_LINE = /^name: /gm;
const LONGEST_BLOCK = 6_000;

/** The span runs from its first line through its closing fence. */
interface Block extends Span {
  readonly read: Frontmatter;
}

export const secondFrontmatter: Rule = {
  id: 'second-frontmatter',
  severity: 'warning',
  docs: {
    summary: 'A second block of fields stands in the body.',
    why: 'Hosts read only the first block. The second is body text to them, so what it sets has no effect. A sample in a code block is left alone, and further down only a block with the name of this very skill counts.',
    bad: { text: `${FILE}---\n\n---\ndisable-model-invocation: true\n---\n${BODY}` },
    good: { text: `${FILE}disable-model-invocation: true\n---\n${BODY}` },
  },
  *check(skill) {
    // An empty first block is no frontmatter, and other rules say so.
    if (!skill.frontmatter.close || skill.frontmatter.fields.length === 0) return;
    const block = leadingBlockOf(skill) ?? laterBlockOf(skill);
    if (block) yield findingFor(skill, block);
  },
};

function leadingBlockOf({ text, frontmatter }: Skill): Block | undefined {
  LEADING.lastIndex = frontmatter.bodyStart;
  const [lead, fence = ''] = LEADING.exec(text) ?? [];
  if (lead === undefined) return undefined;
  const fields = frontmatter.bodyStart + lead.length;
  const block = blockAt(text, fields - fence.length, fields);
  return block?.read.fields.some(({ key }) => fieldInfo(key)) ? block : undefined;
}

/** A tool that puts its own header on top of a whole skill leaves the old one further down. */
function laterBlockOf(skill: Skill): Block | undefined {
  const { text, sections, frontmatter } = skill;
  for (const { section, start } of sections)
    for (const line of nameLinesIn(section)) {
      const fields = start + line.start;
      if (!text.endsWith(`\n${FENCE}`, fields) || isInCode(skill, fields)) continue;
      const block = blockAt(text, fields - FENCE.length, fields);
      if (block && textOf(block.read, 'name') === textOf(frontmatter, 'name')) return block;
    }
  return undefined;
}

const nameLinesIn = memoize(({ text }: Section): Span[] => (text.includes('name: ') ? spansOf(text, NAME_LINE) : []));
const readBlock = recent((text) => parseFrontmatter(FENCE + text), 8);

function blockAt(text: string, start: number, fields: number): Block | undefined {
  const length = text.slice(fields, fields + LONGEST_BLOCK).search(/^---[ \t]*$/m);
  if (length < 0) return undefined;
  const end = Math.min(text.length, lineAround(text, fields + length).end + 1);
  const read = readBlock(text.slice(fields, end));
  return read.close ? { start, end, read } : undefined;
}

function findingFor({ text, frontmatter }: Skill, block: Block): Finding {
  const lost = block.read.fields.filter(
    ({ key, value }) => !isDeepStrictEqual(fieldOf(frontmatter, key)?.value, value),
  );
  const keys = lost.map(({ key }) => key).filter(fieldInfo);
  const effect = keys.length > 0 ? `, so its ${listed(keys)} ${keys.length > 1 ? 'have' : 'has'} no effect` : '';
  return {
    at: lineAround(text, block.start),
    ...advised(`Hosts read this second block of fields as body text${effect}.`, 'Merge it into the frontmatter.'),
    fixes: mergeFix(frontmatter, block, lost),
  };
}

/** Where the two give one key different values, only the author knows which is right. */
function mergeFix(frontmatter: Frontmatter, block: Block, lost: readonly Field[]): Fix[] {
  const isClear = [frontmatter, block.read].every(({ valid, parsed }) => valid && !parsed.inlineEntries);
  if (!isClear || /^#/m.test(block.read.text) || lost.some(({ key }) => fieldOf(frontmatter, key))) return [];
  const lines = lost.map((field) => `${slice(block.read.text, field)}\n`).join('');
  const edits: Fix['edits'] = () => [insert(frontmatter.yaml.end, lines), replace(block, '')];
  return [{ title: 'Merge it into the frontmatter', safe: false, edits }];
}
