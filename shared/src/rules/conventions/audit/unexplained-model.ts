import type { Section } from '../../../markdown/types.js';
import { isEnglish } from '../../../prose/language.js';
import { phrase } from '../../../prose/phrase.js';
import { wordsIn } from '../../../prose/sentences.js';
import { textOf } from '../../../skill/frontmatter.js';
import { placeOfField } from '../../../skill/skill.js';
import { memoize } from '../../../text/memo.js';
import { advised } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';

const COMMENTED = /^model:.{1,80} #|^#.*\nmodel:/m;
const MODEL = phrase`model | opus | sonnet | haiku`;
const speaksOfModel = memoize(({ text }: Section) => wordsIn(text.replace(/[`-]/g, ' ')).has(MODEL));

export const unexplainedModel: Rule = {
  id: 'unexplained-model',
  severity: 'info',
  convention: 'audit',
  docs: {
    summary: "The skill overrides the user's model and gives no reason.",
    why: 'Whoever moves the skill to another host, or meets a newer model, cannot tell whether the choice still matters.',
    bad: { header: 'model: haiku' },
    good: { header: 'model: haiku # a table look-up needs no larger one' },
  },
  *check(skill) {
    const { frontmatter, sections } = skill;
    if ((textOf(frontmatter, 'model') ?? 'inherit') === 'inherit' || COMMENTED.test(frontmatter.text)) return;
    if (!isEnglish(skill) || sections.some(({ section }) => speaksOfModel(section))) return;
    yield {
      at: placeOfField(skill, 'model'),
      ...advised('', 'Say in a comment why the skill needs this model, or remove the field.'),
    };
  },
};
