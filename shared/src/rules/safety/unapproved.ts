import { asksApproval, isGuarded, promptsUser } from '../../measures/intent/approval.js';
import { isLiveCommand, isProse, isScript } from '../../measures/intent/live.js';
import { isEnglish } from '../../prose/language.js';
import { plainTitleOf } from '../../prose/plain.js';
import { textAround, type Hit } from '../../measures/risk/hits.js';
import { keeping, onHits, type CuedCheck, type Verdict } from './on-hits.js';

/** After `git push`. A lease protects commits not yet fetched, but a branch that others build on is rewritten all the same. */
export const LEASE_ON_SHARED_BRANCH =
  /(?=[^;|&`#\n]{0,120} (?:HEAD:)?(?:main|master|trunk|develop|production)(?![\w/-]))[^;|&`#\n]{0,120} --force-with-lease/;
const GUARD_REACH = 400;
// A script asks once, and then does all that it asked about.
const PROMPT_REACH = 2_000;
const ORDERS_IT = /(?:\b(?:run|execute|use|do|call|issue|with|using|via|running|then)\b:?|[:(→—]) ?\**`[^`]{0,80}$/i;
const IN_NUMBERED_ITEM = /^\s{0,20}\d{1,3}[.)] /;
const OPENS_SENTENCE = /(?:^[\s>*-]{0,12}(?:\d{1,3}[.)] )?|\. |\b(?:and|then|by) )[*`]{0,3}$/i;
const STEP_TITLE = /^\W{0,4}(?:(?:step|phase) )?\d|\b(?:steps|workflow|procedure|process|instructions|clean ?up)\b/i;
const MOST_LINES_IN_STEP = 6;

/** A check for commands that are to be run while nothing in the skill asks the user first or warns of them. */
export function onUnapproved(
  cues: readonly RegExp[],
  form: RegExp,
  judge: (hit: Hit) => Verdict | undefined,
): CuedCheck {
  const check = onHits(cues, form, (hit) => {
    const isNamedOnly =
      isProse(hit) && ![ORDERS_IT, OPENS_SENTENCE, IN_NUMBERED_ITEM].some((form) => form.test(hit.before));
    const isHeading = hit.markdown?.block?.kind === 'heading';
    const isData = !hit.markdown && !(hit.file && isScript(hit.file));
    if (isData || isNamedOnly || isHeading || !isLiveCommand(hit)) return undefined;
    const wasAsked = !hit.markdown && promptsUser(textAround(hit, PROMPT_REACH, 0));
    return wasAsked || isGuarded(textAround(hit, GUARD_REACH)) ? undefined : judge(hit);
  });
  return keeping(check, ({ file, at }, skill) => isEnglish(skill) && !asksApproval(skill, file ? undefined : at.start));
}

/** It is part of what the skill does, rather than an entry in a catalogue of commands. */
export function isStep({ markdown, before, file }: Hit): boolean {
  if (!markdown) return true;
  const { section, block } = markdown;
  if (!block) return false;
  if (block.kind !== 'code')
    return (
      !/^\s{0,20}\|/.test(before) && (ORDERS_IT.test(before) || IN_NUMBERED_ITEM.test(before) || !before.endsWith('`'))
    );
  if (block.listDepth > 0 || STEP_TITLE.test(plainTitleOf(section))) return true;
  const isShort =
    section.text.slice(block.content.start, block.content.end).split('\n', 20).length <= MOST_LINES_IN_STEP;
  return !file && isShort;
}
