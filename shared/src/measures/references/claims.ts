import type { Section } from '../../markdown/types.js';
import { lastStartingBy, lineAround } from '../../text/span.js';
import { isShellBlock } from '../commands.js';
import type { Reference } from './types.js';

const PLACEHOLDER_PATH =
  /(?:^|\/)(?:path\/to|your[-_]\w|my[-_]\w|(?:foo|bar|x{1,3}|y|name|file(?:name)?|url|link|path)(?:\.\w+)?$)|\.{3}|…|[|"'`^]|^~|YYYY|NNN|XXX/i;
const FILE_EXTENSION = /\.[A-Za-z][A-Za-z0-9]{0,9}$/;
const ILLUSTRATION =
  /\b(?:e\.g\.|for (?:example|instance)|such as|examples?\**:|like\b|something like)|例如|比如|z\. ?B\./i;
const MADE_LATER =
  /\b(?:creat|generat|writ(?!ing\b)|sav|stor|add|mov|put|plac|output|export|produc|emit|extract|split|copy|renam)(?:e|es|ed|ing|s|ten)?\b(?![-/_.])/i;
const MAY_BE_ABSENT =
  /\bif (?:\S{1,80} ){0,4}(?:exists?|present|available|there is)\b|\b(?:optional(?:ly)?|planned|not yet|no longer|removed|deleted)\b/i;
const SOMEONE_ELSES =
  /\b(?:repo(?:sitory)?|project|workspace|codebase|upstream)(?:'s|\b)|\b(?!(?:this|the) )[\w-]{1,64}[`*]{0,2} skill(?:'s|\b)/i;
const POINTER = /\b(?:see|read|load|consult|refer to|follow)\b[^.,;]{0,24}$/i;
const CONTEXT_CHARS = 200;

/** Whether the text offers an unresolved path as a file of the skill's own, and not as an example or an output. */
export function isClaimed({ form, path, rooted, at }: Reference, section: Section): boolean {
  if (PLACEHOLDER_PATH.test(path)) return false;
  if (form === 'link') return /[./]/.test(path);
  if (form === 'label' || !FILE_EXTENSION.test(path) || (form === 'fence' && !(rooted && isShell(section, at.start))))
    return false;
  const line = lineAround(section.text, at.start);
  const before = section.text.slice(Math.max(line.start, at.start - CONTEXT_CHARS), at.start);
  const after = section.text.slice(at.end, Math.min(line.end, at.end + CONTEXT_CHARS));
  const words = `${before} ${after}`;
  if (ILLUSTRATION.test(before) || MAY_BE_ABSENT.test(words) || /(?:>|-o|--out\w*)[ =]"?\S*$/.test(before))
    return false;
  if (MADE_LATER.test(before) && !POINTER.test(before)) return false;
  return rooted || !SOMEONE_ELSES.test(words);
}

function isShell(section: Section, offset: number): boolean {
  const block = lastStartingBy(section.blocks, offset);
  return block?.kind === 'code' && isShellBlock(section, block);
}
