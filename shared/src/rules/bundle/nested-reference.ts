import { referencesOf } from '../../measures/references/index.js';
import { routesOf, type Routes } from '../../measures/references/reach.js';
import { isInstructions } from '../../measures/references/roles.js';
import { documentIn, type Skill } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { counted } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';

const lastCheck = memoize<Bundle, { routes?: Routes; findings?: Finding[] }>(() => ({}));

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
  check(skill) {
    if (!skill.bundle) return [];
    const routes = routesOf(skill);
    const last = lastCheck(skill.bundle);
    if (last.routes === routes && last.findings) return last.findings;
    return Object.assign(last, { routes, findings: chainsIn(skill, routes) }).findings;
  },
};

/** One finding for each file that is the only way to others, at the first of them that it names. */
function chainsIn(skill: Skill, routes: Routes): Finding[] {
  const nested = [...routes].filter(
    ([path, { depth, via }]) => depth > 1 && isInstructions(path) && isInstructions(via),
  );
  return [...new Set(nested.map(([, { via }]) => via))].flatMap((via) => {
    const mentions = referencesOf(skill, documentIn(skill, via)).flatMap(({ at, target }) =>
      target.kind === 'file' && routes.get(target.path)?.via === via && isInstructions(target.path)
        ? { at, path: target.path }
        : [],
    );
    const [first] = mentions;
    if (!first) return [];
    const others = new Set(mentions.map(({ path }) => path)).size - 1;
    const subject = others > 0 ? `${first.path} and ${counted(others, 'other file')} are` : `${first.path} is`;
    const message = `${subject} reached only through this file. Name ${others > 0 ? 'them' : 'it'} in SKILL.md too.`;
    return { file: via, at: first.at, message };
  });
}
