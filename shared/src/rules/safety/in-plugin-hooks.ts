import { groundOfPackage } from '../../measures/capabilities/index.js';
import { pluginTriggersOf, runBy } from '../../measures/capabilities/unasked.js';
import { cueSearchFor, type CueSearch } from '../../measures/risk/cues.js';
import { within } from '../../plugins/files.js';
import { claudePluginsOf } from '../../plugins/package.js';
import { documentOf } from '../../skill/document.js';
import type { BundleFile } from '../../skill/source.js';
import type { Finding, Rule } from '../rule.js';
import type { Search } from './on-hits.js';

/** Tries a rule's searches on the commands of a plugin's hooks, and on the scripts that these run. */
export function inPluginHooks(searches: readonly Search[]): NonNullable<Rule['checkPackage']> {
  let cueSearch: CueSearch | undefined;
  const findingsIn = (file: BundleFile): Finding[] => {
    const passage = documentOf(file);
    const found = (cueSearch ??= cueSearchFor(searches.map(({ cues }) => cues)))(passage.text);
    return searches
      .flatMap(({ cues, judged }) => [...judged({ passage, file }, found.get(cues) ?? [])])
      .flatMap(([{ at }, verdict]) => (verdict ? { at, ...verdict } : []));
  };
  return function* (pack, wants) {
    const ground = groundOfPackage(pack);
    for (const plugin of wants('claude-code') ? claudePluginsOf(pack) : [])
      for (const { command: text = '', file = '', at } of pluginTriggersOf(ground, plugin)) {
        const line: BundleFile = {
          path: 'hook.sh',
          text,
          size: text.length,
          executable: true,
          encoding: 'utf-8',
          memo: [],
        };
        for (const finding of findingsIn(line)) yield { ...finding, file: within(pack.root, file), at };
        for (const script of runBy(ground, text).scripts)
          for (const finding of findingsIn(script)) yield { ...finding, file: within(pack.root, script.path) };
      }
  };
}
