import { openaiYamlOf } from '../../hosts/openai-yaml.js';
import { descriptionOf } from '../../measures/description/description.js';
import { phrase } from '../../prose/phrase.js';
import { titleWordsOf } from '../../prose/sentences.js';
import { placeOfField } from '../../skill/skill.js';
import { shift } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { isVague } from './vague-description.js';

const WHEN_HEADING = phrase`^ when to (use | apply | activate)`;

const QUOTED_REQUEST = /(?<!\w)["“'](?:[\w/']+ ){2}[^"”]{2,80}["”']/;

export const descriptionWithoutTrigger: Rule = {
  id: 'description-without-trigger',
  severity: 'info',
  docs: {
    summary: 'The description never says when to use the skill.',
    why: 'An agent decides from the description alone whether to load a skill; a "When to use" section in the body is read only afterwards. Any wording of the occasion will do, and so will a quoted request or `when_to_use`. A description that names its task precisely often triggers without one, so this is info. A skill that only the user can start needs none.',
    bad: { header: 'description: Finds safe launch windows in a tide table.' },
    good: {
      header: 'description: Finds safe launch windows in a tide table. Use when the user plans a kayak trip.',
    },
    source: 'https://agentskills.io/specification',
  },
  *check(skill) {
    const description = descriptionOf(skill);
    if (!description?.english || description.manualOnly || description.when || isVague(description)) return;
    if (openaiYamlOf(skill.bundle)?.isManual || QUOTED_REQUEST.test(description.text)) return;
    const at = placeOfField(skill, 'description');
    const inBody = skill.sections.find(({ section }) => titleWordsOf(section).has(WHEN_HEADING));
    if (!inBody?.section.heading) {
      yield {
        at,
        ...advised('', 'Say when to use this skill: add "Use when…" with the requests or files that call for it.'),
      };
      return;
    }
    yield {
      at,
      ...advised(
        'Only the body says when to use this skill, and an agent reads that after choosing.',
        'Say it here too.',
      ),
      related: [{ at: shift(inBody.section.heading, inBody.start), message: 'The occasions are listed here.' }],
    };
  },
};
