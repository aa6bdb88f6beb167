import { wordsOf } from '../../prose/sentences.js';
import { READ } from '../../prose/vocabulary/grammar.js';
import type { Section } from '../../markdown/types.js';
import { isHypothetical, isSaidToBeAnothers } from '../../measures/references/claims.js';
import { nameOf, pathFrom } from '../../measures/references/paths.js';
import { isHousekeeping, isTemplate } from '../../measures/references/roles.js';
import { SKILL_FILE, type Reference } from '../../measures/references/types.js';
import { excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { loweredUnlessNeeded } from './needed-link.js';
import { repoint } from './repoint.js';
import { inReferences } from './scopes.js';

const HAS_EXTENSION = /\.\w+$/;
// As in `SCRIPTS/run.py`, where the text says what to put there.
const STARTS_WITH_BLANK = /^[A-Z_]+\/[a-z]/;

const AFTER_A_CAPITALISED_WORD = /[`/"\s][A-Z\d][\w-]{0,40} (?:- )?$/;

export const wrongCasePath: Rule = {
  id: 'wrong-case-path',
  severity: 'error',
  shownSeverity: loweredUnlessNeeded,
  docs: {
    summary: 'A path differs from the real file only in letter case.',
    why: 'It works on macOS and Windows, where skills are mostly written, and fails on Linux, where they mostly run. A link is an error where one to a missing file would be. Any other link, and a name in code or prose, is a warning, or info if it may name the copy of a template.',
    bad: {
      body: 'For a minor port, read [the corrections](HARBOURS.md).',
      files: { 'harbours.md': 'Dover: add 12 minutes.' },
    },
    good: {
      body: 'For a minor port, read [the corrections](harbours.md).',
      files: { 'harbours.md': 'Dover: add 12 minutes.' },
    },
  },
  check: inReferences((reference, { bundle, section, file }) => {
    const { target, form, path, rooted, at } = reference;
    if (target.kind !== 'wrong-case' || form === 'label') return undefined;
    // Where the skill's own file is misspelt, that is the fault.
    if (target.path === SKILL_FILE && !bundle.listFolder('.')?.includes(SKILL_FILE)) return undefined;
    const isLink = form === 'link';
    // In a sentence or a command, that name is any skill's file.
    if (!isLink && target.path === SKILL_FILE) return undefined;
    if (!isLink && (!HAS_EXTENSION.test(path) || STARTS_WITH_BLANK.test(path))) return undefined;
    const isBare = !isLink && !rooted && !path.replace('./', '').includes('/');
    if (isBare && (file !== undefined || mayBeAnother(reference, target.path, section))) return undefined;
    // A template is copied into the project, often under its name in capitals.
    const mayBeCopy = isBare && isTemplate(`${target.from}/`);
    return {
      at,
      severity: isLink ? 'error' : mayBeCopy ? 'info' : 'warning',
      message: `The file is spelt ${pathFrom(target.from, target.path)}, so ${excerpt(path, 120)} is not found on Linux. Match its letter case.`,
      fixes: [repoint(reference, target, isLink || rooted)],
    };
  }),
};

/** A bare name may be a file of the user's project, which has its own README and DESIGN.md. A heading has capitals. */
function mayBeAnother({ form, at, path: written }: Reference, path: string, section: Section): boolean {
  if (form === 'fence' || at.start < (section.heading?.end ?? 0) || isHousekeeping(path)) return true;
  // The end of a name with spaces, as in `Launch Plan.md`.
  if (form === 'code' && AFTER_A_CAPITALISED_WORD.test(section.text.slice(Math.max(0, at.start - 60), at.start)))
    return true;
  // A text that has both spellings means two files, or has a capital for the sake of its sentence.
  const name = nameOf(path);
  const isCapitalised = form === 'prose' && written === name.charAt(0).toUpperCase() + name.slice(1);
  const hasBoth =
    [' ', '`', '('].some((lead) => section.text.includes(lead + name)) && !section.text.includes(`/${name}`);
  if (isCapitalised || hasBoth) return true;
  const isCitedArtefact = /^[A-Z_-]+\./.test(written) && !wordsOf(section).before(at.start).has(READ);
  return isCitedArtefact || isHypothetical(section, at) || isSaidToBeAnothers(section, at);
}
