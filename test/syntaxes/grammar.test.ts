import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { VARIABLES } from '../../shared/src/hosts/variables.js';

// Their default imports are undefined under tsx.
const require = createRequire(import.meta.url);
const textmate = require('vscode-textmate');
const oniguruma = require('vscode-oniguruma');

const SKILL = 'text.html.markdown.prompt';
const MARKDOWN = 'text.html.markdown';
const injections = require('../../package.json').contributes.grammars;
const published = (name) => require(`../../node_modules/tm-grammars/grammars/${name}.json`);
const grammars = [
  // As VS Code defines it for the language `skill`.
  { scopeName: SKILL, patterns: [{ include: MARKDOWN }] },
  ...['markdown', 'yaml', 'html', 'html-derivative', 'shellscript'].map(published),
  ...injections.map(({ path }) => require(`../../${path}`)),
];

describe('the injection grammars', () => {
  let registry;
  before(async () => {
    await oniguruma.loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
    registry = new textmate.Registry({
      onigLib: Promise.resolve(oniguruma),
      loadGrammar: async (scope) => grammars.find(({ scopeName }) => scopeName === scope),
      getInjections: (scope) => injections.filter(({ injectTo }) => injectTo.includes(scope)).map((g) => g.scopeName),
    });
  });

  /** The pieces of the text that have a scope containing `scope`. */
  async function scoped(text, scope, language = SKILL) {
    const grammar = await registry.loadGrammar(language);
    let state = textmate.INITIAL;
    return text.split('\n').flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      return tokens
        .filter(({ scopes }) => scopes.some((name) => name.includes(scope)))
        .map(({ startIndex, endIndex }) => line.slice(startIndex, endIndex));
    });
  }

  const cases: [title: string, text: string, scope: string, pieces: string[]][] = [
    ['arguments', 'Fix $ARGUMENTS, then $0 and $1/month.', 'substitution', ['$ARGUMENTS', '$0', '$1']],
    ['one in a heading, list or table', '# On $0\n\n- $1\n\n| a |\n| - |\n| $2 |', 'substitution', ['$0', '$1', '$2']],
    ['one in a code span', 'Run `${CLAUDE_SKILL_DIR}/a.py` now.', 'substitution', ['${CLAUDE_SKILL_DIR}']],
    ['the rest of that span as code', 'Use `a` or `b $0`.', 'inline.raw', ['`', 'a', '`', '`', 'b', ' ', '$0', '`']],
    [
      'nothing that no host replaces',
      '$1.00 $1,000 $1k $01 ${1} ${ARGUMENTS} $HOME \\$1 $ARGUMENTSX',
      'skillgauge',
      [],
    ],
    ['the Markdown after one that starts a line', '$0 is **bold**', 'markup.bold', ['**', 'bold', '**']],
    ['an inline command', 'Diff: !`git diff` and hello!`there`', 'command.skillgauge', ['git diff']],
    ['a fence of commands', '```!\ngit\n```\n\ngit', 'embedded.block.shellscript', ['git']],
    ['the Markdown after an unclosed quote in it', '```!\necho "a\n```\n\n# Next', 'entity.name.section', ['Next']],
    ['nothing in frontmatter or ordinary fences', '---\nname: $1\n---\n\n````text\n```!\n$1\n````', 'skillgauge', []],
    [
      'a suppression, without its reason',
      '<!-- skillgauge-disable-next-line vague-warning, endless-loop -- it is a quote -->',
      'skillgauge',
      ['skillgauge-disable-next-line', 'vague-warning', 'endless-loop'],
    ],
    [
      'a suppression in the frontmatter',
      '---\n# skillgauge-disable-next-line unknown-key\nowner: me\n---',
      'skillgauge',
      ['skillgauge-disable-next-line', 'unknown-key'],
    ],
    ['no suppression in prose', 'Write skillgauge-disable-next-line above it.', 'skillgauge', []],
  ];
  for (const [title, text, scope, pieces] of cases) {
    it(`marks ${title}`, async () => assert.deepEqual(await scoped(text, scope), pieces));
  }

  it('marks every variable that a host replaces', async () => {
    const variables = VARIABLES.map(({ text }) => text);
    assert.deepEqual(await scoped(variables.join(' and '), 'substitution'), variables);
  });

  it('leaves other Markdown files alone', async () => {
    const everything = cases.map(([, text]) => text).join('\n\n');
    assert.notDeepEqual(await scoped(everything, 'skillgauge'), []);
    assert.deepEqual(await scoped(everything, 'skillgauge', MARKDOWN), []);
  });
});
