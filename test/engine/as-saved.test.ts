// Files as people save them, on the examples of every rule.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { RUBRIC_IDS } from '../../shared/src/ids.js';
import { RULES } from '../../shared/src/rules/index.js';
import { reportOf, skillText } from '../support/examples.js';

const outsideCode = (change) => (text) =>
  text.replace(/^```[^]*?^```|`[^`]*`|[^`]+/gm, (piece) => (piece.startsWith('`') ? piece : change(piece)));

const withTabs = outsideCode((text) => text.replace(/^(#+) /gm, '$1\t'));
const withNonBreakingSpaces = outsideCode((text) => text.replace(/(?<=\p{L}) (?=\p{L})/gu, '\u00A0'));

const WAYS = {
  'CRLF, a byte-order mark and no final line end': (text) =>
    `\uFEFF${text.replace(/\n$/, '').replaceAll('\n', '\r\n')}`,
  'mixed line ends, tabs and decomposed accents': (text) =>
    withTabs(text)
      .normalize('NFD')
      .replace(/\n/g, (_, at) => (at % 2 ? '\r\n' : '\n')),
  'lone CR and non-breaking spaces': (text) => withNonBreakingSpaces(text).replaceAll('\n', '\r'),
};
const HOSTS_CARE = ['byte-order-mark', 'not-loaded-as-written'];

const ACCENTED = {
  header: 'description: Trouve les créneaux de mise à l’eau. À utiliser quand on prépare une sortie en kayak.',
  body: '# Marées\n\n## Étapes\n\n1. Lis [la fiche](références/côte.md#été).\n2. Ne pars jamais après l’étale, car le courant dépasse 3 nœuds.',
  files: { 'références/côte.md': '# Côte\n\n## Été\n\nLa cale sèche à 2 m.\n' },
};
const WITH_FALLBACK = { body: 'Use the WebFetch tool, or if it is not available ask for the table.' };
// These are about the very bytes of the file, or its size.
const isAboutBytes = (example) =>
  example.text !== undefined || example.shown !== undefined || /\r|\u00A0/.test(JSON.stringify(example));
const examples = [ACCENTED, WITH_FALLBACK, ...RULES.flatMap(({ docs }) => [docs.bad, docs.good])].filter(
  (example) => !isAboutBytes(example),
);

function resultOf(example) {
  const report = reportOf(example);
  return {
    scores: RUBRIC_IDS.map((id) => report.score(id).dimensions.map(({ score }) => score)),
    rules: report.findings
      .map(({ rule }) => rule.id)
      .filter((id) => !HOSTS_CARE.includes(id))
      .sort(),
  };
}

describe('a skill gets the scores and findings of its clean copy', () => {
  let clean;
  before(() => (clean = examples.map(resultOf)));

  for (const [way, saved] of Object.entries(WAYS)) {
    it(`with ${way}`, () => {
      const differing = examples.filter((example, i) => {
        const files = Object.entries(example.files ?? {}).map(([name, text]) => [
          name,
          name.endsWith('.md') ? saved(text) : text,
        ]);
        const copy = { ...example, text: saved(skillText(example)), files: Object.fromEntries(files) };
        return !isDeepStrictEqual(resultOf(copy), clean[i]);
      });
      assert.deepEqual(differing, []);
    });
  }

  it('under a path with spaces and other scripts', () => {
    const source = { path: '/Мои файлы/潮 e\u0301/skills/tide-tables/SKILL.md' };
    assert.deepEqual(resultOf({ ...ACCENTED, source }), clean[0]);
  });
});
