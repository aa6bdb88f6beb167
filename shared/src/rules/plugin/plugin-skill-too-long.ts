import { PORTABLE_SKILL_BYTES } from '../../plugins/formats.js';
import { grouped } from '../../text/wording.js';
import type { Example } from '../example.js';
import { headerRule, openingOf } from '../header.js';
import { inPlugin } from './examples.js';

const ofLength = (times: number, shown: string): Example =>
  inPlugin(
    { 'plugin.json': '{ "$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "harbour" }' },
    {
      body: 'Read the tide table. '.repeat(times),
      shown: `A SKILL.md of ${shown} bytes in a plugin whose plugin.json has the $schema of agent-plugins.org.`,
    },
  );

export const pluginSkillTooLong = headerRule({
  id: 'plugin-skill-too-long',
  severity: 'warning',
  docs: {
    summary: 'Codex cuts this skill short, because of the form of its plugin.',
    why: "From a plugin whose plugin.json has the `$schema` of agent-plugins.org, Codex hands the model only a skill's first 8,000 bytes.",
    bad: ofLength(420, '9,000'),
    good: ofLength(40, '1,000'),
    source: 'https://github.com/openai/codex',
  },
  *check({ frontmatter, harm: harmOf }) {
    const harm = harmOf(['plugin-size']);
    const problem = `This skill has more than ${grouped(PORTABLE_SKILL_BYTES)} bytes, and its plugin has the form of agent-plugins.org.`;
    if (harm.worst) yield { at: openingOf(frontmatter), problem, harm, advice: 'Move detail to references/.' };
  },
});
