import { harmOf } from '../../hosts/harm.js';
import { loadsOf } from '../../hosts/loads.js';
import { LIMITS } from '../../limits.js';
import { firstLineOf } from '../../skill/skill.js';
import { grouped } from '../../text/wording.js';
import { findingOf, severityOf } from '../header.js';
import type { Rule } from '../rule.js';

export const fileTooLarge: Rule = {
  id: 'file-too-large',
  severity: 'error',
  forOtherHosts: { error: 'warning' },
  runsUnread: true,
  docs: {
    summary: 'SKILL.md is larger than a target host loads, or than Skillgauge checks.',
    why: `OpenClaw skips a SKILL.md over 256,000 bytes, and Claude Code and Copilot CLI one over about a megabyte. Past ${grouped(LIMITS.fileBytes)} bytes only the frontmatter is checked. It is info where only a Claude Code plugin ships the skill and Claude Code loads it.`,
    bad: { source: { size: 1_200_000 }, shown: 'A SKILL.md of 1.2 MB, with a whole tide table pasted in.' },
    good: { shown: 'A short SKILL.md that says when to read the table in assets/.' },
  },
  *check(skill, { catalogue, targets }) {
    const harm = harmOf(loadsOf(skill, catalogue).loads, targets, ({ cause }) => cause === 'size');
    const isCut = skill.unread === 'too-large';
    if (!isCut && (harm.hosts.length === 0 || skill.unread)) return;
    yield findingOf({
      at: firstLineOf(skill),
      severity: severityOf(harm, 'warning'),
      problem: `This file has ${grouped(skill.size)} bytes${isCut ? ', so only its frontmatter is checked' : ''}.`,
      harm,
      advice: 'Move the bulk into bundled files.',
    });
  },
};
