import { fieldInfo } from '../../hosts/fields.js';
import { sentenceOf } from '../../hosts/harm.js';
import { switchOf } from '../../hosts/steps/values.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { headerRule } from '../header.js';

export const uninvocableSkill = headerRule({
  id: 'uninvocable-skill',
  severity: 'info',
  docs: {
    summary: 'Neither the model nor the user can start the skill.',
    why: '`disable-model-invocation: true` hides it from the model, and `user-invocable: false` removes its slash command. Together they switch it off. That may be meant, for a skill that others read by its path.',
    bad: { header: 'disable-model-invocation: true\nuser-invocable: false' },
    good: { header: 'disable-model-invocation: true' },
  },
  *check({ frontmatter, targets }) {
    const [forModel, forUser] = [
      fieldOf(frontmatter, 'disable-model-invocation'),
      fieldOf(frontmatter, 'user-invocable'),
    ];
    if (!forModel || !forUser || switchOf(forModel.value) !== true || switchOf(forUser.value) !== false) return;
    const hosts = fieldInfo(forUser.key)?.hosts.filter((host) => targets.includes(host)) ?? [];
    if (hosts.length === 0) return;
    yield {
      at: forUser,
      problem: 'This removes the slash command, and disable-model-invocation hides the skill from the model.',
      harm: { hosts, sentences: sentenceOf(hosts, 'let nobody start it') },
      advice: 'Remove one of the two.',
      related: [{ at: forModel, message: 'Hidden from the model here.' }],
    };
  },
});
