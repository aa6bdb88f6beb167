import { referringSections } from '../../measures/references/index.js';
import { routesOf, type Routes } from '../../measures/references/reach.js';
import { isInstructions } from '../../measures/references/roles.js';
import { documentOf } from '../../skill/document.js';
import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { shift } from '../../text/span.js';
import { advised, counted } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';

export const nestedReference: Rule = {
  id: 'nested-reference',
  severity: 'hint',
  docs: {
    summary: 'A reference file can be found only through another one.',
    why: 'Agents often read only the start of a file that another reference led them to, or never get that far. Keep references one step from SKILL.md.',
    bad: {
      body: 'For a minor port, read [the corrections](harbours.md).',
      files: { 'harbours.md': 'For Kent, see [its ports](kent.md).', 'kent.md': 'Dover: add 12 minutes.' },
    },
    good: {
      body: 'For a minor port, read [the corrections](harbours.md); for one in Kent, [its own page](kent.md).',
      files: { 'harbours.md': 'For Kent, see [its ports](kent.md).', 'kent.md': 'Dover: add 12 minutes.' },
    },
    source: 'https://agentskills.io/specification',
  },
  check: (skill) => (skill.bundle ? chainsIn(skill.bundle, routesOf(skill), skill.folder) : []),
};

/** One finding for each file that is the only way to others, at the first of them that it names. */
const chainsIn = memoizeWith((bundle: Bundle, routes: Routes, skillFolder: string | undefined): Finding[] => {
  const gateways = new Set(Array.from(routes.values(), ({ via }) => bundle.files.get(via)));
  return [...gateways].flatMap((file) => {
    if (!file || !isInstructions(file.path)) return [];
    const isBehind = (path: string): boolean => routes.get(path)?.via === file.path && isInstructions(path);
    const mentions = referringSections(documentOf(file), bundle, skillFolder).flatMap(({ references, start }) =>
      references.flatMap(({ at, target }) =>
        target.kind === 'file' && isBehind(target.path) ? { at: shift(at, start), path: target.path } : [],
      ),
    );
    const [first] = mentions;
    if (!first) return [];
    const others = new Set(mentions.map(({ path }) => path)).size - 1;
    const subject = others > 0 ? `${first.path} and ${counted(others, 'other file')} are` : `${first.path} is`;
    const advice = `Name ${others > 0 ? 'them' : 'it'} in SKILL.md too.`;
    return { file: file.path, at: first.at, ...advised(`${subject} reached only through this file.`, advice) };
  });
});
