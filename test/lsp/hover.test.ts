import assert from 'node:assert/strict';
import { ruleById } from '../../shared/src/rules/index.js';
import { closeEditors, startEditor } from '../support/lsp.js';
import { BUNDLED, HARBOURS, LINK, SECRET, SKILL, skillWith } from './fixtures.js';

async function hoverOn(piece, files, options = {}) {
  const editor = await startEditor(files, options);
  editor.open(SKILL);
  return (await editor.askAt('hover', SKILL, piece))?.contents;
}

describe('the server: hovers', () => {
  afterEach(closeEditors);

  it('says of a finding what, why, a good example and what it costs, in plain text if need be', async () => {
    const files = { [SKILL]: skillWith('', 'description: Finds safe launch windows in a tide table for kayaks.') };
    const { summary, why } = ruleById('description-without-trigger').docs;
    const { kind, value } = await hoverOn('Finds| safe', files, { capabilities: {} });
    assert.equal(kind, 'plaintext');
    assert.ok(value.includes(summary) && value.includes(why));
    assert.ok(value.indexOf('Costs') < value.indexOf(why));
    assert.match(value, /Good example:\n\n {4}description: /);
    assert.match(value, /Costs [\d.]+ points? in Specification[^(]*\(now ~?\d+\/15\)/);
  });

  it('gives a key’s meaning, limit and readers', async () => {
    const files = { [SKILL]: skillWith('', 'compatibility: Needs jq\nmodel: opus') };
    assert.match((await hoverOn('compat|ibility', files)).value, /At most 500 characters; this one has 8\./);
    assert.match((await hoverOn('mod|el', files)).value, /Read by Claude Code\. Not in the specification/);
  });

  it('gives a file’s size and its first lines from the anchor on', async () => {
    const { value } = await hoverOn('harb|ours.md', {
      ...BUNDLED,
      [SKILL]: skillWith(LINK.replace('.md', '.md#dover')),
    });
    assert.equal(
      value,
      '**references/harbours.md**: about 18 tokens, 7 lines\n\n```markdown\n## Dover\n\nAdd 12 minutes.\n```',
    );
  });

  it('keeps a previewed file inside its block, and its secrets out', async () => {
    const { value } = await hoverOn('harb|ours.md', {
      ...BUNDLED,
      [HARBOURS]: `\`\`\`\n![x](x.png)\ntoken: ${SECRET}\n`,
    });
    assert.match(value, /````markdown\n```\n!\[x\]\(x\.png\)\ntoken: \S*\*{20,}\n````$/);
  });

  it('is silent on sound prose', async () => {
    assert.equal(await hoverOn('minor| port', BUNDLED), undefined);
  });
});
