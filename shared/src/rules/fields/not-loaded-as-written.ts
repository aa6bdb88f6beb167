import { harmOf } from '../../hosts/harm.js';
import { loadsOf } from '../../hosts/loads.js';
import { worstOf, type Trouble } from '../../hosts/steps/troubles.js';
import { stumbleIn } from '../../hosts/stumble.js';
import { fieldOf } from '../../skill/frontmatter.js';
import { findingOf, openingOf, severityOf, valueOrKey } from '../header.js';
import type { Rule } from '../rule.js';
import { runRule } from '../run.js';
import { quoteFix } from '../yaml/quoting.js';

const WRAPPED = 'Reads tide tables. Use when the user asks for\n  "high water" or plans a launch.';

/** So that no host fails in silence: speaks for each target in trouble that none of the `specific` rules names. */
export function notLoadedAsWritten(specific: readonly Rule[]): Rule {
  return {
    id: 'not-loaded-as-written',
    severity: 'warning',
    forOtherHosts: { warning: 'info' },
    runsUnread: true,
    docs: {
      summary: 'A target host drops, hides or alters the skill, for a cause that no other rule explains.',
      why: 'Each host has its own parser, and even valid YAML can trip one. Quoted values and ordinary line ends are read alike by all.',
      bad: { header: `description: ${WRAPPED}` },
      good: { header: `description: '${WRAPPED}'` },
    },
    *check(skill, context) {
      if (skill.unread === 'binary') return;
      const { file, loads } = loadsOf(skill, context.catalogue);
      const troubled = harmOf(loads, context.targets, isUnwanted).hosts;
      if (troubled.length === 0) return;
      const named = new Set(
        specific.flatMap((rule) => runRule(rule, skill, context).flatMap(({ hosts = [] }) => hosts)),
      );
      const harm = harmOf(
        loads,
        troubled.filter((host) => !named.has(host)),
        isUnwanted,
      );
      const trouble = worstOf(
        loads.flatMap(({ result, troubles }) => (harm.hosts.includes(result.host) ? troubles.filter(isUnwanted) : [])),
      );
      if (!trouble) return;
      const field = fieldOf(skill.frontmatter, trouble.key ?? '');
      const isUnquoted = field && !field.broken && skill.frontmatter.parsed.plain.get(field.key) === field.value;
      const plain = {
        at: field ? valueOrKey(field) : openingOf(skill.frontmatter),
        severity: severityOf(harm, 'warning'),
        problem: harm.sentences,
        harm: { ...harm, sentences: trouble.outcome === 'altered' ? '' : trouble.reason },
        advice: isUnquoted ? 'Put the value in quotes.' : 'Keep to plain "key: value" lines with ordinary line ends.',
      };
      const stumble = trouble.cause === 'frontmatter' ? stumbleIn(file) : undefined;
      const toQuote = stumble ? stumble.unquoted : isUnquoted ? field : undefined;
      yield findingOf({
        ...plain,
        ...(stumble && { problem: stumble.cause, harm, advice: stumble.advice }),
        knownAs: findingOf(plain).message,
        related: stumble?.at && [{ at: { start: stumble.at.start, end: stumble.at.end }, message: stumble.cause }],
        fixes: toQuote ? [quoteFix(skill.text, toQuote.valueAt, true)] : [],
      });
    },
  };
}

/** An empty body and a plugin's faults have their own rules, which are not among the `specific` ones. */
function isUnwanted({ cause }: Trouble): boolean {
  return !['chosen', 'empty-body', 'plugin', 'plugin-size'].includes(cause);
}
