// Where a text names a skill, an agent or a command. The name is looked for first, and then what stands around it.
import type { Section } from '../../markdown/types.js';
import { wordsAround } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { stanceAt } from '../../prose/stance.js';
import { ADVERB, ANY, MARK, WORD } from '../../prose/vocabulary/grammar.js';
import { lastStartingBy, type Span } from '../../text/span.js';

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
}

const NAME = /^[A-Za-z\d](?:[\w-]{0,63}[A-Za-z\d])?(?::[A-Za-z\d](?:[\w-]{0,63}[A-Za-z\d])?){0,3}/;
/** It goes on as a path, a file's name or a pattern. */
const GOES_ON = /^(?:[\w/]|\.\w|[-_:](?:[<{[$…]|\.\.|\*(?!\*))|-)/;
const PART_OF_MORE = /(?:[\w.-]|[\w.~})>*/]\/|<\/)$/;
const PREFIX = /(?<![\w.-])([\w-]{1,64}):$/;
const TO_SKILL_TOOL =
  /(?:\bSkill\((?:skill ?[:=] ?)?|\b[Ss]kill"? ?[:=] ?(?=["'`])|\bSkill`?\*{0,2} tool\b[^.`\n]{0,40})["'`/]{0,3}$/;
const TO_AGENT_TOOL = /(?:\bsubagent_type["'`*]{0,2} ?[:=]?[ *]{0,3}|^agent: ?|\b(?:Task|Agent)\(|@agent-)["'`]{0,2}$/;
const LABEL_BEFORE = /\b(?:skill|agent|subagent|command)\**:?\** \**["'`]$/i;
const LABEL_AFTER = /^["'`*]{0,3} (?:skill|agent|subagent|sub-agent|(?:slash )?command)\b/i;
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
    const mention = mentionAt(text, index);
    return mention?.name === name ? mention : [];
  });
}

function mentionAt(text: string, start: number): NameMention | undefined {
  const [name] = NAME.exec(text.slice(start, start + 4 * REACH)) ?? [];
  if (!name) return undefined;
  const end = start + name.length;
  const line =
    text
      .slice(Math.max(0, start - 2 * REACH), start)
      .split('\n')
      .at(-1) ?? '';
  const prefix = PREFIX.exec(line.replace('@agent-', '@'))?.[1];
  const [before, after] = [prefix ? line.slice(0, -prefix.length - 1) : line, text.slice(end, end + REACH)];
  if (GOES_ON.test(after) || (PART_OF_MORE.test(before) && !before.endsWith('@agent-'))) return undefined;
  return { start, end, name, prefix, form: formBetween(before, after) };
}

function formBetween(before: string, after: string): NameMention['form'] {
  if (TO_AGENT_TOOL.test(before)) return 'subagent';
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

const START = phrase`invoke | call | launch | spawn | dispatch | trigger | activate | load | (delegate | hand (off | over)) to`;
const STARTS_IT = phrase`${START} (the | skill){0,2} ${MARK}? $`;
const USES_IT = phrase`(${START} | use | run | start) (the | skill){0,2} ${MARK}? $`;
const WITH_THE_TOOL = phrase`(via | with | using | through) the ${WORD}? tool`;
const SPEAKS_OF_PARTS = phrase`skill~ | agent~ | subagent~ | sub-agent~`;
const LEFT_TO_THE_USER = phrase`
  (ask | tell | remind | prompt | instruct | have | let | advise | direct) the? (user | them | operator) (to | ${START} | run) |
  (user | they) (must | can | should | may | needs | need | has | ${ADVERB} | invokes | runs | types) | suggest~ | recommend~ |
  offer~ | manually | cannot | can't | not ${ANY}{0,2} ${START}`;

/** It is meant as one of these, though it may have no such form. */
export function isMeantAsName(section: Section, mention: NameMention): boolean {
  if (mention.form !== 'quoted' && mention.form !== 'plain') return true;
  const { before, after } = wordsAround(section, mention);
  return (
    before.has(STARTS_IT) || (mention.form === 'quoted' && (before.has(SPEAKS_OF_PARTS) || after.has(SPEAKS_OF_PARTS)))
  );
}

/** The text has the model itself start it. "Run /name" is left out: it is mostly said for the user to hear. */
export function isCalledByModel(section: Section, mention: NameMention): boolean {
  const { form, start } = mention;
  const { before, after } = wordsAround(section, mention);
  const stances = stanceAt(section, start);
  if (before.has(LEFT_TO_THE_USER) || after.has(LEFT_TO_THE_USER)) return false;
  if (stances.some((stance) => ['forbidden', 'example', 'discussed'].includes(stance))) return false;
  if (form === 'tool') return true;
  const block = lastStartingBy(section.blocks, start);
  if (block?.kind !== 'paragraph' || block.quoted || !stances.includes('ordered')) return false;
  return before.has(form === 'labelled' || after.has(WITH_THE_TOOL) ? USES_IT : STARTS_IT);
}
