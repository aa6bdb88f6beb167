import type { Severity } from '../../ids.js';
import { claudePluginsOf, documentAt, isUnread, type Package } from '../../plugins/package.js';
import { readPage, type Page } from '../../plugins/parts.js';
import type { Plugin } from '../../plugins/plugin.js';
import { agentsAndCommandsOf } from '../../plugins/texts.js';
import { firstLineOf, type Skill } from '../../skill/skill.js';
import type { Tree } from '../../skill/source.js';
import type { Span } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Finding, PackageFinding, Rule } from '../rule.js';

/** A rule that has nothing to say of a skill itself. */
export function packageRule(rule: Omit<Rule, 'check'> & Required<Pick<Rule, 'checkPackage'>>): Rule {
  return { ...rule, check: () => [] };
}

/** Lowers to info what a check finds in a manifest that no host reads. */
export function inManifests(check: NonNullable<Rule['checkPackage']>): NonNullable<Rule['checkPackage']> {
  return function* (pack, wants) {
    for (const finding of check(pack, wants))
      yield isUnread(pack, finding.file) ? { ...finding, severity: 'info' } : finding;
  };
}

/** A finding for Claude Code alone. */
export function forClaude(
  file: string,
  at: Span,
  problem: string,
  advice: string,
  severity: Severity = 'warning',
): PackageFinding {
  return { file, at, hosts: ['claude-code'], severity, ...advised(problem, advice) };
}

/** The same about a whole file. */
export function onFile(
  pack: Package,
  file: string,
  problem: string,
  advice: string,
  severity?: Severity,
): PackageFinding {
  return forClaude(file, firstLineOf(documentAt(pack, file)), problem, advice, severity);
}

/** Runs a check on each agent and command of a Claude Code plugin. */
export function inPages(
  check: (page: Skill, where: Page & { tree: Tree; plugin: Plugin }) => Iterable<Finding>,
): NonNullable<Rule['checkPackage']> {
  return function* (pack, wants) {
    const { tree } = pack;
    for (const plugin of wants('claude-code') ? claudePluginsOf(pack) : [])
      for (const page of agentsAndCommandsOf(tree, plugin))
        for (const finding of check(readPage(tree, page.file), { ...page, tree, plugin }))
          yield { hosts: ['claude-code'], ...finding, file: page.file };
  };
}
