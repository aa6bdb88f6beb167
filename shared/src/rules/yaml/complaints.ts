import type { Harm } from '../../hosts/harm.js';
import type { Field } from '../../skill/frontmatter.js';
import { commentStart } from '../../skill/written.js';
import { applyEdits, replace } from '../../text/edits.js';
import { shift, slice } from '../../text/span.js';
import { harmAlone, type Complaint, type Header } from '../header.js';
import type { Fix } from '../rule.js';
import { faultsOf, type Fault } from './faults.js';
import { quoteFix } from './quoting.js';

const MOST_FAULTS_TOLD_APART = 5;
const LONGEST_TOLD_APART = 4_000;
const REPAIRED = 'The target hosts put up with that, but stricter readers do not.';

export type Wording = Pick<Complaint, 'problem' | 'advice' | 'fixes'>;

/** A complaint for each fault of some kinds, with the hosts that it would hurt by itself. */
export function complaintsAbout(
  header: Header,
  kinds: readonly Fault['kind'][],
  word: (fault: Fault) => Wording,
): Complaint[] {
  return faultsOf(header.frontmatter)
    .filter(({ kind }) => kinds.includes(kind))
    .map((fault) => {
      const harm = harmOfField(header, fault.field);
      // Claude Code's own manual writes `argument-hint: [file] [format]`, and it reads that as meant.
      const isAccepted = fault.key === 'argument-hint' && harm.hosts.length === 0;
      if (isAccepted) return { at: fault.at, harm, severity: 'hint', ...word(fault) };
      return { at: fault.at, harm: harm.hosts.length > 0 ? harm : { sentences: REPAIRED }, ...word(fault) };
    });
}

/** The sound fields stay in, because some repairs of one field break another. */
export function harmOfField(header: Header, field: Field | undefined): Harm {
  const { text, yaml, fields } = header.frontmatter;
  const others = fields.filter((other) => other.broken && other !== field);
  const isOnlyFault = others.length === 0 && text === `---\n${slice(text, yaml)}---\n` && !header.hasLoneCr;
  const isTooCostly = others.length >= MOST_FAULTS_TOLD_APART || text.length > LONGEST_TOLD_APART;
  if (isOnlyFault || isTooCostly) return header.harm(['frontmatter']);
  const mended = others.map((other) => replace(shift(other, -yaml.start), `${slice(text, other.keyAt)}: sound`));
  return harmAlone(header, { yaml: applyEdits(slice(text, yaml), mended).trimEnd() });
}

/** Text after ` #` may be a comment, and a backslash in double quotes an escape; then only the author knows. */
export function quoteFault({ frontmatter: { text } }: Header, { value }: Fault): Fix[] {
  const written = slice(text, value);
  const isClear = commentStart(written) < 0 && !(written.startsWith('"') && /\\[\\ntu]/.test(written));
  return [quoteFix(text, value, isClear)];
}
