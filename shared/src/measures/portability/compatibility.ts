import { HOSTS } from '../../hosts/index.js';
import type { HostId } from '../../ids.js';
import { textOf, type Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { withPlainSpaces } from '../../text/spaces.js';

/** The hosts that `compatibility` says the skill works in. */
export interface DeclaredHosts {
  readonly named: readonly HostId[];
  /** It claims to work in any agent. */
  readonly any: boolean;
}

const SHORT_NAMES: Partial<Record<HostId, string>> = {
  'claude-code': 'claude[ -]code|claude(?![.\\w]| desktop)',
  'gemini-cli': 'gemini(?! api)',
  'copilot-cli': 'copilot',
  vscode: 'vs ?code',
  pi: '(?<!raspberry )pi',
  'claude-upload': 'claude\\.ai|claude desktop',
};
const ANY_HOST =
  /\b(?:any|all|every) (?:[\w-]{1,20} ){0,3}(?:agents?|hosts?|assistants?|clients?)\b|\b(?:agent|host)-agnostic\b/i;
const EXCLUSION =
  /\b(?:not|except|unsupported|incompatible|untested)\b[^.;]{0,200}|[^.;,]{0,80} (?:is|are) (?:not |un)supported/gi;

/** Empty where there is no such field. */
export function compatibilityOf(frontmatter: Frontmatter): string {
  return withPlainSpaces(textOf(frontmatter, 'compatibility') ?? '');
}

export const declaredHostsOf = memoize((frontmatter: Frontmatter): DeclaredHosts => {
  const claim = compatibilityOf(frontmatter).replace(EXCLUSION, '');
  const named = claim
    ? HOSTS.filter(({ id }) => new RegExp(`\\b(?:${SHORT_NAMES[id] ?? id})\\b`, 'i').test(claim))
    : [];
  return { named: named.map(({ id }) => id), any: ANY_HOST.test(claim) };
});
