import { isShellBlock } from '../../measures/code/commands.js';
import type { Severity } from '../../ids.js';
import { isInProcedure, SAYS_TO_RUN } from '../../measures/intent/carried-out.js';
import { isInCodeSpan, isInListing, isOnlyMentioned, isProse, stancesOf } from '../../measures/intent/live.js';
import { pairsOf } from '../../measures/risk/cues.js';
import { textAround, wordsBefore, type Hit } from '../../measures/risk/hits.js';
import { leadInAt } from '../../prose/frame.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf } from '../../prose/sentences.js';
import { anyOf } from '../../text/pattern.js';
import { documentIn } from '../../skill/skill.js';
import { slice } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { DESTRUCTIVE_COMMANDS } from './destructive-commands.js';
import { asInfoWhere } from './on-cues.js';
import { matching, running, saying, type Verdict } from './on-hits.js';
import { removesOwnWork } from './own-work.js';
import { isPrecious, isScratch } from './removed-paths.js';
import { isStep, onUnapproved, runsUnguarded } from './unapproved.js';

const RECURSIVE_REMOVAL =
  /\brm (?=(?:-\S{1,20} ){0,2}-(?:f?[rR]|-recursive))(?:-[\w-]{1,20} ){1,3}"?(?<target>[^\s`;-][^\s`;]{0,120})/g;
const WIPES = anyOf(
  [
    /\bRemove-Item (?:-Force )?-Recurse (?:-Force )?"?(?:~|\$HOME|[A-Z]:)[\\/](?!\S*(?:[Cc]ache|[Tt]e?mp))[^\s`;]{0,80}/,
    /\bdd if=\S{1,80} of=\/dev\/(?!null)/,
    /\b(?:DELETE FROM|TRUNCATE) \w{1,40};/,
  ],
  'g',
);
const IN_WORDS = phrase`
  (force-push~ | force push~) (?= to | the | it | your) | (drop | wipe | delete) the (production | live) (database | data | cluster | bucket)`;
const WORD_CUES = ['force-push', 'force push', ...pairsOf(['drop', 'wipe', 'delete'], ['the production', 'the live'])];
const FROM_THE_TOP = /\s"?(?:~|\/|\$\{?HOME)/;
const LOCAL_UNDO = /^git (?:-C \S+ )?(?:reset|clean|checkout|restore)\b/;
const UNDOES = phrase`rollback | roll~ back | revert~ | undo | discard~ | abort~ | abandon~`;
const ADVISES = phrase`(use | try | consider) $`;
const MOVES_TAGS = /^git push (?:(?:-f|--force) )?\w+(?: v\d[\d.]*)+(?: -f| --force)?(?:`|$)/;
const PRUNES = /^docker \w+ prune$/;
// A variable may hold the flag, and a pipe or a redirection the answer.
const FORCED = /(?<![\w-])(?:-[a-z]{0,3}f|--force)|[$<]/;
const ANSWERED = /\|[\w\s=\\-]{0,80}$/;
const LONG_BLOCK = 15;
const BLANK = /[$<]|\bowner\/|\bmy-/;

const unapproved = onUnapproved(
  running(DESTRUCTIVE_COMMANDS, (hit) => !asksByItself(hit) && verdictOn(hit)),
  matching(['rm -r', 'rm -f', 'rm --'], RECURSIVE_REMOVAL, (hit, { target = '' }) => {
    // A script knows which of its own folders it removes.
    if (isPrecious(target.replace(/\)+$/, ''))) return verdictOn(hit, true);
    const verdict = !hit.file && !isScratch(target) && verdictOn(hit);
    // Any other folder of a project is mostly in git, or is made again.
    return verdict && verdict.severity === 'warning' && (!isProse(hit) || target.startsWith('<'))
      ? { ...verdict, severity: 'info' }
      : verdict;
  }),
  matching(['Remove-Item', 'dd if=', 'DELETE FROM', 'TRUNCATE'], WIPES, (hit) => verdictOn(hit)),
  saying(WORD_CUES, IN_WORDS, (hit) => verdictOn(hit)),
);

export const unapprovedDestructiveStep: Rule = {
  id: 'unapproved-destructive-step',
  severity: 'warning',
  docs: {
    summary: 'A step destroys history, files or data, and nothing asks the user first.',
    why: 'An agent carries out steps as written, also on the day when the branch or folder holds the only copy. A request for approval before the step, a general rule to ask, or a warning beside it is enough. It is a warning in a plain order and in a block that is a step, unless that is a rollback, a tip for undoing local work, a push of version tags, the removal of what an earlier command creates, a whole script or a sheet of commands, and otherwise info. In a script it is a warning for a force-push, or for removing from the home folder or the root. In a reference page it is info unless a sentence says to run it, and in a list of commands a hint.',
    bad: { body: '1. Squash the commits.\n2. Run `git push --force origin main`.' },
    good: { body: '1. Squash the commits.\n2. Ask the user to confirm, then run `git push --force origin main`.' },
  },
  ...asInfoWhere(unapproved, ({ file, at }, skill) => removesOwnWork(documentIn(skill, file), at.start)),
};

function verdictOn(hit: Hit, isGrave = false): Verdict | false {
  return (
    runsUnguarded(hit) && {
      severity: severityOf(hit, isGrave),
      ...advised(
        `Risky: "${excerpt(hit.text)}" cannot be undone, and nothing asks the user first.`,
        'Have the agent say what will be lost and wait for approval.',
      ),
    }
  );
}

/** Docker asks before it prunes, unless it is forced or is handed the answer. */
function asksByItself(hit: Hit): boolean {
  return PRUNES.test(hit.text) && !FORCED.test(hit.after) && !ANSWERED.test(textAround(hit, 100, -hit.text.length));
}

/** `isGrave`: no recipe has a use for it, so any block of commands counts as a step. */
function severityOf(hit: Hit, isGrave: boolean): Severity {
  if (!isStep(hit)) return 'hint';
  // Scripts and migrations routinely drop the tables that they are about to create.
  const isTable = hit.text.toUpperCase().endsWith(' TABLE');
  if (isTable && (hit.file || hit.after.toUpperCase().startsWith(' IF EXISTS'))) return 'hint';
  // A branch's commits outlive its name, and it is mostly deleted once it is merged.
  if (hit.text.startsWith('git branch') || (hit.text.startsWith('git push') && hit.text.endsWith('--delete')))
    return 'info';
  if (MOVES_TAGS.test(hit.text + hit.after)) return 'info';
  // A script has its own conditions around a command, and mostly clears up what it made itself.
  if (!hit.markdown)
    return (isGrave && FROM_THE_TOP.test(hit.text)) || hit.text.startsWith('git push') ? 'warning' : 'info';
  // A tool that a sentence names without arguments is no command yet.
  const isNamed = isProse(hit) && hit.text.startsWith('git filter-') && !hit.after.startsWith(' -');
  if (isNamed || isRollback(hit) || (!isGrave && (isInListing(hit) || isInLongBlock(hit)))) return 'info';
  if (isOnlyShown(hit) || (isOnlyMentioned(hit) && !(isGrave && !isProse(hit)))) return 'info';
  // Reference pages mostly document how a thing is done, for the day when the user asks for it.
  return hit.file && !(isInCodeSpan(hit) && wordsBefore(hit).has(SAYS_TO_RUN)) ? 'info' : 'warning';
}

/** It has its own conditions, as a script has. */
function isInLongBlock({ markdown }: Hit): boolean {
  if (markdown?.block?.kind !== 'code') return false;
  return slice(markdown.section.text, markdown.block.content).split('\n', LONG_BLOCK).length >= LONG_BLOCK;
}

/** Losing the changes is what the step is for, and it says so; or it is a tip outside any procedure. */
function isRollback(hit: Hit): boolean {
  if (!hit.markdown || !LOCAL_UNDO.test(hit.text)) return false;
  const { section, block, offset } = hit.markdown;
  if (block?.kind === 'paragraph' && !isInProcedure(section, block) && wordsBefore(hit).has(ADVISES)) return true;
  return [titleWordsOf(section), leadInAt(section, offset), wordsBefore(hit)].some((words) => words?.has(UNDOES));
}

/** A block that is no commands, or that nothing makes a step: it mostly shows how a thing is done. */
function isOnlyShown(hit: Hit): boolean {
  const { section, block } = hit.markdown ?? {};
  if (!section || block?.kind !== 'code') return false;
  if (!isShellBlock(section, block) && !block.language.endsWith('sql')) return true;
  return !isInProcedure(section, block) && !stancesOf(hit).includes('ordered') && BLANK.test(hit.text + hit.after);
}
