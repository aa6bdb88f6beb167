import { BUILT_IN } from './catalogue.js';
import type { HostId } from './ids.js';
import { useOf, type Use } from './measures/use.js';
import { stepsBetween, within } from './plugins/files.js';
import { CLAUDE_MANIFEST } from './plugins/formats.js';
import { documentAt, type Package } from './plugins/package.js';
import { forItsUse } from './rules/audience.js';
import { withConfirmed } from './rules/confirmed.js';
import { isOn, type Checks, type Finding, type Place } from './rules/rule.js';
import { collected, type RuleFinding } from './rules/run.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';
import { asShown } from './shown.js';
import { isMarkdown } from './skill/document.js';
import { silences, suppressionsIn } from './suppressions.js';

/** Its `file` is an absolute path. */
export type PlacedFinding = RuleFinding & { readonly file: string };

/** The findings that belong to no one skill. They cost no points. */
export function analyzePackage(
  pack: Package,
  settings: Settings = DEFAULT_SETTINGS,
  { rules }: Checks = BUILT_IN,
): PlacedFinding[] {
  const wants = (host: HostId): boolean => settings.hosts.length === 0 || settings.hosts.includes(host);
  const anchor = (): Place => ({ file: within(pack.root, CLAUDE_MANIFEST), at: { start: 0, end: 0 } });
  const findings = rules.flatMap((rule) => {
    const { checkPackage } = rule;
    if (!checkPackage || !isOn(rule, settings) || settings.suppressed.includes(rule.id)) return [];
    // Several entries of a marketplace may share one folder, and so its faults.
    const seen = new Set<string>();
    const isFirst = ({ file, at, message }: Finding): boolean =>
      seen.size < seen.add(`${file} ${at.start} ${message}`).size;
    return collected(rule, () => checkPackage(pack, wants), isFirst, anchor);
  });
  const left = withConfirmed(findings).filter((finding) => !settings.inlineSuppressions || !isSilenced(pack, finding));
  const root = pack.repository ?? pack.root;
  const use = (): Use => useOf(stepsBetween(root, pack.root) ?? [], { tree: pack.tree, root });
  return asShown(forItsUse(left, use), settings) as PlacedFinding[];
}

function isSilenced(pack: Package, { file = '', at, rule }: RuleFinding): boolean {
  const document = documentAt(pack, file);
  return (
    isMarkdown(file) && suppressionsIn(document).some((comment) => silences(comment, { file: document.file, at, rule }))
  );
}
