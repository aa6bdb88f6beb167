// Where a text names a skill, an agent or a command. The name is looked for first, and then what stands around it.
import { fieldOf, type Frontmatter } from '../../skill/frontmatter.js';
import { matchesOf } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { contains, type Span } from '../../text/span.js';

/** The span is the name, without a prefix. */
export interface NameMention extends Span {
  readonly name: string;
  /** `plugin` in `plugin:name`. */
  readonly prefix: string | undefined;
  /**
   * `tool`: handed to the Skill tool. `subagent`: handed to the Agent tool. `slash`: typed as a command. `labelled`: called
   * a skill, an agent or a command. `quoted`: alone in code or quotes, so it may be anything. `plain`: none of these.
   */
  readonly form: 'tool' | 'subagent' | 'slash' | 'labelled' | 'quoted' | 'plain';
  /** The form or the label says that it is an agent. */
  readonly isAgent: boolean;
  /** It stands in an agent's `skills`. */
  readonly isPreloaded?: true;
}

const NAME =
  /^[A-Za-z\d](?:[\w-]{0,63}[A-Za-z\d])?(?::[A-Za-z\d](?:[\w-]{0,63}[A-Za-z\d])?){0,3}(?:\+[\w-]{0,63}){0,3}/;
/** Some plugins part the words of a name with dots. A file's extension is shorter. */
const DOTTED =
  /^[a-z][a-z\d-]{0,40}(?:\.[a-z][a-z\d-]{0,40}){1,4}(?<!\.(?:\w{1,2}|json|ya?ml|txt|[cm]js|html))(?![\w-])/;
/** Where a name that is called may start. */
const MAY_START = /(?<=["'`/(:]|\*\*|(?:_type|agent) ?[:=] ?|@agent-)[A-Za-z]/g;
/** A name of several words needs no quotes before its label. */
const BEFORE_LABEL = / (?:skill|agent|subagent)\b(?<= ([a-z]\w{0,30}(?:-\w{1,30}){1,5}) \w+)/g;
const CALL_CUE = /skill|agent|command|Task\(|[\s`]\/[a-z]|`[\w-]{1,64}:[\w-]{1,64}`/i;
/** What may follow a whole name. Before anything else it is the start of a path, a pattern or a longer name. */
const ENDS_TOKEN = /^(?:$|[\s"'`*,;!?()[\]{}<>|\\=»]|\.(?!\w)|:(?![\w<{[$…]|\.\.|\*(?!\*))|[^\0-\u036f])/;
const PART_OF_MORE = /(?:[\w.-]|\w\+|[\w.~})\]>*/]\/|<\/)$/;
const PREFIX = /(?<![\w.-])([\w-]{1,64}):$/;
const TO_SKILL_TOOL =
  /(?:\bSkill\((?:\w{4,7} ?[:=] ?)?|\b[Ss]kill"? ?[:=] ?(?=["'`])|\bSkill`?\*{0,2} tool\b[^.`\n]{0,40})["'`/]{0,3}$/;
const TO_AGENT_TOOL =
  /(?:\b(?:subagent_type|agentType)["'`*]{0,2} ?[:=]?[ *]{0,3}|^agent: ?|\b(?:Task|Agent)\(|@agent-)["'`]{0,2}$/;
const AS_ITS_ARGUMENT = /\b(?:Task|Agent)\((?:sub)?agent(?:_type)? ?[:=] ?["'`]?$/;
const CALL_SYNTAX = /(?:Skill\(|[:=] ?)["'`/]{0,3}(?:[\w-]{1,64}:)?$/;
const LABEL_BEFORE = /\b(?:skill|agent|subagent|command)\**:?\** \**["'`]$/i;
const LABEL_AFTER = /^["'`*]{0,3} (?:skill|(?:sub-?)?agents?|(?:slash )?command)\b/i;
const STAND_IN_WORDS = setOf(
  'my your some any the new skill command cmd agent subagent name id x xx xxx foo bar example',
);
const REACH = 80;

/** Each name under a plugin's prefix. */
export function prefixedIn(text: string, plugin: string): NameMention[] {
  return indexesOf(text, `${plugin}:`).flatMap((index) => {
    const mention = mentionAt(text, index + plugin.length + 1);
    return mention?.prefix === plugin ? mention : [];
  });
}

/** Each use of one name, with any prefix or none. */
export function mentionsOf(text: string, name: string): NameMention[] {
  return indexesOf(text, name).flatMap((index) => {
    if (/\w/.test(text.charAt(index - 1) + text.charAt(index + name.length))) return [];
    const mention = mentionAt(text, index);
    return mention?.name === name ? mention : [];
  });
}

/** Each name, whatever it is, that is written as a call, quoted with a prefix, or said to be a skill, an agent or a command. */
export function calledIn(text: string): NameMention[] {
  if (!CALL_CUE.test(text)) return [];
  return [...matchesOf(text, MAY_START), ...matchesOf(text, BEFORE_LABEL)].flatMap((match) => {
    const index = match.index - (match[1]?.length ?? 0);
    const mention = mentionAt(text, index);
    if (!mention || mention.name.includes(':') || mention.form === 'plain') return [];
    if (mention.form === 'quoted') return mention.prefix ? mention : [];
    // What merely follows the words "Skill tool" may be an argument or a step.
    return mention.form !== 'tool' || mention.prefix || isInCallSyntax(text, index)
      ? mention
      : { ...mention, form: 'labelled' };
  });
}

/** The bare names in an agent's `skills`. */
export function preloadedIn(frontmatter: Frontmatter): NameMention[] {
  const field = fieldOf(frontmatter, 'skills');
  const names = [field?.value].flat().flatMap((item) => (typeof item === 'string' ? item.split(/[,\s]+/) : []));
  return names
    .filter((name) => !name.includes(':'))
    .flatMap((name) => mentionsOf(frontmatter.text, name))
    .filter(({ start }) => field && contains(field.valueAt, start))
    .map((mention) => ({ ...mention, form: 'tool', isPreloaded: true }));
}

export function isStandIn({ name }: Pick<NameMention, 'name'>): boolean {
  const words = name.toLowerCase().split(/[-_]/);
  return /(?:^|[-_]|skill|agent|command)name$/i.test(name) || words.every((word) => STAND_IN_WORDS.has(word));
}

export function isHandedOver({ form }: NameMention): boolean {
  return form === 'tool' || form === 'subagent';
}

/** As in `Skill(name)` or `skill: "name"`. */
export function isInCallSyntax(text: string, start: number): boolean {
  return CALL_SYNTAX.test(text.slice(Math.max(0, start - REACH), start));
}

export function mentionAt(text: string, start: number): NameMention | undefined {
  const rest = text.slice(start, start + 4 * REACH);
  const [name] = DOTTED.exec(rest) ?? NAME.exec(rest) ?? [];
  if (!name) return undefined;
  const end = start + name.length;
  const near = text.slice(Math.max(0, start - 2 * REACH), start);
  const line = near.slice(near.lastIndexOf('\n') + 1);
  const prefix = PREFIX.exec(line.replace('@agent-', '@'))?.[1];
  const [before, after] = [prefix ? line.slice(0, -prefix.length - 1) : line, text.slice(end, end + REACH)];
  if (!ENDS_TOKEN.test(after) || (PART_OF_MORE.test(before) && !before.endsWith('@agent-'))) return undefined;
  const form = formBetween(before, after);
  const label = form === 'labelled' ? (LABEL_AFTER.exec(after) ?? LABEL_BEFORE.exec(before))?.[0] : undefined;
  return { start, end, name, prefix, form, isAgent: form === 'subagent' || /agent/i.test(label ?? '') };
}

function formBetween(before: string, after: string): NameMention['form'] {
  // The name of a parameter, as in `Task(prompt: …)`.
  if (before.endsWith('(') && /^ ?(?:=|: )/.test(after)) return 'plain';
  if (TO_AGENT_TOOL.test(before) || AS_ITS_ARGUMENT.test(before)) return 'subagent';
  // The first of several words in quotes, as in `Skill: "when editing"`.
  if (before.endsWith(': "') && /^ \w/.test(after)) return 'plain';
  if (TO_SKILL_TOOL.test(before) && /["'`(]\/?$/.test(before)) return 'tool';
  if (before.endsWith('/')) return 'slash';
  if (LABEL_BEFORE.test(before) || LABEL_AFTER.test(after)) return 'labelled';
  return /["'`]$/.test(before) && after.startsWith(before.slice(-1)) ? 'quoted' : 'plain';
}

function indexesOf(text: string, part: string): number[] {
  const indexes: number[] = [];
  for (let i = part ? text.indexOf(part) : -1; i >= 0; i = text.indexOf(part, i + part.length)) indexes.push(i);
  return indexes;
}
