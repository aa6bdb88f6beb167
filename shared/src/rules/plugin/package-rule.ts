import type { Span } from '../../text/span.js';
import { replace } from '../../text/edits.js';
import type { Fix, Rule } from '../rule.js';

/** A rule that has nothing to say of a skill itself. */
export function packageRule(rule: Omit<Rule, 'check'> & Required<Pick<Rule, 'checkPackage'>>): Rule {
  return { ...rule, check: () => [] };
}

/** No fix for no text. */
export function writing(at: Span, text: string | undefined, safe = false): Fix[] | undefined {
  return text === undefined ? undefined : [{ title: `Write ${text}`, safe, edits: () => [replace(at, text)] }];
}
