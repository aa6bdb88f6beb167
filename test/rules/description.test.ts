import assert from 'node:assert/strict';
import { findingsOf } from '../support/examples.js';

const WHAT = 'Checks bleed and embedded fonts in a print PDF.';
const rulesFor = (description, rest = '', body?) =>
  ['vague-description', 'description-without-trigger'].filter(
    (id) => findingsOf(id, { header: `description: ${JSON.stringify(description)}\n${rest}`, body }).length > 0,
  );

describe('the description rules', () => {
  for (const occasion of [
    'Use when artwork is due at the printer.',
    'This skill should be used before artwork goes out.',
    'Run it after any late text change.',
    'Use for brochures, posters and flyers.',
    'Use this skill to prepare artwork.',
    'Triggers on "preflight" and "print-ready".',
    'Invoke whenever a brochure is exported.',
    'Activate for press jobs.',
    'Only activate in a print project.',
    'Say "preflight" to trigger it.',
    'Apply if the user mentions a printer.',
    'For anyone who needs a press-ready file.',
    'Ideal for last checks on a brochure.',
    'Handles requests like "is this ready to print?".',
    'Reach for it once the layout is final.',
    'Applies to every file that goes to press.',
    'Meant for the moment artwork leaves the studio.',
    'Helpful in situations where a printer has refused a file.',
    'Start here as soon as the layout is final.',
    'Pick this skill for brochures.',
    'Fits cases where a printer has refused a file.',
    'Comes in handy once the layout is final.',
    'Consult prior to sending artwork.',
    'Typical requests are "preflight this" and "will it print?".',
    'It comes into play where a printer refuses a file.',
    'Fires on InDesign exports.',
    'Covers questions about crop marks.',
    'Responds to "preflight this".',
    'Worth running on every press file.',
    'Turn to it for press artwork.',
    'Select this skill for brochures.',
    'Applicable to posters.',
    'Appropriate for final artwork.',
    'Saves a reprint if a printer has sent the file back.',
    'Saves a reprint before artwork goes to press.',
  ]) {
    it(`accept "${occasion}"`, () => assert.deepEqual(rulesFor(`${WHAT} ${occasion}`), []));
  }

  for (const description of [
    WHAT,
    'Git worktree manager',
    'Converts recipes to metric units for a small bakery.',
    'Totals invoices per currency. Use when needed.',
    'Lists the fonts used in a PDF and the pages that use them.',
  ]) {
    it(`ask when to use "${description}"`, () =>
      assert.deepEqual(rulesFor(description), ['description-without-trigger']));
  }

  for (const description of [
    'Helps with invoices.',
    'A useful skill for various tasks.',
    'PDF tools',
    'Handles documents. Use when needed.',
    'Does stuff with files',
  ]) {
    it(`call "${description}" vague, and only that`, () =>
      assert.deepEqual(rulesFor(description), ['vague-description']));
  }

  it('are silent on a manual-only skill, on when_to_use and on other languages', () => {
    assert.deepEqual(rulesFor(WHAT, 'disable-model-invocation: true'), []);
    assert.deepEqual(rulesFor(WHAT, 'when_to_use: Artwork for a printer.'), []);
    assert.deepEqual(rulesFor('Prüft den Anschnitt und die Schriften einer Druckdatei.'), []);
    assert.deepEqual(rulesFor('Vérifie les polices dans un PDF.'), []);
    assert.deepEqual(rulesFor('印刷用のPDFを確認します。'), []);
    assert.deepEqual(rulesFor('Druckdaten kontrollieren', '', 'Zuerst den Anschnitt und die Schriften prüfen.'), []);
  });

  it('are silent on a skill that agents/openai.yaml leaves to the user', () => {
    const files = { 'agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n' };
    assert.deepEqual(findingsOf('description-without-trigger', { header: `description: ${WHAT}`, files }), []);
  });

  it('point to a "When to use" section that the description lacks', () => {
    const [{ related }] = findingsOf('description-without-trigger', {
      header: `description: ${WHAT}`,
      body: '## When to Use\n\n- Before printing',
    });
    assert.equal(related?.length, 1);
  });
});
