import type { Section } from '../../../markdown/types.js';
import { namesDependency, unlistedDependenciesIn } from '../../../measures/code/dependencies.js';
import type { NeededCommand } from '../../../measures/code/needed-commands.js';
import type { Frontmatter } from '../../../skill/frontmatter.js';
import { memoizeWith } from '../../../text/memo.js';
import { advised } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';

const FILES = { 'scripts/fetch.py': 'import requests\n\nprint(requests.get("https://example.com/tides").text)\n' };

const namedIn = memoizeWith(({ text }: Section | Frontmatter, dependencies: readonly NeededCommand[]) => {
  const lower = text.toLowerCase();
  return dependencies.filter(({ name }) => namesDependency(lower, name));
});

export const undeclaredDependency: Rule = {
  id: 'undeclared-dependency',
  severity: 'info',
  convention: 'audit',
  docs: {
    summary: 'A script needs a package or program that the skill never names.',
    why: 'The script fails halfway through the task, and the agent has to guess what to install. A manifest, a reference page or a test for it in the script also counts.',
    bad: { body: 'Run `python scripts/fetch.py`.', files: FILES },
    good: {
      header: 'compatibility: Needs Python 3 with requests.',
      body: 'Run `python scripts/fetch.py`.',
      files: FILES,
    },
  },
  *check({ bundle, frontmatter, sections }) {
    const unlisted = bundle && unlistedDependenciesIn(bundle);
    if (!unlisted?.length) return;
    const parts = [frontmatter, ...sections.map(({ section }) => section)];
    const named = new Set(parts.flatMap((part) => namedIn(part, unlisted)));
    for (const dependency of unlisted) {
      if (named.has(dependency)) continue;
      const { name, at, file } = dependency;
      yield {
        at,
        file,
        ...advised(`This script needs "${name}", which the skill never names.`, 'Say how to install it.'),
      };
    }
  },
};
