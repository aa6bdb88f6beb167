import { uploadLimitsPassedBy } from '../../hosts/models/claude-upload.js';
import { headerRule, openingOf, severityOf } from '../header.js';

export const pastUploadLimit = headerRule({
  id: 'past-upload-limit',
  severity: 'error',
  docs: {
    summary: 'The skill is meant for upload, but its folder is too large or holds what the upload refuses.',
    why: 'An upload must be under 30 MB. Users also report refusals past 200 files, and for a second SKILL.md, a plugin manifest or a file name outside ASCII; as those are not documented, they are warnings.',
    bad: { files: { 'currents/SKILL.md': '# Currents\n' }, hosts: ['claude-upload'] },
    good: { hosts: ['claude-upload'], shown: 'Each skill in a folder of its own, side by side.' },
    source: 'https://platform.claude.com/docs/en/build-with-claude/skills-guide',
  },
  *check({ frontmatter, bundle, harm: harmOf }) {
    const harm = harmOf(['bundle']);
    if (!bundle || harm.hosts.length === 0) return;
    yield {
      at: openingOf(frontmatter),
      severity: severityOf(harm, 'hint'),
      problem: uploadLimitsPassedBy(bundle)
        .map(({ reason }) => reason)
        .join(' '),
      harm,
      advice: 'Take out what the skill does not need, and name the rest in ASCII.',
    };
  },
});
