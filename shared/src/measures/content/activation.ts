import type { Section } from '../../markdown/types.js';
import { memoize } from '../../text/memo.js';
import { plainTitleOf } from '../../prose/plain.js';

const OCCASIONS =
  /\bwhen (?:not )?to (?:use|apply|activate|invoke)(?: (?:this|it)\b|\W{0,4}$)|^(?:do not )?use (?:this skill )?when\b/i;
const CONTEXT =
  /^\W{0,4}(?:trigger(?:s| phrases)|activation|scope|purpose|prerequisites|requirements|related(?: skills)?|see also|further reading|(?:\w{1,20} )?(?:references|resources|reference files))\W{0,4}$/i;

/** Its heading says that it lists the occasions for the skill. */
export const listsOccasions = memoize((section: Section): boolean => OCCASIONS.test(plainTitleOf(section)));

/** It says when the skill applies and what surrounds it, not how to do the work. */
export const isActivation = memoize(
  (section: Section): boolean => listsOccasions(section) || CONTEXT.test(plainTitleOf(section)),
);
