import type { Section } from '../../markdown/types.js';
import type { Bundle } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { anyOf, pattern } from '../../text/pattern.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { lastStartingBy, type Span } from '../../text/span.js';
import { isShellBlock } from '../code/commands.js';
import { commentAround } from '../../markdown/comments.js';
import { spellingOnDisk } from './contents.js';
import { leadInOf, sentenceAround } from './surroundings.js';
import type { Missing, Reference } from './types.js';

const STAND_IN_NAME =
  /(?:^|\/)(?:path\/to|your[-_]\w|my[-_]\w|(?:foo|bar|x{1,3}|y|(?:(?:script|skill|file)[-_]?)?name|(?:do_|some)thing|file|url|link|path)(?:\.\w+)?$)/;
const STAND_IN = anyOf([STAND_IN_NAME, /\.{3}|…|[|"'`^]|^~|YYYY|NNN|XXX/], 'i');
// A dot file such as `.env` has none: users make those themselves.
const FILE_EXTENSION = /[^/]\.[A-Za-z][A-Za-z0-9]{0,9}$/;
const ILLUSTRATION =
  /\b(?:e\.g\.|for (?:example|instance)|such as|(?<!(?:would|'d|looks?) )like\b)|\/example\.\w{1,4}`|例如|比如|z\. ?B\./i;
const EXAMPLE_LABEL = /\b(?:examples?|good|bad)\**:/i;
const MADE_LATER =
  /\b(?:creat|generat|writ(?!ing\b)|sav|stor|add|mov|put|plac|output|export|produc|emit|extract|split|copy|renam|append)(?:e|es|ed|ing|s|ten)?\b(?![-/_.])/i;
// These are nouns too, so they count only where they open an order.
const ORDER_TO_MAKE = /(?:^\W{0,8}|(?:,|\band|\bthen) )(?:draft|record|scaffold|compose|log|keep (?:notes|a log)) /i;
const MADE_AFTERWARDS =
  /^\W{0,4}(?:(?:is|are|will be|gets?) (?:created|generated|written|produced) (?:by|on|at|when|during|if)|(?:and )?creat(?:e|ing) it)\b/i;
const WRITES_TO =
  /\b(?:(?:write|save|export|generate)s? (?:\w{1,20} ){0,4}(?<!according )(?:to|as|into)|create|generate) \W{0,3}$|\bcat > ?$/i;
const REDIRECTED = /(?: >|-o|--out\w{0,8})[ =]"?\S{0,80}$/;
const MAY_BE_ABSENT = pattern('i')`
  \bif (?:\S{1,80} ){0,4}(?:exists?|present|available|there is)\b|^\W{0,8}optional|\(optional|
  \b(?:planned|not yet|no longer|(?:was|been) (?:removed|deleted)|would be)\b`;
const PROJECT = /(?:repo(?:sitory)?|project|workspace|codebase|checkout)\b(?![-/_])/;
const SOMEONE_ELSES = pattern('i')`
  \b(?:in|inside|from|of|at|under|im|dans|du|en|del|no) (?:\S{1,40} ){0,3}${PROJECT}|\b${PROJECT}(?:'s| root)|\bupstream\b|
  \b(?!(?:this|the|a|your) )[\w-]{1,64}[\x60*]{0,2} skill\b|技能|スキル|스킬`;
const PLACE_AFTER = /^\W{0,4}(?:in|of|from|at|under|im|dans|du|en|del|no)\b/;
const OWNED_BY_ANOTHER = /(?<!skill)['’]s(?: own)?\s{1,8}`?$/i;
const CALLED_BUNDLED = /\b(?:the bundled|this skill['’]s(?: own)?) (?:\w{1,20} ){0,2}\W{0,3}(?:\w{2,8} )?$/i;
const CALLED_BUNDLED_AFTER = /^\W{0,4}(?:which is )?(?:bundled|included|shipped) (?:with|in) this skill\b/i;
const ORDER_TO_OPEN = /\b(?:see|read|load|consult|refer to|follow|run|execute|python3?|node|(?:ba)?sh)\b[^.,;]{0,24}$/;
const ORDER_TO_USE =
  /(?:^\W{0,8}|, )(?:use|check|open|fill in|look up [^.,;]{1,40} in|copy [^.,;]{1,40} from|copy) \W{0,3}$/;
const RUN_DIRECTLY = /^(?:\$ )?$/;
const POINTER = /\b(?:described|documented|explained|listed|defined|is|are) in \W{0,3}$/;
const ORDER = anyOf([ORDER_TO_OPEN, ORDER_TO_USE, POINTER], 'i');
const SCRIPT_PATH = /^(?:\.\/)?scripts\/[\w-]{1,80}\.(py|sh|[cm]?js|ts|rb|ps1)$/;
const ENTERS_OTHER_FOLDER = /\bcd (?![^\n]{0,200}(?:skill|baseDir))/i;
const MOST_SIBLINGS = 100;
const REACH = 600;

/** An unresolved reference, if the text offers it as a file of the skill's own and not as an example or an output. */
export function asClaimed(
  reference: Reference,
  target: Missing,
  section: Section,
  bundle: Bundle,
): Reference | undefined {
  const { form, path, rooted, at } = reference;
  if (STAND_IN.test(path) || commentAround(section, at.start)) return undefined;
  if (form === 'link') return /[./]/.test(path) ? reference : undefined;
  const block = lastStartingBy(section.blocks, at.start);
  if (!block || form === 'label' || !FILE_EXTENSION.test(path)) return undefined;
  if (block.kind === 'code') {
    if (!isShellBlock(section, block)) return undefined;
    const isOwnScript = rooted || (isAmongOwnScripts(path, bundle) && !isExcusedAbove(section, block, at));
    if (!isOwnScript) return undefined;
  }

  const isAnothers = !rooted && (isSaidToBeAnothers(section, at) || isInSibling(path, bundle));
  if (isAnothers || isHypothetical(section, at) || isWrittenEarlier(section, reference)) return undefined;
  const { before, after } = sentenceAround(section, at);
  const calledBundled = CALLED_BUNDLED.test(before) || CALLED_BUNDLED_AFTER.test(after);
  const ordered = ORDER.test(before) || (block.kind === 'code' && RUN_DIRECTLY.test(before.trimStart()));
  return { ...reference, target: { ...target, ordered, calledBundled } };
}

/** The text gives the path as an example, an output, or a file that may well be absent. */
export function isHypothetical(section: Section, at: Span): boolean {
  const { before, after } = sentenceAround(section, at);
  if (ILLUSTRATION.test(before) || REDIRECTED.test(before) || MAY_BE_ABSENT.test(`${before} it ${after}`)) return true;
  if (MADE_AFTERWARDS.test(after)) return true;
  const lead = `${leadInOf(section, at)} ${before}`;
  if (ORDER.test(before)) return false;
  return ORDER_TO_MAKE.test(before) || [MADE_LATER, EXAMPLE_LABEL, ILLUSTRATION].some((sign) => sign.test(lead));
}

/** The text places it in the user's project or in another skill. */
export function isSaidToBeAnothers(section: Section, at: Span): boolean {
  const { before, after } = sentenceAround(section, at);
  // The rest of the sentence mostly says when to read the file or what it holds, not where it is.
  const rest = PLACE_AFTER.test(after) ? after : '';
  return OWNED_BY_ANOTHER.test(before) || SOMEONE_ELSES.test(`${leadInOf(section, at)} ${before} ${rest}`);
}

/** Projects have a `scripts` folder too, so a command is taken for the skill's only if it ships scripts of that kind. */
function isAmongOwnScripts(path: string, bundle: Bundle): boolean {
  const extension = SCRIPT_PATH.exec(path)?.[1];
  return extension !== undefined && scriptKindsOf(bundle).has(extension);
}

/** The lines above a block place its commands in the project or another skill, or allow that a script is absent. */
function isExcusedAbove({ text }: Section, { start }: Span, at: Span): boolean {
  if (ENTERS_OTHER_FOLDER.test(text.slice(Math.max(start, at.start - REACH), at.start))) return true;
  const above = withPlainSpaces(text.slice(Math.max(0, start - REACH), start));
  return SOMEONE_ELSES.test(above) || MAY_BE_ABSENT.test(above);
}

const scriptKindsOf = memoize(
  ({ files }: Bundle): ReadonlySet<string> =>
    new Set([...files.keys()].flatMap((path) => SCRIPT_PATH.exec(path)?.[1] ?? [])),
);

/** A step shortly before has the agent make the file. */
function isWrittenEarlier({ text }: Section, { path, at }: Reference): boolean {
  const pieces = text.slice(Math.max(0, at.start - REACH), at.start).split(path, 2);
  return pieces.length > 1 && WRITES_TO.test(pieces[0] ?? '');
}

/** The skills of one plugin cite each other's references by the path that they have at home. */
function isInSibling(path: string, bundle: Bundle): boolean {
  const siblings = bundle.listFolder('..') ?? [];
  return (
    siblings.length <= MOST_SIBLINGS &&
    siblings.some((name) => spellingOnDisk(bundle, `../${name}/${path}`) === `../${name}/${path}`)
  );
}
