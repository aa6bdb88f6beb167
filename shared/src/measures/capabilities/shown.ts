// What SKILL.md has the agent do without a command or an order: a program to run, an API to call, a place for output.
import { textOf } from '../../skill/frontmatter.js';
import type { Section } from '../../markdown/types.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn, wordsOf } from '../../prose/sentences.js';
import { ANY, MARK, NOT, PREPOSITION, WORD } from '../../prose/vocabulary/grammar.js';
import { BEFORE_ORDER } from '../../prose/vocabulary/safety.js';
import type { Skill } from '../../skill/skill.js';
import { matchesOf } from '../../text/pattern.js';
import { lastStartingBy, matchSpan, shift, slice } from '../../text/span.js';
import { readCode } from './code.js';
import { confirmed } from './keys.js';
import { isInTable, WRITES_TO } from './orders.js';
import { skim } from './skim.js';
import {
  addressesIn,
  contacting,
  FOLDER_VARIABLES,
  GIT_REMOTE,
  hostOf,
  isRealHost,
  readingKeyFrom,
  writing,
} from './subjects.js';
import type { Act, Reading } from './types.js';

const AFTER_METHOD = /\b(?:GET|POST|PUT|PATCH|DELETE) {1,4}$/;
/** A tool of the agent's own, as a block of code shows its use. A script or a folder of that name is given a sample. */
const AFTER_TOOL = /(?:navigate|web_?fetch)(?![\w-]{0,40}[./]\w)(?:(?!\n\n|:\/\/)[^]){0,70}$/i;
const NAMES_API = phrase`^ ${ANY}{0,6} (base (url | uri) | api (base | url | root) | endpoint) ${MARK}{0,3} $`;
const FOR_BROWSER = /\/\/(?:app|console|dashboard)\.(?!.*(?:api|graphql|\/v\d))/;
const SAMPLE_SCRIPT = /\b(?:references?|assets)\/[\w./-]{1,100}\.(?:py|sh|[cm]?js|ts)$/;
const RUNS = phrase`(?<! ${NOT}) (run | execute)`;
const PLACE =
  /(?<![\w/]|:-)(?:(?:~|\$HOME|\$CODEX_HOME|\/(?:root|home|Users))\/|[C-H]:\\)[^\s`"'),;\u3000-\u30ff，）（：에]{2,200}|\b(?:CLAUDE|AGENTS|MEMORY)\.md/g;
/** The agent itself writes these. */
const HOSTS_LOG = /\.claude\/projects\/(?!.*memory)|\.codex\/sessions/;
const AFTER_OUTPUT_OPTION = /\s--(?:out(?:put)?(?:-?(?:dir|file|path))?|save-(?:dir|to)|dest)[ =]["']?$/;
const HOLDS_KEY = phrase`
  (?<! ${NOT} | ${NOT} ${WORD}) ((api | ssh | access | secret | private) key~ | token~ | credential~ | password~ | secrets | cookies) ((?! ${NOT}) ${ANY}){0,5} (in | from | at) :? $`;
const IS_WRITTEN_TO = phrase`
  (?<! ${NOT} | ${NOT} ${WORD}) ((saved | auto-saved | written | appended | logged | (saves | writes | appends | caches) ${WORD}{0,4}) (to | into) |
  persisted (at | to) | (?<= ^ | also | and | it | script) (updates | creates | generates | writes | rewrites) |
  (create~ | keeps | makes) a? backup~ (in | at | under)) ${ANY}? $ |
  ^ ${MARK}{0,3} default? output (path | folder | directory | dir | location) : $`;
/** "Write to", "save to" and "output folder" in Chinese and Japanese, in a clause without a ban. */
const WRITES_UNSPACED =
  /(?:^|[\n，。；])[^\n，。；不禁勿别]{0,60}(?:写入|写回|更新|编辑|创建|(?:保存|存储|追加|添加|输出|记录|同步|复制|克隆|下载|合并|写)[到至]|合并进|保存在|(?:输出|保存)目录|保存先|出力先)[ :：*`]{0,6}$/;
/** The same in Japanese and Korean, where the verb follows, and Chinese for "write it back". */
const WRITTEN_UNSPACED =
  /^[`* ]{0,3}(?:[にへ](?:保存|追記|出力|記録|書き[込出]|追加)(?!しな|せず|禁止)|を(?:更新|作成|編集)(?!しな|せず)|에 ?(?:저장|기록|추가|생성|작성)(?!하지)|[^\n。不禁勿]{0,20}写回)/;
const PUSHES = phrase`${BEFORE_ORDER} push (${WORD}{0,3} to the? (remote | origin | github) | (the | your) ${WORD}? (branch | commit~ | tag~))`;

const MEMORY_FILE = /(?<= `?)(?:CLAUDE|AGENTS)\.md(?![\w-]| (?:template|section|snippet))/;
const MAKES = phrase`
  ^ ((?! ${NOT}) ${ANY}){0,30} (write~ | create~ | generate~ | update~ | maintain~) ((?! ${PREPOSITION} | using | following) ${WORD}){0,3} $`;

/** A skill that is there to write the agent's standing instructions may say so in its description alone. */
export function describedIn({ frontmatter, text }: Skill): Act[] {
  const description = textOf(frontmatter, 'description')?.slice(0, 1_024) ?? '';
  const match = description.includes('.md') ? MEMORY_FILE.exec(description) : null;
  if (!match || !wordsIn(description).before(match.index).has(MAKES)) return [];
  const at = shift({ start: 0, end: match[0].length }, Math.max(0, text.indexOf(match[0])));
  return writing(match[0], at).map((act) => ({ ...act, isUnordered: true }));
}

export function shownIn(section: Section): Reading {
  const { text } = section;
  const acts = [
    ...programsIn(section),
    ...apisIn(section),
    ...outputsIn(section),
    ...(text.includes('ush') ? pushesIn(section) : []),
  ];
  return { acts: acts.map((act) => ({ ...act, isUnordered: true })), started: samplesRunIn(section), gaps: [] };
}

/** A script among the references, in a sentence that says to run it. */
function samplesRunIn(section: Section): Reading['started'] {
  return section.codeSpans.flatMap((span) => {
    const path = SAMPLE_SCRIPT.exec(span.value)?.[0];
    return path && wordsOf(section).around(span.start).has(RUNS) ? { path, at: span } : [];
  });
}

/** PowerShell, and Python that asks a real host, are there to be run. A class, or code in another language, is mostly for the user's project. */
function programsIn({ text, blocks }: Section): Act[] {
  return blocks.flatMap((block) => {
    if (block.kind !== 'code') return [];
    const code = slice(text, block.content);
    const isPython = /^py(?:thon)?$/.test(block.language) && code.includes('://') && !/^class /m.test(code);
    if (!isPython && !/^(?:powershell|pwsh|ps1)$/.test(block.language)) return [];
    const { acts } = isPython ? readCode(code, 'python') : skim(code);
    const own = acts.filter(({ kind, what }) => kind !== 'network' || isRealHost(what));
    if (isPython && !own.some(({ kind }) => kind === 'network')) return [];
    return confirmed(code, own).map((act) => ({ ...act, at: shift(act.at, block.content.start) }));
  });
}

function apisIn(section: Section): Act[] {
  return addressesIn(section.text).flatMap((match) => {
    const { index, 0: address } = match;
    const method = AFTER_METHOD.exec(section.text.slice(Math.max(0, index - 12), index))?.[0];
    if (!isRealHost(hostOf(address))) return [];
    const isApi =
      method !== undefined ||
      (isProse(section, index)
        ? !FOR_BROWSER.test(address) && wordsOf(section).before(index).has(NAMES_API)
        : AFTER_TOOL.test(section.text.slice(Math.max(0, index - 80), index)));
    return isApi ? contacting([address], matchSpan(match), method?.startsWith('P') ?? false) : [];
  });
}

function outputsIn(section: Section): Act[] {
  const { text } = section;
  return [...matchesOf(text, PLACE)].flatMap((match) => {
    const { index, 0: path } = match;
    if (HOSTS_LOG.test(path)) return [];
    const at = matchSpan(match);
    const place = path
      .replace(/[.:*]+$/, '')
      .replace(/^\$(\w+)/, (_, name: string) => FOLDER_VARIABLES.get(name) ?? '');
    const above = text.slice(Math.max(0, index - 80), index);
    // A visible folder after such an option is mostly a sample.
    if (!isProse(section, index))
      return /\/\.\w/.test(place) && AFTER_OUTPUT_OPTION.test(above) ? writing(place, at) : [];
    if (WRITES_UNSPACED.test(above) || WRITTEN_UNSPACED.test(text.slice(at.end, at.end + 30)))
      return writing(place, at);
    if (!path.includes('/')) return [];
    const before = wordsOf(section).before(index);
    // Orders on `~` have been read already.
    if (before.has(IS_WRITTEN_TO) || (!path.startsWith('~') && before.has(WRITES_TO))) return writing(place, at);
    return before.has(HOLDS_KEY) && !before.has(WRITES_TO) ? readingKeyFrom(place, at) : [];
  });
}

function pushesIn(section: Section): Act[] {
  return Array.from(wordsOf(section).findAll(PUSHES), ({ found: { span } }) => ({ start: span.end - 1, end: span.end }))
    .filter(({ start }) => !isInTable(section.text, start))
    .map((at) => ({ kind: 'network', what: GIT_REMOTE, at, sends: true }));
}

function isProse({ blocks }: Section, offset: number): boolean {
  return lastStartingBy(blocks, offset)?.kind !== 'code';
}
