import { referencesOf } from '../../../../shared/src/measures/references/index.js';
import { leavesSkill } from '../../../../shared/src/measures/references/paths.js';
import { COMMANDS } from '../../../../shared/src/protocol.js';
import type { Fix } from '../../../../shared/src/rules/rule.js';
import type { RuleFinding } from '../../../../shared/src/rules/run.js';
import { SUPPRESSIONS_RULES } from '../../../../shared/src/rules/suppressions/index.js';
import { suppressionFixes } from '../../../../shared/src/authoring/suppress.js';
import { touches } from '../../../../shared/src/text/span.js';
import type { Session } from '../session.js';
import { fileFixOf } from './file-fixes.js';
import { fixesOf, fixParams, safelyFixable } from './fixes.js';
import { rewriteOffers } from './judgment.js';
import type { Offer, Selection } from './offer.js';

/** Each suppression is tried out before it is offered, and a long selection can hold hundreds of findings. */
const MOST_SILENCED = 4;

/** What mends a fault comes before what only silences it. */
export function quickFixes(selection: Selection, session: Session): Offer[] {
  const { checked, file, view, start, end } = selection;
  const isSelected = ({ at }: RuleFinding): boolean => touches(at, start, end);
  const findings = checked.report.findings.filter(
    (each) => each.file === file && (each.places ?? [each]).some(isSelected),
  );
  const fixes = findings.flatMap((finding) =>
    fixesOf(selection, finding).map((fix, i) => ({
      ...offerOf(fix, finding, selection),
      isPreferred: i === 0 && fix.safe,
    })),
  );
  const safe = fixes.length > 0 ? safelyFixable(selection).length : 0;
  const all = {
    title: `Apply all ${safe} safe fixes in this file`,
    command: COMMANDS.fixAll,
    argument: { uri: view.uri },
  };
  const silencers = findings
    .filter(isSelected)
    .filter(({ rule }, i, selected) => selected.findIndex((other) => other.rule === rule) === i)
    .slice(0, MOST_SILENCED)
    .flatMap((finding) => waysToSilence(finding, selection, session));
  const toFiles = findings.flatMap((finding): Offer[] => {
    const title = fileFixOf(session.client, selection, finding)?.title;
    return title ? [{ title, finding, command: COMMANDS.applyFix, argument: fixParams(view, finding, title) }] : [];
  });
  const others = [...toFiles, ...rewriteOffers(selection), ...fileCreations(selection, findings)];
  return [...fixes, ...others, ...(safe > 1 ? [all] : []), ...silencers];
}

function offerOf({ title, edits }: Fix, finding: RuleFinding, { view }: Selection): Offer {
  return { title, finding, edits, command: COMMANDS.applyFix, argument: fixParams(view, finding, title) };
}

function fileCreations({ checked, view, start, end }: Selection, findings: readonly RuleFinding[]): Offer[] {
  return referencesOf(checked.report.skill, view.document).flatMap(({ at, path, target }) => {
    if (target.kind !== 'missing' || !touches(at, start, end)) return [];
    if (leavesSkill(target.path) || !/^[^/].*\.\w+$/.test(path)) return [];
    const finding = findings.find((each) => each.at.start === at.start);
    const argument = { uri: checked.uriOf(target.path) };
    return { title: `Create ${target.path}`, finding, command: COMMANDS.createFile, argument };
  });
}

function waysToSilence(finding: RuleFinding, selection: Selection, { workspace, client }: Session): Offer[] {
  const { checked, view } = selection;
  const comments = suppressionFixes(finding, checked.report.skill).map((fix) => offerOf(fix, finding, selection));
  const { config } = workspace.preferences.of(checked.path);
  const hasConfig = config ? config.problems.length === 0 : checked.path !== undefined && client.createsFiles;
  if (!hasConfig || SUPPRESSIONS_RULES.includes(finding.rule)) return comments;
  const title = `Silence ${finding.rule.id} for this skill, in the config`;
  return [
    ...comments,
    { title, finding, command: COMMANDS.suppress, argument: { uri: view.uri, rule: finding.rule.id } },
  ];
}
