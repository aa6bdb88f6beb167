import { declarationsOf } from '../../plugins/package.js';
import { isString, nodeAt, spanOf, stringAt } from '../../text/json.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Example } from '../example.js';
import { writing } from '../writing.js';
import { rightfulEntryOf } from './entries.js';
import { MANIFEST_DOCS, withManifest } from './examples.js';
import { inManifests, packageRule } from './package-rule.js';

const listedAs = (version: string): Example =>
  withManifest('"version": "1.2.0"', {
    '.claude-plugin/marketplace.json': `{ "name": "coast", "owner": { "name": "Ada" }, "plugins": [\n  { "name": "harbour", "source": "./", "version": "${version}" }\n] }`,
  });

export const pluginVersionMismatch = packageRule({
  id: 'plugin-version-mismatch',
  severity: 'info',
  docs: {
    summary: 'A marketplace gives a plugin another version than its own manifest does.',
    why: "Claude Code goes by the manifest's, and users get an update only when that changes. So a version that was raised in the marketplace alone reaches nobody, which is a warning unless no host reads that marketplace.",
    bad: listedAs('1.1.0'),
    good: listedAs('1.2.0'),
    source: MANIFEST_DOCS,
  },
  checkPackage: inManifests(function* (pack, wants) {
    for (const { plugin, file } of wants('claude-code') ? declarationsOf(pack) : []) {
      const [own, listed] = [stringAt(plugin.manifest?.root, 'version'), nodeAt(plugin.listing?.entry.node, 'version')];
      if (file !== plugin.listing?.marketplace.file || !own || !isString(listed) || listed.value === own) continue;
      if (rightfulEntryOf(plugin)) continue;
      const isRaised = listed.value.replace(/^v/, '').localeCompare(own.replace(/^v/, ''), 'en', { numeric: true }) > 0;
      const words = advised(
        `Claude Code ignores this version, since plugin.json says ${excerpt(own)}.`,
        isRaised ? 'Raise it there too, or users get no update.' : 'Make them agree, or remove this one.',
      );
      yield {
        file,
        at: spanOf(listed),
        severity: isRaised ? 'warning' : 'info',
        hosts: ['claude-code'],
        ...words,
        fixes: isRaised ? undefined : writing(spanOf(listed), JSON.stringify(own)),
      };
    }
  }),
});
