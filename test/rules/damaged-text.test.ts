import { FIELDS } from '../hosts/support.js';
import { describeRule } from '../support/rule-table.js';

describeRule('garbled-text', {
  'a control character': { body: 'Open C:\x08oats.', finds: ['warning: \x08'], says: /U\+0008/ },
  'a lost character in a reference': { files: { 'a.md': 'Steer for Bre\uFFFDt.' }, finds: ['warning: a.md: \uFFFD'] },
  'misread accents and emoji': { body: 'The cafÃ© ðŸŒŠ is open.', finds: ['warning: Ã©'], fixed: 'The café 🌊 is' },
  'misread Cyrillic': { body: 'Say Ð´Ð° now.', finds: ['warning: Ð´Ð°'], fixed: 'Say да now.' },
  'a quotation mark that lost a byte': { body: 'Say aheadâ€ now.', finds: ['warning: â€'], says: /what was meant/ },
  'a description': { header: 'description: Tides â€“ all ports.', finds: ['warning: â€“'] },
  'real words before closing marks': { body: '„Fuß“, «IRMÃ», “café…”, SÃO, CAFÉ® and 2×½.' },
  samples: { body: 'Replace `cafÃ©` and "\uFFFD".' },
  'text about encodings': { body: 'A wrong encoding shows cafÃ©.' },
  'colour codes and page breaks': { body: '```sh\necho "\x1B[1mHigh"\n```\n\n\f\n' },
  'test data': { files: { 'tests/a.md': 'cafÃ©' } },
  'a file in another encoding': { body: 'Steer 20\uFFFD.', source: { encoding: 'latin-1' } },
});

describeRule('second-frontmatter', {
  'a block that sets more': {
    body: '---\nname: tide-tables\nallowed-tools:\n  - Read\n---\n\nRead.',
    finds: ['warning: ---'],
    says: /its allowed-tools has no effect/,
    fixed: `${FIELDS}\nallowed-tools:\n  - Read\n---\n\n\nRead.`,
  },
  'fields after a fence that came too early': {
    text: `---\n${FIELDS}\n---\nmodel: opus\n---\nRead.\n`,
    finds: ['warning: model: opus'],
    fixed: `${FIELDS}\nmodel: opus\n---\nRead.`,
  },
  'its own header further down': { body: `# Tides\n\n---\n${FIELDS}\n---\n\nRead.`, finds: ['warning: ---'] },
  'the header of another file': { body: 'Start each page so:\n\n---\nname: dover\n---' },
  'its own header as a sample': { body: `\`\`\`\n---\n${FIELDS}\n---\n\`\`\`` },
  'a note between rules': { body: '---\nnote: check the datum\n---' },
});

const evals = (text) => ({ files: { 'evals/evals.json': text } });

describeRule('invalid-evals', {
  'a missing comma': { ...evals('{"a": 1\r\n"b": 2}'), finds: ['warning: evals/evals.json: "b"'], says: /comma/ },
  'an old name': {
    ...evals('{"skill_name": "tides"}'),
    finds: ['info: evals/evals.json: "tides"'],
    fixed: '"tide-tables"',
  },
  'the name under a plugin': evals('{"skill_name": "sea:tide-tables"}'),
  'the name as a title': evals('{"skill_name": "Tide Tables"}'),
  'a plain list': evals('[{"query": "When is high water?"}]'),
});
