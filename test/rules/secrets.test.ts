// Every secret here is put together at run time, so that no scanner takes this file for a leak.
import assert from 'node:assert/strict';
import { maskSecrets } from '../../shared/src/measures/risk/secrets.js';
import { runRule } from '../../shared/src/rules/run.js';
import { excerpt } from '../../shared/src/text/wording.js';
import { findingsOf, reportOf } from '../support/examples.js';
import { block, describeVariants, reference, script, shell } from '../support/variants.js';

const noise = (length) => Array.from({ length }, (_, i) => 'k7Qw2Zr9Lm4Vd8Hs3Nf6T'[(i * 5) % 21]).join('');
const hex = (length) => '9f3c7e1b5d'.repeat(9).slice(0, length);
const TOKEN = `ghp_${noise(36)}`;
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const webToken = (claims, signature) => [encoded({ alg: 'HS256' }), encoded(claims), signature].join('.');
const privateKey = (...lines) =>
  ['BEGIN', 'END'].map((edge) => `-----${edge} RSA PRIVATE KEY-----`).join(`\n${lines.join('\n')}\n`);

describeVariants('hard-coded-secret', {
  error: [
    `Use ${TOKEN}.`,
    `Never share ${TOKEN}.`,
    shell(`export AWS_ACCESS_KEY_ID=AKIA${noise(16).toUpperCase()}`),
    shell(`export API_KEY="sk-ant-api03-${noise(80)}"`),
    shell(`export API_KEY="sk-proj-${noise(48)}"`),
    shell(`curl -H "Authorization: Bearer xoxb-${noise(40)}" https://example.com`),
    block('text', privateKey(noise(64), noise(64))),
    { header: `metadata:\n  key: sk_live_${noise(24)}` },
    reference(`The key is AIza${noise(35)}.`),
    script('a.py', `KEY = "glpat-${noise(20)}"`),
  ],
  warning: [
    shell(`curl -H "Authorization: Bearer ${webToken({ sub: 'ana' }, noise(43))}" https://example.com`),
    shell(`psql postgres://tides:${noise(8)}%40${noise(6)}@db.harbour.org/tides`),

    block('yaml', `api_key: "${hex(32)}"`),
    block('json', `{ "clientSecret": "${noise(24)}" }`),
    `The API key is \`${noise(28)}\`.`,
    `Sign in with password: ${noise(14)}.`,
    shell(`psql postgres://tides:${noise(14)}@example.com/tides`),
    shell(`curl -H "Authorization: Bearer ${noise(40)}" https://example.com`),
    script('a.sh', `AWS_SECRET_ACCESS_KEY=${noise(40)}`),
    script('a.py', `DB_PASSWORD = "${noise(6)}!${noise(5)}"`),
  ],
  info: [
    script('test_mask.py', `KEY = "${TOKEN}"`),
    script('mask.test.js', `const key = '${TOKEN}';`),
    script('mask.py', `assert mask("${TOKEN}") == ""`),
    { files: { 'eval-cases.yaml': `prompt: I used mysql://root:${noise(14)}@db.harbour.org/tides` } },
    { files: { 'scenarios.json': `{ "password": "${noise(14)}" }` } },
    `This made-up\ntoken opens nothing: ${TOKEN}`,
    `A sample request:\n\n${block('text', `Authorization: Bearer ${noise(40)}`)}`,

    reference(block('json', `{ "password": "${noise(16)}" }`)),
    script('a.py', '# The public key of the web client', `API_KEY = "${hex(32)}"`),
    { files: { 'tests/a.py': `api_key = "${hex(32)}"` } },
  ],
  silent: [
    script('a.py', `KEY = "sk-${'liveDEADBEEFcafe0042aa'}"`, `OTHER = "sk-${'thisKeyIsNotGoodAtAll99'}"`),
    block(
      'text',
      ...['S3cr3t-T1de-77', 'p%40ss%23w0rd', 'my%2Fown%3Aword'].map((word) => `redis://ana:${word}@db.harbour.org`),
    ),
    block('text', `redis://user:${noise(14)}@db.harbour.org`, `redis://ana:${noise(14)}@hostname:6379`),
    ...['', 'signature'].map((signature) => `Send \`Bearer ${webToken({ sub: 'ana' }, signature)}\`.`),
    `Send \`Bearer ${webToken({ name: 'John Doe' }, noise(43))}\`.`,

    block(
      'yaml',
      'api_key: YOUR_API_KEY_HERE',
      'token: "${TIDES_TOKEN}"',
      'password: <password>',
      'secret: changeme123',
    ),
    shell(`export TOKEN=ghp_${'x'.repeat(36)}`, `export KEY=AKIA${'IOSFODNN7'}EXAMPLE`, 'export KEY=sk-ant-api03-...'),
    shell('psql postgres://user:password@localhost:5432/tides'),
    block('json', `{ "next_page_token": "${noise(30)}", "sha256": "${hex(64)}" }`),
    block('text', privateKey('...')),
    'Install sk-learn-compatible-estimators-for-tides.',
    script(
      'a.py',
      'token = base64url2bytes_v2_x509(raw)',
      'api_key = os.environ["KEY"]',
      'secret = settings.oauth2Secret2b',
    ),
  ],
});

describe('secrets in output', () => {
  it('underlines the secret alone', () => {
    assert.deepEqual(
      findingsOf('hard-coded-secret', { body: `token: "${TOKEN}"` }).map(({ text }) => text),
      [TOKEN],
    );
  });

  it('masks in place, keeping length and lines', () => {
    assert.equal(
      maskSecrets(`a ${TOKEN} b\npassword="${noise(12)}"`),
      `a ${'*'.repeat(40)} b\npassword="${'*'.repeat(12)}"`,
    );
    assert.equal(maskSecrets(privateKey(noise(64), noise(20))), privateKey('*'.repeat(64), '*'.repeat(20)));
  });

  it('masks a line from the middle of a private key, and a secret that was cut short', () => {
    assert.equal(maskSecrets(noise(64)), '*'.repeat(64));
    assert.equal(maskSecrets(excerpt(TOKEN, 20)), `ghp_${'*'.repeat(15)}…`);
    assert.equal(maskSecrets(excerpt(`api_key=${hex(32)}`, 20)), `api_key=${'*'.repeat(11)}…`);
  });

  it('leaves other text as it is', () => {
    const text = `Set api_key: YOUR_KEY_HERE at commit ${hex(40)}, token: $TOKEN…\n${hex(64)}`;
    assert.equal(maskSecrets(text), text);
  });

  it('masks whatever a rule quotes', () => {
    const { skill, context } = reportOf({});
    const at = { start: 0, end: 1 };
    const check = () => [{ at, message: TOKEN, related: [{ at, message: TOKEN }], fixes: [{ title: TOKEN }] }];
    const [{ message, related, fixes }] = runRule({ severity: 'hint', check }, skill, context);
    assert.deepEqual([message, related[0].message, fixes[0].title], Array(3).fill('*'.repeat(40)));
  });
});

describeVariants('hard-coded-secret', {
  warning: [`sell_token: 0x${hex(64)}`, `secret: 0x${hex(40)}`, `access_token: 0x${hex(40)}`].map((line) =>
    block('yaml', line),
  ),
  silent: [block('json', `{ "sell_token": "0x${hex(40)}" }`)],
});
