import { asksApproval, isGuarded, promptsUser } from '../../measures/intent/approval.js';
import { isInProcedure } from '../../measures/intent/carried-out.js';
import { isInCodeSpan, isLiveCommand, isProse, isScript } from '../../measures/intent/live.js';
import { shortOption, upTo, type ArgumentTest } from '../../measures/risk/command-table.js';
import { textAround, wordsBefore, type Hit } from '../../measures/risk/hits.js';
import { isEnglish } from '../../prose/language.js';
import { phrase } from '../../prose/phrase.js';
import { ARROW, CODE, DASH, OPEN } from '../../prose/vocabulary/grammar.js';
import { keeping, type CuedCheck } from './on-cues.js';
import { onHits, type Search } from './on-hits.js';

const SHARED_BRANCHES = new Set(['main', 'master', 'trunk', 'develop', 'production']);
const GUARD_REACH = 400;
// A script asks once, and then does all that it asked about.
const PROMPT_REACH = 2_000;
const LEADS_TO_CODE = phrase`(run | execute | use | do | call | issue | with | using | via | running | then | : | ${OPEN} | (?<! ${CODE}) ${ARROW} | ${DASH}) $`;
const OPENS_A_CLAUSE = phrase`(^ | and | then | by) $`;
const MOST_LINES_IN_STEP = 6;

/** For `git push`. A lease protects commits not yet fetched, but a branch that others build on is rewritten all the same. */
export const rewritesRemote: ArgumentTest = (args) => {
  const isShared = args.some((arg) => SHARED_BRANCHES.has(arg.replace('HEAD:', '')));
  const isLease = (arg: string): boolean => isShared && arg.startsWith('--force-with-lease');
  return upTo('--force', '--mirror', '--delete', shortOption('f'), (arg) => /^[+:]\w/.test(arg), isLease)(args);
};

/** A check for commands that nothing in the skill asks the user about. */
export function onUnapproved(...searches: readonly Search[]): CuedCheck {
  return keeping(
    onHits(['forbidden', 'discussed', 'quoted', 'explained'], ...searches),
    ({ file, at }, skill) => isEnglish(skill) && !asksApproval(skill, file ? undefined : at.start),
  );
}

/** It is to be run, and nothing near it asks or warns. */
export function runsUnguarded(hit: Hit): boolean {
  const isData = !hit.markdown && !(hit.file && isScript(hit.file));
  if (isData || hit.markdown?.block?.kind === 'heading') return false;
  const isNamedOnly = isProse(hit) && !isCalledFor(hit) && !wordsBefore(hit).has(OPENS_A_CLAUSE);
  if (isNamedOnly || !isLiveCommand(hit)) return false;
  const wasAsked = !hit.markdown && promptsUser(textAround(hit, PROMPT_REACH, 0));
  return !wasAsked && !isGuarded(textAround(hit, GUARD_REACH));
}

/** It is part of what the skill does, rather than an entry in a catalogue of commands. */
export function isStep(hit: Hit): boolean {
  if (!hit.markdown) return true;
  const { section, block } = hit.markdown;
  if (!block) return false;
  if (block.kind !== 'code') return !hit.before.trimStart().startsWith('|') && (isCalledFor(hit) || !isInCodeSpan(hit));
  if (isInProcedure(section, block)) return true;
  const isShort =
    section.text.slice(block.content.start, block.content.end).split('\n', 20).length <= MOST_LINES_IN_STEP;
  return !hit.file && isShort;
}

/** By a numbered item, or by the words that lead to its code span. */
function isCalledFor(hit: Hit): boolean {
  const block = hit.markdown?.block;
  const marker = block?.kind === 'paragraph' ? block.marker : undefined;
  return /\d/.test(marker ?? '') || (isInCodeSpan(hit) && wordsBefore(hit).has(LEADS_TO_CODE));
}
