import { NO_HARM } from '../../hosts/harm.js';
import { commentAfter } from '../../hosts/meant.js';
import { PROSE_KEYS } from '../../skill/written.js';
import { slice } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import { headerRule, severityOf } from '../header.js';
import { complaintsAbout, harmOfField, quoteFault } from './complaints.js';
import { quoteFix } from './quoting.js';

/** All that is lost is a ticket's number, or the last word of an aside. */
const TRIFLE = /^#(?:\d{1,8}|[\w-]{1,30}\))\.?$/;

export const commentCutsValue = headerRule({
  id: 'comment-cuts-value',
  severity: 'warning',
  docs: {
    summary: 'A `#` after a space turns the rest of an unquoted value into a comment.',
    why: 'The YAML is still valid, so no host complains. Each just reads the value up to the `#`, and the triggers after it are lost. It is info when that is only a number or the last word of an aside.',
    bad: { header: 'description: Posts tide times to #harbour. Use when the user asks to tell the crew.' },
    good: { header: 'description: "Posts tide times to #harbour. Use when the user asks to tell the crew."' },
  },
  *check(header) {
    const { frontmatter } = header;
    const advice = 'Put the value in quotes.';
    const broken = complaintsAbout(header, ['comment'], (fault) => ({
      problem: `A "#" in the unquoted ${excerpt(fault.key)} starts a comment, so the lines after it break the YAML.`,
      advice,
      fixes: quoteFault(header, fault),
    }));
    yield* broken.map((complaint) => ({ ...complaint, severity: complaint.severity ?? 'error' }));

    for (const field of frontmatter.fields) {
      const comment = commentAfter(frontmatter, field);
      if (!comment || (!PROSE_KEYS.has(field.key) && (field.value !== null || comment.isMeant))) continue;
      const at = { start: comment.start, end: comment.end };
      const problem = `YAML takes this for a comment, so it is no part of the ${excerpt(field.key)}.`;
      if (!comment.isMeant) {
        const harm = field.key === 'description' ? harmOfField(header, field) : NO_HARM;
        const fixes = [quoteFix(frontmatter.text, { start: field.valueAt.start, end: field.end }, false)];
        const severity = severityOf(harm, 'warning');
        const isTrifle = severity === 'warning' && field.value !== null && TRIFLE.test(slice(frontmatter.text, at));
        yield { at, severity: isTrifle ? 'info' : severity, problem, harm, advice, fixes };
      } else if (field.key === 'description' && !slice(frontmatter.text, at).includes('skillgauge-')) {
        yield { at, severity: 'hint', problem, advice: 'If hosts should read it, put it in quotes with the rest.' };
      }
    }
  },
});
