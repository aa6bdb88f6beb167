import { hostById } from '../../hosts/index.js';
import type { HostId } from '../../ids.js';
import { declarationsOf } from '../../plugins/package.js';
import { marketplaceRefusals, refusalsOf, type Refusal } from '../../plugins/refusals.js';
import { advised } from '../../text/wording.js';
import type { PackageFinding } from '../rule.js';
import { writing } from '../writing.js';
import { entryFaults } from './entries.js';
import { MANIFEST_DOCS, withManifest } from './examples.js';
import { inManifests, packageRule } from './package-rule.js';

export const invalidManifest = packageRule({
  id: 'invalid-manifest',
  severity: 'error',
  docs: {
    summary: "A plugin's manifest or a marketplace does not parse, or breaks its host's schema.",
    why: 'The host then refuses the whole plugin, with every skill in it. Nor can it install a plugin whose source is of no known kind or lacks a key, or that depends on one which the marketplace does not list. An entry with another name than its manifest is info. Unknown keys are left alone, since hosts ignore them. A marketplace or a further manifest inside a listed plugin is info, and so is a manifest whose own marketplace offers only other folders, or that lies unlisted inside another skill.',
    bad: withManifest('"skills": "skills"'),
    good: withManifest('"skills": "./skills"'),
    source: MANIFEST_DOCS,
  },
  checkPackage: inManifests(function* (pack, wants) {
    for (const marketplace of pack.marketplaces.filter(({ format }) => wants(format.host)))
      for (const refusal of marketplaceRefusals(marketplace))
        yield findingOf(refusal, marketplace.format.host, 'marketplace');
    for (const { plugin, file } of declarationsOf(pack).filter((each) => wants(each.plugin.format.host)))
      for (const refusal of refusalsOf(plugin))
        if (refusal.file === file) yield findingOf(refusal, plugin.format.host, 'plugin');
    if (wants('claude-code')) yield* entryFaults(pack);
  }),
});

function findingOf({ file, at, problem, advice, mended }: Refusal, host: HostId, what: string): PackageFinding {
  const words = advised(`${problem} ${hostById(host).name} refuses this ${what}.`, advice);
  return { file, at, hosts: [host], ...words, fixes: writing(at, mended) };
}
