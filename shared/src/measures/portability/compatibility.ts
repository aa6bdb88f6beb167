import { HOSTS } from '../../hosts/index.js';
import type { HostId } from '../../ids.js';
import { phrase, type Phrase } from '../../prose/phrase.js';
import { wordsIn } from '../../prose/sentences.js';
import { ANY, ARTICLE, BE, NOT, WORD } from '../../prose/vocabulary/grammar.js';
import { AGENT } from '../../prose/vocabulary/hosts.js';
import { textOf, type Frontmatter } from '../../skill/frontmatter.js';
import { memoize } from '../../text/memo.js';
import { withPlainSpaces } from '../../text/spaces.js';
import { slice } from '../../text/span.js';

/** The hosts that `compatibility` says the skill works in. */
export interface DeclaredHosts {
  readonly named: readonly HostId[];
  /** It claims to work in any agent. */
  readonly any: boolean;
}

const SHORT_NAMES: Partial<Record<HostId, Phrase>> = {
  'claude-code': phrase`claude (?! ai | desktop)`,
  'gemini-cli': phrase`gemini (?! api)`,
  'copilot-cli': phrase`copilot`,
  vscode: phrase`vscode | vs code`,
  pi: phrase`(?<! raspberry) pi`,
  'claude-upload': phrase`claude (ai | desktop)`,
};
const NAMES = HOSTS.map(({ id }) => ({ id, name: supported(SHORT_NAMES[id] ?? phrase([id.replaceAll('-', ' ')])) }));
const ANY_HOST = supported(
  phrase`(any | all | every) ((?! where | ${ARTICLE}) ${WORD}){0,4} ${AGENT} | ${AGENT} agnostic`,
);
/** Read as spaces, so that "Claude.ai/Codex-compatible" is four words. */
const JOINTS = /[`/-]|\.(?=\w)/g;

/** A host or a system, where its clause does not rule it out. */
export function supported(name: Phrase): Phrase {
  const inClause = phrase`(?! ;) ${ANY}`;
  return phrase`
    (?= ${name}) (?<! (${NOT} | except | unsupported | incompatible | untested) ${inClause}{0,40} | no) ${name}
    (?! ${WORD}{0,8} ${BE} (not | unsupported))`;
}

/** The words of `compatibility` that match, as written. */
export function claimIn(frontmatter: Frontmatter, claim: Phrase): string | undefined {
  const compatibility = compatibilityOf(frontmatter);
  const match = compatibility?.words.find(claim);
  return compatibility && match && slice(compatibility.text, match.found);
}

export const declaredHostsOf = memoize((frontmatter: Frontmatter): DeclaredHosts => {
  const words = compatibilityOf(frontmatter)?.words;
  return {
    named: NAMES.filter(({ name }) => words?.has(name)).map(({ id }) => id),
    any: words?.has(ANY_HOST) ?? false,
  };
});

const compatibilityOf = memoize((frontmatter: Frontmatter) => {
  const text = withPlainSpaces(textOf(frontmatter, 'compatibility') ?? '');
  return text ? { text, words: wordsIn(text.replace(JOINTS, ' ')) } : undefined;
});
