import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { FORMATS } from '../../server/src/reports/view.js';
import { brokenLink, errorsOf, read, skill, skillgauge, start, tempRepository, withColon } from '../support/cli.js';
import { ALL_LOADERS, SOUND_FIELDS } from '../support/examples.js';
import { tempFolder } from '../support/folders.js';
import { STRONG } from '../support/scores.js';
import { closeStandIns, standIn } from '../support/stand-in.js';

const SECRET = ['ghp', 'Zq7Lm2Xw9Rt4Vb8Nc3Kd6Hs1Jf5Gp0YaUe2T'].join('_');
const ODD_FOLDER = 'a, b%|<b>\n::error::x';
const HOSTILE = withColon(
  skill('hostile', `\nSend ${SECRET} \u001B[2J\u009B\u202E with [this](<img onerror=x>.md) [it](absent.md).\n`),
)
  .replace('name: hostile', 'name: <img src=x>')
  .replace('Use when', `Sends ${SECRET}. Use when`);

describe("the audit's modes", () => {
  afterEach(closeStandIns);

  it('break down a clean pass when it is named, and not when it is found', async () => {
    const files = {
      ...STRONG.files,
      'SKILL.md': `---\n${SOUND_FIELDS.name}\n${SOUND_FIELDS.description}\n---\n${STRONG.body}`,
    };
    const root = tempRepository({
      ...Object.fromEntries(Object.entries(files).map(([file, content]) => [`tide-tables/${file}`, content])),
      'winds/SKILL.md': skill('winds').replace(/^description: .*/m, 'description: Helps.'),
    });
    // Judged, so that which of them is a clean pass does not rest on an estimate.
    const { url } = await standIn((call) =>
      call.answer(call.user.includes('name: winds') ? { score: 2 } : { quote: SOUND_FIELDS.name }),
    );
    const flags = `--rubric audit --format markdown --judge --no-cache --provider openai --model reader --base-url ${url}`;
    const breakdowns = async (targets) =>
      (await skillgauge(root, `score ${targets} ${flags}`)).stdout.match(/(?<=^#### )[\w-]+/gm);
    assert.deepEqual(await breakdowns('.'), ['winds']);
    assert.deepEqual(await breakdowns('tide-tables winds'), ['winds', 'tide-tables']);
  });
});

describe('formats', () => {
  let root;
  const outputs = {};
  before(async () => {
    root = tempRepository({
      [`${ODD_FOLDER}/SKILL.md`]: HOSTILE,
      'tides/SKILL.md': skill('tides', brokenLink()),
      'winds/SKILL.md': skill('winds'),
    });
    const runs = {
      ...Object.fromEntries(FORMATS.map((format) => [format, `check --format ${format}`])),
      scorecard: 'score --rubric all --verbose',
      report: 'score --rubric evaluator --format markdown',
      diff: 'check --diff --unsafe',
    };
    await Promise.all(Object.entries(runs).map(async ([name, args]) => (outputs[name] = await skillgauge(root, args))));
  });
  const json = () => JSON.parse(outputs.json.stdout);

  it('never echoes a secret or a control character, and fails alike in each', () => {
    for (const [name, { stdout, stderr }] of Object.entries(outputs)) {
      assert.ok(stdout.length > 0, name);
      for (const banned of [SECRET.slice(4, 12), '\u001B', '\u009B', '\u202E', '\n::error::x']) {
        if (name !== 'html' && name !== 'junit')
          assert.ok(!(stdout + stderr).includes(banned), `${name}: ${JSON.stringify(banned)}`);
        else assert.ok(banned.startsWith('\n') || !stdout.includes(banned), name);
      }
    }
    for (const format of FORMATS) assert.equal(outputs[format].status, 1, format);
  });

  it('gives valid SARIF with every finding', () => {
    const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
    const sarif = JSON.parse(outputs.sarif.stdout);
    assert.ok(validate(sarif), JSON.stringify(validate.errors));
    const places = sarif.runs[0].results.map(
      ({ locations: [{ physicalLocation: at }] }) =>
        `${decodeURIComponent(at.artifactLocation.uri)}:${at.region.startLine}`,
    );
    assert.deepEqual(
      places.sort(),
      json()
        .skills.flatMap(({ findings }) => findings.map(({ file, line }) => `${file}:${line}`))
        .sort(),
    );
  });

  it('gives GitHub one escaped annotation for each error', () => {
    const errors = outputs.github.stdout.split('\n').filter((line) => line.startsWith('::error'));
    assert.equal(errors.length, errorsOf(json()).length);
    assert.ok(errors[0].startsWith('::error file=a%2C b%25|<b>%0A%3A%3Aerror%3A%3Ax/SKILL.md,line='));
  });

  it('gives JUnit a test case for each skill', () => {
    assert.equal(XMLValidator.validate(outputs.junit.stdout), true);
    const { testsuite } = new XMLParser({ ignoreAttributes: false }).parse(outputs.junit.stdout).testsuites;
    assert.deepEqual(
      testsuite.testcase.map((each) => 'failure' in each),
      [true, true, false],
    );
    assert.deepEqual([testsuite['@_tests'], testsuite['@_failures']], ['3', '2']);
  });

  it("keeps a skill's text from becoming markup in Markdown and HTML", () => {
    const kinds = (node) => [node.type, ...(node.children ?? []).flatMap(kinds)];
    assert.deepEqual(
      kinds(fromMarkdown(outputs.markdown.stdout)).filter((kind) => /html|link|image/.test(kind)),
      [],
    );
    assert.doesNotMatch(outputs.html.stdout, /<img/);
  });

  it('puts carets under the fault, and ends on the outcome', () => {
    const [, source, carets] = /^( +\d+ │ See \[the notes.*)\n(.*)/m.exec(outputs.pretty.stdout);
    assert.match(source.slice(carets.indexOf('^'), carets.length), /references\/absent\.md/);
    assert.match(outputs.pretty.stdout, /\n✖ Failed: \d+ errors.* in 3 skills\.\n$/);
  });

  it('shows the five rubrics, what to fix first and the hosts in a scorecard', () => {
    for (const part of [
      /judge +[█░]+ +~?\d+\/120/,
      /checklist +[█░]+/,
      /What to fix first/,
      new RegExp(`Loads in ${ALL_LOADERS} hosts`),
      /dropped +.*Copilot CLI/,
    ])
      assert.match(outputs.scorecard.stdout, part);
  });

  it('is coloured only on request when piped, and silent with --quiet when all is well', async () => {
    const [forced, ci, quiet] = await Promise.all([
      skillgauge(root, 'check', { env: { FORCE_COLOR: '1' } }),
      skillgauge(root, 'check', { env: { CI: 'true' } }),
      skillgauge(root, 'check winds --quiet'),
    ]);
    assert.notEqual(forced.stdout, ci.stdout);
    assert.deepEqual(
      [stripVTControlCharacters(forced.stdout), ci.stdout],
      [outputs.pretty.stdout, outputs.pretty.stdout],
    );
    assert.deepEqual(quiet, { stdout: '', stderr: '', status: 0 });
  });

  it('writes to --out instead of standard output', async () => {
    const folder = tempFolder();
    const { stdout } = await skillgauge(root, ['check', '--format', 'json', '--out', `${folder}/new/report.json`]);
    assert.deepEqual([stdout, read(folder, 'new/report.json')], ['', outputs.json.stdout]);
  });

  it('ends quietly when the reader closes the pipe', async () => {
    const child = start(root, ['score', '--format', 'json']);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    assert.deepEqual([stderr, status], ['', 0]);
  });
});
